import { legalActions } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { base } from './scenes.js';

const listed = (state, type) => legalActions(state).filter((action) => action.type === type);

test("the Dispatcher's own drives are listed with no pawn, and a teammate's with the seat", () => {
  expect(
    listed(base({}, { role: 'dispatcher', city: 'santiago' }, { city: 'osaka' }), 'drive'),
  ).toStrictEqual([
    { type: 'drive', to: 'lima' },
    { type: 'drive', to: 'taipei', pawn: 1 },
    { type: 'drive', to: 'tokyo', pawn: 1 },
  ]);
});

test('a city with two pawns is one destination for the Dispatcher', () => {
  const players = [{ role: 'dispatcher', city: 'lima' }, { role: 'medic' }, { role: 'scientist' }];
  expect(listed(base({ players }), 'dispatch')).toEqual([
    { type: 'dispatch', pawn: 0, to: 'atlanta' },
    { type: 'dispatch', pawn: 1, to: 'lima' },
    { type: 'dispatch', pawn: 2, to: 'lima' },
  ]);
});

test('a Charter Flight and an Airlift go to each of the 47 other cities', () => {
  const state = base({}, { hand: ['atlanta', 'airlift'] });
  expect(listed(state, 'charter-flight')).toHaveLength(47);
  expect(listed(state, 'airlift')).toHaveLength(2 * 47);
});

test('a cure is listed once for each set of cards of its color', () => {
  const black = ['algiers', 'baghdad', 'cairo', 'delhi', 'moscow'];
  const cures = listed(base({}, { hand: ['lima', ...black.toReversed()] }), 'discover-cure');
  expect(cures.map(({ color, cards }) => `${color} ${cards}`).sort()).toEqual(
    black.map((kept) => `black ${black.filter((card) => card !== kept)}`).sort(),
  );
});

test('nobody shares a card with themselves', () => {
  expect(listed(base({}, { hand: ['atlanta'] }), 'share-knowledge')).toEqual([
    { type: 'share-knowledge', card: 'atlanta', giver: 0, taker: 1 },
  ]);
});
