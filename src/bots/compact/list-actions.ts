// The moves that spend one of a turn's actions, and the pass.
import { Exchange, TurnFlag } from './expansion.js';
import {
  canFly,
  cardsToCure,
  cityCardsOf,
  controls,
  discardedCards,
  hasSamplesFor,
  isClosed,
  stationCount,
} from './facts.js';
import type { Model } from './model.js';
import { cureMove, Kind, type Move, moveOf, PURPLE_CHOICES } from './move.js';
import type { MoveSink } from './move-sinks.js';
import { bitIn, bitOf, countOf, Disease, EventCard, firstCard, Missing, Role, suitOf } from './numbers.js';

export function listActions(model: Model, sink: MoveSink): void {
  const { player, game } = model;
  const { board, seats, roles } = game;
  const here = model.cityOf(player);
  for (let pawn = 0; pawn < seats; pawn++) {
    if (controls(model, pawn)) listTravel(model, pawn, sink);
    if (pawn !== player) listShares(model, pawn, sink);
  }
  for (let color = 0; color < board.diseases; color++)
    if (model.cubes(here, color) > 0) sink.add(moveOf(Kind.Treat, color));
  if (model.hasStation(here)) listCures(model, sink);
  else if (board.building && (model.holds(player, here) || roles[player] === Role.OperationsExpert))
    listBuilding(model, Kind.Build, bitIn(0, here), bitIn(1, here), sink);
  listRoleActions(model, sink);
  sink.add(Kind.Pass);
}

/** Lists a way to build in each city of a set: from the box, or else by moving any station. */
export function listBuilding(model: Model, kind: Kind, low: number, high: number, sink: MoveSink): void {
  if (stationCount(model) < model.game.board.ruleset.maxStations)
    return sink.addCities(moveOf(kind, Missing.None), low, high);
  for (let word = 0; word < 2; word++) {
    for (let rest = model.stationWord(word); rest; rest &= rest - 1)
      sink.addCities(moveOf(kind, firstCard(2 * word, rest)), low, high);
  }
}

/** Lists a move to each city of a set but `from`. */
export function addOthers(sink: MoveSink, move: Move, from: number, low: number, high: number): void {
  sink.addCities(move, low & ~bitIn(0, from), high & ~bitIn(1, from));
}

function listTravel(model: Model, pawn: number, sink: MoveSink): void {
  const { player } = model;
  const { links, citySet, ruleset } = model.game.board;
  const from = model.cityOf(pawn);
  if (isClosed(model, from)) return;
  sink.addCities(moveOf(Kind.Drive, pawn), links[2 * from]!, links[2 * from + 1]!);
  if (pawn !== player && !ruleset.dispatcherFlies) return;
  if (model.hasStation(from) && model.game.board.building)
    addOthers(sink, moveOf(Kind.ShuttleFlight, pawn), from, model.stationWord(0), model.stationWord(1));
  if (!canFly(model)) return;
  addOthers(
    sink,
    moveOf(Kind.DirectFlight, pawn),
    from,
    model.handWord(player, 0),
    model.handWord(player, 1),
  );
  if (model.holds(player, from))
    addOthers(sink, moveOf(Kind.CharterFlight, pawn), from, citySet[0]!, citySet[1]!);
}

function listShares(model: Model, mate: number, sink: MoveSink): void {
  const { player, game } = model;
  const here = model.cityOf(player);
  const isResearcher = game.roles[player] === Role.Researcher;
  if (model.cityOf(mate) === here) {
    listGifts(model, player, mate, isResearcher, sink);
    listGifts(
      model,
      mate,
      player,
      game.roles[mate] === Role.Researcher && game.board.ruleset.takeFromResearcher,
      sink,
    );
  } else if (
    isResearcher &&
    game.setup.researcherReachesNeighbors &&
    game.board.drives(here, model.cityOf(mate)) === 1
  ) {
    listGifts(model, player, mate, true, sink);
  }
}

