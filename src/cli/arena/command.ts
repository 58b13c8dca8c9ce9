import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { SeedRange } from 'pandemic-rules/bots';
import { addGameFlags, gameFlagNames, setupOf } from '../common/game-flags.js';
import { UsageError } from '../common/mistakes.js';
import { positionOption, sourceOf, type StartFlags } from '../common/start.js';
import { wholeNumber } from '../common/values.js';
import { formatComparison, formatReport } from './format.js';
import { play, type Match } from './pool.js';
import { compareReports, mergeFiles } from './report.js';

interface Flags extends StartFlags {
  readonly bot: string;
  readonly effort?: string;
  readonly against?: string;
  readonly againstEffort?: string;
  readonly seeds: SeedRange;
  readonly workers: number;
  readonly bySeed?: true;
  readonly json?: true;
  readonly merge?: true;
}

const MOST_WORKERS = 1024;
/** The most results by seed that the library takes in one evaluation. */
const MOST_BY_SEED = 333_333;
const MATCH_FLAGS = ['bot', 'effort', 'against', 'againstEffort', 'seeds', 'workers', 'bySeed', 'position'];

export function addArena(program: Command): void {
  const command = program
    .command('arena')
    .summary('rate a bot, or compare two, on all cores')
    .description('Rates a bot over a range of seeds, or compares two on the same deals.')
    .argument('[files...]', 'with --merge, what --json printed')
    .option(
      '--bot <name|file>',
      'random, greedy, planner, or a module whose default export is (seed, { effort }) => ({ choose(table) })',
      'greedy',
    )
    .option('--effort <level>', "the planner's low, medium or high; a module gets it as typed")
    .option('--against <name|file>', 'a second bot, to compare with the first')
    .option('--against-effort <level>', "the second bot's effort")
    .addOption(
      new Option('--seeds <from-to>', 'both included, or a single seed')
        .argParser(toSeeds)
        .default({ from: 1, to: 100 }, '1-100'),
    )
    .addOption(
      new Option('--workers <n>', 'processes to play on')
        .argParser(wholeNumber(1, MOST_WORKERS))
        .default(availableParallelism(), 'one for each core'),
    )
    .addOption(positionOption())
    .option('--by-seed', "list each game's result in the JSON, as --against does")
    .option('--json', 'print JSON in place of a table')
    .addOption(
      new Option('--merge', 'join the JSON of runs that differ only in their seeds').conflicts([
        ...MATCH_FLAGS,
        ...gameFlagNames(),
      ]),
    );
  addGameFlags(command).action(arena);
}

async function arena(files: string[], flags: Flags): Promise<void> {
  if (flags.merge && files.length === 0) throw new UsageError('--merge needs one or more files');
  if (!flags.merge && files.length > 0)
    throw new UsageError(`"${files[0]}" is no flag, and no --merge is given`);
  // `npm run` moves to the package's root, and notes where the user stands.
  if (process.env.npm_lifecycle_event === 'arena') process.chdir(process.env.INIT_CWD ?? '.');
  const [a, b] = flags.merge ? mergeFiles(files) : await play(matchesOf(flags), flags.workers);
  if (!a) return;
  if (!b) return console.log(flags.json ? JSON.stringify(a, null, 2) : formatReport(a));
  const comparison = compareReports(a, b);
  console.log(flags.json ? JSON.stringify(comparison, null, 2) : formatComparison(comparison));
}

function matchesOf(flags: Flags): Match[] {
  const { bot, effort = null, against, againstEffort = null, seeds, bySeed = against !== undefined } = flags;
  if (against === undefined && againstEffort !== null)
    throw new UsageError('--against-effort needs --against');
  if (bySeed && seeds.to - seeds.from >= MOST_BY_SEED)
    throw new UsageError(`--seeds: results by seed are kept for at most ${MOST_BY_SEED} games`);
  const { position } = sourceOf(flags, '0');
  const match = { bot, effort, options: position ? { position } : setupOf(flags), seeds, bySeed };
  return against === undefined ? [match] : [match, { ...match, bot: against, effort: againstEffort }];
}

function toSeeds(text: string): SeedRange {
  const [, first, last = first] = /^(\d{1,15})(?:(?:-|\.\.)(\d{1,15}))?$/.exec(text.trim()) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from <= to) return { from, to };
  throw new InvalidArgumentError('Expected a rising range such as 1-100.');
}
