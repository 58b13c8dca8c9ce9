// Games for comparing bots: no roles, no epidemics, another draw, and positions that are played on.
import {
  apply,
  createGame,
  createHistory,
  createPosition,
  legalActions,
  parseRecord,
  replay,
  rulesetIds,
  rulesetOf,
  seatView,
  toRecord,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../parsers/refusal.js';

const players = [{ role: 'medic' }, { role: 'researcher' }];
const total = (piles, key) => piles.reduce((sum, pile) => sum + (pile[key] ?? 0), 0);
const afterDraw = (state) => apply(apply(state, { type: 'pass' }), { type: 'continue' });

describe.each(rulesetIds)('in %s', (ruleset) => {
  test('any number of seats have no role, and nobody is dealt that', () => {
    const state = createGame({ ruleset, seed: 1, players: ['none', 'random', 'none', 'random'] });
    expect(state.players.map(({ role }) => role === 'none')).toEqual([true, false, true, false]);
    expect(rulesetOf(ruleset).roles).not.toContain('none');
    expect(legalActions(state).some((action) => action.role === 'none')).toBe(false);
  });

  test('a game with no epidemics has none in its deck, and every other card', () => {
    const [usual, calm] = [{}, { epidemics: 0 }].map((more) =>
      createGame({ ruleset, seed: 1, players: 2, ...more }),
    );
    expect([calm.settings.epidemics, total(calm.playerPiles, 'epidemics')]).toEqual([0, 0]);
    expect(calm.secret.playerDeck).not.toContain('epidemic');
    expect(calm.secret.playerDeck).toHaveLength(usual.secret.playerDeck.length - usual.settings.epidemics);
  });

  test('a draw takes cardsPerDraw cards, and fewer in the deck lose', () => {
    const start = { ruleset, players, variant: { cardsPerDraw: 3 } };
    expect(afterDraw(createPosition({ ...start, playerDeckSize: 3 })).players[0].hand).toHaveLength(3);
    expect(afterDraw(createPosition({ ...start, playerDeckSize: 2 })).outcome.reason).toBe('player-deck');
  });
});

test('a number of epidemics leaves the hands of Introductory open', () => {
  const state = createGame({ seed: 1, players: 2, difficulty: 'introductory', epidemics: 3 });
  expect([state.settings.epidemics, seatView(state, 0).table.players[1].hand]).toEqual([
    3,
    state.players[1].hand,
  ]);
});

test('the threats of a large draw resolve by kind, and the players order each kind of crisis', () => {
  const state = afterDraw(
    createPosition({
      ruleset: 'state-of-emergency',
      expansions: ['on-the-brink'],
      challenges: ['emergency-events', 'mutation'],
      variant: { cardsPerDraw: 4 },
      players,
      nextPlayerCards: ['epidemic', 'mutation-spreads', 'mutation-threatens', 'widespread-panic'],
    }),
  );
  expect([state.delayed, state.turn.phase]).toEqual([['widespread-panic'], 'crisis']);
  expect(legalActions(apply(state, { type: 'continue' })).map(({ card }) => card)).toEqual([
    'mutation-spreads',
    'mutation-threatens',
  ]);
});

describe('a position with a difficulty', () => {
  const heroic = { difficulty: 'heroic', players };

  test('needs a seed, which decides its decks', () => {
    expectRefusal(() => createPosition(heroic), 'invalid-position', 'seed', 'is missing');
    expect(createPosition({ ...heroic, seed: 1 }).secret).not.toEqual(
      createPosition({ ...heroic, seed: 2 }).secret,
    );
  });

  test('has the epidemics that are still to come, one in each of some even piles', () => {
    const { playerPiles, settings } = createPosition({ ...heroic, seed: 1, epidemics: 2 });
    expect(settings.epidemics).toBe(6);
    expect(playerPiles).toEqual([14, 14, 14, 15].map((size) => ({ size, epidemics: 1, crises: 0 })));
  });

  test('counts those that it names, and keeps to its size', () => {
    const state = createPosition({
      ...heroic,
      seed: 1,
      nextPlayerCards: ['epidemic', 'epidemic', 'lima'],
      playerDeckSize: 20,
    });
    expect(state.secret.playerDeck.slice(-3)).toEqual(['lima', 'epidemic', 'epidemic']);
    expect([total(state.playerPiles, 'epidemics'), total(state.playerPiles, 'size')]).toEqual([6, 20]);
  });

  test('has the crises, bonus cards, mutation events and picked events of its game', () => {
    const deal = (more) => createPosition({ ...heroic, seed: 1, ...more });
    expect(total(deal({ ruleset: 'hot-zone-north-america', epidemics: 1 }).playerPiles, 'crises')).toBe(4);
    const { playerPiles } = deal({
      ruleset: 'state-of-emergency',
      challenges: ['superbug', 'emergency-events'],
    });
    expect(['size', 'crises', 'bonus'].map((key) => total(playerPiles, key))).toEqual([48 + 4 + 18, 6, 6]);
    expect(deal({ ruleset: 'on-the-brink', challenges: ['mutation'] }).secret.playerDeck).toHaveLength(
      48 + 4 + 3 + 6,
    );
  });

  test('gains nothing if it is stacked', () => {
    expect(createPosition({ ...heroic, stacked: true }).secret).toEqual(createPosition({ players }).secret);
  });

  test('is saved in format 2, and read as stacked from format 1', () => {
    const history = createHistory({ position: { ...heroic, seed: 1 } });
    const record = toRecord(history);
    expect([record.format, replay(parseRecord(JSON.stringify(record)))]).toEqual([2, history.state]);
    const old = parseRecord({ ...record, format: 1 });
    expect([old.format, old.position.stacked, replay(old).settings.epidemics]).toEqual([1, true, 0]);
  });
});
