// What the network is told about the game as a whole.
import type { Model } from '../../compact/model.js';
import { countOf, EventCard, firstCard, Missing, Role, ThreatCard } from '../../compact/numbers.js';
import { rateAfter } from '../../compact/turn.js';
import type { DeckOdds } from '../deck-odds.js';
import { missingCards } from '../reach.js';
import { ColorInput } from './color.js';
import { Prospect } from './holder.js';
import type { Hotspots } from './hotspots.js';
import { oddsOfFewer } from './odds.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum TeamInput {
  Bias,
  TwoSeats,
  FourSeats,
  /** By `Role`. */
  Role,
  TurnsLeft = Role + 8,
  /** At most 1, 2, 3, 4, 6, 8, 11, 15. */
  FewTurns,
  Outbreaks = FewTurns + 8,
  /** At most 1, 2, 3, 4 until the one that loses. */
  FewOutbreaks,
  /** At most 1, 2, 3. */
  CuresLeft = FewOutbreaks + 4,
  CardsMissing = CuresLeft + 3,
  /** The work that the cures need, against the turns left. */
  Haste,
  /** By `Prospect`: the most that any cure falls short of 1, and the logarithm of the product over the cures. */
  WorstShortfall,
  JointProspect = WorstShortfall + 6,
  Rate = JointProspect + 6,
  RaisedRate,
  EpidemicsLeft,
  NoEpidemicLeft,
  /** The chance that the next epidemic comes in each of four turns. */
  EpidemicIn,
  DiscardSize = EpidemicIn + 4,
  KnownCards,
  /** The outbreaks expected in this turn and before help comes, and the same against those left. */
  OutbreaksNow,
  OutbreaksSoon,
  PerilNow,
  PerilSoon,
  /** The logarithm of the chance to outlive this turn's cards, and the same unless an event can help. */
  Survival,
  UnaidedSurvival,
  Stations,
  StationsAway,
  QuietNight,
  /** By `EventCard`. */
  Event,
  UnseenEvents = Event + 7,
  Stored,
  Storable,
  CrisesLeft,
  CrisisOdds,
  PlanesGrounded,
  LimitedOptions,
  /** By `ThreatCard`: the chance that the next crisis is this one. */
  NextCrisis,
  Count = NextCrisis + 6,
}

const FEW_TURNS = [1, 2, 3, 4, 6, 8, 11, 15];

/** The mask of One Quiet Night, Forecast and Remote Treatment. */
const PROTECTIONS = 0b1010100;

/** Adds what the team is told of one color, from that color's own inputs. */
export function addColor(color: Float64Array, x: Float64Array): void {
  x[TeamInput.OutbreaksNow]! += color[ColorInput.BottomOutbreakNow]! / 8;
  if (color[ColorInput.Active] === 0) return;
  for (let prospect = 0; prospect < Prospect.Count; prospect++) {
    const value = color[ColorInput.Prospect + prospect]!;
    x[TeamInput.WorstShortfall + prospect] = Math.max(x[TeamInput.WorstShortfall + prospect]!, 1 - value);
    x[TeamInput.JointProspect + prospect]! += logOf(value);
  }
}

/** Close to a quarter of the logarithm from a tenth up to 1, and finite at 0. */
function logOf(value: number): number {
  return (0.2 * (value - 1)) / (value + 0.25);
}

/** Call it after `addColor`. */
export function describeTeam(model: Model, deckOdds: DeckOdds, hotspots: Hotspots, x: Float64Array): void {
  const { seats, roles } = model.game;
  x[TeamInput.Bias] = 1;
  x[TeamInput.TwoSeats] = Number(seats === 2);
  x[TeamInput.FourSeats] = Number(seats === 4);
  for (let seat = 0; seat < seats; seat++) x[TeamInput.Role + roles[seat]!] = 0.5;
  x[TeamInput.TurnsLeft] = deckOdds.turnsLeft / 16;
  for (let index = 0; index < FEW_TURNS.length; index++) {
    if (deckOdds.turnsLeft <= FEW_TURNS[index]!) x[TeamInput.FewTurns + index] = 0.5;
  }
  x[TeamInput.Stations] = model.stations.cities.length / 4;
  x[TeamInput.StationsAway] = model.stations.meanAway - 2;
  describeCures(model, deckOdds, x);
  describeInfections(model, deckOdds, x);
  describeOutbreaks(model, deckOdds, hotspots, x);
  describeEvents(model, deckOdds, x);
  describeCrises(model, deckOdds, x);
}

