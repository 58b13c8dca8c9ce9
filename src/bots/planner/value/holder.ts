// What the network is told about one player's way to one cure.
import type { Model } from '../model/model.js';
import { bitOf, countOf, EventCard, firstCard, Role } from '../model/numbers.js';
import type { Outlook } from '../outlook.js';
import { missingCards, stationTrip } from '../reach.js';
import { drawOdds } from './odds.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum HolderInput {
  Bias,
  /** At most none, one, two, three. */
  Missing,
  Surplus = Missing + 4,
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
  DrawOddsSoon,
  /** For a holder who lacks at most one card. */
  StationNear,
  StationWalk,
  CuresNextTurn,
  CureSoon,
  TeamCards,
  ResearcherCards,
  /** For the best two handovers: how few actions each takes, and how few turns. */
  HandoverNear,
  HandoverSoon = HandoverNear + 2,
  /** One of the two stands in the card's city, or near it. */
  Rendezvous = HandoverSoon + 2,
  RendezvousByDispatch,
  RendezvousByAirlift,
  /** The next to move of the two can complete a handover. */
  HandoverReady,
  /** How soon handovers alone complete the set, and whether a turn is then left for the cure. */
  SetSoon,
  SetInTime,
  Count,
}

/** Sorted: the turns in which the cards of teammates could be handed over, and the actions that each takes. */
const turns = /* @__PURE__ */ new Int32Array(16);
const costs = /* @__PURE__ */ new Int32Array(16);
let handovers = 0;

export function describeHolder(
  model: Model,
  outlook: Outlook,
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
  x[HolderInput.MovesNext] = Number(wait === 0);
  x[HolderInput.Wait] = wait / 3;
  x[HolderInput.DrawsNow] = Number(seat === model.player);
  x[HolderInput.NoTurnLeft] = Number(wait >= outlook.turnsLeft);
  x[HolderInput.OneTurnLeft] = Number(wait + seats >= outlook.turnsLeft);
  x[HolderInput.IsResearcher] = Number(roles[seat] === Role.Researcher);
  x[HolderInput.IsDispatcher] = Number(roles[seat] === Role.Dispatcher);
  x[HolderInput.Crowding] = Math.max(0, model.handSize(seat) + missing + 1 - model.handLimit()) / 3;
  if (missing <= 1) describeTrip(model, outlook, seat, color, x);
  if (missing <= 0) return;
  describeDraws(model, outlook, seat, color, x);
  describeHandovers(model, outlook, seat, color, x);
}

function describeTrip(model: Model, outlook: Outlook, seat: number, color: number, x: Float64Array): void {
  const trip = model.hasEvent(EventCard.GovernmentGrant) ? 0 : stationTrip(model, seat, color);
  x[HolderInput.StationNear] = 1 - trip / 4;
  x[HolderInput.StationWalk] = 1 - model.stations.away[model.cityOf(seat)]! / 4;
  if (missingCards(model, seat, color) > 0) return;
  const turn = turnOf(model, seat, model.hasEvent(EventCard.Airlift) ? 1 : trip + 1);
  if (turn >= outlook.turnsLeft) return;
  x[HolderInput.CuresNextTurn] = Number(turn === model.waitOf(seat));
  x[HolderInput.CureSoon] = soonness(turn);
  x[HolderInput.SetInTime] = 1;
}

function describeDraws(model: Model, outlook: Outlook, seat: number, color: number, x: Float64Array): void {
  const missing = missingCards(model, seat, color);
  const deck = model.decks.unseen.length;
  const wanted = outlook.unseen[color]!;
  const draws = outlook.draws[seat]!;
  const now = seat === model.player ? 2 : 0;
  for (let given = 0; given < 3; given++) {
    x[HolderInput.DrawOdds + given] = drawOdds(deck, wanted, draws, missing - given);
  }
  x[HolderInput.DrawOddsNow] = drawOdds(deck, wanted, Math.min(draws, now), missing) * 2;
  x[HolderInput.DrawOddsSoon] = drawOdds(deck, wanted, Math.min(draws, now + 2), missing) * 2;
}

