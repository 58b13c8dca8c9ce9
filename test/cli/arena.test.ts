import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { compare, evaluate, greedyBot, randomBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { findBot } from '../../src/cli/arena/bots.js';
import { formatComparison, formatReport } from '../../src/cli/arena/format.js';
import { compareReports, mergeFiles, mergeReports } from '../../src/cli/arena/report.js';
import { COMMAND, ROOT, runCommand } from '../support/programs.js';
import { fileWriter, runHere } from './support.js';

const save = fileWriter();

const GAME = { ruleset: 'hot-zone-north-america', difficulty: 'introductory', players: 2 };
const FLAGS = Object.entries(GAME).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
const rate = (bot, from, to) => evaluate(bot, { ...GAME, seeds: { from, to } });
const report = (from, to, more = {}) => ({
  bot: 'random',
  effort: null,
  result: rate(randomBot, from, to),
  cpuSecondsPerGame: 1,
  ...more,
});

describe('the program', () => {
  test('gives on two workers what one call of evaluate gives', async () => {
    const { status, stdout, stderr } = await runCommand([
      'arena',
      ...FLAGS,
      '--seeds',
      '1-6',
      '--workers',
      '2',
      '--json',
    ]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout)).toEqual({
      bot: 'greedy',
      effort: null,
      result: rate(greedyBot, 1, 6),
      cpuSecondsPerGame: expect.any(Number),
    });
  });

  test('rates a bot from a position', async () => {
    const position = {
      difficulty: 'heroic',
      players: [{ role: 'medic' }, { role: 'scientist' }],
      outbreaks: 6,
    };
    const flags = [
      '--position',
      save('position.json', position),
      '--seeds',
      '1-3',
      '--workers',
      '1',
      '--json',
    ];
    const printed = JSON.parse((await runCommand(['arena', ...flags])).stdout);
    expect(printed.result).toEqual(evaluate(greedyBot, { position, seeds: { from: 1, to: 3 } }));
    expect(formatReport(printed)).toMatch(/Game +base, from a position\nPlayers +medic, scientist\n/);
  });

  test('compares two bots, and merges comparisons', async () => {
    const pair = (from, to) => compare(greedyBot, randomBot, { ...GAME, seeds: { from, to }, bySeed: true });
    const { stdout } = await runCommand([
      'arena',
      ...FLAGS,
      '--against',
      'random',
      '--seeds',
      '1-3',
      '--workers',
      '1',
      '--json',
    ]);
    const last = pair(4, 4);
    const later = { a: report(4, 4, { bot: 'greedy', result: last.a }), b: report(4, 4, { result: last.b }) };
    const files = [save('first.json', stdout), save('later.json', JSON.stringify(later))];
    const merged = compareReports(...mergeFiles(files));
    expect({ ...merged, a: merged.a.result, b: merged.b.result }).toEqual(pair(1, 4));
    expect(formatComparison(merged)).toMatch(
      new RegExp(`Bot A +greedy[^]*Bot B +random[^]*A alone +${merged.a.result.wins}\\n`),
    );
    expect(() => mergeFiles([files[0], save('one.json', JSON.stringify(later.a))])).toThrow(
      /only one of them/,
    );
  });

  test("rates a user's TypeScript module, whose prints stay out of the JSON", async () => {
    const bot = save(
      'my bot.ts',
      `export default (seed: number, options: object) => {
        console.log(options);
        return require(${JSON.stringify(join(ROOT, 'dist/bots/index.cjs'))}).randomBot(seed);
      };`,
    );
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      COMMAND,
      'arena',
      ...FLAGS,
      '--bot',
      bot,
      '--effort',
      '7',
      '--seeds',
      '4',
      '--json',
    ]);
    expect(stderr).toBe("{ effort: '7' }\n");
    expect(JSON.parse(stdout)).toMatchObject({ effort: '7', result: rate(randomBot, 4, 4) });
  });

  test("reports a JavaScript module's illegal action on one line", async () => {
    const bot = save('idle.mjs', `export default () => ({ choose: () => ({ type: 'pass' }) });`);
    const { status, stdout, stderr } = await runCommand([
      'arena',
      '--bot',
      bot,
      '--seeds',
      '8-9',
      '--workers',
      '1',
    ]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^Error: Seed 8, action 2: the bot chose an illegal action\. .*\n$/);
  });

  test('names the seed at which a worker dies, though it is in the middle of a batch', async () => {
    const bot = save(
      'dying.mjs',
      `import { randomBot } from ${JSON.stringify(pathToFileURL(join(ROOT, 'dist/bots/index.js')))};
      let games = 0;
      export default (seed) => (++games === 6 ? process.kill(process.pid, 'SIGKILL') : randomBot(seed));`,
    );
    const { status, stderr } = await runCommand([
      'arena',
      '--bot',
      bot,
      '--seeds',
      '11-1010',
      '--workers',
      '1',
    ]);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/^Error: Seed 16: .* died\n$/),
    });
  });

  test('ends a busy worker when it is told to stop', async () => {
    const bot = save(
      'busy.mjs',
      `export default () => {
        console.log(process.pid);
        for (const end = Date.now() + 30_000; Date.now() < end; );
      };`,
    );
    const arena = spawn(process.execPath, [COMMAND, 'arena', '--bot', bot, '--workers', '1']);
    const worker = Number(await once(arena.stderr, 'data'));
    expect(process.kill(worker, 0)).toBe(true);
    arena.kill('SIGTERM');
    expect(await once(arena, 'exit')).toEqual([null, 'SIGTERM']);
    expect(() => process.kill(worker, 0)).toThrow('ESRCH');
  });

  test('merges saved results, however a shell wrote them, into a table', async () => {
    const files = [
      save(
        'banner.json',
        `\n> pandemic-rules@1.0.0 arena\n> tsx dist/cli/main.js arena\n\n${JSON.stringify(report(1, 1))}`,
      ),
      save(
        'utf16.json',
        Buffer.from(`\uFEFF${JSON.stringify(report(2, 4, { cpuSecondsPerGame: 3 }))}\r\n`, 'utf16le'),
      ),
    ];
    const { stdout } = await runCommand(['arena', '--merge', ...files]);
    expect(stdout).toBe(`${formatReport(report(1, 4, { cpuSecondsPerGame: 2.5 }))}\n`);
    expect(stdout).toMatch(/^Won +0 +0\.0% +\(95% interval 0\.0% to 49\.0%\)$/m);
  });
});

