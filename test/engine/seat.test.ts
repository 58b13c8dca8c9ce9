import { createGame, createPosition, legalActions, seatEffects, seatView, step } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

const TABLE = createPosition({
  players: [
    { role: 'medic', hand: ['atlanta'] },
    { role: 'researcher', hand: ['lima', 'airlift'] },
    { role: 'contingency-planner', city: 'paris', hand: ['tokyo'], stored: 'forecast' },
  ],
  nextPlayerCards: ['cairo', 'epidemic'],
});

const hands = (state, seat) => seatView(state, seat).table.players.map(({ hand }) => hand);

describe('seatView', () => {
  test("shows one's own hand, the size of the others, a stored event, and no secret", () => {
    const { seat, table, decision } = seatView(TABLE, 1);
    expect([seat, decision]).toEqual([1, { kind: 'action', player: 0 }]);
    expect(table.players).toEqual([
      { role: 'medic', city: 'atlanta', hand: null, handSize: 1, stored: null },
      { role: 'researcher', city: 'atlanta', hand: ['lima', 'airlift'], handSize: 2, stored: null },
      { role: 'contingency-planner', city: 'paris', hand: null, handSize: 1, stored: 'forecast' },
    ]);
    expect(table).not.toHaveProperty('secret');
  });

  test('gives each legal action to one seat, and names the cards that a seat could take', () => {
    const actions = [0, 1, 2].map((seat) => seatView(TABLE, seat).actions);
    expect(actions[0]).toContainEqual({ type: 'share-knowledge', card: 'lima', giver: 1, taker: 0 });
    expect(new Set(actions[1].map(({ type }) => type))).toEqual(new Set(['airlift']));
    expect(actions[2]).toEqual([{ type: 'forecast' }]);
    expect(actions.flat()).toEqual(legalActions(TABLE));
  });

  test.each([null, undefined, -1, 3, 0.5, NaN, '0', true, [0]].map((seat) => [seat]))(
    'takes %j for a spectator',
    (seat) => {
      expect(seatView(TABLE, seat)).toMatchObject({ seat: null, actions: [] });
      expect(hands(TABLE, seat)).toEqual([null, null, null]);
      expect(seatEffects(TABLE, [{ type: 'card-drawn', player: 0, card: 'lima' }], seat)[0].card).toBeNull();
    },
  );

  test.each([
    [{ difficulty: 'introductory' }, true],
    [{ difficulty: 'standard' }, false],
    [{ difficulty: 'heroic' }, false],
    [{ epidemics: 4 }, false],
    [{ ruleset: 'hot-zone-north-america', difficulty: 'heroic' }, true],
  ])('with %j, hands are open: %s', (options, open) => {
    const state = createGame({ seed: 1, players: 2, ...options });
    const drawn = { type: 'card-drawn', player: 0, card: 'miami' };
    expect(hands(state, null)).toEqual(state.players.map(({ hand }) => (open ? hand : null)));
    expect(seatEffects(state, [drawn], null)).toEqual([open ? drawn : { ...drawn, card: null }]);
  });

  test('neither freezes nor keeps an unfrozen state', () => {
    const copy = structuredClone(TABLE);
    const { table } = seatView(copy, 0);
    copy.players[0].hand.pop();
    expect(table.players[0].hand).toEqual(['atlanta']);
  });
});

describe('seatEffects', () => {
  const cardsSeen = ({ state, effects }, type, seat) =>
    seatEffects(state, effects, seat)
      .filter((effect) => effect.type === type)
      .map(({ card }) => card);

  test('shows a drawn card to its player alone, and an epidemic to all', () => {
    const draw = step(step(TABLE, { type: 'pass' }).state, { type: 'continue' });
    expect(seatEffects(draw.state, draw.effects, 0)).toEqual(draw.effects);
    expect(cardsSeen(draw, 'card-drawn', 1)).toEqual([null, 'epidemic']);
  });

  test.each([[undefined], [[null]], [step(TABLE, { type: 'pass' })]])(
    'refuses what is not a list of effects (%#)',
    (effects) =>
      expect(() => seatEffects(TABLE, effects, 0)).toThrow(
        expect.objectContaining({ code: 'invalid-argument', path: 'effects' }),
      ),
  );

  test('shows a shared card to giver and taker alone', () => {
    const share = step(TABLE, { type: 'share-knowledge', card: 'lima', giver: 1, taker: 0 });
    expect([0, 1, 2, null].flatMap((seat) => cardsSeen(share, 'card-shared', seat))).toEqual([
      'lima',
      'lima',
      null,
      null,
    ]);
  });

  test('shows a discarded card to all', () => {
    const flight = step(TABLE, { type: 'charter-flight', to: 'tokyo' });
    expect(cardsSeen(flight, 'card-discarded', null)).toEqual(['atlanta']);
  });
});
