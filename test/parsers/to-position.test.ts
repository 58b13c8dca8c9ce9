import { deepEqual, equal } from 'node:assert/strict';
import {
  apply,
  createGame,
  createHistory,
  createPosition,
  legalActions,
  parseRecord,
  parseState,
  replay,
  seatView,
  stepHistory,
  toPosition,
  toRecord,
  view,
} from 'pandemic-rules';
import { stateKey } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { runsOf } from '../properties/runs.js';
import { FAMILIES } from '../support/index.js';
import { expectRefusal } from './refusal.js';

const players = [{ role: 'medic', hand: ['paris'] }, { role: 'scientist' }];

test.each(FAMILIES)('a table of %s comes back from its position as it was', (family) => {
  runsOf(family, 10).everyMove(({ before, legal }) => {
    if (before.forecast || before.tick % 7 > 0) return;
    const again = createPosition(toPosition(before));
    equal(JSON.stringify({ ...view(again), tick: before.tick }), JSON.stringify(view(before)));
    equal(stateKey(again), stateKey(before));
    deepEqual(legalActions(again), legal);
  });
});

test('a game that is over, or waits for a Forecast, is no position', () => {
  const forecast = apply(createPosition({ players: [{ role: 'medic', hand: ['forecast'] }, players[1]] }), {
    type: 'forecast',
  });
  const lost = apply(createPosition({ players, turn: { actionsLeft: 0 }, playerDeckSize: 0 }), {
    type: 'continue',
  });
  expectRefusal(() => toPosition(forecast), 'invalid-table', 'forecast', 'must be arranged');
  expectRefusal(() => toPosition(lost), 'invalid-table', 'outcome', 'not over');
});

test('a fixed deal keeps its piles and layers, in a history and in a record', () => {
  const dealt = createGame({ seed: 1, players: 4, difficulty: 'introductory' });
  const position = {
    ...toPosition(dealt),
    nextPlayerCards: dealt.secret.playerDeck.toReversed(),
    nextInfections: dealt.secret.infectionDeck.toReversed(),
  };
  const { history } = stepHistory(createHistory({ position }), { type: 'pass' });
  const state = replay(parseRecord(JSON.stringify(toRecord(history))));
  expect(state.playerPiles.map(({ size }) => size)).toEqual([12, 12, 12, 13]);
  expect({ ...state.secret, rng: null }).toEqual({ ...dealt.secret, rng: null });
});

test('cards that disagree with the piles are refused', () => {
  const playerPiles = [
    { size: 5, epidemics: 1, crises: 0 },
    { size: 2, epidemics: 1, crises: 0 },
  ];
  const stacked = (...nextPlayerCards) => createPosition({ players, playerPiles, nextPlayerCards });
  expect(stacked('lima', 'epidemic', 'epidemic').secret.playerDeck.slice(-3)).toEqual([
    'epidemic',
    'epidemic',
    'lima',
  ]);
  expectRefusal(
    () => stacked('lima', 'tokyo'),
    'invalid-position',
    'nextPlayerCards.1',
    'playerPiles.1 has no room',
  );
  expectRefusal(() => stacked('epidemic', 'epidemic'), 'invalid-position', 'nextPlayerCards.1', 'no room');
});

test("a position's difficulty decides whether hands are open, and survives a save", () => {
  const handSeen = (difficulty) =>
    seatView(parseState(JSON.stringify(createPosition({ players, difficulty, seed: 1 }))), 1).table.players[0]
      .hand;
  expect(['introductory', 'heroic', undefined].map(handSeen)).toEqual([['paris'], null, null]);
});
