// Whether the team outlives the rest of this turn. It takes no search, so many futures can be tried.
import type { Model } from '../../compact/model.js';
import { Kind, type Move } from '../../compact/move.js';
import { Phase } from '../../compact/numbers.js';
import { act, play } from '../../compact/play.js';
import { guardingMove } from '../between-turns.js';
import { Futures, type Random } from '../futures.js';
import { Steps, type Work } from '../work.js';

export class Survival {
  /** Where the last future ended. */
  readonly end: Model;
  readonly work: Work;
  private readonly futures: Futures;

  constructor(like: Model, random: Random, work: Work) {
    this.work = work;
    this.end = like.clone();
    this.futures = new Futures().shuffle(random);
  }

  /** Passes any actions, and plays `first` and then the rollout policy up to the next turn or the game's end. */
  outlives(start: Model, future: number, first: Move = Kind.Nothing): boolean {
    const model = this.end.copy(start);
    const chance = this.futures.select(future);
    this.work.add(Steps.playedFuture);
    if (first !== Kind.Nothing) play(model, first, chance);
    while (model.decks.turnNumber === start.decks.turnNumber && !model.isOver()) {
      if (model.phase === Phase.Action && model.decks.forecast === 0) act(model, Kind.Pass);
      play(model, guardingMove(model), chance);
    }
    return !model.isOver() || model.isWon();
  }

  /** The futures, of the first `count`, in which the game is lost. */
  fatalFutures(start: Model, count: number, first: Move = Kind.Nothing): number[] {
    const fatal = [];
    for (let future = 0; future < count; future++)
      if (!this.outlives(start, future, first)) fatal.push(future);
    return fatal;
  }
}
