import * as v from 'valibot';
import { plainCopy } from '../io/plain.js';
import { conform, object, whole, type Schema } from '../io/schema.js';
import { sum } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { RulesetId } from '../model/vocabulary.js';
import { seedRangeSchema } from './evaluate.js';
import {
  conclude,
  fullOptions,
  lossesBy,
  type AnyEvaluation,
  type Evaluation,
  type SeedRange,
  type Tally,
} from './evaluation.js';

const CODE = 'invalid-argument';

/** Room for a third of a million separate ranges in one evaluation. */
const MOST_VALUES = 1_000_000;

/**
 * Joins one bot's results on different seeds, in any order, into what one run over all of them gives.
 * The parts may come from JSON: they are checked.
 * @throws {@link pandemic-rules!InvalidInputError} if two parts share a seed, or differ in their options.
 */
export function mergeEvaluations<R extends RulesetId>(evaluations: readonly Evaluation<R>[]): Evaluation<R>;
export function mergeEvaluations(evaluations: readonly AnyEvaluation[]): AnyEvaluation {
  const parts = Array.isArray(evaluations) ? Array.from(evaluations, readTally) : [];
  const [first] = parts;
  if (!first) throw new InvalidInputError(CODE, 'evaluations', 'expected a list of one or more');
  parts.forEach((part, index) => needSameOptions(first, part, index));
  const total = (count: (part: Tally) => number): number => sum(parts.map(count));
  return conclude({
    options: first.options,
    seeds: joinRanges(parts),
    games: total((part) => part.games),
    wins: total((part) => part.wins),
    losses: lossesBy((reason) => total((part) => part.losses[reason])),
    cures: total((part) => part.cures),
  });
}

function readTally(input: unknown, index: number): Tally {
  const path = `evaluations.${index}`;
  const tally = conform(tallySchema(), plainCopy(input, CODE, MOST_VALUES), CODE, [path]);
  const seeds = sum(tally.seeds.map(({ from, to }) => to - from + 1));
  const endings = tally.wins + sum(Object.values(tally.losses));
  if (tally.games !== seeds || tally.games !== endings) {
    const problem = `is ${tally.games}, but there are ${seeds} seeds and ${endings} wins and losses`;
    throw new InvalidInputError(CODE, `${path}.games`, problem);
  }
  try {
    return { ...tally, options: fullOptions(tally.options) };
  } catch (cause) {
    if (!(cause instanceof InvalidInputError)) throw cause;
    throw new InvalidInputError(CODE, `${path}.options`, cause.message, { cause });
  }
}

/** What follows from the counts is not read, but worked out afresh. */
function tallySchema(): Schema<Omit<Tally, 'options'> & { options: object }> {
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  return v.object(
    {
      options: v.custom<object>(isRecord, 'an object'),
      seeds: v.array(seedRangeSchema(), 'a list of ranges'),
      games: whole(1, Number.MAX_SAFE_INTEGER),
      wins: count,
      losses: object({ outbreaks: count, cubes: count, 'player-deck': count, 'infection-rate': count }),
      cures: count,
    },
    'a result of evaluate',
  );
}

function needSameOptions(first: Tally, part: Tally, index: number): void {
  const show = ({ options }: Tally, key: string): string =>
    JSON.stringify(Reflect.get(options, key)) ?? 'not set';
  for (const key of Object.keys({ ...first.options, ...part.options })) {
    const [expected, found] = [show(first, key), show(part, key)];
    if (found === expected) continue;
    throw new InvalidInputError(
      CODE,
      `evaluations.${index}.options.${key}`,
      `is ${found}, but ${expected} in evaluations.0`,
    );
  }
}

function joinRanges(parts: readonly Tally[]): SeedRange[] {
  const ranges = parts.flatMap(({ seeds }, index) => seeds.map((range) => ({ ...range, index })));
  const joined: { from: number; to: number }[] = [];
  for (const { from, to, index } of ranges.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && from <= last.to)
      throw new InvalidInputError(CODE, `evaluations.${index}.seeds`, `seed ${from} would count twice`);
    if (last?.to === from - 1) last.to = to;
    else joined.push({ from, to });
  }
  return joined;
}
