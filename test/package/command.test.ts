import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { ROOT, run } from './project.js';

const project = inject('project');
const command = (...args) => run(project, 'npx', '--no', 'pandemic-rules', ...args);

it("npx pandemic-rules arena compares a user's bot with a built-in one", async () => {
  writeFileSync(join(project, 'mine.mjs'), "export { randomBot as default } from 'pandemic-rules/bots';");
  const output = await command(
    'arena',
    '--bot',
    'mine.mjs',
    '--against',
    'random',
    '--seeds',
    '1-4',
    '--json',
  );
  const { a, b, difference } = JSON.parse(output);
  expect([a.bot, b.bot, a.result.games, difference]).toEqual(['./mine.mjs', 'random', 4, 0]);
  expect(a.result).toEqual(b.result);
});

it('npx pandemic-rules env writes the Python file, and replaces none', async () => {
  await command('env', '--python', 'pandemic_env.py');
  expect(readFileSync(join(project, 'pandemic_env.py'))).toEqual(
    readFileSync(join(ROOT, 'src/cli/env/pandemic_env.py')),
  );
  await expect(command('env', '--python', 'package.json')).rejects.toThrow('already exists');
});

it('npx pandemic-rules plays, draws and checks with no checkout', async () => {
  expect(await command('watch', '--effort', 'low', '--lang', 'de')).toMatch(/Das Spiel ist .*\n$/);
  writeFileSync(join(project, 'options.json'), '{ "players": 2 }');
  expect(await command('check', 'options.json')).toBe('options.json: Options · Pandemic\n');
  expect(await command('draw', 'options.json')).toMatch(/^<svg /);
});
