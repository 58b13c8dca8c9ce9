import { readCommand, USAGE } from './command.js';
import { formatComparison, formatReport } from './format.js';
import { play } from './pool.js';
import { compareReports, mergeFiles } from './report.js';

/** `npx pandemic-rules arena`. */
export async function arena(args: string[]): Promise<void> {
  const command = readCommand(args);
  if (command.kind === 'help') return console.log(USAGE);
  const [a, b] =
    command.kind === 'merge' ? mergeFiles(command.files) : await play(command.matches, command.workers);
  if (!a) return;
  if (!b) return console.log(command.json ? JSON.stringify(a, null, 2) : formatReport(a));
  const comparison = compareReports(a, b);
  console.log(command.json ? JSON.stringify(comparison, null, 2) : formatComparison(comparison));
}