function listGifts(model: Model, giver: number, taker: number, anyCard: boolean, sink: MoveSink): void {
  const city = model.cityOf(giver);
  if (anyCard)
    sink.addCities(moveOf(Kind.Share, giver, 0, taker), model.handWord(giver, 0), model.handWord(giver, 1));
  else if (model.holds(giver, city)) sink.add(moveOf(Kind.Share, giver, city, taker));
}

function listCures(model: Model, sink: MoveSink): void {
  const { player } = model;
  for (let color = 0; color < model.game.board.diseases; color++) {
    if (model.isCured(color)) continue;
    const size = cardsToCure(model, player, color);
    listSets(model, color, size, false, sink);
    if (hasSamplesFor(model, player, color)) listSets(model, color, size - Exchange.Cards, true, sink);
  }
}

/** Lists a cure for each set of `size` cards. A purple one must name a city that has purple cubes. */
function listSets(model: Model, color: number, size: number, withSamples: boolean, sink: MoveSink): void {
  let cards = 0;
  let keys = 0;
  if (color === Disease.Purple) {
    cityCardsOf(model, model.player)
      .slice(0, PURPLE_CHOICES)
      .forEach((city, place) => {
        cards |= 1 << place;
        if (model.cubes(city, color) > 0) keys |= 1 << place;
      });
  } else {
    cards = keys = model.hand(model.player, color);
  }
  if (countOf(cards) < size) return;
  for (let set = cards; set; set = (set - 1) & cards)
    if (countOf(set) === size && set & keys) sink.add(cureMove(color, set, withSamples));
}

function listRoleActions(model: Model, sink: MoveSink): void {
  const here = model.cityOf(model.player);
  switch (model.game.roles[model.player]) {
    case Role.Dispatcher:
      return listDispatches(model, sink);
    case Role.OperationsExpert:
      return listOperationsFlights(model, sink);
    case Role.ContingencyPlanner:
      if (model.stored !== Missing.None) return;
      for (let events = model.spentEvents; events; events &= events - 1)
        sink.add(moveOf(Kind.Store, firstCard(EventCard.Suit, events)));
      return;
    case Role.Archivist:
      if (canRecover(model, here)) sink.add(Kind.Recover);
      return;
    case Role.FieldOperative:
      if (model.expansion.flags & TurnFlag.Sampled) return;
      for (let color = 0; color < model.game.board.diseases; color++)
        if (model.cubes(here, color) > 0) sink.add(moveOf(Kind.TakeSample, color));
  }
}

/** Whether an Archivist could recover the card of a city in this turn. */
export function canRecover(model: Model, city: number): boolean {
  return (
    !(model.expansion.flags & TurnFlag.Recovered) && (discardedCards(model, suitOf(city)) & bitOf(city)) !== 0
  );
}

function listDispatches(model: Model, sink: MoveSink): void {
  const { seats } = model.game;
  let low = 0;
  let high = 0;
  for (let pawn = 0; pawn < seats; pawn++) {
    low |= bitIn(0, model.cityOf(pawn));
    high |= bitIn(1, model.cityOf(pawn));
  }
  for (let pawn = 0; pawn < seats; pawn++) {
    const from = model.cityOf(pawn);
    if (!isClosed(model, from)) addOthers(sink, moveOf(Kind.Dispatch, pawn), from, low, high);
  }
}

function listOperationsFlights(model: Model, sink: MoveSink): void {
  const { player, game } = model;
  const from = model.cityOf(player);
  if (model.flown || !model.hasStation(from) || isClosed(model, from)) return;
  const anywhere = game.setup.operationsFlightAnywhere;
  const low = anywhere ? game.board.citySet[0]! : model.stationWord(0);
  const high = anywhere ? game.board.citySet[1]! : model.stationWord(1);
  for (const card of cityCardsOf(model, player))
    addOthers(sink, moveOf(Kind.OperationsFlight, player, 0, card), from, low, high);
}
