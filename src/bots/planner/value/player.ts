// What the network is told about one player.
import type { Model } from '../../compact/model.js';
import { countOf, EventCard, Role, suitOf } from '../../compact/numbers.js';
import type { DeckOdds } from '../deck-odds.js';
import type { Hotspots } from './hotspots.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum PlayerInput {
  Bias,
  /** By `Role`. */
  Role,
  MovesNext = Role + 8,
  Wait,
  DrawsNow,
  NoTurnLeft,
  TurnsLeft,
  Cards,
  /** The cards that the next draw would push out of the hand. */
  Overflow,
  Events,
  /** Cards of cured colors, and cards that are alone in their color. */
  FreeCards,
  StrayCards,
  CanCharter,
  AtStation,
  StationAway,
  TeammateNear,
  ResearcherNear,
  Links,
  /** The weight of the cities with three cubes, and with two, at a walk of 0 to 4 actions. */
  FullAt,
  DoubleAt = FullAt + 5,
  FullByFlight = DoubleAt + 5,
  /** The weight in reach that no earlier player can walk to, and of cured diseases. */
  FirstToHelp,
  CuredInReach,
  /** The cubes here and next door. */
  CubesNear,
  /** The draws that the Quarantine Specialist shields in this turn and the next. */
  Shielding,
  Count,
  /** By `Role`, for those of On the Brink. */
  ExpansionRole = Count,
  CountWithExpansion = ExpansionRole + 5,
}

export function describePlayer(
  model: Model,
  deckOdds: DeckOdds,
  hotspots: Hotspots,
  seat: number,
  x: Float64Array,
): void {
  const wait = model.waitOf(seat);
  x[PlayerInput.Bias] = 1;
  const role = model.game.roles[seat]!;
  if (role !== Role.None)
    x[role < Role.Archivist ? PlayerInput.Role + role : PlayerInput.ExpansionRole + role - Role.Archivist] =
      1;
  x[PlayerInput.MovesNext] = Number(wait === 0);
  x[PlayerInput.Wait] = wait / 3;
  x[PlayerInput.DrawsNow] = Number(seat === model.player);
  x[PlayerInput.NoTurnLeft] = Number(wait >= deckOdds.turnsLeft);
  x[PlayerInput.TurnsLeft] = deckOdds.turnsLeft / 16;
  describeHand(model, seat, x);
  describePlace(model, seat, x);
  describeNeighborhood(model, deckOdds, seat, x);
  describeDanger(model, hotspots, seat, x);
}

function describeHand(model: Model, seat: number, x: Float64Array): void {
  const cards = model.handSize(seat);
  x[PlayerInput.Cards] = cards / 5;
  x[PlayerInput.Overflow] = Math.max(0, cards + model.game.board.cardsPerDraw - model.handLimit(seat)) / 2;
  x[PlayerInput.Events] = countOf(model.hand(seat, EventCard.Suit)) / 2;
  for (let color = 0; color < model.game.board.colors; color++) {
    const held = countOf(model.hand(seat, color));
    if (model.isCured(color)) x[PlayerInput.FreeCards]! += held / 3;
    else if (held === 1) x[PlayerInput.StrayCards]! += 0.5;
  }
}

function describePlace(model: Model, seat: number, x: Float64Array): void {
  const { seats, roles, board } = model.game;
  const here = model.cityOf(seat);
  x[PlayerInput.CanCharter] = Number(model.holds(seat, here));
  x[PlayerInput.AtStation] = Number(model.hasStation(here));
  x[PlayerInput.StationAway] = model.stations.away[here]! / 3;
  x[PlayerInput.Links] = board.neighbors[here]!.length / 3 - 1;
  for (let mate = 0; mate < seats; mate++) {
    if (mate === seat) continue;
    const nearness = Math.max(0, 1 - model.distance(here, model.cityOf(mate)) / 5);
    x[PlayerInput.TeammateNear] = Math.max(x[PlayerInput.TeammateNear]!, nearness);
    if (roles[mate] === Role.Researcher) x[PlayerInput.ResearcherNear] = nearness;
  }
}

function describeNeighborhood(model: Model, deckOdds: DeckOdds, seat: number, x: Float64Array): void {
  const here = model.cityOf(seat);
  const neighbors = model.game.board.neighbors[here]!;
  const shields = model.game.roles[seat] === Role.QuarantineSpecialist;
  for (let index = 0; index <= neighbors.length; index++) {
    const city = index < neighbors.length ? neighbors[index]! : here;
    const cubes = model.cubes(city, suitOf(city));
    x[PlayerInput.CubesNear]! += cubes / (city === here ? 3 : 6);
    if (!shields || model.isEradicated(suitOf(city))) continue;
    const hits =
      deckOdds.hits(city, 0) + deckOdds.hits(city, 1) + deckOdds.bottom[city]! * deckOdds.epidemicIn[0]! * 6;
    x[PlayerInput.Shielding]! += (hits * (1 + cubes)) / 4;
  }
}

function describeDanger(model: Model, hotspots: Hotspots, seat: number, x: Float64Array): void {
  const actions = model.game.actions[seat]!;
  for (let index = 0; index < hotspots.size; index++) {
    const { walks, flights, full, weight, walkTurn, color } = hotspots.at(index);
    const walk = walks[seat]!;
    if (walk <= 4) x[(full ? PlayerInput.FullAt : PlayerInput.DoubleAt) + walk]! += weight;
    if (walk >= actions) {
      if (flights[seat]! < actions)
        x[PlayerInput.FullByFlight] = Math.max(x[PlayerInput.FullByFlight]!, weight);
      continue;
    }
    const gain = weight * (full ? 1 : 0.4) * (1 - walk / 6);
    if (walkTurn === model.waitOf(seat)) x[PlayerInput.FirstToHelp]! += gain;
    if (model.isCured(color)) x[PlayerInput.CuredInReach]! += gain;
  }
}
