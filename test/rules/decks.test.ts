import { check, decision, step } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/values.js';
import { after, base, drawing, GO, hotZone, infecting } from './scenes.js';

const allRemoved = (scene) => ({ removed: { infectionCards: scene().infectionLayers.flat() } });
const types = ({ effects }) => effects.map(({ type }) => type);

describe('the player deck', () => {
  test('the table counts each card out of its pile, and drops a pile that is used up', () => {
    const below = { size: 3, epidemics: 1, crises: 1 };
    const pilesAfter = (top) =>
      after(hotZone({ turn: { actionsLeft: 0 }, playerPiles: [below, top] }), GO).playerPiles;
    expect(pilesAfter({ size: 5, epidemics: 0, crises: 0 })).toEqual([
      below,
      { size: 3, epidemics: 0, crises: 0 },
    ]);
    expect(pilesAfter({ size: 3, epidemics: 0, crises: 3 })).toEqual([
      below,
      { size: 1, epidemics: 0, crises: 1 },
    ]);
    expect(pilesAfter({ size: 2, epidemics: 1, crises: 1 })).toEqual([below]);
  });

  test('a drawn epidemic is no longer among those to come', () => {
    const state = base({ ...drawing('epidemic', 'lima', 'epidemic'), playerDeckSize: 6 });
    expect(after(state, GO).playerPiles).toEqual([{ size: 4, epidemics: 1, crises: 0 }]);
  });

  test('a stored event is not in the deck', () => {
    const { playerDeck } = base({}, { role: 'contingency-planner', stored: 'airlift' }).secret;
    expect(playerDeck).toHaveLength(52);
    expect(playerDeck).not.toContain('airlift');
  });

  test('a crisis that is resolved or in force is not in the deck', () => {
    const { secret } = hotZone({
      crises: ['contamination', 'hot-spot', 'planes-grounded'],
      crisis: 'planes-grounded',
      removed: { crises: ['hot-spot'] },
      playerPiles: [{ size: 1, epidemics: 0, crises: 1 }],
    });
    expect(secret.playerDeck).toEqual(['contamination']);
    const tooMany = { crises: ['planes-grounded'], crisis: 'planes-grounded' };
    expect(
      errorOf(() => hotZone({ ...tooMany, playerPiles: [{ size: 1, epidemics: 0, crises: 1 }] })).path,
    ).toBe('playerPiles');
  });
});

describe('the infection deck', () => {
  test('an epidemic takes its card from the bottom layer, and leaves the layers above', () => {
    const rest = base().infectionLayers[0].filter((city) => city !== 'lima');
    const state = after(base({ ...drawing('epidemic', 'paris'), infectionLayers: [['lima'], rest] }), GO);
    expect(state.infectionDiscard).toEqual(['lima']);
    expect(state.infectionLayers).toEqual([rest]);
  });

  test('with deck and discard both empty, nothing is shuffled or infected', () => {
    expect(step(base({ ...infecting(), ...allRemoved(base) }), GO).effects).toEqual([]);
  });

  test('with deck and discard both empty, Unacceptable Losses takes no cubes', () => {
    const drawn = step(hotZone({ ...drawing('unacceptable-losses', 'miami'), ...allRemoved(hotZone) }), GO);
    expect(types(drawn)).toEqual(['card-drawn', 'card-drawn', 'crisis-began']);
  });

  test('Unacceptable Losses takes the bottom card, and its cubes add to those already lost', () => {
    const position = { ...drawing('unacceptable-losses', 'miami'), bottomInfections: ['dallas'] };
    const { state, effects } = step(hotZone({ ...position, removed: { cubes: { red: 3 } } }), GO);
    expect(effects).toContainEqual({ type: 'infection-card-drawn', city: 'dallas', from: 'bottom' });
    expect([state.removed.cubes.red, state.supply.red]).toEqual([6, 10]);
  });

  describe('Forecast', () => {
    const cards = ['lima', 'paris', 'tokyo', 'cairo', 'delhi', 'essen'];
    const open = () =>
      after(base({ nextInfections: cards }, {}, { hand: ['forecast'] }), { type: 'forecast' });

    test('puts back no card twice', () => {
      expect(decision(open())).toEqual({ kind: 'forecast', player: 1, cards });
      expect(check(open(), { type: 'arrange-forecast', order: [...cards, 'lima'] }).code).toBe(
        'wrong-forecast-cards',
      );
    });

    test('tells the table the new order', () => {
      const order = cards.toSorted();
      const { state, effects } = step(open(), { type: 'arrange-forecast', order });
      expect(effects).toEqual([{ type: 'forecast-arranged', player: 1, order }]);
      expect(state.infectionLayers.slice(-6)).toEqual(order.toReversed().map((city) => [city]));
    });
  });
});
