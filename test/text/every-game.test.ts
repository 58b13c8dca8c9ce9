// Real play in every box, told in every language.
import {
  apply,
  choices,
  createGame,
  decision,
  inForce,
  legalActions,
  rulesetOf,
  seatView,
} from 'pandemic-rules';
import { briefing, en, inForceText, movesText, optionText, parseMove, partText } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { phrasebook } from '../../src/text/languages/en/phrasebook.js';
import { BRINK_TABLES } from './brink-games.js';
import { FULL_GAMES, LANGUAGES } from './all.js';
import { expectClean } from './clean.js';
import { LAB_TABLE, MOVES, NEW_TABLES, SOLO_TABLE } from './games.js';
import { expectReadBack } from './read-back.js';

const play = (table, ...moves) =>
  moves.reduce((state, move) => apply(state, parseMove(move, { ruleset: state })), table);
const linesOf = (text) =>
  text
    .replace(/ ?`.*?`/g, '')
    .split('\n')
    .filter(Boolean);

/** The steps from each type of action to its end, by the last open option each time. */
function* stepsOf(table, start = {}, type = undefined) {
  const step = choices(table, start);
  if (step.done) return;
  yield { table, type, ...step };
  const open = step.options.filter(({ refusal }) => !refusal);
  for (const { next, value } of type ? open.slice(-1) : open) yield* stepsOf(table, next, type ?? value);
}

const oneOfEachDecision = new Map(MOVES.map(({ before }) => [decision(before).kind, before]));
const [brink] = BRINK_TABLES;
let helped = play(SOLO_TABLE, 'pass');
while (decision(helped).kind !== 'cdc') helped = apply(helped, legalActions(helped)[0]);
const staged = [helped, play(brink, 'forecast'), play(brink, 'cure blue atlanta essen paris with samples')];
const steps = [...NEW_TABLES, ...BRINK_TABLES, ...staged, ...oneOfEachDecision.values()].flatMap((table) => [
  ...stepsOf(table),
]);

test('the games reach the decisions of the later boxes', () => {
  expect([...oneOfEachDecision.keys()]).toEqual(
    expect.arrayContaining(['sequence', 'free-lab-action', 'cdc', 'rumor', 'resource-planning']),
  );
});

test('the steps reach every part', () => {
  const parts = Object.keys(phrasebook.parts).filter((part) => !part.includes('.'));
  expect(new Set(steps.map(({ part }) => part))).toEqual(new Set(parts));
});

describe.each(LANGUAGES)('in $tag', (language) => {
  test('whole games are told', () => {
    const told = MOVES.flatMap(({ before, action, effects, after }, at) => [
      language.action(before, action),
      ...effects.map((effect) => language.effect(before, effect)),
      language.decision(after),
      ...(at % 20 === 0 ? linesOf(language.table(seatView(after, 0).table)) : []),
    ]);
    expectClean(language, told);
  });

  test('each step of a choice has a question, and each option a label of its own and any refusal', () => {
    for (const { table, type, part, options } of steps) {
      const labels = options.map(({ value }) => optionText(table, part, value, language, type));
      const refusals = options.flatMap(({ refusal }) => (refusal ? language.refusal(refusal) : []));
      expectClean(language, [partText(part, language, type), ...labels, ...refusals]);
      expect(new Set(labels).size).toBe(options.length);
    }
  });

  test.each(FULL_GAMES)('a briefing of $ruleset with $challenges has every card', (options) => {
    const game = createGame({ ...options, seed: 1 });
    const { events, strainCards, crises } = rulesetOf(game);
    const text = briefing(game, language);
    const drawn = options.challenges ? crises : game.settings.crises;
    for (const id of [...events, ...strainCards, ...drawn, ...(options.challenges ?? [])]) {
      expect(text).toContain(language.describe(id, game));
    }
    expectClean(language, linesOf(text));
  });
});

test.each(FULL_GAMES)('a briefing of $ruleset with $challenges has the notation of every move', (options) => {
  const game = createGame({ ...options, seed: 1 });
  const text = briefing(game);
  const met = new Set(
    MOVES.filter(({ before }) => rulesetOf(before) === rulesetOf(game)).map(({ action }) => action.type),
  );
  expect(met.size).toBeGreaterThan(5);
  expect([...met].filter((type) => !new RegExp(`\`${type}[ \`]`).test(text))).toEqual([]);
});

