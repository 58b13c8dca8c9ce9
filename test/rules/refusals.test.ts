import { check } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { errorOf } from '../support/values.js';
import { after, base } from './scenes.js';

const black = ['algiers', 'baghdad', 'delhi', 'moscow'];
const seven = ['bogota', 'cairo', 'essen', 'lagos', 'lima', 'osaka', 'tokyo'];
const cure = (cards) => ({ type: 'discover-cure', color: 'black', cards });

test('a second cure of a disease is refused by its color', () => {
  const state = base({ diseases: { black: 'eradicated' } }, { hand: black });
  expect(check(state, cure(black)).message).toBe('The black disease is already cured');
});

test('a cure with too few cards is told how many it takes', () => {
  expect(check(base({}, { hand: black }), cure(black.slice(1))).params).toEqual({ count: 4, color: 'black' });
});

test('a build is told how many stations are unbuilt, or that all six are out', () => {
  const inLima = (stations) => base({ stations }, { city: 'lima', hand: ['lima'] });
  expect(check(inLima(black), { type: 'build-station', from: 'delhi' }).params).toEqual({ count: 2 });
  expect(check(inLima([...black, 'paris', 'tokyo']), { type: 'build-station' }).params).toEqual({ count: 6 });
});

test('a player at exactly the hand limit cannot discard while another must', () => {
  const state = base({}, { hand: seven }, { hand: [...black, 'milan', 'paris', 'seoul', 'sydney'] });
  expect(check(state, { type: 'discard', card: 'lima' }).rule).toBe('hand.no-voluntary-discard');
});

test("a state whose turn is nobody's is refused, and not played", () => {
  const state = base();
  const broken = { ...state, turn: { ...state.turn, player: 3 } };
  expect(errorOf(() => after(broken, { type: 'drive', to: 'miami' }))).toMatchObject({
    code: 'invalid-state',
    message: 'players: there is no seat 3',
  });
});
