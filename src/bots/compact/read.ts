// From a table to a model.
import { infectionRate } from '../../engine/infection-rate.js';
import { rulesetOf } from '../../engine/readers.js';
import type { LossReason } from '../../model/state.js';
import type { AnyCube, AnyHouseRule, AnyTable } from '../../model/wide.js';
import { type Board, boardOf } from './board.js';
import type { Box } from './box.js';
import { ON_THE_BRINK } from './brink/index.js';
import { hashOf } from './chance.js';
import { Decks, without } from './decks.js';
import { Game, type Setup } from './game.js';
import { HOUSE_RULES, type Numbering, PHASES, ROLES } from './ids.js';
import { Model } from './model.js';
import { ascending, bitOf, Ending, EventCard, maskOf, Missing, placeOf, ThreatCard } from './numbers.js';

export const LOSSES: Numbering<LossReason, Ending> = {
  outbreaks: Ending.Outbreaks,
  'player-deck': Ending.PlayerDeck,
  'infection-rate': Ending.InfectionRate,
  cubes: Ending.Cubes,
};

/**
 * With `ownEventsOnly`, a search of the model keeps to the events of the seat that the game waits for.
 * The table must be one that `misfitOf` accepts.
 */
export function readTable(table: AnyTable, ownEventsOnly = false): Model {
  const board = boardOf(rulesetOf(table));
  const model = new Model(readGame(board, table, ownEventsOnly), readDecks(board, table));
  const { turn, outcome } = table;
  model.phase = PHASES[turn.phase]!;
  if (outcome?.result === 'won') model.ending = Ending.Won;
  else if (outcome)
    model.ending = LOSSES[outcome.reason]! + (outcome.color ? board.colorOf(outcome.color) : 0);
  model.player = turn.player;
  model.actionsLeft = turn.actionsLeft;
  model.flown = turn.flown;
  model.quietNight = table.quietNight;
  model.outbreaks = table.outbreaks;
  for (const city of numbersOf(board, table.stations)) model.toggleStation(city);
  readPlayers(model, table);
  readDiseases(model, table);
  model.game.box?.read(model, table);
  return model;
}

export function boxOf({ ruleset }: Board): Box | null {
  return ruleset.boxes.includes('on-the-brink') ? ON_THE_BRINK : null;
}

export function numbersOf(board: Board, cards: readonly string[]): number[] {
  const numbers = [];
  for (const card of cards) numbers.push(board.numberOf(card));
  return numbers;
}

export function readSetup(
  board: Board,
  table: AnyTable,
  removedCards: readonly number[],
  ownEventsOnly: boolean,
): Setup {
  const { houseRules, events, epidemics } = table.settings;
  const has = (rule: AnyHouseRule): boolean => houseRules.includes(rule);
  const text = [board.key, houseRules, events, epidemics].join();
  return {
    board,
    text,
    key: hashOf(text),
    box: boxOf(board),
    removedCards,
    researcherReachesNeighbors: has(HOUSE_RULES.researcherReachesNeighbors),
    medicBlocksAll: has(HOUSE_RULES.medicBlocksAll),
    operationsFlightAnywhere: !has(HOUSE_RULES.operationsFlightBetweenStations),
    oneOutbreakPerTurn: has(HOUSE_RULES.oneOutbreakPerTurn),
    lastRateLoses: has(HOUSE_RULES.lastRateLoses),
    oneCubePerChain: has(HOUSE_RULES.oneCubePerChain),
    ownEventsOnly,
  };
}

function readGame(board: Board, table: AnyTable, ownEventsOnly: boolean): Game {
  const setup = readSetup(board, table, numbersOf(board, table.removed.playerCards), ownEventsOnly);
  const roles = [];
  for (const { role } of table.players) roles.push(ROLES[role]!);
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
  const seen = [
    decks.crisis,
    ...decks.pending,
    ...numbersOf(board, [...table.removed.crises, ...(table.strain?.cards ?? [])]),
  ];
  const unseen = (cards: readonly string[]): readonly number[] =>
    seen.reduce(without, numbersOf(board, cards).sort(ascending));
  decks.unseenCrises = unseen(table.settings.crises).filter((card) => !isMutationEvent(card));
  decks.unseenStrains = unseen(board.ruleset.strainCards);
  decks.infectSteps = turn.infectSteps;
  decks.infected = turn.infected;
  decks.stepExtended = turn.extraInfection === true;
  decks.stepSize = infectionRate(table) + Number(decks.stepExtended);
  decks.brokeOut = placesOf(board, turn.brokeOut);
  decks.forecast = forecast?.cards.length ?? 0;
  decks.forecaster = forecast?.player ?? 0;
  return decks;
}

/** Mutation events are shuffled in with the city cards and events, and no pile is known to hold them. */
function isMutationEvent(card: number): boolean {
  return card >= ThreatCard.MutationIntensifies && card <= ThreatCard.MutationThreatens;
}

function unseenCards(
  board: Board,
  { players, settings, removed, turn, playerDiscard, travelBan }: AnyTable,
): number[] {
  const held = players.flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand));
  const seen = new Set(
    numbersOf(board, [...held, ...playerDiscard, ...removed.playerCards, ...removed.crises, ...turn.pending]),
  );
  if (travelBan) seen.add(EventCard.CommercialTravelBan);
  const cards = [
    ...board.cities,
    ...numbersOf(board, settings.events),
    ...numbersOf(board, settings.crises).filter(isMutationEvent),
  ];
  return cards.filter((card) => !seen.has(card));
}

export function placesOf(board: Board, cubes: readonly AnyCube[]): number[] {
  const places = [];
  for (const { city, color } of cubes) places.push(placeOf(board.numberOf(city), board.colorOf(color)));
  return places;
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