describe('the command line', () => {
  test.each([
    ['--seeds 9-5', /--seeds/],
    ['--seeds many', /--seeds/],
    ['--workers 0', /--workers/],
    ['--players medic,wizard', /"wizard"/],
    ['--against-effort low', /needs --against/],
    ['--against random --seeds 0-333333', /at most 333333/],
    ['stray', /stray/],
    ['--merge', /files/],
    ['--merge a.json --seeds 1', /--seeds/],
  ])('refuses %s', async (line, message) => {
    expect(await runHere('arena', ...line.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('refuses a bot that it cannot use', async () => {
    await expect(findBot('clever', null)).rejects.toThrow(
      '"clever" is not random, greedy, planner or a file',
    );
    await expect(findBot('greedy', 'high')).rejects.toThrow(/--effort/);
    await expect(findBot(save('empty.mjs', 'export const a = 1;'), null)).rejects.toThrow(/default export/);
  });
});

test('results of different bots, and files that are no result, do not merge', () => {
  expect(() => mergeReports([report(1, 1), report(2, 2, { effort: 'low' })])).toThrow(/different bots/);
  for (const text of ['', 'null', '{"bot":"a","cpuSecondsPerGame":1}'])
    expect(() => mergeFiles([save('bad.json', text)])).toThrow(/bad\.json: /);
});
