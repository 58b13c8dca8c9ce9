import {
  choices,
  createGame,
  createPosition,
  legalActions,
  seatEffects,
  seatView,
  step,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

const TABLE = createPosition({
  players: [
    { role: 'medic', hand: ['atlanta'] },
    { role: 'researcher', hand: ['lima', 'airlift'] },
    { role: 'contingency-planner', city: 'paris', hand: ['tokyo'], stored: 'forecast' },
  ],
  nextPlayerCards: ['cairo', 'epidemic'],
});

const TAKE_LIMA = { type: 'share-knowledge', card: 'lima', giver: 1, taker: 0 };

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

  test('gives each legal action to one seat, as an action or as an offer', () => {
    const actions = [0, 1, 2].map((seat) => seatView(TABLE, seat).actions);
    expect([0, 1, 2].map((seat) => seatView(TABLE, seat).offers)).toEqual([[], [TAKE_LIMA], []]);
    expect(new Set(actions[1].map(({ type }) => type))).toEqual(new Set(['airlift']));
    expect(actions[2]).toEqual([{ type: 'forecast' }]);
    expect(new Set([...actions.flat(), TAKE_LIMA])).toEqual(new Set(legalActions(TABLE)));
  });

  test.each([null, undefined, -1, 3, 0.5, NaN, '0', true, [0]].map((seat) => [seat]))(
    'takes %j for a spectator',
    (seat) => {
      expect(seatView(TABLE, seat)).toMatchObject({ seat: null, actions: [], offers: [] });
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

describe('offers', () => {
  const players = [
    { role: 'epidemiologist', hand: ['paris'] },
    { role: 'medic', hand: ['lima', 'airlift', 'atlanta'] },
    { role: 'scientist', hand: ['tokyo'] },
    { role: 'dispatcher', city: 'miami', hand: ['cairo'] },
  ];
  const state = createPosition({ ruleset: 'on-the-brink', players });
  const collect = (card, giver) => ({ type: 'collect-card', card, giver });
  const added = (offered) => seatView(state, 0, { offered }).actions.slice(seatView(state, 0).actions.length);

  test("are the ways to take one's own cards, and the taker's actions name none of them", () => {
    expect([1, 2, 3].map((seat) => seatView(state, seat).offers)).toEqual([
      [{ ...TAKE_LIMA, card: 'atlanta' }, collect('lima', 1), collect('atlanta', 1)],
      [collect('tokyo', 2)],
      [],
    ]);
    expect(seatView(state, 0).actions.filter((action) => 'card' in action)).toEqual([]);
  });

  test('are none where hands are open', () => {
    const open = createPosition({ ruleset: 'on-the-brink', variant: { openHands: true }, players });
    expect(seatView(open, 1).offers).toEqual([]);
    expect(seatView(open, 0).actions).toEqual(legalActions(open, { seat: 0 }));
  });

  test("that are agreed join the current player's actions, once each and in the host's order", () => {
    const offered = [
      collect('atlanta', 1),
      { giver: 1, card: 'lima', type: 'collect-card' },
      collect('lima', 1),
    ];
    expect(added(offered)).toEqual([collect('atlanta', 1), collect('lima', 1)]);
    for (const seat of [1, 2, null])
      expect(seatView(state, seat, { offered })).toEqual(seatView(state, seat));
  });

  test('that are no longer legal, or never were offers, add nothing', () => {
    expect(added([collect('cairo', 3), { type: 'pass' }, { type: 'airlift', pawn: 0, to: 'lima' }])).toEqual(
      [],
    );
  });

  test('that are agreed are the only cards of that hand which choices opens', () => {
    const view = seatView(state, 0, { offered: [collect('lima', 1)] });
    const { options } = choices(view, { type: 'collect-card', giver: 1 });
    expect(options.filter(({ refusal }) => !refusal).map(({ value }) => value)).toEqual(['lima']);
    expect(options.find(({ value }) => value === 'atlanta').refusal.message).toBe(
      'The Medic has not offered the Atlanta card',
    );
    expect(choices(view, collect('lima', 1))).toEqual({ done: true, action: collect('lima', 1) });
  });

  test('leave out Sample Delivery, which is listed only for the cards that its holder sees', () => {
    const hands = [['sample-delivery', 'paris'], ['lima']];
    const table = createPosition({
      ruleset: 'state-of-emergency',
      players: hands.map((hand) => ({ role: 'none', hand })),
    });
    expect(seatView(table, 0).actions.filter(({ type }) => type === 'sample-delivery')).toEqual([
      { type: 'sample-delivery', card: 'paris', taker: 1 },
    ]);
    // An offer would tell the teammate who holds the event.
    expect(seatView(table, 1).offers).toEqual([]);
  });

  test.each([
    [null, 'options'],
    [{ offers: [] }, 'options.offers'],
    [{ offered: collect('lima', 1) }, 'options.offered'],
    [{ offered: [collect('lima', 1), collect('lmia', 1)] }, 'options.offered.1'],
  ])('refuses the options %j', (options, path) =>
    expect(() => seatView(state, 0, options)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path }),
    ),
  );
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
