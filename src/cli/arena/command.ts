// Turns the command line into what is to be done.
import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createGame, parseVariant, type GameId, type GameOptions } from 'pandemic-rules';
import type { SeedRange } from 'pandemic-rules/bots';

export const USAGE = `Rates a bot over a range of seeds, or compares two on the same deals.

  npx pandemic-rules arena [options]
  npx pandemic-rules arena --merge a.json b.json … [--json]

  --bot NAME|PATH     random, greedy (default), planner, or a module whose default
                      export is (seed, { effort }) => ({ choose(table) })
  --effort LEVEL      the planner's low, medium or high; a module gets it as typed
  --against NAME|PATH a second bot, to compare with the first
  --against-effort L  the second bot's effort
  --ruleset ID        base (default), hot-zone-north-america or on-the-brink
  --challenges LIST   On the Brink's virulent-strain and mutation (default: none)
  --variant FILE      changed numbers or another board, as JSON
  --difficulty LEVEL  introductory, standard (default), heroic, or On the Brink's legendary
  --epidemics N       1 to 7, in place of the difficulty's; not in Hot Zone
  --players N|ROLES   2, 3 or 4 (default) random roles, or as in medic,scientist,random;
                      On the Brink takes 5
  --events LIST       as in airlift,forecast, or none (default: all; in On the Brink, two a player)
  --crises LIST       Hot Zone's set of crises (default: the seven in the box)
  --house-rules LIST  as in one-cube-per-city-per-chain (default: none)
  --seeds FROM-TO     both included, or a single seed (default: 1-100)
  --workers N         processes to play on (default: one for each core)
  --by-seed           list each game's result in the JSON, as --against does
  --json              print JSON in place of a table
  --merge FILES       join the JSON of runs that differ only in their seeds
  --help              print this`;

/** A bot, and the games that it is to play. */
export interface Match {
  readonly bot: string;
  readonly effort: string | null;
  readonly options: Omit<GameOptions<GameId>, 'seed'>;
  readonly seeds: SeedRange;
  readonly bySeed: boolean;
}

export type Command =
  | { kind: 'help' }
  | { kind: 'merge'; json: boolean; files: string[] }
  | { kind: 'play'; json: boolean; matches: Match[]; workers: number };

const MOST_BYTES = 100_000_000;
const MOST_WORKERS = 1024;
/** The most results by seed that the library takes in one evaluation. */
const MOST_BY_SEED = 333_333;
const TEXT = { type: 'string' } as const;
const LIST = { type: 'string', multiple: true } as const;
const FLAG = { type: 'boolean' } as const;
// prettier-ignore
const OPTIONS = {
  bot: TEXT, effort: TEXT, ruleset: TEXT, variant: TEXT, difficulty: TEXT, epidemics: TEXT, players: TEXT, events: LIST,
  crises: LIST, challenges: LIST, 'house-rules': LIST, seeds: TEXT, workers: TEXT, json: FLAG, merge: FLAG,
  against: TEXT, 'against-effort': TEXT, 'by-seed': FLAG, help: { ...FLAG, short: 'h' },
} as const;

export function readCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: args.includes('--merge'),
  });
  const { help, merge, json = false, ...flags } = values;
  if (help) return { kind: 'help' };
  if (merge) {
    const [extra] = Object.keys(flags);
    if (extra) throw new Error(`--merge takes its settings from the files, and no --${extra}`);
    if (positionals.length === 0) throw new Error('--merge needs one or more files');
    return { kind: 'merge', json, files: positionals };
  }
  const { bot = 'greedy', effort = null, against, 'against-effort': againstEffort = null, ...rest } = flags;
  const { seeds = '1-100', 'by-seed': bySeed = against !== undefined, workers, ...game } = rest;
  if (against === undefined && againstEffort !== null) throw new Error('--against-effort needs --against');
  const match = { bot, effort, options: readOptions(game), seeds: readSeeds(seeds), bySeed };
  if (bySeed && match.seeds.to - match.seeds.from >= MOST_BY_SEED)
    throw new Error(`--seeds: results by seed are kept for at most ${MOST_BY_SEED} games`);
  return {
    kind: 'play',
    json,
    matches: against === undefined ? [match] : [match, { ...match, bot: against, effort: againstEffort }],
    workers: workers === undefined ? availableParallelism() : readWorkers(workers),
  };
}

/** A path as the user meant it: `npm run` moves to the package's root, and notes where it was called. */
export function userPath(path: string): string {
  return resolve((process.env.npm_lifecycle_event === 'arena' && process.env.INIT_CWD) || '.', path);
}

/** Parses a user's file, and names it in whatever goes wrong. */
export function readFile<T>(file: string, parse: (bytes: Uint8Array) => T): T {
  try {
    const path = userPath(file);
    const found = statSync(path);
    // A device or a film that is named by mistake is not read into memory.
    if (found.isCharacterDevice() || found.size > MOST_BYTES) throw new Error('this is too large');
    return parse(readFileSync(path));
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

function readOptions(flags: Partial<Record<string, string | string[]>>): Match['options'] {
  const read = (flag: string, parse: (text: string) => unknown): unknown => {
    const text = flags[flag];
    return text === undefined ? undefined : parse([text].flat().join());
  };
  const variant = typeof flags.variant === 'string' ? readFile(flags.variant, parseVariant) : undefined;
  const options = {
    ruleset: read('ruleset', toId) ?? (variant?.board && 'custom'),
    variant,
    difficulty: read('difficulty', toId),
    epidemics: read('epidemics', (text) => toCount(text) ?? text),
    players: read('players', toSeats) ?? 4,
    events: read('events', toIds),
    crises: read('crises', toIds),
    challenges: read('challenges', toIds),
    houseRules: read('house-rules', toIds),
  } as Match['options'];
  // The library checks what was typed, before any worker starts.
  createGame({ ...options, seed: 0 });
  return options;
}

function readSeeds(text: string): SeedRange {
  const [, first, last = first] = /^(\d{1,15})(?:(?:-|\.\.)(\d{1,15}))?$/.exec(text.trim()) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from <= to) return { from, to };
  throw new Error(`--seeds: expected a rising range such as 1-100, but found "${text}"`);
}

function readWorkers(text: string): number {
  const count = toCount(text);
  if (count && count <= MOST_WORKERS) return count;
  throw new Error(`--workers: expected a whole number from 1 to ${MOST_WORKERS}, but found "${text}"`);
}

/** Only a list can ask for a variant's one or five seats. */
function toSeats(text: string): number | string[] {
  const count = toCount(text);
  return count === 1 || count === 5 ? Array<string>(count).fill('random') : (count ?? toIds(text));
}

function toCount(text: string): number | undefined {
  return /^\d+$/.test(text.trim()) ? Number(text) : undefined;
}

/** "Operations Expert" is operations-expert. */
export function toId(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, '-');
}

function toIds(text: string): string[] {
  return toId(text) === 'none' ? [] : text.split(',').map(toId).filter(Boolean);
}
