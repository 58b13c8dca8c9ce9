import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { COMMAND, runCommand } from '../support/programs.js';

test('an unknown command gets one printable line', async () => {
  expect(await runCommand(['dance\u001b[2J'])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Error: expected the command arena or env, but found "dance\\u001b[2J"\n',
  });
});

test.each([[['arena', '--help']], [['env']]])('%j ends quietly when its reader has gone', async (args) => {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  child.stdout.destroy();
  child.stdin.end(args[0] === 'env' ? '{"op":"layout"}\n' : undefined);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
