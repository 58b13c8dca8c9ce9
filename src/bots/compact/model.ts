import type { Board, Stations } from './board.js';
import { cloneDecks, type Decks } from './decks.js';
import { bitOf, EventCard, Missing, Phase, Role, Size, suitOf, ThreatCard } from './numbers.js';

/** What stays the same for a whole game. */
export interface Game {
  readonly board: Board;
  readonly seats: number;
  readonly roles: readonly Role[];
  /** The seat of each role, or -1. */
  readonly seatOf: readonly number[];
  /** For each seat: the actions in a turn, and the cards that a cure takes. */
  readonly actions: readonly number[];
  readonly cureCards: readonly number[];
  readonly researcherReachesNeighbors: boolean;
  readonly medicBlocksAll: boolean;
  readonly operationsFlightAnywhere: boolean;
  readonly oneOutbreakPerTurn: boolean;
  readonly lastRateLoses: boolean;
  readonly oneCubePerChain: boolean;
}

/** Where each group of numbers starts in `cells`. They are literals so that a bundler can inline them. */
const enum Cell {
  /** By seat. */
  Pawn = 0,
  HandSize = 4,
  /** A mask for each seat and suit. */
  Hand = 8,
  /** By color. */
  Supply = 28,
  OnBoard = 32,
  /** For each color of cube and color of city, two bits a city. */
  Cubes = 36,
  Count = 52,
}

/** A table in a form that is quick to copy and to read. It holds nothing that the table does not. */
export class Model {
  phase = Phase.Action;
  player = 0;
  actionsLeft = 0;
  flown = false;
  quietNight = false;
  outbreaks = 0;
  /** Masks of colors. An eradicated disease is in both. */
  cured = 0;
  eradicated = 0;
  /** The Contingency Planner's event. */
  stored: number = Missing.None;
  /** The mask of events in the player discard. */
  spentEvents = 0;
  game: Game;
  stations: Stations;
  decks: Decks;
  private readonly cells = new Int32Array(Cell.Count);

  constructor(game: Game, stations: Stations, decks: Decks) {
    this.game = game;
    this.stations = stations;
    this.decks = decks;
  }

  /** Becomes `other` and shares its decks, which a turn's actions never change. */
  copy(other: Model): this {
    this.game = other.game;
    this.stations = other.stations;
    this.decks = other.decks;
    this.phase = other.phase;
    this.player = other.player;
    this.actionsLeft = other.actionsLeft;
    this.flown = other.flown;
    this.quietNight = other.quietNight;
    this.outbreaks = other.outbreaks;
    this.cured = other.cured;
    this.eradicated = other.eradicated;
    this.stored = other.stored;
    this.spentEvents = other.spentEvents;
    this.cells.set(other.cells);
    return this;
  }

  /** Becomes `other`, with decks of its own to draw from. */
  fork(other: Model): this {
    this.copy(other).decks = cloneDecks(other.decks);
    return this;
  }

  clone(): Model {
    return new Model(this.game, this.stations, this.decks).fork(this);
  }

  /** Whether two lines of play through one turn leave the same board and hands. */
  isTranspositionOf(other: Model): boolean {
    for (let cell = 0; cell < Cell.Count; cell++) if (this.cells[cell] !== other.cells[cell]) return false;
    return this.stations.key === other.stations.key && this.stored === other.stored;
  }

  /** Text that is equal exactly for equal models. */
  fingerprint(): string {
    const { game, stations, cells, decks, ...turn } = this;
    const { board, ...rules } = game;
    return JSON.stringify([board.ruleset.id, rules, stations.cities, cells.join(), decks, turn]);
  }

  cityOf(seat: number): number {
    return this.cells[Cell.Pawn + seat]!;
  }

  place(seat: number, city: number): void {
    this.cells[Cell.Pawn + seat] = city;
  }

  /** The fewest drives and shuttle flights between two cities. */
  distance(from: number, to: number): number {
    return this.stations.walks[from * Size.Cities + to]!;
  }

