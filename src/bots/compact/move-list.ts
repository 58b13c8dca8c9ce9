import type { SeededChance } from './chance.js';
import { type Move, Shift } from './move.js';
import { countOfBoth, firstCard, nthOfBoth } from './numbers.js';

/** The numbers of a group: a move, the two words of the cities that are its second argument, and the moves before. */
const enum Group {
  Move,
  Low,
  High,
  Before,
  Size,
}

/** Legal moves in groups, such as an Airlift of one pawn to anywhere, so that one can be picked without a list. */
export class MoveList {
  private groups = new Int32Array(64 * Group.Size);
  private end = 0;
  count = 0;

  clear(): this {
    this.end = this.count = 0;
    return this;
  }

  add(move: Move): void {
    // City 0 leaves the move as it is.
    this.addGroup(move, 1, 0, 1);
  }

  /** Adds the move once for each city of a set, which may be empty. */
  addCities(move: Move, low: number, high: number): void {
    this.addGroup(move, low, high, countOfBoth(low, high));
  }

  /** Writes the moves into an array, and counts them. Those that do not fit are counted all the same. */
  writeTo(out: Int32Array): number {
    const { groups, end } = this;
    let count = 0;
    for (let at = 0; at < end; at += Group.Size) {
      const move = groups[at + Group.Move]!;
      for (let rest = groups[at + Group.Low]!; rest; rest &= rest - 1)
        out[count++] = move | (firstCard(0, rest) << Shift.Second);
      for (let rest = groups[at + Group.High]!; rest; rest &= rest - 1)
        out[count++] = move | (firstCard(2, rest) << Shift.Second);
    }
    return count;
  }

  toArray(): Move[] {
    const moves = [];
    for (let at = 0; at < this.end; at += Group.Size) {
      for (const word of [0, 1])
        for (let rest = this.groups[at + Group.Low + word]!; rest; rest &= rest - 1)
          moves.push(this.groups[at + Group.Move]! | (firstCard(2 * word, rest) << Shift.Second));
    }
    return moves;
  }

  /** Picks evenly among the moves, of which there must be one. */
  pick(chance: SeededChance): Move {
    const { groups } = this;
    let index = chance.below(this.count);
    let at = 0;
    // This counts the groups that start at or before the index, with no branch that could not be predicted.
    for (let next = Group.Size; next < this.end; next += Group.Size)
      at += Group.Size & ((groups[next + Group.Before]! - index - 1) >> 31);
    index -= groups[at + Group.Before]!;
    const city = nthOfBoth(groups[at + Group.Low]!, groups[at + Group.High]!, index);
    return groups[at + Group.Move]! | (city << Shift.Second);
  }

  private addGroup(move: Move, low: number, high: number, size: number): void {
    if (this.end === this.groups.length) this.grow();
    const { groups, end } = this;
    groups[end + Group.Move] = move;
    groups[end + Group.Low] = low;
    groups[end + Group.High] = high;
    groups[end + Group.Before] = this.count;
    this.end = end + Group.Size;
    this.count += size;
  }

  private grow(): void {
    const groups = new Int32Array(2 * this.groups.length);
    groups.set(this.groups);
    this.groups = groups;
  }
}
