// What the arena prints, reads back and merges.
import { readFileSync } from 'node:fs';
import type { RulesetId } from 'pandemic-rules';
import { mergeEvaluations, type Evaluation } from 'pandemic-rules/bots';
import { printable } from '../../../examples/common/flags.js';
import { userPath } from './command.js';

export interface Report {
  readonly bot: string;
  readonly effort: string | null;
  /** The same on every machine, with any number of workers. */
  readonly result: Evaluation<RulesetId>;
  /** Measured, and so never quite the same twice. It includes the rules' own share. */
  readonly cpuSecondsPerGame: number;
}

export function mergeReports(reports: readonly Report[]): Report {
  const names = [...new Set(reports.map(botOf))];
  const [first] = reports;
  if (!first || names.length > 1)
    throw new Error(`cannot merge results of different bots: ${names.join(' and ')}`);
  const result = mergeEvaluations(reports.map((report) => report.result));
  const cpuSeconds = reports.reduce((total, part) => total + part.cpuSecondsPerGame * part.result.games, 0);
  return { bot: first.bot, effort: first.effort, result, cpuSecondsPerGame: cpuSeconds / result.games };
}

export function readReport(file: string): Report {
  try {
    const bytes = readFileSync(userPath(file));
    // Windows PowerShell redirects in UTF-16, and npm prints a banner unless it is run with --silent.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    const { bot, effort = null, result, cpuSecondsPerGame } = Object(JSON.parse(text.replace(/^> .*/gm, '')));
    if (
      typeof bot !== 'string' ||
      !(effort === null || typeof effort === 'string') ||
      !Number.isFinite(cpuSecondsPerGame)
    )
      throw new Error('this is not what --json prints');
    return { bot, effort, result: mergeEvaluations<RulesetId>([result]), cpuSecondsPerGame };
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export function formatReport(report: Report): string {
  const { options, seeds, games, wins, interval, losses, cures } = report.result;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const count = (part: number): string =>
    `${String(part).padStart(String(games).length)}  ${percent(part / games).padStart(6)}`;
  const rows = [
    ['Bot', botOf(report)],
    ['Game', `${options.ruleset}, ${options.difficulty ?? `${options.epidemics} epidemics`}`],
    ['Players', [options.players].flat().join(', ')],
    ['Events', options.events?.join(', ') || 'none'],
    ['Crises', options.crises?.join(', ')],
    ['House rules', options.houseRules?.join(', ')],
    ['Seeds', seeds.map(({ from, to }) => `${from}-${to}`).join(', ')],
    ['Games', String(games)],
    ['Won', `${count(wins)}  (95% interval ${percent(interval.low)} to ${percent(interval.high)})`],
    ...Object.entries(losses).map(([reason, lost]) => [`Lost: ${reason}`, lost > 0 && count(lost)]),
    ['Cures a game', (cures / games).toFixed(2)],
    ['CPU seconds a game', report.cpuSecondsPerGame.toPrecision(2)],
  ];
  return rows.flatMap(([label, value]) => (value ? [`${String(label).padEnd(22)}${value}`] : [])).join('\n');
}

/** A name may come from a file, and must not be able to steer the terminal. */
function botOf({ bot, effort }: Report): string {
  return printable(effort === null ? bot : `${bot}, effort ${effort}`);
}
