import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { COMMAND, ROOT, runCommand } from '../support/programs.js';
import { runHere } from './support.js';

test('an unknown command gets one printable line', async () => {
  expect(await runCommand(['dance\u001b[2J'])).toEqual({
    status: 2,
    stdout: '',
    stderr: "Error: unknown command 'dance\\u001b[2J'\n",
  });
});

test('--version gives that of the package', async () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  expect(await runHere('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('with no command it lists them, and each has its own help', async () => {
  const { status, stdout } = await runHere();
  const commands = stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect([status, commands]).toEqual([
    0,
    expect.arrayContaining(['watch', 'play', 'follow', 'arena', 'env']),
  ]);
  for (const command of commands.filter((name) => name !== 'help')) {
    const help = await runHere(command, '--help');
    expect(help).toEqual({
      status: 0,
      stdout: expect.stringContaining(`Usage: pandemic-rules ${command} `),
      stderr: '',
    });
  }
});

test.each([[['arena', '--help']], [['env']]])('%j ends quietly when its reader has gone', async (args) => {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  child.stdout.destroy();
  child.stdin.end(args[0] === 'env' ? '{"op":"layout"}\n' : undefined);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
