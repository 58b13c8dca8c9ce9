import { actorOf, actors, apply, check, createPosition, decision, legalActions } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

const state = createPosition({
  players: [
    { role: 'contingency-planner', stored: 'one-quiet-night' },
    { role: 'researcher', hand: ['lima'] },
    { role: 'medic', hand: ['forecast', 'baghdad', 'cairo', 'delhi', 'essen', 'milan', 'paris'] },
    { role: 'scientist' },
  ],
  turn: { player: 1 },
});
const overLimit = apply(state, { type: 'share-knowledge', card: 'lima', giver: 1, taker: 2 });
const forecasting = apply(state, { type: 'forecast' });
const arrange = { type: 'arrange-forecast', order: decision(forecasting).cards };

describe.each([
  ["an action is the current player's", state, { type: 'pass' }, 1],
  ["an event is its holder's", state, { type: 'forecast' }, 2],
  ["a stored event is the Contingency Planner's", state, { type: 'one-quiet-night' }, 0],
  ["a discard is its holder's", overLimit, { type: 'discard', card: 'lima' }, 2],
  ['the order of a Forecast is for whoever played it', forecasting, arrange, 2],
  ["continue is the current player's", apply(state, { type: 'pass' }), { type: 'continue' }, 1],
])('%s', (_, table, action, owner) => {
  test('by actorOf', () => expect(actorOf(table, action)).toBe(owner));

  test('by check and legalActions', () => {
    for (const seat of [0, 1, 2, 3]) {
      expect(check(table, action, { seat }).ok).toBe(seat === owner);
      expect(legalActions(table, { seat }).some(({ type }) => type === action.type)).toBe(seat === owner);
    }
  });
});

describe('actorOf', () => {
  test('names the seat of an illegal action too', () => {
    expect(actorOf(state, { type: 'drive', to: 'tokyo' })).toBe(1);
    expect(actorOf(state, { type: 'discard', card: 'paris' })).toBe(2);
  });

  test.each([
    ['an event that nobody holds', { type: 'airlift', pawn: 0, to: 'lima' }],
    ['the discard of a card that nobody holds', { type: 'discard', card: 'tokyo' }],
    ['the order of a Forecast that nobody played', arrange],
  ])('is null for %s, which no seat can send', (_, action) => {
    expect(actorOf(state, action)).toBeNull();
    for (const seat of [0, 1, 2, 3]) expect(check(state, action, { seat }).ok).toBe(false);
  });
});

describe('actors', () => {
  test('are the current player and the holders of events', () => expect(actors(state)).toEqual([0, 1, 2]));
  test('leave out the current player while another discards', () =>
    expect(actors(overLimit)).toEqual([0, 2]));
  test('are the forecaster alone while a Forecast is open', () => expect(actors(forecasting)).toEqual([2]));
});

describe('as', () => {
  const notSeats = [null, undefined, -1, 4, 1.5, NaN, '1', [1], true].map((seat) => ({ seat }));

  test.each([...notSeats, {}, null, 1, 'seat'])('%o is no seat, and allows nothing', (as) => {
    expect(legalActions(state, as)).toEqual([]);
    expect(check(state, { type: 'pass' }, as)).toMatchObject({ ok: false, code: 'no-seat' });
    expect(check(state, { type: 'airlift', pawn: 0, to: 'lima' }, as).ok).toBe(false);
  });

  test('does not make an illegal action legal', () => {
    expect(check(state, { type: 'drive', to: 'tokyo' }, { seat: 1 }).code).toBe('not-linked');
  });

  test('tells the wrong seat whose decision it is', () => {
    expect(check(state, { type: 'pass' }, { seat: 3 })).toMatchObject({
      code: 'wrong-seat',
      params: { player: 1, role: 'researcher' },
    });
  });

  test("does not tell whether a card is in another's hand or in the deck", () => {
    const elsewhere = createPosition({ players: state.players.map(({ role }) => ({ role })) });
    for (const action of [{ type: 'forecast' }, { type: 'discard', card: 'paris' }]) {
      expect(check(state, action, { seat: 3 })).toEqual(check(elsewhere, action, { seat: 3 }));
    }
  });
});