function describeHandovers(
  model: Model,
  outlook: Outlook,
  seat: number,
  color: number,
  x: Float64Array,
): void {
  const { seats, roles } = model.game;
  handovers = 0;
  for (let giver = 0; giver < seats; giver++) {
    if (giver === seat || model.hand(giver, color) === 0) continue;
    if (roles[giver] === Role.Researcher) listResearcher(model, giver, seat, color, x);
    else listMatching(model, giver, seat, color, x);
  }
  x[HolderInput.TeamCards] = Math.min(handovers, 4) / 3;
  for (let rank = 0; rank < Math.min(2, handovers); rank++) {
    if (turns[rank]! >= outlook.turnsLeft) return;
    x[HolderInput.HandoverNear + rank] = Math.max(0, 1.25 - costs[rank]! / 8);
    x[HolderInput.HandoverSoon + rank] = soonness(turns[rank]!);
  }
  const missing = missingCards(model, seat, color);
  if (missing > handovers) return;
  const turn = turns[missing - 1]!;
  x[HolderInput.SetSoon] = soonness(turn);
  x[HolderInput.SetInTime] = Number(notBefore(model, turnOf(model, seat, 1), turn) < outlook.turnsLeft);
}

function listResearcher(model: Model, giver: number, taker: number, color: number, x: Float64Array): void {
  const apart = model.distance(model.cityOf(giver), model.cityOf(taker));
  const cards = countOf(model.hand(giver, color));
  x[HolderInput.ResearcherCards] = cards / 2;
  for (let actions = apart + 1; actions <= apart + cards; actions++) {
    const given = turnOf(model, giver, actions);
    const turn = model.game.board.ruleset.takeFromResearcher
      ? Math.min(given, turnOf(model, taker, actions))
      : given;
    addHandover(model, turn, actions, x);
  }
}

function listMatching(model: Model, giver: number, taker: number, color: number, x: Float64Array): void {
  for (let cards = model.hand(giver, color); cards; cards &= cards - 1) {
    const card = firstCard(color, cards);
    const giverWalk = model.distance(model.cityOf(giver), card);
    const takerWalk = model.distance(model.cityOf(taker), card);
    const taken = notBefore(model, turnOf(model, taker, takerWalk + 1), turnOf(model, giver, giverWalk));
    const given = notBefore(model, turnOf(model, giver, giverWalk + 1), turnOf(model, taker, takerWalk));
    addHandover(model, Math.min(taken, given), giverWalk + takerWalk + 1, x);
    x[HolderInput.Rendezvous] = Math.max(
      x[HolderInput.Rendezvous]!,
      1 / (1 + Math.min(giverWalk, takerWalk)),
    );
  }
  if (model.game.seatOf[Role.Dispatcher]! >= 0)
    x[HolderInput.RendezvousByDispatch] = x[HolderInput.Rendezvous]!;
  if (model.events() & bitOf(EventCard.Airlift))
    x[HolderInput.RendezvousByAirlift] = x[HolderInput.Rendezvous]!;
}

function addHandover(model: Model, turn: number, cost: number, x: Float64Array): void {
  let rank = handovers++;
  for (; rank > 0 && (turns[rank - 1]! - turn || costs[rank - 1]! - cost) > 0; rank--) {
    turns[rank] = turns[rank - 1]!;
    costs[rank] = costs[rank - 1]!;
  }
  turns[rank] = turn;
  costs[rank] = cost;
  if (turn < model.game.seats - 1) x[HolderInput.HandoverReady] = 1;
}

/** The turn in which a seat takes its nth action from now. The next turn is 0, and no action needs no turn. */
function turnOf(model: Model, seat: number, actions: number): number {
  if (actions === 0) return -1;
  return model.waitOf(seat) + model.game.seats * (((actions - 1) / model.game.actions[seat]!) | 0);
}

/** The first turn of the same seat that is neither before `turn` nor before `earliest`. */
function notBefore(model: Model, turn: number, earliest: number): number {
  let later = turn;
  while (later < earliest) later += model.game.seats;
  return later;
}

function soonness(turn: number): number {
  return 4 / (turn + 3);
}
