// From a table to a model.
import { PHASES } from '../../model/ids.js';
import type { AnyHouseRule, AnyPlayerCard, AnyTable } from '../../model/wide.js';
import { rulesetById } from '../../games/lookup.js';
import { type Board, boardOf } from './board.js';
import { type Decks, remove } from './decks.js';
import { type Game, Model } from './model.js';
import { ascending, bitOf, EventCard, Missing, Phase, Role, ROLE_IDS, Size } from './numbers.js';

export function readTable(table: AnyTable): Model {
  const board = boardOf(rulesetById(table.ruleset));
  const stations = board.stationsAt(numbersOf(board, table.stations));
  const model = new Model(readGame(board, table), stations, readDecks(board, table));
  const { turn, outcome } = table;
  model.phase = PHASES.indexOf(turn.phase);
  if (outcome) model.phase = outcome.result === 'won' ? Phase.Won : Phase.Lost;
  model.player = turn.player;
  model.actionsLeft = turn.actionsLeft;
  model.flown = turn.flown;
  model.quietNight = table.quietNight;
  model.outbreaks = table.outbreaks;
  readCards(model, table);
  readDiseases(model, table);
  return model;
}

function numbersOf(board: Board, cards: readonly AnyPlayerCard[]): number[] {
  const numbers = [];
  for (const card of cards) numbers.push(board.numberOf(card));
  return numbers;
}

function readGame(board: Board, table: AnyTable): Game {
  const roles: Role[] = table.players.map((player) => ROLE_IDS.indexOf(player.role));
  const has = (rule: AnyHouseRule): boolean => table.settings.houseRules.includes(rule);
  return {
    board,
    seats: roles.length,
    roles,
    seatOf: ROLE_IDS.map((_, role) => roles.indexOf(role)),
    actions: roles.map((role) => (role === Role.Generalist ? 5 : 4)),
    cureCards: roles.map((role) => board.ruleset.cureCards - Number(role === Role.Scientist)),
    researcherReachesNeighbors: has('researcher-reaches-neighbors'),
    medicBlocksAll: has('medic-blocks-all-diseases'),
    operationsFlightAnywhere: !has('operations-flight-between-stations'),
    oneOutbreakPerTurn: has('one-outbreak-per-city-per-turn'),
    lastRateLoses: has('last-infection-rate-loses'),
    oneCubePerChain: has('one-cube-per-city-per-chain'),
  };
}

function readDecks(board: Board, table: AnyTable): Decks {
  const { turn } = table;
  return {
    unseen: unseenCards(board, table),
    unseenCrises: unseenCrises(board, table),
    piles: table.playerPiles.map(({ size, epidemics, crises }) => ({ size, epidemics, crises })),
    layers: table.infectionLayers.map((layer) => numbersOf(board, layer).sort(ascending)),
    discard: numbersOf(board, table.infectionDiscard),
    epidemics: table.epidemics,
    crisis: table.crisis ? board.numberOf(table.crisis) : Missing.None,
    pending: numbersOf(board, turn.pending),
    infectSteps: turn.infectSteps,
    infected: turn.infected,
    brokeOut: turn.brokeOut.map(
      ({ city, color }) => board.numberOf(city) * Size.Colors + board.ruleset.colors.indexOf(color),
    ),
    forecast: table.forecast?.cards.length ?? 0,
  };
}

function unseenCards(board: Board, table: AnyTable): number[] {
  const held = table.players.flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand));
  const seen = new Set(numbersOf(board, [...held, ...table.playerDiscard, ...table.removed.playerCards]));
  const events = numbersOf(board, table.settings.events).sort(ascending);
  return [...board.cities, ...events].filter((card) => !seen.has(card));
}

function unseenCrises(board: Board, table: AnyTable): number[] {
  const crises = numbersOf(board, table.settings.crises).sort(ascending);
  for (const card of [table.crisis, ...table.removed.crises, ...table.turn.pending]) {
    if (card && card !== 'epidemic') remove(crises, board.numberOf(card));
  }
  return crises;
}

function readCards(model: Model, table: AnyTable): void {
  const { board } = model.game;
  table.players.forEach(({ city, hand, stored }, seat) => {
    model.place(seat, board.numberOf(city));
    for (const card of hand) model.give(seat, board.numberOf(card));
    if (stored) model.stored = board.numberOf(stored);
  });
  for (const card of numbersOf(board, table.playerDiscard)) {
    if (card >= EventCard.Airlift) model.spentEvents |= bitOf(card);
  }
}

function readDiseases(model: Model, table: AnyTable): void {
  const { board } = model.game;
  board.ruleset.colors.forEach((id, color) => {
    for (const city of board.cities) model.addCubes(city, color, table.cubes[board.idOf(city)]![id]!);
    model.addSupply(color, table.supply[id]! + model.onBoard(color));
    if (table.diseases[id] !== 'active') model.cured |= 1 << color;
    if (table.diseases[id] === 'eradicated') model.eradicated |= 1 << color;
  });
}
