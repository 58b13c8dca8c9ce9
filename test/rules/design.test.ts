// The claims that docs/architecture.md makes of the source.
import { readdirSync, readFileSync } from 'node:fs';
import { rulesetOf } from 'pandemic-rules';
import { expect, test } from 'vitest';

const src = new URL('../../src/', import.meta.url);
const filesIn = (folder) =>
  readdirSync(new URL(folder, src), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}${file}`);
const textOf = (file) => readFileSync(new URL(file, src), 'utf8');

const CARDS = [
  rulesetOf('hot-zone-north-america'),
  rulesetOf({ ruleset: 'on-the-brink', challenges: ['virulent-strain', 'mutation'] }),
].flatMap(({ roles, events, crises, strainCards, challenges }) => [
  ...roles,
  ...events,
  ...crises,
  ...strainCards,
  ...challenges,
]);

test('the shared rules name no card', () => {
  const named = filesIn('rules/').flatMap((file) =>
    CARDS.filter((card) => new RegExp(`['.]${card}['.]`).test(textOf(file))).map(
      (card) => `${file}: ${card}`,
    ),
  );
  expect(named).toEqual([]);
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
