import { hasHospital, holdsPawns } from '../../compact/brink/facts.js';
import { TurnFlag } from '../../compact/brink/state.js';
import { isActing, isClosed } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { firstOf, Kind, kindOf, type Move, moveOf, movesPawn, secondOf } from '../../compact/move.js';
import { act } from '../../compact/play.js';
import { firstStep } from '../../compact/walk.js';
import { cubeChoice } from '../brink/events.js';

/** Some moves from the start of a search, and where they lead. Lines are overwritten, never thrown away. */
export class Line {
  readonly model: Model;
  score = 0.5;
  /** Whether Government Interference stopped a move, which makes the line useless. */
  blocked = false;
  private readonly trail: Move[] = [];
  private length = 0;

  constructor(like: Model) {
    this.model = like.clone();
  }

  start(model: Model): this {
    this.model.copy(model);
    this.length = 0;
    this.blocked = false;
    return this;
  }

  copy(other: Line): this {
    this.model.copy(other.model);
    this.score = other.score;
    this.blocked = other.blocked;
    this.length = other.length;
    for (let index = 0; index < other.length; index++) this.trail[index] = other.trail[index]!;
    return this;
  }

  play(move: Move): this {
    const { model } = this;
    if (move === Kind.Nothing || this.blocked || model.isOver()) return this;
    if (movesPawn(move) && (holdsPawns(model) || hasHospital(model, firstOf(move)))) this.playStepwise(move);
    else this.push(move);
    return this;
  }

  moves(): Move[] {
    return this.trail.slice(0, this.length);
  }

  /** Plays a legal move just as it is. */
  push(move: Move): this {
    act(this.model, move);
    this.trail[this.length++] = move;
    return this;
  }

  /** Moves a pawn one action at a time, with the Treats that free it and the cubes that Mobile Hospital takes. */
  private playStepwise(move: Move): void {
    const { model } = this;
    const pawn = firstOf(move);
    while (model.cityOf(pawn) !== secondOf(move) && !model.isOver()) {
      const from = model.cityOf(pawn);
      if (isClosed(model, from) && from === model.cityOf(model.player) && isActing(model))
        this.push(moveOf(Kind.Treat, model.expansion.strain));
      this.blocked = isClosed(model, from) || !(isActing(model) || kindOf(move) === Kind.Airlift);
      if (this.blocked) return;
      this.push(firstStep(model, move));
      if (model.expansion.flags & TurnFlag.ChoosingCube) this.push(cubeChoice(model));
    }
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
