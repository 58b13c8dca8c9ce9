// The two things that can be done with the legal moves: list them, or pick one without a list.
import type { SeededChance } from './chance.js';
import { type Move, Shift } from './move.js';
import { countOf, firstCard, nthCard } from './numbers.js';

export interface MoveSink {
  add(move: Move): void;
  /** Adds the move once for each city of a set, given as two words, with the city as its second argument. */
  addCities(move: Move, low: number, high: number): void;
}

/** Writes moves into an array. Those that do not fit are counted all the same. */
export class MoveList implements MoveSink {
  size = 0;
  moves: Int32Array;

  constructor(moves: Int32Array) {
    this.moves = moves;
  }

  add(move: Move): void {
    this.moves[this.size++] = move;
  }

  addCities(move: Move, low: number, high: number): void {
    const { moves } = this;
    let { size } = this;
    for (let rest = low; rest; rest &= rest - 1) moves[size++] = move | (firstCard(0, rest) << Shift.Second);
    for (let rest = high; rest; rest &= rest - 1) moves[size++] = move | (firstCard(2, rest) << Shift.Second);
    this.size = size;
  }
}

/** The numbers that a group of moves takes: how many moves come before it, its move, and its set of cities. */
const GROUP = 4;

/** Counts moves by the group, and works out only the one that is picked. */
export class MovePicker implements MoveSink {
  private readonly groups: Int32Array;
  private end = 0;
  private count = 0;

  constructor(mostMoves: number) {
    this.groups = new Int32Array(GROUP * mostMoves);
  }

  add(move: Move): void {
    // City 0 leaves the move as it is.
    this.addGroup(move, 1, 0, 1);
  }

  addCities(move: Move, low: number, high: number): void {
    if (low | high) this.addGroup(move, low, high, countOf(low) + countOf(high));
  }

  /** Picks evenly among the moves, of which there must be one, and forgets them all. */
  pick(chance: SeededChance): Move {
    const { groups, count } = this;
    let at = this.end - GROUP;
    this.end = this.count = 0;
    let index = count > 1 ? chance.below(count) : 0;
    while (groups[at]! > index) at -= GROUP;
    index -= groups[at]!;
    const low = groups[at + 2]!;
    const lows = countOf(low);
    const city = index < lows ? nthCard(0, low, index) : nthCard(2, groups[at + 3]!, index - lows);
    return groups[at + 1]! | (city << Shift.Second);
  }

  private addGroup(move: Move, low: number, high: number, size: number): void {
    const { groups, end } = this;
    groups[end] = this.count;
    groups[end + 1] = move;
    groups[end + 2] = low;
    groups[end + 3] = high;
    this.end = end + GROUP;
    this.count += size;
  }
}
