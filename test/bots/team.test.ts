import { createGame, createPosition } from 'pandemic-rules';
import { playGame, playGameAsync, randomBot, team } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';

const named = ['first', 'second'].map((name) => ({ choose: () => name }));
const EIGHT = ['paris', 'essen', 'milan', 'london', 'lima', 'cairo', 'delhi', 'tokyo'];

test("asks the current player's bot, but another's for their discard", () => {
  const at = (player, hand = []) =>
    createPosition({ players: [{ role: 'medic' }, { role: 'scientist', hand }], turn: { player } });
  expect([at(0), at(1), at(0, EIGHT)].map((table) => team(named).choose(table))).toEqual([
    'first',
    'second',
    'second',
  ]);
});

test('plays a game to its end, the same whether a member answers at once or later', async () => {
  const options = { seed: 1, players: 2 };
  const slow = randomBot(2);
  const game = playGame(team([randomBot(1), randomBot(2)]), options);
  expect(
    await playGameAsync(team([randomBot(1), { choose: async (table) => slow.choose(table) }]), options),
  ).toEqual(game);
  expect(() => team(named).choose(game.state)).toThrow(expect.objectContaining({ code: 'game-over' }));
});

test('refuses anything but one bot for each seat', () => {
  expect(() => team(randomBot(1))).toThrow('bots: expected a list');
  expect(() => team([randomBot(1), randomBot])).toThrow('bots.1: expected an object with a choose method');
  expect(() => team(named).choose(createGame({ seed: 1, players: 3 }))).toThrow(
    'bots: expected 3, one for each seat, but found 2',
  );
});
