import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { attempt, readFile } from '../common/files.js';
import { UsageError } from '../common/mistakes.js';
import { Environment } from './environment.js';
import { readLines } from './lines.js';
import { LONGEST_LINE } from './request.js';

const PROTOCOL = `
One game, in JSON:
  {"op": "reset", "options": {"seed": 1, "players": 2}}
  {"op": "step", "action": 9}
  {"op": "render", "format": "text", "lang": "en"}          or "svg"
  {"op": "plan", "effort": "low"}                           the planner's action

Many games at once. The reply's line is followed by its "bytes": each observation, as little-endian
32-bit floats, and then each mask of legal actions, a byte to an action:
  {"op": "reset-batch", "options": {"players": 2}, "seeds": [1, 2, 3]}
  {"op": "step-batch", "actions": [9, null, {"seed": 4}]}     play, wait, deal anew
  {"op": "render-batch"}, {"op": "plan-batch"}

What the numbers mean:
  {"op": "layout", "ruleset": "base"}`;

export function addEnv(program: Command): void {
  program
    .command('env')
    .summary('serve games to a learner in Python or any other language')
    .description(
      'Serves games to a learner: one JSON request a line on stdin, and one reply for each on stdout.',
    )
    .option('--python <file>', 'write a Gymnasium Env and VectorEnv that run this command')
    .addHelpText('after', PROTOCOL)
    .action(({ python }: { python?: string }) => (python === undefined ? serve() : writePython(python)));
}

async function serve(): Promise<void> {
  const environment = new Environment();
  for await (const line of readLines(process.stdin.setEncoding('utf8'), LONGEST_LINE)) {
    // Sent in one write, a reply wakes its reader only once.
    process.stdout.cork();
    const writes = environment
      .answer(line)
      .map((part) => new Promise((sent) => process.stdout.write(part, sent)));
    process.stdout.uncork();
    await Promise.all(writes);
  }
}

/** A file that the user may have edited is never replaced. */
function writePython(path: string): void {
  // The build puts the file beside the command.
  const source = readFileSync(new URL('../pandemic_env.py', import.meta.url));
  if (!existsSync(path))
    return attempt(`Cannot write ${path}`, () => writeFileSync(path, source, { flag: 'wx' }));
  if (readFile(path, (bytes) => source.equals(bytes))) return console.log(`${path} is up to date.`);
  throw new UsageError(
    `${path} already exists, and differs from this release's file: move it away, or name another`,
  );
}
