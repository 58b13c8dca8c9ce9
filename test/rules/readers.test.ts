// What the later boxes' cards tell those who read a table.
import { actorOf, createPosition, inForce, seatView } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { team } from './cases.js';
import { after, infecting } from './scenes.js';

const at = (position) =>
  createPosition({ ruleset: 'state-of-emergency', expansions: ['in-the-lab'], players: team(), ...position });

test.each([
  { type: 'arrange-forecast', order: ['lima'] },
  { type: 'arrange-player-cards', order: ['lima'] },
  { type: 'dismiss-rumor', card: 'lima' },
  { type: 'place-sequence' },
  { type: 'decline' },
  { type: 'first-response' },
])('nobody is to send $type while nothing asks for it', (action) => {
  expect(actorOf(at({ challenges: ['lab'] }), action)).toBeNull();
});

test('an Infection Rumor is in force until its step is over', () => {
  const start = at({ ...infecting('lima', 'osaka'), players: team({ hand: ['infection-rumor'] }) });
  const state = after(start, { type: 'infection-rumor' }, { type: 'dismiss-rumor', card: 'lima' });
  expect([start, state, after(state, { type: 'continue' })].map((each) => inForce(each))).toEqual([
    [],
    [{ card: 'infection-rumor' }],
    [],
  ]);
});

test("a seat's view lists Sample Delivery only of the cards that it sees", () => {
  const state = at({ players: team({ hand: ['paris'] }, { hand: ['sample-delivery', 'lima'] }) });
  expect(seatView(state, 1).actions).toEqual([{ type: 'sample-delivery', card: 'lima', taker: 0 }]);
});

test("Resource Planning's order is its holder's to send", () => {
  const start = at({
    players: team({}, { hand: ['resource-planning'] }),
    nextPlayerCards: ['lima'],
    playerDeckSize: 1,
  });
  expect(
    actorOf(after(start, { type: 'resource-planning' }), { type: 'arrange-player-cards', order: ['lima'] }),
  ).toBe(1);
});
