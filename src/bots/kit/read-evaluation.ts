// Checks an evaluation that may have come from JSON.
import * as v from 'valibot';
import { sum } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { plainCopy, type CopyOptions } from '../../schema/plain.js';
import { conform, object, oneOf, whole, type Schema } from '../../schema/schema.js';
import {
  countEndings,
  ENDINGS,
  fullOptions,
  LONGEST_LIST,
  seedRangeSchema,
  type SeedResult,
  type Tally,
} from './evaluation.js';

const CODE = 'invalid-argument';

/** A checked copy of an evaluation's counts, from which the rest is worked out afresh. `path` names the input. */
export function readTally(input: unknown, path: string): Tally {
  const { seeds, bySeed, ...counts } = read(partsSchema(), input, [path], { shallow: true });
  const tally = {
    ...read(countsSchema(), counts, [path]),
    seeds: readList(seedRangeSchema(), seeds, [path, 'seeds']),
    ...(bySeed === undefined ? {} : { bySeed: readList(resultSchema(), bySeed, [path, 'bySeed']) }),
  };
  const seedCount = sum(tally.seeds.map(({ from, to }) => to - from + 1));
  const endings = tally.wins + sum(Object.values(tally.losses));
  if (tally.games !== seedCount || tally.games !== endings) {
    const problem = `is ${tally.games}, but there are ${seedCount} seeds and ${endings} wins and losses`;
    throw new InvalidInputError(CODE, `${path}.games`, problem);
  }
  if (tally.bySeed && !agree(tally, tally.bySeed))
    throw new InvalidInputError(CODE, `${path}.bySeed`, 'does not add up to the seeds and counts beside it');
  try {
    return { ...tally, options: fullOptions(tally.options) };
  } catch (cause) {
    if (!(cause instanceof InvalidInputError)) throw cause;
    throw new InvalidInputError(CODE, `${path}.options`, cause.message, { cause });
  }
}

/** Refuses two evaluations of different games. */
export function needSameOptions(first: Tally, firstPath: string, other: Tally, otherPath: string): void {
  const show = ({ options }: Tally, key: string): string =>
    JSON.stringify(Reflect.get(options, key)) ?? 'not set';
  for (const key of Object.keys({ ...first.options, ...other.options })) {
    const [expected, found] = [show(first, key), show(other, key)];
    if (found === expected) continue;
    const problem =
      key === 'variant' || key === 'position' ? 'differs from the one' : `is ${found}, but ${expected}`;
    throw new InvalidInputError(CODE, `${otherPath}.options.${key}`, `${problem} in ${firstPath}`);
  }
}

function read<T>(schema: Schema<T>, value: unknown, at: string[], options?: CopyOptions): T {
  return conform(schema, plainCopy(value, CODE, { ...options, at }), CODE, at);
}

/** Copies an item at a time, so that a long list of bad ones is refused at the first. */
function readList<T>(item: Schema<T>, value: unknown, at: string[]): T[] {
  const items = read(v.array(v.unknown(), 'a list'), value, at, { shallow: true, mostValues: LONGEST_LIST });
  return items.map((each, index) => read(item, each, [...at, String(index)]));
}

function agree({ seeds, games, wins, losses, cures }: Omit<Tally, 'options'>, bySeed: SeedResult[]): boolean {
  let next = 0;
  for (const { from, to } of seeds)
    for (let seed = from; seed <= to; seed++) if (bySeed[next++]?.seed !== seed) return false;
  return JSON.stringify(countEndings(bySeed)) === JSON.stringify({ games, wins, losses, cures });
}

function partsSchema(): Schema<{ [K in keyof Tally]: unknown }> {
  const required = v.entriesFromList(['options', 'seeds', 'games', 'wins', 'losses', 'cures'], v.unknown());
  return v.object({ ...required, bySeed: v.optional(v.unknown()) }, 'a result of evaluate');
}

function countsSchema(): Schema<Omit<Tally, 'options' | 'seeds' | 'bySeed'> & { options: object }> {
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  return object({
    options: v.custom<object>(isRecord, 'an object'),
    games: whole(1, Number.MAX_SAFE_INTEGER),
    wins: count,
    losses: object({ outbreaks: count, cubes: count, 'player-deck': count, 'infection-rate': count }),
    cures: count,
  });
}

function resultSchema(): Schema<SeedResult> {
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  return object({ seed: count, ending: oneOf(ENDINGS, 'an ending'), cures: count });
}
