import { check } from '../../engine/check.js';
import { view } from '../../engine/view.js';
import type { Action } from '../../model/action.js';
import { IllegalActionError, InvalidInputError } from '../../model/errors.js';
import type { ActionType, City, GameId } from '../../model/games.js';
import { quote } from '../../model/quote.js';
import type { Table } from '../../model/state.js';
import type { AnyTable } from '../../model/wide.js';
import { checkSeed } from '../seed.js';
import { actionOf, moveFor, typeOf } from './actions.js';
import { hashOf, SeededChance } from './chance.js';
import { readCompactGame } from './fit.js';
import { hashOfModel } from './hash.js';
import { MOST_MOVES } from './list.js';
import { Model } from './model.js';
import { countOf, Size, suitOf } from './numbers.js';
import { play } from './play.js';
import { playOut, writeMoves } from './playout.js';
import { writeTable } from './write.js';

/**
 * A game in a few dozen integers, with moves that are integers too: for playouts and tree search. It holds no
 * secret, and picks a hidden card when it is drawn, with the chances that the table gives. A city is a number from
 * `cities`, and a color is an index into the ruleset's `colors`. The readers check nothing.
 */
export class CompactGame<R extends GameId = 'base'> {
  /** An array of this length holds the legal moves of any position. */
  static readonly maxMoves: number = MOST_MOVES;
  private readonly model: Model;
  private readonly chance: SeededChance;
  /** The table that the game began with, which gives `toTable` all that no move changes. */
  private start: AnyTable;

  /**
   * Reads a table of the base game, Hot Zone or On the Brink, with any house rules, variant or board. A secret is ignored.
   * @throws {@link pandemic-rules!InvalidInputError} for a game that does not fit, which `Simulator` can play.
   */
  constructor(table: Table<R>, seed?: string | number);
  constructor(table: AnyTable, seed: string | number = 0, copied?: Model) {
    const isCopy = copied instanceof Model;
    this.model = isCopy ? copied : readCompactGame(table);
    this.chance = new SeededChance(stateOf(seed));
    this.start = isCopy ? table : view(table);
  }

  /** How the game ended, or null while it goes on. */
  get result(): 'won' | 'lost' | null {
    if (!this.model.isOver()) return null;
    return this.model.isWon() ? 'won' : 'lost';
  }

  /**
   * Fills `out` from its start with one move for each of `legalActions`, in an order of its own, and counts them.
   * Rapid Vaccine Deployment's sets come last, the largest first, and stop at `maxMoves`.
   * @throws {@link pandemic-rules!InvalidInputError} for any other kind of array, or if they do not fit.
   */
  legalMoves(out: Int32Array): number {
    if (!(out instanceof Int32Array) || out.length === 0) refuseArray(out);
    const count = writeMoves(this.model, out);
    return count <= out.length ? count : refuseArray(out);
  }

  /** Plays a legal move. Nothing is checked: any other number leaves a game that makes no sense. */
  play(move: number): void {
    play(this.model, move, this.chance);
  }

  /** Plays to the end of the game, picking evenly among the legal moves each time. */
  playRandomly(): void {
    playOut(this.model, this.chance);
  }

  /** Restarts the generator that picks hidden cards and random moves. */
  reseed(seed: string | number): void {
    this.chance.state = stateOf(seed);
  }

  /** An independent copy, which draws the same cards until it is reseeded. */
  clone(): CompactGame<R> {
    const Copy = CompactGame as new (table: AnyTable, seed: number, copied: Model) => CompactGame<R>;
    return new Copy(this.start, this.chance.state, this.model.clone());
  }

  /** Becomes a copy of `other`, generator included. */
  copyFrom(other: CompactGame<R>): this {
    if (!(other instanceof CompactGame))
      throw new InvalidInputError(
        'invalid-argument',
        'other',
        `expected a CompactGame, but found ${quote(other)}`,
      );
    this.model.copy(other.model);
    this.chance.state = other.chance.state;
    this.start = other.start;
    return this;
  }

  /** A whole number of 53 bits, equal for positions with the same `stateKey`. It may change between releases. */
  hash(): number {
    return hashOfModel(this.model);
  }

