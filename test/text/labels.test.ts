// Every label reads back as its action.
import { createPosition } from 'pandemic-rules';
import { createLanguage, en, parseMove, withNames } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { play } from '../support/index.js';
import { LANGUAGES, RULESETS } from './all.js';
import { MOVES } from './games.js';
import { expectReadBack, oneOfEachForm } from './read-back.js';

const drawing = (nextPlayerCards, ruleset) => ({
  start: {
    position: {
      ruleset,
      players: [{ role: 'medic' }, { role: 'researcher' }],
      turn: { actionsLeft: 0 },
      nextPlayerCards,
    },
  },
  choices: [],
});

const moves = [
  drawing(['epidemic', 'epidemic']),
  drawing(['planes-grounded', 'logistics-failure'], 'hot-zone-north-america'),
].flatMap((game) => [...play(game)]);

const sample = oneOfEachForm([...moves, ...MOVES], 1);

const BOARDS = [...new Map(RULESETS.map((ruleset) => [ruleset.cities.join(), ruleset])).values()];

describe.each(LANGUAGES)('in $tag', (language) => {
  test('every label reads back with other names, in capitals and without punctuation', () => {
    const named = withNames(language, {
      players: ['Ana', 'Émile', '🐙', 'سارا'],
      names: { atlanta: 'Le Havre', blue: 'Flu', airlift: 'Helicopter', medic: 'Doctor' },
    });
    expectReadBack(named, sample, (label) => `\ufeff${label.toUpperCase().replace(/[:,„“]/g, '')}\r\n`);
  });

  test.each(BOARDS)('so does a drive to every city of $id', ({ id, cities }) => {
    const table = createPosition({ ruleset: id, players: [{ role: 'dispatcher' }, { role: 'medic' }] });
    expectReadBack(
      language,
      cities.map((to) => ({ table, action: { type: 'drive', to, pawn: 1 } })),
    );
  });
});

test('the labels of a new language read back with no more than their sentences', () => {
  const es = createLanguage({
    names: { london: 'Londres' },
    labels: { 'operations-flight': ({ to, card }) => `Descartar ${card} y volar a ${to}` },
  });
  expect(parseMove('descartar Londres y volar a Lima', { language: es })).toEqual({
    type: 'operations-flight',
    to: 'lima',
    card: 'london',
  });
});

test('a name that two cities share is not guessed', () => {
  const language = withNames(en, { names: { lima: 'Springfield', paris: 'Springfield' } });
  expect(() => parseMove('Drive to Springfield', { language })).toThrow('Did you mean lima or paris?');
  expect(() => parseMove('go springfield', { language })).toThrow('Did you mean lima or paris?');
  expect(parseMove('drive lima', { language }).to).toBe('lima');
});
