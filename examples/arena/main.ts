// Rates a bot over a range of seeds on all cores: `npm run arena -- --help`.
import { printable } from '../common/flags.js';
import { readCommand, USAGE } from '../../src/cli/arena/command.js';
import { play } from '../../src/cli/arena/pool.js';
import { formatReport, mergeReports, readReport } from '../../src/cli/arena/report.js';

async function run(args: string[]): Promise<string> {
  const command = readCommand(args);
  if (command.kind === 'help') return USAGE;
  const report =
    command.kind === 'merge'
      ? mergeReports(command.files.map(readReport))
      : await play(command.match, command.workers);
  return command.json ? JSON.stringify(report, null, 2) : formatReport(report);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`Error: ${printable(message)}`);
  process.exitCode = 1;
}
