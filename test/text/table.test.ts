import { apply, createPosition, seatView } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './all.js';

const CONTINUE = { type: 'continue' };
const players = [{ role: 'medic' }, { role: 'dispatcher' }];

test('the table as text has all that a player needs', () => {
  const table = createPosition({
    houseRules: ['medic-blocks-all-diseases'],
    players: [
      { role: 'operations-expert', city: 'santiago', hand: ['airlift', 'tokyo', 'paris', 'essen'] },
      { role: 'contingency-planner', city: 'osaka', stored: 'forecast' },
    ],
    turn: { number: 9, actionsLeft: 1, flown: true },
    cubes: { lima: { yellow: 3, red: 1 }, lagos: { yellow: 3 } },
    diseases: { red: 'cured', black: 'eradicated' },
    stations: ['atlanta', 'cairo'],
    outbreaks: 2,
    epidemics: 3,
    quietNight: true,
    playerDiscard: ['one-quiet-night'],
    playerPiles: [
      { size: 30, epidemics: 1, crises: 0 },
      { size: 15, epidemics: 1, crises: 0 },
      { size: 4, epidemics: 0, crises: 0 },
    ],
    infectionDiscard: ['lagos'],
    infectionLayers: [['lima', 'miami'], ['seoul']],
    removed: { infectionCards: ['delhi'] },
  });
  expect(en.table(table)).toBe(`Pandemic
House rules: Medic blocks all diseases
Turn 9: the Operations Expert
Outbreaks: 2 of 8
Epidemics: 3 of 5
Infection rate: 3
Research stations: Atlanta, Cairo

Blue: not cured, 24 cubes in the supply
Yellow: not cured, 18 cubes in the supply
  3 yellow cubes: Lagos, Lima
Black: eradicated, 24 cubes in the supply
Red: cured, 23 cubes in the supply
  1 red cube: Lima

Player deck: 49 cards
  Top piles: 4 cards with no epidemic | 15 cards with 1 epidemic
Player discard: One Quiet Night
Infection deck: 46 cards
  Known layers, from the top: Seoul | Lima, Miami
Infection discard: Lagos
Out of the game: the Delhi infection card

Player 1: Operations Expert, in Santiago
  Linked to: Lima
  Hand: Paris (blue), Essen (blue), Tokyo (red), Airlift
Player 2: Contingency Planner, in Osaka
  Linked to: Taipei, Tokyo
  Hand: empty
  Stored event: Forecast

In force:
  One Quiet Night: Skip the next Infect Cities step.
Powers used this turn: Operations Expert

The Operations Expert has 1 action left.`);
});

test('an ongoing crisis is shown with what it does', () => {
  const table = createPosition({ ruleset: 'hot-zone-north-america', players, crisis: 'limited-options' });
  expect(en.table(table)).toContain(
    'In force:\n  Limited Options: Until the next crisis, the hand limit is 5.',
  );
});

test.each(LANGUAGES)('in $tag, two states with one table read the same', (language) => {
  const [one, other] = [1, 2].map((seed) => language.table(createPosition({ players, seed })));
  expect(one).toBe(other);
});

test.each(LANGUAGES)('in $tag, a hidden hand is counted and not named', (language) => {
  const hand = ['bogota', 'cairo', 'delhi', 'essen', 'lagos', 'lima', 'milan', 'osaka', 'seoul'];
  const state = createPosition({
    players: [
      { role: 'medic', hand },
      { role: 'scientist', hand: ['tokyo'] },
    ],
  });
  const seen = seatView(state, 1).table;
  const text = language.table(seen);
  expect(hand.filter((card) => text.includes(language.name(card)))).toEqual([]);
  expect(text).toContain((9).toLocaleString(language.tag));
  expect(text).toContain(language.name('tokyo'));
  expect(language.decision(seen)).toBe(language.decision(state));
});

describe('continue says what it will do', () => {
  const labels = (position, count) => {
    let state = createPosition({ players, turn: { actionsLeft: 0 }, ...position });
    return Array.from({ length: count }, () => {
      const label = en.action(state, CONTINUE);
      state = apply(state, CONTINUE);
      return label;
    });
  };

  test('through a double epidemic and the infections', () => {
    expect(labels({ nextPlayerCards: ['epidemic', 'epidemic'] }, 6)).toEqual([
      'Draw two player cards',
      'Intensify the epidemic',
      'Resolve the epidemic',
      'Intensify the epidemic',
      'Reveal infection card 1 of 2',
      'Reveal infection card 2 of 2',
    ]);
  });

  test('when a quiet night is due', () => {
    expect(labels({ quietNight: true }, 2)[1]).toBe('Skip the Infect Cities step');
  });

  test('when a quiet night came too late for this step', () => {
    const turn = { actionsLeft: 0, phase: 'infect', infected: 1 };
    expect(labels({ quietNight: true, turn }, 1)).toEqual(['Reveal infection card 2 of 2']);
  });
});
