import { sum } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import {
  conclude,
  lossesBy,
  type AnyEvaluation,
  type Evaluation,
  type SeedRange,
  type Tally,
} from './evaluation.js';
import { needSameOptions, readTally } from './read-evaluation.js';

const CODE = 'invalid-argument';

/**
 * Joins one bot's results on different seeds, in any order, into what one run over all of them gives.
 * The parts may come from JSON: they are checked.
 * @throws {@link pandemic-rules!InvalidInputError} if two parts share a seed or differ in their options, or if
 * only some have results by seed.
 */
export function mergeEvaluations<R extends GameId, Options = Evaluation<R>['options']>(
  evaluations: readonly Evaluation<R, Options>[],
): Evaluation<R, Options>;
export function mergeEvaluations(evaluations: readonly AnyEvaluation[]): AnyEvaluation {
  const parts = Array.isArray(evaluations) ? readParts(evaluations) : [];
  const [first] = parts;
  if (!first) throw new InvalidInputError(CODE, 'evaluations', 'expected a list of one or more');
  const total = (count: (part: Tally) => number): number => sum(parts.map(count));
  return conclude({
    options: first.options,
    seeds: joinRanges(parts),
    games: total((part) => part.games),
    wins: total((part) => part.wins),
    losses: lossesBy((reason) => total((part) => part.losses[reason])),
    cures: total((part) => part.cures),
    bySeed: first.bySeed && parts.flatMap(({ bySeed = [] }) => bySeed).sort((a, b) => a.seed - b.seed),
  });
}

/** A repeated range is refused at once, so that a list which repeats one large part is not copied whole. */
function readParts(inputs: readonly unknown[]): Tally[] {
  const starts = new Set<number>();
  let first: Tally | undefined;
  return Array.from(inputs, (input, index) => {
    const path = `evaluations.${index}`;
    const part = readTally(input, path);
    first ??= part;
    needSameOptions(first, 'evaluations.0', part, path);
    if (!first.bySeed !== !part.bySeed)
      throw new InvalidInputError(CODE, `${path}.bySeed`, 'must be in every part, or in none');
    for (const { from } of part.seeds) {
      if (starts.has(from)) throw countedTwice(from, index);
      starts.add(from);
    }
    return part;
  });
}

function joinRanges(parts: readonly Tally[]): SeedRange[] {
  const ranges = parts.flatMap(({ seeds }, index) => seeds.map(({ from, to }) => ({ from, to, index })));
  const joined: { from: number; to: number }[] = [];
  for (const { from, to, index } of ranges.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && from <= last.to) throw countedTwice(from, index);
    if (last?.to === from - 1) last.to = to;
    else joined.push({ from, to });
  }
  return joined;
}

function countedTwice(seed: number, index: number): InvalidInputError {
  return new InvalidInputError(CODE, `evaluations.${index}.seeds`, `seed ${seed} would count twice`);
}
