import { createPosition } from 'pandemic-rules';
import { plannerBot, playGame } from 'pandemic-rules/bots';
import { en } from 'pandemic-rules/text';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/cli/watch/narrate.js';
import { runHere } from './support.js';

describe('watch', () => {
  test('plays the game that its flags describe, turn by turn, and ends with the outcome', async () => {
    const flags = '--seed 7 --players 3 --difficulty heroic --ruleset hot-zone-north-america --lang fr';
    const more = '--house-rules one-cube-per-city-per-chain --effort low';
    const { status, stdout, stderr } = await runHere('watch', ...`${flags} ${more}`.split(' '));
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
});

test.each([
  '--ruleset in-the-lab --challenges lab',
  '--ruleset in-the-lab --players 1',
  '--ruleset state-of-emergency --challenges superbug,emergency-events --expansions in-the-lab',
  '--ruleset state-of-emergency --challenges superbug --bonus-cards red,red,blue,blue,black,black,yellow,yellow',
  '--players none,none --epidemics 0',
])('watch %s plays to the end', async (flags) => {
  const { status, stdout, stderr } = await runHere('watch', '--effort', 'low', ...flags.split(' '));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/The game is (won|lost).*\n$/);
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
