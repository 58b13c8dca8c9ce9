// Plays games in the planner's model and turns them into lessons for the network.
import type { Model } from '../../compact/model.js';
import { ROLLOUT_BREADTH } from '../efforts.js';
import type { Evaluator, RatedEnd } from '../evaluator.js';
import { Futures, type Random } from '../futures.js';
import type { Breadth } from '../search/search.js';

/** Ends of one turn that met the same luck. The first is the one that was played. */
export interface Lesson {
  readonly ends: readonly Model[];
  /** For each end, the value of the best turn that the next player then had. */
  readonly outcomes: readonly number[];
  /** The λ-return of the first end. */
  target: number;
}

export interface Style {
  /** How many ends beside the one played are tried. */
  readonly siblings: number;
  /** How much more than usual the score counts beside the network's log-odds. It leads the play of an untrained network. */
  readonly guide: number;
  readonly lambda: number;
}

export interface PlayedGame {
  readonly lessons: Lesson[];
  readonly won: boolean;
}

export function selfPlay(evaluator: Evaluator, start: Model, style: Style, random: Random): PlayedGame {
  const futures = new Futures();
  const lessons: Lesson[] = [];
  let rated = rate(evaluator, start, ROLLOUT_BREADTH, style);
  for (;;) {
    const best = rated[0]!;
    if (best.line.model.isWon() || best.value === 0) return close(lessons, best.value, style);
    const ends = [best, ...pickSiblings(rated, style, random)].map(({ line }) => line.model.clone());
    futures.shuffle(random);
    const next = ends.map((end) => end.clone());
    for (const model of next) evaluator.finishTurn(model, futures.select(0));
    const outcomes = next.slice(1).map((model) => evaluator.valueOfTurn(model, ROLLOUT_BREADTH));
    const played = next[0]!;
    if (!played.isOver()) rated = rate(evaluator, played, ROLLOUT_BREADTH, style);
    lessons.push({ ends, outcomes: [played.isOver() ? 0 : rated[0]!.value, ...outcomes], target: 0 });
    if (played.isOver()) return close(lessons, 0, style);
  }
}

function rate(evaluator: Evaluator, model: Model, breadth: Breadth, { guide }: Style): RatedEnd[] {
  const rated = evaluator.rateTurn(model, breadth);
  const guided = ({ line, merit }: RatedEnd): number => merit + guide * line.score;
  return guide === 0 ? rated : rated.sort((a, b) => guided(b) - guided(a));
}

/** Picks among the rest, the better ones more often. A game that is all but decided has less to teach. */
function pickSiblings(rated: readonly RatedEnd[], style: Style, random: Random): RatedEnd[] {
  const { value } = rated[0]!;
  if (random() > 0.2 + 10 * value * (1 - value)) return [];
  const rest = rated.slice(1);
  const count = Math.min(style.siblings, rest.length);
  return Array.from({ length: count }, () => rest.splice(Math.floor(random() ** 1.5 * rest.length), 1)[0]!);
}

function close(lessons: Lesson[], result: number, { lambda }: Style): PlayedGame {
  lessons.reduceRight(
    (later, lesson) => (lesson.target = (1 - lambda) * lesson.outcomes[0]! + lambda * later),
    result,
  );
  return { lessons, won: result === 1 };
}