test('the table shows each dish, what each line needs, the markers and the vaccine', () => {
  const text = en.table(LAB_TABLE);
  for (const lines of [
    'Quarantine markers (2 of 6): Lima (2), Tokyo (1)',
    'Factories: Atlanta (3 doses)\nVaccine (Supply): 19 doses',
    '  Sample Dish 1: 2 blue cubes, 1 red cube\n  Sample Dish 2: empty',
    '  Beside the lab: 1 purple cube',
    '  Upper Line: Yellow/Red, tied to red, not tested\n    Holds: 2 red cubes, the Seoul card\n    Still needs: 3 red cubes, 1 cube of any color',
    '  Lower Line: Blue/Black, not tied\n    Can cure: Blue, Black\n    Still needs: 3 blue cubes, 1 black cube, 2 cubes of its disease',
    '  Sequence deck: 12 cards',
    '  Vaccine: 2 doses',
  ]) {
    expect(text).toContain(`\n${lines}\n`);
  }
});

test("the table shows the CDC's hand, and the cards that Resource Planning showed", () => {
  expect(en.table(SOLO_TABLE)).toMatch(
    /\nCDC:\n {2}Hand: Algiers \(black\).*Re-examined Research\n {2}Roles out of the game: Medic\n/,
  );
  const planned = play(LAB_TABLE, 'resource-planning');
  const cards = planned.knownPlayerCards.map(en.name).join(', ');
  expect(en.table(planned)).toContain(`\n  Known cards, from the top: ${cards}\n`);
});

test('a card in force is told with whom it concerns', () => {
  const table = play(NEW_TABLES[2], 'advance-team');
  expect(inForce(table).map((item) => inForceText(table, item))).toEqual([
    'Advance Team (until the Pilot’s next turn)',
  ]);
});

test('a cure with pairs of cards is not summed up as any cards', () => {
  const cures = movesText(SOLO_TABLE)
    .split('\n')
    .filter((line) => line.startsWith('discover-cure red'));
  const sets = ['bogota lagos', 'bogota lima', 'lagos lima'].map(
    (pair) => `${pair} manila osaka seoul tokyo`,
  );
  expect(cures).toEqual([expect.stringMatching(/^discover-cure red \{.*\}$/)]);
  expect(cures[0].split(/[{|}]/).slice(1, -1).sort()).toEqual(sets);
});

test.each([
  [
    'treat blue in chicago to sample dish 1',
    { type: 'treat', color: 'blue', city: 'chicago', dish: 'sample-1' },
  ],
  [
    'process sample 1 to the centrifuge, blue',
    { type: 'process', from: 'sample-1', to: 'centrifuge', color: 'blue' },
  ],
  ['tie the lower line blue paris', { type: 'characterize', line: 'lower', color: 'blue', card: 'paris' }],
  ['pilot to Lima with the Colonel', { type: 'pilot-flight', to: 'lima', passenger: 2 }],
  ['conference colonel with pilot and p1', { type: 'emergency-conference', player: 2, pawns: [1, 0] }],
  ['Treat the blue disease in Chicago', { type: 'treat', color: 'blue', city: 'chicago' }],
  ['collect 2', { type: 'collect-vaccine', doses: 2 }],
  ['quarantine from Tokyo', { type: 'quarantine', from: 'tokyo' }],
  ['discard Red Bonus 1', { type: 'discard', card: 'bonus-red-1' }],
])('"%s" can be typed', (text, action) => expect(parseMove(text, { ruleset: LAB_TABLE })).toEqual(action));

test("a variant's draw is told, and a game with no epidemics has no word of them in its rules", () => {
  const game = createGame({ seed: 1, players: 2, epidemics: 0, variant: { cardsPerDraw: 3 } });
  const drawing = play(game, 'pass');
  expect(en.action(drawing, { type: 'continue' })).toBe('Draw 3 player cards');
  expectReadBack(LANGUAGES[2], [{ table: drawing, action: { type: 'continue' } }]);
  expect(briefing(game)).toContain('draws 3 player cards');
  expect(briefing(game)).not.toMatch(/epidemic/i);
});
