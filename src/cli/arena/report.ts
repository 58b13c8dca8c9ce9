// What the arena prints as JSON, reads back, merges and compares.
import type { GameId } from 'pandemic-rules';
import { compareEvaluations, mergeEvaluations, type Comparison, type Evaluation } from 'pandemic-rules/bots';
import { decodeText } from '../../parsers/untrusted.js';
import { readFile } from '../common/files.js';
import { messageOf, UsageError } from '../common/mistakes.js';
import type { Match } from './pool.js';

export interface Report {
  readonly bot: string;
  readonly effort: string | null;
  /** The same on every machine, with any number of workers. */
  readonly result: Evaluation<GameId, Match['options']>;
  /** Measured, and so never quite the same twice. It includes the rules' own share. */
  readonly cpuSecondsPerGame: number;
}

export interface ComparedReports extends Omit<Comparison, 'a' | 'b'> {
  readonly a: Report;
  readonly b: Report;
}

export function botOf({ bot, effort }: Report): string {
  return effort === null ? bot : `${bot}, effort ${effort}`;
}

export function compareReports(a: Report, b: Report): ComparedReports {
  return { ...compareEvaluations(a.result, b.result), a, b };
}

export function mergeReports(reports: readonly Report[]): Report {
  const names = [...new Set(reports.map(botOf))];
  const [first] = reports;
  if (!first || names.length > 1)
    throw new UsageError(`cannot merge results of different bots: ${names.join(' and ')}`);
  const result = mergeEvaluations(reports.map((report) => report.result));
  const cpuSeconds = reports.reduce((total, part) => total + part.cpuSecondsPerGame * part.result.games, 0);
  return { bot: first.bot, effort: first.effort, result, cpuSecondsPerGame: cpuSeconds / result.games };
}

/** One report from files that each rate a bot, or two from files that each compare a pair. */
export function mergeFiles(files: readonly string[]): Report[] {
  const runs = files.map((file) => readFile(file, parseReports));
  const [first = []] = runs;
  const odd = runs.findIndex((run) => run.length !== first.length);
  if (odd >= 0)
    throw new UsageError(`cannot merge ${files[0]} and ${files[odd]}: only one of them compares two bots`);
  return first.map((_, side) => mergeReports(runs.flatMap((run) => run[side] ?? [])));
}

function parseReports(bytes: Uint8Array): Report[] {
  // npm prints a banner unless it is run with --silent.
  const json = Object(parseJson(decodeText(bytes).replace(/^> .*/gm, '')));
  return ('a' in json ? [json.a, json.b] : [json]).map(toReport);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new UsageError(`this is not JSON: ${messageOf(cause)}`, { cause });
  }
}

function toReport(json: unknown): Report {
  const { bot, effort = null, result, cpuSecondsPerGame } = Object(json);
  const named = typeof bot === 'string' && (effort === null || typeof effort === 'string');
  if (!named || !Number.isFinite(cpuSecondsPerGame)) throw new UsageError('this is not what --json prints');
  return { bot, effort, result: mergeEvaluations<GameId>([result]), cpuSecondsPerGame };
}
