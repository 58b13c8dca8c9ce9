// Splits matches among worker processes, and joins what they report.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameId } from 'pandemic-rules';
import type { FromPosition, SeedRange } from 'pandemic-rules/bots';
import Tinypool from 'tinypool';
import type { Setup } from '../common/game-flags.js';
import { mergeReports, type Report } from './report.js';

/** A bot, and the games that it is to play. */
export interface Match {
  readonly bot: string;
  readonly effort: string | null;
  readonly options: Setup | FromPosition<GameId>;
  readonly seeds: SeedRange;
  readonly bySeed: boolean;
}

/** The part of a match that a worker plays in one go. */
export interface Batch extends Match {
  /** Where the worker notes the seed that it is playing. Unlike a message, that survives its sudden death. */
  readonly seedFile: string;
}

/** Many small batches keep every worker busy to the end, and the count moving. */
const BATCHES_PER_WORKER = 100;
const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/** One report for each match. */
export async function play(matches: readonly Match[], workers: number): Promise<Report[]> {
  const games = matches.reduce((total, { seeds }) => total + seeds.to - seeds.from + 1, 0);
  const size = Math.min(workers, games);
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-arena-'));
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    // Unlike a thread, a process knows its own CPU time, and can be given the loader that this one runs under.
    runtime: 'child_process',
    execArgv: process.execArgv,
    env: process.env as Record<string, string>,
    minThreads: size,
    maxThreads: size,
  });
  let [started, played] = [0, 0];
  const playBatch = async (part: Match): Promise<Report> => {
    const batch = { ...part, seedFile: join(folder, String(started++)) };
    const report: Report = await pool.run(batch).catch((cause: unknown) => {
      throw new Error(failureOf(batch, cause), { cause });
    });
    showProgress(`${(played += report.result.games)} of ${games} games`);
    return report;
  };
  const playAll = async (): Promise<Report[]> => {
    const batchSize = Math.ceil(games / (size * BATCHES_PER_WORKER));
    const reports = matches.map((match) => Promise.all(split(match, batchSize).map(playBatch)));
    return (await Promise.all(reports)).map(mergeReports);
  };
  return withCleanUp(playAll, async () => {
    await pool.destroy();
    rmSync(folder, { recursive: true });
    showProgress('');
  });
}

/** Cleans up after a job, and also before a signal ends this process: a busy worker would outlive it. */
async function withCleanUp<T>(job: () => Promise<T>, cleanUp: () => Promise<void>): Promise<T> {
  let received: NodeJS.Signals | undefined;
  let stop!: (signal: NodeJS.Signals) => void;
  const stopped = new Promise<never>((_, reject) => {
    stop = (signal) => reject(new Error(`stopped by ${(received = signal)}`));
  });
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await Promise.race([job(), stopped]);
  } finally {
    await cleanUp();
    for (const signal of SIGNALS) process.off(signal, stop);
    if (received) process.kill(process.pid, received);
  }
}

function failureOf({ bot, seedFile }: Batch, error: unknown): string {
  // What a worker throws arrives as a plain object. The pool's own errors mean that the worker is gone.
  if (!(error instanceof Error)) return String(Object(error).message ?? error);
  return existsSync(seedFile)
    ? `Seed ${readFileSync(seedFile, 'utf8')}: the process that played it with the bot "${bot}" died`
    : `the process that loaded the bot "${bot}" died`;
}

function split(match: Match, games: number): Match[] {
  const batches: Match[] = [];
  for (let from = match.seeds.from; from <= match.seeds.to; from += games)
    batches.push({ ...match, seeds: { from, to: Math.min(from + games - 1, match.seeds.to) } });
  return batches;
}

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r${text}`);
  process.stderr.clearLine(1);
}