  hasStation(city: number): boolean {
    return this.stations.away[city] === 0;
  }

  hand(seat: number, suit: number): number {
    return this.cells[Cell.Hand + seat * Size.Suits + suit]!;
  }

  handSize(seat: number): number {
    return this.cells[Cell.HandSize + seat]!;
  }

  holds(seat: number, card: number): boolean {
    return (this.hand(seat, suitOf(card)) & bitOf(card)) !== 0;
  }

  give(seat: number, card: number): void {
    this.cells[Cell.Hand + seat * Size.Suits + suitOf(card)]! |= bitOf(card);
    this.cells[Cell.HandSize + seat]!++;
  }

  take(seat: number, card: number): void {
    this.cells[Cell.Hand + seat * Size.Suits + suitOf(card)]! &= ~bitOf(card);
    this.cells[Cell.HandSize + seat]!--;
  }

  /** The mask of events that someone holds or has stored. */
  events(): number {
    let mask = this.stored === Missing.None ? 0 : bitOf(this.stored);
    for (let seat = 0; seat < this.game.seats; seat++) mask |= this.hand(seat, EventCard.Suit);
    return mask;
  }

  hasEvent(event: EventCard): boolean {
    return (this.events() & bitOf(event)) !== 0;
  }

  handLimit(): number {
    return this.decks.crisis === ThreatCard.LimitedOptions ? 5 : this.game.board.ruleset.handLimit;
  }

  /** The seat that must discard now, or -1. */
  discarder(): number {
    if (this.phase > Phase.Draw && this.phase !== Phase.Infect) return -1;
    const limit = this.handLimit();
    for (let offset = 0; offset < this.game.seats; offset++) {
      const seat = (this.player + offset) % this.game.seats;
      if (this.handSize(seat) > limit) return seat;
    }
    return -1;
  }

  /** How many turns come between this one and the next of `seat`. */
  waitOf(seat: number): number {
    return seat > this.player ? seat - this.player - 1 : seat - this.player - 1 + this.game.seats;
  }

  isCured(color: number): boolean {
    return ((this.cured >> color) & 1) === 1;
  }

  isEradicated(color: number): boolean {
    return ((this.eradicated >> color) & 1) === 1;
  }

  isOver(): boolean {
    return this.phase >= Phase.Won;
  }

  supply(color: number): number {
    return this.cells[Cell.Supply + color]!;
  }

  addSupply(color: number, count: number): void {
    this.cells[Cell.Supply + color]! += count;
  }

  onBoard(color: number): number {
    return this.cells[Cell.OnBoard + color]!;
  }

  cubes(city: number, color: number): number {
    return (this.cubeRow(color, suitOf(city)) >> ((city & 15) << 1)) & 3;
  }

  /** The cubes of one color in the cities of one region. `firstInfected` and `withoutCity` walk through it. */
  cubeRow(color: number, region: number): number {
    return this.cells[Cell.Cubes + color * Size.Colors + region]!;
  }

  /** Moves cubes from the supply to a city, or back if `count` is negative. */
  addCubes(city: number, color: number, count: number): void {
    this.cells[Cell.Cubes + color * Size.Colors + suitOf(city)]! += count << ((city & 15) << 1);
    this.cells[Cell.OnBoard + color]! += count;
    this.cells[Cell.Supply + color]! -= count;
  }

  isShielded(city: number, color: number): boolean {
    const { seatOf, board, medicBlocksAll } = this.game;
    const specialist = seatOf[Role.QuarantineSpecialist]!;
    if (specialist >= 0 && board.drives(this.cityOf(specialist), city) <= 1) return true;
    const medic = seatOf[Role.Medic]!;
    return medic >= 0 && this.cityOf(medic) === city && (medicBlocksAll || this.isCured(color));
  }
}

export function firstInfected(region: number, row: number): number {
  return (region << 4) + ((31 - Math.clz32(row & -row)) >> 1);
}

export function withoutCity(row: number, city: number): number {
  return row & ~(3 << ((city & 15) << 1));
}
