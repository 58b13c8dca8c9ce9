import { Model } from '../../compact/model.js';
import { Kind, type Move } from '../../compact/move.js';
import { act } from '../../compact/play.js';

/** Some moves from the start of a search, and where they lead. Lines are overwritten, never thrown away. */
export class Line {
  readonly model: Model;
  score = 0;
  private readonly trail: Move[] = [];
  private length = 0;

  constructor(like: Model) {
    this.model = new Model(like.game, like.stations, like.decks);
  }

  start(model: Model): this {
    this.model.copy(model);
    this.length = 0;
    return this;
  }

  copy(other: Line): this {
    this.model.copy(other.model);
    this.score = other.score;
    this.length = other.length;
    for (let index = 0; index < other.length; index++) this.trail[index] = other.trail[index]!;
    return this;
  }

  play(move: Move): this {
    if (move === Kind.Nothing) return this;
    act(this.model, move);
    this.trail[this.length++] = move;
    return this;
  }

  moves(): Move[] {
    return this.trail.slice(0, this.length);
  }
}

/** The best few lines that were offered, best first, with transpositions merged. */
export class Beam {
  size = 0;
  private readonly lines: Line[] = [];
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
  }

  at(rank: number): Line {
    return this.lines[rank]!;
  }

  /** The score that a line must beat to get in. */
  floor(): number {
    return this.size < this.width ? -Infinity : this.lines[this.size - 1]!.score;
  }

  /** Keeps a copy of `line` if it is good enough. */
  offer(line: Line): void {
    if (line.score <= this.floor()) return;
    const { lines } = this;
    let rank = this.size;
    while (rank > 0 && lines[rank - 1]!.score < line.score) rank--;
    for (let tie = rank - 1; tie >= 0 && lines[tie]!.score === line.score; tie--) {
      if (lines[tie]!.model.isTranspositionOf(line.model)) return;
    }
    if (this.size < this.width) this.size++;
    const slot = lines[this.size - 1] ?? new Line(line.model);
    for (let index = this.size - 1; index > rank; index--) lines[index] = lines[index - 1]!;
    lines[rank] = slot.copy(line);
  }
}
