// The claims that docs/architecture.md makes of the source.
import { readdirSync, readFileSync } from 'node:fs';
import { rulesetOf } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { CARDS as MODULES } from '../../src/cards/index.js';
import { DRAW_CARDS } from '../../src/engine/draw-size.js';
import { MESSAGES } from '../../src/engine/messages.js';

const src = new URL('../../src/', import.meta.url);
const filesIn = (folder) =>
  readdirSync(new URL(folder, src), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}${file}`);
const textOf = (file) => readFileSync(new URL(file, src), 'utf8');

const CARDS = [
  rulesetOf('hot-zone-north-america'),
  rulesetOf({ ruleset: 'in-the-lab', challenges: ['virulent-strain', 'mutation'] }),
  rulesetOf({ ruleset: 'state-of-emergency', challenges: ['emergency-events', 'superbug'] }),
].flatMap(({ roles, events, crises, strainCards, challenges }) => [
  ...roles,
  ...events,
  ...crises,
  ...strainCards,
  ...challenges,
  'cdc',
]);

/** The fields that cards keep in every game's table. */
const FIELDS = ['flown', 'quietNight', 'forecast'];

test('the shared rules name no card', () => {
  const named = filesIn('rules/').flatMap((file) =>
    CARDS.filter((card) => new RegExp(`['.]${card}['.]`).test(textOf(file))).map(
      (card) => `${file}: ${card}`,
    ),
  );
  expect(named).toEqual([]);
});

test("the shared rules read no card's own field", () => {
  const named = filesIn('rules/').filter((file) =>
    new RegExp(`\\b(${FIELDS.join('|')})\\b|player\\.stored`).test(textOf(file)),
  );
  expect(named).toEqual([]);
});

test('every refusal has its English', () => {
  const declared = filesIn('model/').flatMap((file) => [
    ...textOf(file).matchAll(/interface \w*Refusal(?:s|Params)\b[^]*?\n}/g),
  ]);
  const codes = declared.flatMap(([body]) =>
    [...body.matchAll(/^ {2}'?([a-z-]+)'?:/gm)].map(([, code]) => code),
  );
  expect(Object.keys(MESSAGES).sort()).toEqual(codes.sort());
});

test('the odds know of every card that changes the draw', () => {
  expect(Object.values(MODULES).filter((card) => card.extraDraws)).toEqual(DRAW_CARDS);
});

test('each card has one module', () => {
  const modules = filesIn('cards/').map((file) => file.split(/[\\/]/).at(-1));
  expect(CARDS.filter((card) => modules.filter((name) => name === `${card}.ts`).length !== 1)).toEqual([]);
});

test('no rule knows of immer', () => {
  expect(
    [...filesIn('rules/'), ...filesIn('cards/')].filter((file) => textOf(file).includes("from 'immer'")),
  ).toEqual([]);
});
