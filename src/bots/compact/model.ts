import { copyOf, type Expansion, NO_EXPANSION } from './brink/state.js';
import type { Decks } from './decks.js';
import type { Game } from './game.js';
import { bitOf, Ending, EventCard, Missing, Phase, Size, suitIn, ThreatCard } from './numbers.js';
import type { Stations } from './stations.js';

/** Where each group of numbers starts in `cells`. They are literals so that a bundler can inline them. */
const enum Cell {
  /** By seat. */
  Pawn = 0,
  HandSize = 5,
  /** Three words for each seat. */
  Hand = 10,
  /** Two words. */
  Stations = 25,
  /** For each color of cube: the supply, the cubes on the board, and for each color of city, two bits a city. */
  Supply = 27,
  OnBoard = 28,
  Cubes = 29,
  PerDisease = 6,
}

/** A table in a form that is quick to copy and to read. It holds nothing that the table does not. */
export class Model {
  phase = Phase.Action;
  ending = Ending.None;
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
  /** The masks of events that are held or stored, and of those in the player discard. */
  events = 0;
  spentEvents = 0;
  expansion = NO_EXPANSION;
  game: Game;
  /** For reading. Copies of a model share their decks until one calls `editDecks`. */
  decks: Decks;
  /** A plain array, since a typed one takes many times as long to allocate. */
  cells: number[];
  private ownsDecks = false;
  /** False only while every hand is under its usual limit, which spares `discarder` its look. */
  private mayBeFull = false;
  /** Worked out when first asked for, which a random playout never does. */
  private distances: Stations | null = null;

  constructor(game: Game, decks: Decks, cells = emptyCells(game)) {
    this.game = game;
    this.decks = decks;
    this.cells = cells;
  }

  /** Becomes `other`. */
  copy(other: Model): this {
    this.cells = other.cells.slice();
    return this.copyFields(other);
  }

  clone(): Model {
    return new Model(this.game, this.decks, this.cells.slice()).copyFields(this);
  }

  editDecks(): Decks {
    if (!this.ownsDecks) this.decks = this.decks.clone();
    this.ownsDecks = true;
    return this.decks;
  }

  editExpansion(changes: Partial<Expansion>): void {
    this.expansion = Object.assign(copyOf(this.expansion), changes);
  }

