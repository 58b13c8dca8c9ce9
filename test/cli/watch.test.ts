import { createGame, createPosition } from 'pandemic-rules';
import { plannerBot, playGame } from 'pandemic-rules/bots';
import { en } from 'pandemic-rules/text';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/cli/watch/narrate.js';
import { gameOptionsOf, languageOf } from '../../src/cli/common/game-flags.js';
import { UsageError } from '../../src/cli/common/mistakes.js';
import { runExample } from '../support/programs.js';

describe('npm start', () => {
  test('plays the game that its flags describe, turn by turn, and ends with the outcome', async () => {
    const flags = '--seed 7 --players 3 --difficulty heroic --ruleset hot-zone-north-america --lang fr';
    const more = '--house-rules one-cube-per-city-per-chain --effort low';
    const { status, stdout, stderr } = await runExample('narrate', `${flags} ${more}`.split(' '));
    const { state } = playGame(plannerBot(7, { effort: 'low' }), {
      seed: 7,
      players: 3,
      difficulty: 'heroic',
      ruleset: 'hot-zone-north-america',
      houseRules: ['one-cube-per-city-per-chain'],
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(fr.name('one-cube-per-city-per-chain'));
    expect(stdout.match(/^Tour \d+.* actions\.$/gm)).toHaveLength(state.turn.number);
    expect(stdout.trimEnd().split('\n').at(-1)).toBe(fr.decision(state));
  });

  test('--help names every flag', async () => {
    const { status, stdout } = await runExample('narrate', ['--help']);
    expect(status).toBe(0);
    for (const flag of ['seed', 'players', 'difficulty', 'ruleset', 'lang', 'house-rules', 'effort']) {
      expect(stdout).toContain(`--${flag} `);
    }
  });

  test.each([
    [['--sed\u001b[2J\n', '7'], '--sed'],
    [['--players', 'medic,medic'], 'medic'],
  ])('%j gets one printable line of error', async (args, cause) => {
    const { status, stdout, stderr } = await runExample('narrate', args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^Error: \P{Cc}+\n$/u);
    expect(stderr).toContain(cause);
  });
});

describe('the flags', () => {
  test('take roles, lists and any letter case', () => {
    const flags = {
      players: 'Medic, random',
      difficulty: 'HEROIC',
      'house-rules': ['medic-blocks-all-diseases,last-infection-rate-loses'],
    };
    const { players, settings } = createGame(gameOptionsOf(flags, '1'));
    expect([players.length, players[0].role, settings.epidemics, settings.houseRules.length]).toEqual([
      2,
      'medic',
      6,
      2,
    ]);
  });

  test('take On the Brink, and a board from a file', () => {
    const brink = {
      ruleset: 'on-the-brink',
      players: '5',
      difficulty: 'legendary',
      challenges: ['mutation'],
    };
    const { players, settings } = createGame(gameOptionsOf(brink, '1'));
    expect([players.length, settings.epidemics, settings.challenges]).toEqual([5, 7, ['mutation']]);
    const solo = createGame(
      gameOptionsOf({ variant: 'examples/boards/three-isles.json', players: 'medic' }, '1'),
    );
    expect(solo.players).toMatchObject([{ role: 'medic', city: 'saltmarket' }]);
  });

  test.each([
    { difficulty: 'legendary' },
    { challenges: ['mutation'] },
    { variant: 'examples/boards' },
    { variant: 'package.json' },
    { players: '5' },
    { players: '2.0' },
    { players: 'medic,generalist' },
    { difficulty: 'easy' },
    { ruleset: 'europe' },
    { lang: 'es' },
    { ruleset: 'hot-zone-north-america', 'house-rules': ['medic-blocks-all-diseases'] },
  ])('refuse %j', (flags) => {
    expect(() => [languageOf(flags), gameOptionsOf(flags, '1')]).toThrow(UsageError);
  });
});

test('the narration tells causes, then consequences, then the outcome', () => {
  const position = createPosition({
    players: [{ role: 'medic' }, { role: 'scientist' }],
    cubes: { paris: { blue: 3 } },
    outbreaks: 7,
    nextPlayerCards: ['lima', 'tokyo'],
    nextInfections: ['paris'],
  });
  const idle = { choose: (table) => ({ type: table.turn.actionsLeft > 0 ? 'pass' : 'continue' }) };
  expect([...narrate(position, idle, en)].slice(-8)).toEqual([
    'Turn 1: the Medic has 4 actions.',
    '  The Medic gives up 4 actions.',
    '  The Medic draws the Lima card.',
    '  The Medic draws the Tokyo card.',
    '  The top infection card is Paris.',
    '    Outbreak 8: the blue disease breaks out in Paris!',
    '',
    'The game is lost: there were too many outbreaks.',
  ]);
});
