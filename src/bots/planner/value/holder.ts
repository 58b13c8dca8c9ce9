// What the network is told about one player's way to one cure.
import { curesLeft } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { EventCard, Role } from '../../compact/numbers.js';
import type { DeckOdds } from '../deck-odds.js';
import { missingCards } from '../reach.js';
import { drawOdds } from './odds.js';
import type { Schedule } from './schedule.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum HolderInput {
  Bias,
  /** At most none, one, two, three. */
  Missing,
  Surplus = Missing + 4,
  LastCure,
  MovesNext,
  Wait,
  DrawsNow,
  NoTurnLeft,
  OneTurnLeft,
  IsResearcher,
  IsDispatcher,
  Crowding,
  /** The chance to draw all that is missing, all but one card, all but two. */
  DrawOdds,
  DrawOddsNow = DrawOdds + 3,
  /** For a holder who lacks at most one card. */
  StationNear,
  StationWalk,
  TeamCards,
  ResearcherCards,
  /** For the best two handovers: how few actions each takes, and how few turns. */
  HandoverNear,
  HandoverSoon = HandoverNear + 2,
  /** The next player can make a handover. */
  HandoverNext = HandoverSoon + 2,
  /** One of the two stands in the card's city, or near it. */
  Rendezvous,
  RendezvousByHelp,
  /** By `Prospect`. */
  Prospect,
  Count = Prospect + 6,
  /** On the Brink's. */
  IsEpidemiologist = Count,
  /** The samples toward an exchange that is not yet complete. */
  Samples,
  /** The cards of the color in the player discard, for an Archivist, and whether an event can bring one back. */
  Recoverable,
  Researchable,
  CountWithExpansion,
}

/** How a cure stands. Each is from 0 to 1, and a color's is the best of its holders'. */
export const enum Prospect {
  /** With no more cards drawn: the cure can be made in the next turn, before the deck ends, and how soon. */
  Next,
  Certain,
  Soon,
  /** With the cards of this turn's draw. */
  SoonAfterDraw,
  /** With all the draws to come: how soon it is expected, and its chance before the deck ends. */
  Tempo,
  Odds,
  Count,
}

export function describeHolder(
  model: Model,
  deckOdds: DeckOdds,
  schedule: Schedule,
  seat: number,
  color: number,
  x: Float64Array,
): void {
  const { roles, seats } = model.game;
  const missing = missingCards(model, seat, color);
  const wait = model.waitOf(seat);
  x[HolderInput.Bias] = 1;
  for (let most = Math.max(0, missing); most < 4; most++) x[HolderInput.Missing + most] = 1;
  x[HolderInput.Surplus] = Number(missing < 0);
  x[HolderInput.LastCure] = Number(curesLeft(model) === 1);
  x[HolderInput.MovesNext] = Number(wait === 0);
  x[HolderInput.Wait] = wait / 3;
  x[HolderInput.DrawsNow] = Number(seat === model.player);
  x[HolderInput.NoTurnLeft] = Number(wait >= deckOdds.turnsLeft);
  x[HolderInput.OneTurnLeft] = Number(wait + seats >= deckOdds.turnsLeft);
  x[HolderInput.IsResearcher] = Number(roles[seat] === Role.Researcher);
  x[HolderInput.IsDispatcher] = Number(roles[seat] === Role.Dispatcher);
  x[HolderInput.Crowding] = Math.max(0, model.handSize(seat) + missing + 1 - model.handLimit(seat)) / 3;
  schedule.survey(model, seat, color);
  if (missing <= 1) {
    x[HolderInput.StationNear] = 1 - schedule.trip / 4;
    x[HolderInput.StationWalk] = 1 - model.stations.away[model.cityOf(seat)]! / 4;
  }
  if (schedule.cards > 0) describeHandovers(model, deckOdds, schedule, x);
  describeSureCure(deckOdds, schedule.cureTurn(missing), x);
  describeDraws(model, deckOdds, schedule, seat, color, x);
}

function describeHandovers(model: Model, deckOdds: DeckOdds, schedule: Schedule, x: Float64Array): void {
  const { turns, costs, cards } = schedule;
  const isHelped = model.game.has(Role.Dispatcher) || model.hasEvent(EventCard.Airlift);
  x[HolderInput.TeamCards] = Math.min(cards, 4) / 3;
  x[HolderInput.ResearcherCards] = schedule.researcherCards / 2;
  x[HolderInput.HandoverNext] = Number(turns.values[0] === 0);
  x[HolderInput.Rendezvous] = schedule.nearest > 4 ? 0 : 1 / (1 + schedule.nearest);
  if (isHelped) x[HolderInput.RendezvousByHelp] = x[HolderInput.Rendezvous]!;
  for (let rank = 0; rank < 2; rank++) {
    x[HolderInput.HandoverNear + rank] = Math.max(0, 1.25 - costs.values[rank]! / 8);
    x[HolderInput.HandoverSoon + rank] = soonness(deckOdds, turns.values[rank]!);
  }
}

function describeSureCure(deckOdds: DeckOdds, turn: number, x: Float64Array): void {
  x[HolderInput.Prospect + Prospect.Next] = Number(turn === 0);
  x[HolderInput.Prospect + Prospect.Certain] = Number(turn < deckOdds.turnsLeft);
  x[HolderInput.Prospect + Prospect.Soon] = soonness(deckOdds, turn);
}

function describeDraws(
  model: Model,
  deckOdds: DeckOdds,
  schedule: Schedule,
  seat: number,
  color: number,
  x: Float64Array,
): void {
  const missing = Math.max(0, missingCards(model, seat, color));
  const deck = deckOdds.ordinaryCards;
  const wanted = deckOdds.unseen[color]!;
  const draws = deckOdds.draws[seat]!;
  const now = seat === model.player ? Math.min(model.game.board.cardsPerDraw, draws) : 0;
  const turnsPerCard = (model.game.seats * deck) / (model.game.board.cardsPerDraw * wanted + 0.01);
  const headStart = now > 0 ? model.game.seats : 0;
  for (let given = 0; given < 3; given++)
    x[HolderInput.DrawOdds + given] = drawOdds(deck, wanted, draws, missing - given);
  x[HolderInput.DrawOddsNow] = missing > 0 ? drawOdds(deck, wanted, now, missing) * 2 : 0;
  let reached = 0;
  for (let drawn = 0; drawn <= missing; drawn++) {
    const turn = schedule.cureTurn(missing - drawn);
    if (turn >= deckOdds.turnsLeft) continue;
    const soon = soonness(deckOdds, turn);
    x[HolderInput.Prospect + Prospect.SoonAfterDraw]! +=
      Math.max(0, soon - reached) * drawOdds(deck, wanted, now, drawn);
    reached = Math.max(reached, soon);
    const odds = drawOdds(deck, wanted, draws, drawn);
    const drawnBy =
      drawn === 0 ? 0 : model.waitOf(seat) + model.game.seats / 2 - headStart + drawn * turnsPerCard;
    // A handover can be planned for, but it takes actions that the cubes also need.
    const ease = 1 / (1 + 0.15 * (missing - drawn));
    raise(x, Prospect.Odds, odds * ease);
    raise(x, Prospect.Tempo, (odds * ease * 6) / (Math.max(turn, drawnBy) + 6));
  }
}

function raise(x: Float64Array, prospect: Prospect, value: number): void {
  x[HolderInput.Prospect + prospect] = Math.max(x[HolderInput.Prospect + prospect]!, value);
}

function soonness(deckOdds: DeckOdds, turn: number): number {
  return turn < deckOdds.turnsLeft ? 4 / (turn + 4) : 0;
}