  /** Whether two lines of play through one turn leave the same board, hands and roles. */
  isTranspositionOf(other: Model): boolean {
    const { cells } = this;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== other.cells[cell]) return false;
    const sameRoles = this.game.roles.every((role, seat) => role === other.game.roles[seat]);
    return (
      sameRoles && this.stored === other.stored && this.expansion.orderedPawn === other.expansion.orderedPawn
    );
  }

  cityOf(seat: number): number {
    return this.cells[Cell.Pawn + seat]!;
  }

  place(seat: number, city: number): void {
    this.cells[Cell.Pawn + seat] = city;
  }

  get stations(): Stations {
    return (this.distances ??= this.game.board.stationsAt(this.stationWord(0), this.stationWord(1)));
  }

  stationWord(word: number): number {
    return this.cells[Cell.Stations + word]!;
  }

  hasStation(city: number): boolean {
    return (this.stationWord(city >> 5) & (1 << city)) !== 0;
  }

  /** Builds a station, or takes one away. */
  toggleStation(city: number): void {
    this.cells[Cell.Stations + (city >> 5)]! ^= 1 << city;
    this.distances = null;
  }

  /** The fewest drives and shuttle flights between two cities. */
  distance(from: number, to: number): number {
    return this.stations.walks[from * Size.Cities + to]!;
  }

  handWord(seat: number, word: number): number {
    return this.cells[Cell.Hand + seat * Size.Words + word]!;
  }

  hand(seat: number, suit: number): number {
    return suitIn(this.handWord(seat, suit >> 1), suit);
  }

  handSize(seat: number): number {
    return this.cells[Cell.HandSize + seat]!;
  }

  holds(seat: number, card: number): boolean {
    return (this.handWord(seat, card >> 5) & (1 << card)) !== 0;
  }

  give(seat: number, card: number): void {
    this.cells[Cell.Hand + seat * Size.Words + (card >> 5)]! |= 1 << card;
    if (++this.cells[Cell.HandSize + seat]! >= this.game.handLimits[seat]!) this.mayBeFull = true;
    if (card >= EventCard.Airlift) this.events |= bitOf(card);
  }

  take(seat: number, card: number): void {
    this.cells[Cell.Hand + seat * Size.Words + (card >> 5)]! &= ~(1 << card);
    this.cells[Cell.HandSize + seat]!--;
    if (card >= EventCard.Airlift) this.events &= ~bitOf(card);
  }

  /** Whether anyone holds an event or has stored it. */
  hasEvent(event: EventCard): boolean {
    return (this.events & bitOf(event)) !== 0;
  }

  handLimit(seat: number): number {
    return this.game.handLimits[seat]! - (this.decks.crisis === ThreatCard.LimitedOptions ? 1 : 0);
  }

  /** The seat that must discard now, or -1. */
  discarder(): number {
    if (!this.mayBeFull || (this.phase > Phase.Draw && this.phase !== Phase.Infect)) return -1;
    const { seats, handLimits } = this.game;
    let isFull = false;
    for (let checked = 0, seat = this.player; checked < seats; checked++) {
      if (this.handSize(seat) > this.handLimit(seat)) return seat;
      isFull ||= this.handSize(seat) >= handLimits[seat]!;
      if (++seat === seats) seat = 0;
    }
    this.mayBeFull = isFull;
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
    return this.ending !== Ending.None;
  }

  isWon(): boolean {
    return this.ending === Ending.Won;
  }

  supply(color: number): number {
    return this.cells[Cell.Supply + color * Cell.PerDisease]!;
  }

  addSupply(color: number, count: number): void {
    this.cells[Cell.Supply + color * Cell.PerDisease]! += count;
  }

  onBoard(color: number): number {
    return this.cells[Cell.OnBoard + color * Cell.PerDisease]!;
  }

  cubes(city: number, color: number): number {
    return (this.cells[Cell.Cubes + color * Cell.PerDisease + (city >> 4)]! >> (city << 1)) & 3;
  }

  /** The mask of the colors that have cubes in a city. */
  colorsIn(city: number): number {
    const { cells } = this;
    let colors = 0;
    for (
      let at = cells.length - Cell.PerDisease + Cell.Cubes - Cell.Supply + (city >> 4);
      at >= Cell.Cubes;
      at -= Cell.PerDisease
    )
      colors = (colors << 1) | ((((cells[at]! >> (city << 1)) & 3) + 3) >> 2);
    return colors;
  }

  /** The cubes of one color in the cities of one region. `firstInfected` and `withoutCity` walk through it. */
  cubeRow(color: number, region: number): number {
    return this.cells[Cell.Cubes + color * Cell.PerDisease + region]!;
  }

  /** One word of the set of cities that have cubes of a color. */
  infectedWord(color: number, word: number): number {
    return citiesIn(this.cubeRow(color, 2 * word)) | (citiesIn(this.cubeRow(color, 2 * word + 1)) << 16);
  }

  /** Moves cubes from the supply to a city, or back if `count` is negative. */
  addCubes(city: number, color: number, count: number): void {
    const { cells } = this;
    const at = color * Cell.PerDisease;
    const row = Cell.Cubes + at + (city >> 4);
    cells[row] = (cells[row]! + (count << (city << 1))) | 0;
    cells[Cell.OnBoard + at]! += count;
    cells[Cell.Supply + at]! -= count;
  }

  private copyFields(other: Model): this {
    this.phase = other.phase;
    this.ending = other.ending;
    this.player = other.player;
    this.actionsLeft = other.actionsLeft;
    this.flown = other.flown;
    this.quietNight = other.quietNight;
    this.outbreaks = other.outbreaks;
    this.cured = other.cured;
    this.eradicated = other.eradicated;
    this.stored = other.stored;
    this.events = other.events;
    this.spentEvents = other.spentEvents;
    this.expansion = other.expansion;
    this.game = other.game;
    this.decks = other.decks;
    this.distances = other.distances;
    this.mayBeFull = other.mayBeFull;
    this.ownsDecks = other.ownsDecks = false;
    return this;
  }
}

function emptyCells({ board }: Game): number[] {
  const cells = [];
  while (cells.length < Cell.Supply + board.diseases * Cell.PerDisease) cells.push(0);
  return cells;
}

/** The mask of a row's cities that have cubes: its pairs of bits, squeezed into one bit each. */
function citiesIn(row: number): number {
  let bits = (row | (row >>> 1)) & 0x55555555;
  bits = (bits | (bits >>> 1)) & 0x33333333;
  bits = (bits | (bits >>> 2)) & 0x0f0f0f0f;
  bits = (bits | (bits >>> 4)) & 0x00ff00ff;
  return (bits | (bits >>> 8)) & 0xffff;
}

export function firstInfected(region: number, row: number): number {
  return (region << 4) + ((31 - Math.clz32(row & -row)) >> 1);
}

export function withoutCity(row: number, city: number): number {
  return row & ~(3 << ((city & 15) << 1));
}