function describeCures(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  const { board, seats } = model.game;
  const curesLeft = board.colors - countOf(model.cured);
  let missing = 0;
  for (let color = 0; color < board.colors; color++) {
    if (model.isCured(color)) continue;
    let best = 0;
    for (let seat = 1; seat < seats; seat++) {
      if (missingCards(model, seat, color) < missingCards(model, best, color)) best = seat;
    }
    missing += Math.max(0, missingCards(model, best, color));
  }
  for (let most = curesLeft; most <= 3; most++) x[TeamInput.CuresLeft + most - 1] = 1;
  x[TeamInput.CardsMissing] = missing / 6;
  x[TeamInput.Haste] = Math.min(3, (missing + curesLeft) / (deckOdds.turnsLeft + 1));
}

function describeInfections(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  const { epidemics, discard, layers } = model.decks;
  x[TeamInput.Rate] = rateAfter(model, epidemics) / 2 - 1;
  x[TeamInput.RaisedRate] = rateAfter(model, epidemics + 1) / 2 - 1;
  x[TeamInput.EpidemicsLeft] = deckOdds.epidemicsLeft / 3;
  x[TeamInput.NoEpidemicLeft] = Number(deckOdds.epidemicsLeft === 0);
  for (let turn = 0; turn < 4; turn++) x[TeamInput.EpidemicIn + turn] = deckOdds.epidemicIn[turn]!;
  x[TeamInput.DiscardSize] = discard.length / 12;
  for (let layer = 1; layer < layers.length; layer++) x[TeamInput.KnownCards]! += layers[layer]!.length / 12;
}

function describeOutbreaks(model: Model, deckOdds: DeckOdds, hotspots: Hotspots, x: Float64Array): void {
  const left = model.game.board.ruleset.losingOutbreak - model.outbreaks;
  x[TeamInput.Outbreaks] = model.outbreaks / 4;
  for (let most = left; most <= 4; most++) x[TeamInput.FewOutbreaks + most - 1] = 0.7;
  for (let index = 0; index < hotspots.size; index++) {
    const { full, chain, hitsNow, weight, flightTurn } = hotspots.at(index);
    if (!full) continue;
    x[TeamInput.OutbreaksNow]! += hitsNow * (1 + chain);
    x[TeamInput.OutbreaksSoon]! += (weight * (1 + flightTurn)) / 6;
  }
  // An epidemic's own city is filled, and may be drawn again at once.
  const redrawn = Math.min(1, rateAfter(model, model.decks.epidemics + 1) / (model.decks.discard.length + 1));
  x[TeamInput.OutbreaksNow]! += deckOdds.epidemicIn[0]! * redrawn;
  x[TeamInput.Survival] = Math.max(-3, 2 * Math.log(oddsOfFewer(left, x[TeamInput.OutbreaksNow]!)));
  if (!(model.events() & PROTECTIONS)) x[TeamInput.UnaidedSurvival] = x[TeamInput.Survival]!;
  x[TeamInput.PerilNow] = Math.min(3, (3 * x[TeamInput.OutbreaksNow]!) / left);
  x[TeamInput.PerilSoon] = Math.min(3, (3 * x[TeamInput.OutbreaksSoon]!) / left);
}

function describeEvents(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  for (let events = model.events(); events; events &= events - 1) {
    x[TeamInput.Event + firstCard(0, events)] = 1;
  }
  x[TeamInput.QuietNight] = Number(model.quietNight);
  x[TeamInput.UnseenEvents] = deckOdds.unseen[EventCard.Suit]! / 3;
  x[TeamInput.Stored] = Number(model.stored !== Missing.None);
  if (model.game.seatOf[Role.ContingencyPlanner]! >= 0)
    x[TeamInput.Storable] = countOf(model.spentEvents) / 2;
}

function describeCrises({ decks }: Model, deckOdds: DeckOdds, x: Float64Array): void {
  x[TeamInput.PlanesGrounded] = Number(decks.crisis === ThreatCard.PlanesGrounded);
  x[TeamInput.LimitedOptions] = Number(decks.crisis === ThreatCard.LimitedOptions);
  if (deckOdds.crisesLeft === 0) return;
  x[TeamInput.CrisesLeft] = deckOdds.crisesLeft / 3;
  x[TeamInput.CrisisOdds] = deckOdds.crisisOdds * 3;
  for (const crisis of decks.unseenCrises) {
    x[TeamInput.NextCrisis + crisis - ThreatCard.Contamination]! += 2 / decks.unseenCrises.length;
  }
}
