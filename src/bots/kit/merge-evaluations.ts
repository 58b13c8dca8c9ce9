import * as v from 'valibot';
import { plainCopy, type CopyOptions } from '../../io/plain.js';
import { conform, object, whole, type Schema } from '../../io/schema.js';
import { sum } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import type { RulesetId } from '../../model/vocabulary.js';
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

/** The separate ranges of seeds in one evaluation. */
const MOST_RANGES = 333_333;

/**
 * Joins one bot's results on different seeds, in any order, into what one run over all of them gives.
 * The parts may come from JSON: they are checked.
 * @throws {@link pandemic-rules!InvalidInputError} if two parts share a seed, or differ in their options.
 */
export function mergeEvaluations<R extends RulesetId>(evaluations: readonly Evaluation<R>[]): Evaluation<R>;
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
  });
}

/** A repeated range is refused at once, so that a list which repeats one large part is not copied whole. */
function readParts(inputs: readonly unknown[]): Tally[] {
  const starts = new Set<number>();
  let first: Tally | undefined;
  return Array.from(inputs, (input, index) => {
    const part = readTally(input, index);
    needSameOptions((first ??= part), part, index);
    for (const { from } of part.seeds) {
      if (starts.has(from)) throw countedTwice(from, index);
      starts.add(from);
    }
    return part;
  });
}

function countedTwice(seed: number, index: number): InvalidInputError {
  return new InvalidInputError(CODE, `evaluations.${index}.seeds`, `seed ${seed} would count twice`);
}

/** The seeds are copied a range at a time, so that a long list of bad ones is refused at the first. */
function readTally(input: unknown, index: number): Tally {
  const path = `evaluations.${index}`;
  const read = <T>(schema: Schema<T>, value: unknown, keys: string[], options?: CopyOptions): T =>
    conform(schema, plainCopy(value, CODE, { ...options, at: [path, ...keys] }), CODE, [path, ...keys]);
  const { seeds: ranges, ...parts } = read(partsSchema(), input, [], { shallow: true });
  const range = seedRangeSchema();
  const tally = {
    ...read(tallySchema(), parts, []),
    seeds: read(v.array(v.unknown(), 'a list of ranges'), ranges, ['seeds'], {
      shallow: true,
      mostValues: MOST_RANGES,
    }).map((value, place) => read(range, value, ['seeds', String(place)])),
  };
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
function partsSchema(): Schema<Record<keyof Tally, unknown>> {
  const keys = ['options', 'seeds', 'games', 'wins', 'losses', 'cures'] as const;
  return v.object(v.entriesFromList(keys, v.unknown()), 'a result of evaluate');
}

function tallySchema(): Schema<Omit<Tally, 'options' | 'seeds'> & { options: object }> {
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  return object({
    options: v.custom<object>(isRecord, 'an object'),
    games: whole(1, Number.MAX_SAFE_INTEGER),
    wins: count,
    losses: object({ outbreaks: count, cubes: count, 'player-deck': count, 'infection-rate': count }),
    cures: count,
  });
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
