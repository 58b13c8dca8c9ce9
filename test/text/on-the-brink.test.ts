import { apply, check, createGame, createPosition, decision, rulesetOf } from 'pandemic-rules';
import { briefing, en, formatMove, movesText, parseMove, withNames } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './all.js';
import { BRINK_MOVES, BRINK_TABLES } from './brink-games.js';
import { expectClean } from './clean.js';
import { expectReadBack, oneOfEachForm } from './read-back.js';

const ruleset = 'on-the-brink';
const [table] = BRINK_TABLES;
const sample = oneOfEachForm(BRINK_MOVES, 1);

test('the games reach every new action and decision', () => {
  const reached = new Set(sample.map(({ action }) => action.type));
  const base = rulesetOf('base').actions;
  expect(rulesetOf(ruleset).actions.filter((type) => !reached.has(type) && !base.includes(type))).toEqual([]);
  expect(sample.some(({ action }) => action.samples)).toBe(true);
  expect(sample.some(({ action }) => action.cubes?.length === 5)).toBe(true);
  expect(BRINK_MOVES.map(({ before }) => decision(before).kind)).toEqual(
    expect.arrayContaining(['choose-cube', 'choose-crisis', 'crisis']),
  );
});

describe.each(LANGUAGES)('in $tag', (language) => {
  test('every label reads back', () => expectReadBack(language, sample));

  test('whole games are told', () => {
    const told = BRINK_MOVES.flatMap(({ before, action, effects, after }, at) => [
      language.action(before, action),
      ...effects.map((effect) => language.effect(before, effect)),
      language.decision(before),
      ...(at % 10 === 0 ? language.table(after).split('\n').filter(Boolean) : []),
    ]);
    expectClean(language, told);
  });

  test('a briefing has the challenges, and every role that New Assignment can give', () => {
    const game = createGame({ ruleset, seed: 1, players: 5, challenges: ['virulent-strain', 'mutation'] });
    const { roles, events, crises, strainCards, challenges } = rulesetOf(game);
    const text = briefing(game, language);
    for (const id of [...roles, ...events, ...crises, ...strainCards, ...challenges, 'mutation-1']) {
      expect(text).toContain(language.describe(id, game));
    }
    expectClean(
      language,
      text
        .replace(/ ?`.*?`/g, '')
        .split('\n')
        .filter(Boolean),
    );
  });
});

test('every line of formatMove reads back', () => {
  for (const { action } of sample) expect(parseMove(formatMove(action), { ruleset })).toEqual(action);
});

test.each([
  [
    'discover-cure blue essen paris atlanta with samples',
    { type: 'discover-cure', color: 'blue', cards: ['essen', 'paris', 'atlanta'], samples: true },
  ],
  ['collect-card lima from p1', { type: 'collect-card', card: 'lima', giver: 0 }],
  ['new-assignment p5 medic', { type: 'new-assignment', player: 4, role: 'medic' }],
  ['re-examined-research p2 osaka', { type: 're-examined-research', player: 1, card: 'osaka' }],
  ['arrange-forecast mutation-2 lima', { type: 'arrange-forecast', order: ['mutation-2', 'lima'] }],
])('the notation has "%s", which can also be typed freely', (text, action) => {
  expect(formatMove(action)).toBe(text);
  expect(parseMove(text.toUpperCase().replaceAll('-', ' '), { ruleset })).toEqual(action);
});

test('the base game has no samples', () => {
  expect(() => parseMove('cure blue paris with samples')).toThrow('"samples" is not a city');
});

test('a purple cure says which cards it needs', () => {
  expect(movesText(table)).toContain(
    'discover-cure purple {any 3 of: atlanta essen lima paris tokyo; at least one of: atlanta lima} with samples',
  );
});

test('the table shows the strain, samples, and the events in force', () => {
  const position = createPosition({
    ruleset,
    challenges: ['virulent-strain', 'mutation'],
    players: [
      {
        role: 'field-operative',
        hand: ['commercial-travel-ban', 'special-orders', 'mobile-hospital'],
        samples: { red: 2 },
      },
      { role: 'medic' },
    ],
    cubes: { atlanta: { purple: 2 } },
    strain: { color: 'red', cards: ['unacceptable-loss', 'slippery-slope'] },
    epidemics: 2,
  });
  const played = [
    'commercial-travel-ban',
    'special-orders p2',
    'mobile-hospital',
    'take-sample purple',
  ].reduce((state, move) => apply(state, parseMove(move, { ruleset })), position);
  const text = en.table(played);
  for (const lines of [
    'Challenges: Virulent Strain, Mutation',
    'Infection rate: 1',
    'Purple: not cured, 10 cubes in the supply\n  1 purple cube: Atlanta',
    'Virulent Strain: Red\n  Epidemics: Unacceptable Loss, Slippery Slope',
    '  Slippery Slope (red): From now on, each outbreak of the strain counts twice.',
    '  Samples: 2 red cubes, 1 purple cube',
    'In force:\n  Commercial Travel Ban (until the Field Operative’s next turn): The infection rate is 1 until the current player’s next turn.',
    'Powers used this turn: Field Operative',
  ]) {
    expect(text).toContain(`\n${lines}\n`);
  }
});

test.each([
  [
    'The Archivist draws the card The Mutation Spreads.',
    en,
    { type: 'card-drawn', player: 2, card: 'mutation-spreads' },
  ],
  [
    'The Archivist draws the Rate Effect epidemic card.',
    en,
    { type: 'card-drawn', player: 2, card: 'rate-effect' },
  ],
  ['The Mutation Spreads!', en, { type: 'crisis-began', card: 'mutation-spreads', ongoing: false }],
  [
    'The game is won: four diseases are cured, and the mutation is beaten.',
    en,
    { type: 'game-ended', outcome: { result: 'won' } },
  ],
  ['Die violette Krankheit ist ausgerottet!', de, { type: 'disease-eradicated', color: 'purple' }],
  ['La maladie violette est éradiquée\u00a0!', fr, { type: 'disease-eradicated', color: 'purple' }],
  ['L’Archiviste devient Médecin.', fr, { type: 'role-changed', player: 2, from: 'archivist', to: 'medic' }],
])('%s', (sentence, language, effect) => expect(language.effect(table, effect)).toBe(sentence));

test('a role that is taken names its player', () => {
  const refusal = check(BRINK_TABLES[1], { type: 'new-assignment', player: 0, role: 'medic' });
  expect(withNames(en, { players: ['A', 'B', 'C', 'Dee'] }).refusal(refusal)).toBe(
    'Dee is already the Medic',
  );
});