  /** The action for a move that is legal now, in the form that `legalActions` lists. */
  toAction(move: number): Action<R> {
    return actionOf(this.model, move) as Action<R>;
  }

  /**
   * The move for an action. It asks the rules, so it is too slow for the inner loop of a search.
   * @throws {@link pandemic-rules!IllegalActionError} for anything but a legal action.
   */
  toMove(action: Action<R>): number {
    const verdict = check(writeTable(this.model, this.start), action);
    if (!verdict.ok) throw new IllegalActionError(verdict);
    return moveFor(this.model, verdict.action);
  }

  /** The position as a frozen table. Its `tick` is that of the first table, and its hands and piles are sorted. */
  toTable(): Table<R> {
    return view(writeTable(this.model, this.start)) as AnyTable as Table<R>;
  }

  /** The `type` of a move's action. */
  typeOf(move: number): ActionType<R> {
    return typeOf(move) as ActionType<R>;
  }

  /** The number of every city, in a new list. They are below 64, with gaps. */
  cities(): number[] {
    return [...this.model.game.board.cities];
  }

  /** The id of a city's number. */
  cityId(city: number): City<R> {
    return this.model.game.board.idOf(city);
  }

  /**
   * The number of a city.
   * @throws {@link pandemic-rules!InvalidInputError} for a city of another board.
   */
  cityNumber(id: City<R>): number {
    const city = this.model.game.board.numberOf(id);
    if (city < Size.Cities) return city;
    throw new InvalidInputError('invalid-argument', 'city', `${quote(id)} is not a city`);
  }

  /** The color of a city and its card. */
  colorOf(city: number): number {
    return suitOf(city);
  }

  /** How many players there are. */
  get seats(): number {
    return this.model.game.seats;
  }

  /** The seat whose turn it is. */
  get player(): number {
    return this.model.player;
  }

  /** The actions left in this turn. */
  get actionsLeft(): number {
    return this.model.actionsLeft;
  }

  /** The turn's number. */
  get turn(): number {
    return this.model.decks.turnNumber;
  }

  /** How many outbreaks there have been. */
  get outbreaks(): number {
    return this.model.outbreaks;
  }

  /** How many diseases are cured or eradicated. */
  get cures(): number {
    return countOf(this.model.cured);
  }

  /** The cards in the player deck. */
  get playerDeckSize(): number {
    return this.model.decks.size;
  }

  /** The city in which a seat's pawn stands. */
  pawn(seat: number): number {
    return this.model.cityOf(seat);
  }

  /** The cards in a seat's hand, events included. */
  handSize(seat: number): number {
    return this.model.handSize(seat);
  }

  /** How many city cards of a color a seat holds. */
  cardsOfColor(seat: number, color: number): number {
    return countOf(this.model.hand(seat, color));
  }

  /** Whether a seat holds a city's card. */
  holds(seat: number, city: number): boolean {
    return this.model.holds(seat, city);
  }

  /** The cubes of a color in a city. */
  cubes(city: number, color: number): number {
    return this.model.cubes(city, color);
  }

  /** The cubes of a color that are left to place. */
  supply(color: number): number {
    return this.model.supply(color);
  }

  /** Whether a disease is cured or eradicated. */
  isCured(color: number): boolean {
    return this.model.isCured(color);
  }

  /** Whether a city has a research station. */
  hasStation(city: number): boolean {
    return this.model.hasStation(city);
  }

  /** The fewest drives and shuttle flights between two cities. */
  distance(from: number, to: number): number {
    return this.model.distance(from, to);
  }
}

function stateOf(seed: string | number): number {
  return typeof seed === 'number' && seed === (seed | 0) ? seed : hashOf(String(checkSeed(seed)));
}

function refuseArray(out: unknown): never {
  const other = ArrayBuffer.isView(out) ? `an array of type ${out.constructor.name}` : quote(out);
  const found = out instanceof Int32Array ? `one of length ${out.length}` : other;
  throw new InvalidInputError(
    'invalid-argument',
    'out',
    `expected an Int32Array of CompactGame.maxMoves, but found ${found}`,
  );
}
