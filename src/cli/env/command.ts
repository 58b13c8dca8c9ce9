import { once } from 'node:events';
import { constants, copyFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Environment, LONGEST_LINE } from './environment.js';
import { readLines } from './lines.js';

const USAGE = `Serves games to a learner: one JSON request a line on stdin, and one reply for each on stdout.

  npx pandemic-rules env
  npx pandemic-rules env --python pandemic_env.py   write a Gymnasium Env and VectorEnv that run it

One game, in JSON:
  {"op": "reset", "options": {"seed": 1, "players": 2}}
  {"op": "step", "action": 9}

Many games at once. The reply's line is followed by its "bytes": each observation, as little-endian
32-bit floats, and then each mask of legal actions, a byte to an action:
  {"op": "reset-batch", "options": {"players": 2}, "seeds": [1, 2, 3]}
  {"op": "step-batch", "actions": [9, null, {"seed": 4}]}     play, wait, deal anew

What the numbers mean:
  {"op": "layout", "ruleset": "base"}`;

/** `npx pandemic-rules env`. */
export async function env(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { python: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  // The build puts the file beside the command. One that the user may have edited is never replaced.
  if (values.python !== undefined)
    return copyFileSync(new URL('pandemic_env.py', import.meta.url), values.python, constants.COPYFILE_EXCL);

  const environment = new Environment();
  for await (const line of readLines(process.stdin.setEncoding('utf8'), LONGEST_LINE)) {
    for (const part of environment.answer(line))
      if (!process.stdout.write(part)) await once(process.stdout, 'drain');
  }
}
