import type { SeededChance } from './chance.js';
import { type Move, Shift } from './move.js';
import { countOfBoth, firstCard, nthOfBoth } from './numbers.js';

/** The numbers of a group: a move, and the two words of the cities that are its second argument. */
const enum Group {
  Move,
  Low,
  High,
  Size,
}

/** More than any position has. Remote Treatment makes up to 960 groups. */
const MOST_GROUPS = 2048;

/**
 * Legal moves. Those that come by the dozen, such as an Airlift of one pawn to anywhere, are kept as groups, so that
 * one can be picked without a list. Moves that do not fit the array are counted all the same.
 */
export class MoveList {
  private readonly groups = new Int32Array(MOST_GROUPS * Group.Size);
  private groupsEnd = 0;
  private moves: Int32Array = this.groups;
  private end = 0;

  /** Starts a new list, in this array. */
  open(moves: Int32Array): this {
    this.moves = moves;
    this.end = this.groupsEnd = 0;
    return this;
  }

  add(move: Move): void {
    this.moves[this.end++] = move;
  }

  /** Adds the move once for each city of a set, which is likely to be small. */
  addCities(move: Move, low: number, high: number): void {
    const { moves } = this;
    let { end } = this;
    for (let rest = low; rest; rest &= rest - 1) moves[end++] = move | (firstCard(0, rest) << Shift.Second);
    for (let rest = high; rest; rest &= rest - 1) moves[end++] = move | (firstCard(2, rest) << Shift.Second);
    this.end = end;
  }

  /** The same for a list of cities. */
  addEach(move: Move, cities: readonly number[]): void {
    const { moves, end } = this;
    for (let at = 0; at < cities.length; at++) moves[end + at] = move | (cities[at]! << Shift.Second);
    this.end = end + cities.length;
  }

  /** The same for a set that is likely to be large. */
  addGroup(move: Move, low: number, high: number): void {
    const { groups, groupsEnd } = this;
    groups[groupsEnd + Group.Move] = move;
    groups[groupsEnd + Group.Low] = low;
    groups[groupsEnd + Group.High] = high;
    this.groupsEnd = groupsEnd + Group.Size;
  }

  /** Spells the groups out into the array, and counts all the moves. */
  flatten(): number {
    const { groups } = this;
    for (let at = 0; at < this.groupsEnd; at += Group.Size)
      this.addCities(groups[at + Group.Move]!, groups[at + Group.Low]!, groups[at + Group.High]!);
    this.groupsEnd = 0;
    return this.end;
  }

  /** Picks evenly among the moves, of which there must be one. */
  pick(chance: SeededChance): Move {
    return this.groupsEnd === 0 ? this.moves[chance.below(this.end)]! : this.pickWithGroups(chance);
  }

  private pickWithGroups(chance: SeededChance): Move {
    const { groups, end } = this;
    let count = end;
    for (let at = 0; at < this.groupsEnd; at += Group.Size) count += this.sizeAt(at);
    let index = chance.below(count) - end;
    if (index < 0) return this.moves[end + index]!;
    let at = 0;
    for (let size = this.sizeAt(0); index >= size; size = this.sizeAt((at += Group.Size))) index -= size;
    const city = nthOfBoth(groups[at + Group.Low]!, groups[at + Group.High]!, index);
    return groups[at + Group.Move]! | (city << Shift.Second);
  }

  private sizeAt(at: number): number {
    return countOfBoth(this.groups[at + Group.Low]!, this.groups[at + Group.High]!);
  }
}
