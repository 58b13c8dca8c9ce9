import { createPosition } from 'pandemic-rules';
import { greedyBot } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import searchBot from '../../examples/tree-search/bot.js';
import { runExample } from '../support/programs.js';

test('the tree search plays a game to its end', async () => {
  const { status, stdout, stderr } = await runExample('tree-search');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^After \d+ actions: \{ result: '(won|lost)'/);
});

test('it finds the last cure that is two drives away', () => {
  const table = createPosition({
    players: [
      { role: 'scientist', city: 'bogota', hand: ['paris', 'essen', 'milan', 'london'] },
      { role: 'medic' },
    ],
    turn: { actionsLeft: 3 },
    diseases: { red: 'eradicated', black: 'eradicated', yellow: 'eradicated' },
    playerDeckSize: 0,
  });
  expect(searchBot(1, { effort: '1' }).choose(table)).toEqual({ type: 'drive', to: 'miami' });
});

test('it flies to the outbreak that would lose the game, which the greedy bot thinks too dear', () => {
  const table = createPosition({
    players: [{ role: 'researcher', hand: ['delhi', 'cairo', 'tehran', 'moscow'] }, { role: 'scientist' }],
    turn: { actionsLeft: 2 },
    cubes: { delhi: { black: 3 } },
    outbreaks: 7,
    infectionLayers: [['delhi']],
  });
  const flight = { type: 'direct-flight', to: 'delhi' };
  expect(greedyBot(1).choose(table)).not.toEqual(flight);
  expect(searchBot(1, { effort: '1' }).choose(table)).toEqual(flight);
});
