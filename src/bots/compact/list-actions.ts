// The moves that spend one of a turn's actions, and the pass.
import { canFly, cardsToCure, cityCardsOf, isClosed, stationCount } from './facts.js';
import type { Model } from './model.js';
import { cureMove, Kind, type Move, moveOf, Shift } from './move.js';
import type { MoveList } from './move-list.js';
import { bitIn, countOf, EventCard, firstCard, Missing, Role } from './numbers.js';

export function listActions(model: Model, list: MoveList): void {
  const { player, game } = model;
  const { board, seats } = game;
  const role = game.roles[player]!;
  const here = model.cityOf(player);
  listTravel(model, player, list);
  for (let mate = 0; mate < seats; mate++) {
    if (mate === player) continue;
    if (role === Role.Dispatcher) listTravel(model, mate, list);
    if (model.cityOf(mate) === here) listShares(model, mate, list);
    else if (game.setup.researcherReachesNeighbors) listReach(model, mate, list);
  }
  for (let colors = model.colorsIn(here); colors; colors &= colors - 1)
    list.add(moveOf(Kind.Treat, firstCard(0, colors)));
  if (!model.hasStation(here)) {
    if (board.building && (role === Role.OperationsExpert || model.holds(player, here)))
      listBuilding(model, Kind.Build, bitIn(0, here), bitIn(1, here), list);
  } else if (model.handSize(player) >= game.cureCards[player]!) {
    listCures(model, list);
  }
  listRoleActions(model, role, list);
  game.box?.listActions(model, list);
  list.add(Kind.Pass);
}

/** Lists a way to build in each city of a set: from the box, or else by moving any station. */
export function listBuilding(model: Model, kind: Kind, low: number, high: number, list: MoveList): void {
  if (stationCount(model) < model.game.board.ruleset.maxStations)
    return list.addGroup(moveOf(kind, Missing.None), low, high);
  for (let word = 0; word < 2; word++) {
    for (let rest = model.stationWord(word); rest; rest &= rest - 1)
      list.addGroup(moveOf(kind, firstCard(2 * word, rest)), low, high);
  }
}

/** Lists a move to each city of a set but `from`. */
export function addOthers(list: MoveList, move: Move, from: number, low: number, high: number): void {
  list.addGroup(move, low & ~bitIn(0, from), high & ~bitIn(1, from));
}

/** The hottest part of a playout, so it spells out what `addOthers` does. */
export function listTravel(model: Model, pawn: number, list: MoveList): void {
  const { player } = model;
  const { board } = model.game;
  const from = model.cityOf(pawn);
  if (isClosed(model, from)) return;
  const move = pawn << Shift.First;
  list.addEach(move | Kind.Drive, board.neighbors[from]!);
  if (pawn !== player && !board.ruleset.dispatcherFlies) return;
  const fromHigh = (from >> 5) << from;
  const fromLow = (1 << from) ^ fromHigh;
  const lowStations = model.stationWord(0);
  const highStations = model.stationWord(1);
  if ((lowStations & fromLow) | (highStations & fromHigh) && board.building)
    list.addCities(move | Kind.ShuttleFlight, lowStations ^ fromLow, highStations ^ fromHigh);
  if (!canFly(model)) return;
  const lowCards = model.handWord(player, 0);
  const highCards = model.handWord(player, 1);
  list.addCities(move | Kind.DirectFlight, lowCards & ~fromLow, highCards & ~fromHigh);
  if ((lowCards & fromLow) | (highCards & fromHigh))
    list.addGroup(move | Kind.CharterFlight, board.citySet[0]! ^ fromLow, board.citySet[1]! ^ fromHigh);
}

/** For a teammate in the same city. */
function listShares(model: Model, mate: number, list: MoveList): void {
  const { player, game } = model;
  listGifts(model, player, mate, game.roles[player] === Role.Researcher, list);
  listGifts(
    model,
    mate,
    player,
    game.roles[mate] === Role.Researcher && game.board.ruleset.takeFromResearcher,
    list,
  );
}

/** For a teammate in another city, under the house rule that lets the Researcher reach one next door. */
function listReach(model: Model, mate: number, list: MoveList): void {
  const { player, game } = model;
  const isLinked = game.board.drives(model.cityOf(player), model.cityOf(mate)) === 1;
  if (isLinked && game.roles[player] === Role.Researcher) listGifts(model, player, mate, true, list);
}

function listGifts(model: Model, giver: number, taker: number, anyCard: boolean, list: MoveList): void {
  const city = model.cityOf(giver);
  if (anyCard)
    list.addCities(moveOf(Kind.Share, giver, 0, taker), model.handWord(giver, 0), model.handWord(giver, 1));
  else if (model.holds(giver, city)) list.add(moveOf(Kind.Share, giver, city, taker));
}

function listCures(model: Model, list: MoveList): void {
  const { player } = model;
  for (let color = 0; color < model.game.board.colors; color++) {
    const cards = model.hand(player, color);
    const size = cardsToCure(model, player, color);
    if (model.isCured(color) || countOf(cards) < size) continue;
    for (let set = cards; set; set = (set - 1) & cards)
      if (countOf(set) === size) list.add(cureMove(color, set));
  }
}

function listRoleActions(model: Model, role: Role, list: MoveList): void {
  switch (role) {
    case Role.Dispatcher:
      return listDispatches(model, list);
    case Role.OperationsExpert:
      return listOperationsFlights(model, list);
    case Role.ContingencyPlanner:
      if (model.stored !== Missing.None) return;
      for (let events = model.spentEvents; events; events &= events - 1)
        list.add(moveOf(Kind.Store, firstCard(EventCard.Suit, events)));
  }
}

function listDispatches(model: Model, list: MoveList): void {
  const { seats } = model.game;
  let low = 0;
  let high = 0;
  for (let pawn = 0; pawn < seats; pawn++) {
    low |= bitIn(0, model.cityOf(pawn));
    high |= bitIn(1, model.cityOf(pawn));
  }
  for (let pawn = 0; pawn < seats; pawn++) {
    const from = model.cityOf(pawn);
    if (!isClosed(model, from)) addOthers(list, moveOf(Kind.Dispatch, pawn), from, low, high);
  }
}

function listOperationsFlights(model: Model, list: MoveList): void {
  const { player, game } = model;
  const from = model.cityOf(player);
  if (model.flown || !model.hasStation(from) || isClosed(model, from)) return;
  const anywhere = game.setup.operationsFlightAnywhere;
  const low = anywhere ? game.board.citySet[0]! : model.stationWord(0);
  const high = anywhere ? game.board.citySet[1]! : model.stationWord(1);
  for (const card of cityCardsOf(model, player))
    addOthers(list, moveOf(Kind.OperationsFlight, player, 0, card), from, low, high);
}
