#!/usr/bin/env node
// `npx pandemic-rules`. It uses the package by its name, as any program would; no entry of the library imports it.
import { escapeControls } from 'pandemic-rules';
import { arena } from './arena/arena.js';
import { env } from './env/command.js';

const USAGE = `Tools for bots that play Pandemic.

  npx pandemic-rules arena   rate a bot, or compare two, on all cores
  npx pandemic-rules env     serve games to a learner in Python or any other language

Each takes --help.`;

async function run([command = '--help', ...args]: string[]): Promise<void> {
  if (command === 'arena') return arena(args);
  if (command === 'env') return env(args);
  if (['--help', '-h', 'help'].includes(command)) return console.log(USAGE);
  throw new Error(`expected the command arena or env, but found "${command}"`);
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`Error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(`Error: ${escapeControls(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
}
