// From a table to a model.
import { rulesForPlay } from '../../engine/guard.js';
import { rulesetOf } from '../../engine/readers.js';
import type { LossReason } from '../../model/state.js';
import type { AnyHouseRule, AnyTable } from '../../model/wide.js';
import { type Board, boardOf } from './board.js';
import { hashOf } from './chance.js';
import { Decks, without } from './decks.js';
import { Game } from './game.js';
import { PHASES, ROLES } from './ids.js';
import { Model } from './model.js';
import { ascending, bitOf, Ending, EventCard, maskOf, Missing, placeOf } from './numbers.js';

export const LOSSES: Readonly<Record<LossReason, Ending>> = {
  outbreaks: Ending.Outbreaks,
  'player-deck': Ending.PlayerDeck,
  'infection-rate': Ending.InfectionRate,
  cubes: Ending.Cubes,
};

/** With `ownEventsOnly`, a search of the model keeps to the events of the seat that the game waits for. */
export function readTable(table: AnyTable, ownEventsOnly = false): Model {
  rulesForPlay(table);
  const board = boardOf(rulesetOf(table));
  const model = new Model(readGame(board, table, ownEventsOnly), readDecks(board, table));
  const { turn, outcome } = table;
  model.phase = PHASES[turn.phase];
  if (outcome?.result === 'won') model.ending = Ending.Won;
  else if (outcome)
    model.ending = LOSSES[outcome.reason] + (outcome.color ? board.colorOf(outcome.color) : 0);
  model.player = turn.player;
  model.actionsLeft = turn.actionsLeft;
  model.flown = turn.flown;
  model.quietNight = table.quietNight;
  model.outbreaks = table.outbreaks;
  for (const city of numbersOf(board, table.stations)) model.toggleStation(city);
  readPlayers(model, table);
  readDiseases(model, table);
  return model;
}

function numbersOf(board: Board, cards: readonly string[]): number[] {
  const numbers = [];
  for (const card of cards) numbers.push(board.numberOf(card));
  return numbers;
}

function readGame(board: Board, table: AnyTable, ownEventsOnly: boolean): Game {
  const { houseRules, events, epidemics } = table.settings;
  const has = (rule: AnyHouseRule): boolean => houseRules.includes(rule);
  const setup = {
    board,
    key: hashOf([board.key, houseRules, events, epidemics].join()),
    onTheBrink: false,
    virulent: false,
    removedCards: numbersOf(board, table.removed.playerCards),
    researcherReachesNeighbors: has('researcher-reaches-neighbors'),
    medicBlocksAll: has('medic-blocks-all-diseases'),
    operationsFlightAnywhere: !has('operations-flight-between-stations'),
    oneOutbreakPerTurn: has('one-outbreak-per-city-per-turn'),
    lastRateLoses: has('last-infection-rate-loses'),
    oneCubePerChain: has('one-cube-per-city-per-chain'),
    ownEventsOnly,
  };
  const roles = [];
  for (const { role } of table.players) roles.push(ROLES[role]);
  return new Game(setup, roles);
}

function readDecks(board: Board, table: AnyTable): Decks {
  const { turn, forecast } = table;
  const decks = Decks.of(
    unseenCards(board, table),
    table.playerPiles.map(({ size, epidemics, crises }) => ({ size, epidemics, crises })),
    numbersOf(board, table.infectionDiscard),
    table.infectionLayers.map((layer) => numbersOf(board, layer)),
  );
  decks.turnNumber = turn.number;
  decks.epidemics = table.epidemics;
  decks.crisis = table.crisis ? board.numberOf(table.crisis) : Missing.None;
  decks.pending = numbersOf(board, turn.pending);
  decks.unseenCrises = [decks.crisis, ...decks.pending, ...numbersOf(board, table.removed.crises)].reduce(
    without,
    numbersOf(board, table.settings.crises).sort(ascending),
  );
  decks.infectSteps = turn.infectSteps;
  decks.infected = turn.infected;
  decks.stepSize = board.rateAfter(table.epidemics);
  decks.brokeOut = turn.brokeOut.map(({ city, color }) =>
    placeOf(board.numberOf(city), board.colorOf(color)),
  );
  decks.forecast = forecast?.cards.length ?? 0;
  decks.forecaster = forecast?.player ?? 0;
  return decks;
}

function unseenCards(board: Board, table: AnyTable): number[] {
  const held = table.players.flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand));
  const seen = new Set(numbersOf(board, [...held, ...table.playerDiscard, ...table.removed.playerCards]));
  return [...board.cities, ...numbersOf(board, table.settings.events)].filter((card) => !seen.has(card));
}

function readPlayers(model: Model, table: AnyTable): void {
  const { board } = model.game;
  table.players.forEach(({ city, hand, stored }, seat) => {
    model.place(seat, board.numberOf(city));
    for (const card of hand) model.give(seat, board.numberOf(card));
    if (!stored) return;
    model.stored = board.numberOf(stored);
    model.events |= bitOf(model.stored);
  });
  model.spentEvents = maskOf(
    numbersOf(board, table.playerDiscard).filter((card) => card >= EventCard.Airlift),
  );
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
