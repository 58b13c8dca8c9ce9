import { createGame, rulesetOf, seatView } from 'pandemic-rules';
import { briefing, en } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, RULESETS } from './all.js';
import { expectClean } from './clean.js';

const deal = (options) => createGame({ seed: 1, players: ['medic', 'dispatcher'], ...options });

describe.each(LANGUAGES)('in $tag', (language) => {
  test.each(RULESETS)('a briefing of $id has its roles, cards and map', ({ id, houseRules }) => {
    const table = deal({ ruleset: id, houseRules });
    const text = briefing(table, language);
    const { events, crises } = table.settings;
    for (const card of ['medic', 'dispatcher', ...events, ...crises, ...houseRules]) {
      expect(text).toContain(language.describe(card, id));
    }
    for (const city of Object.values(rulesetOf(id).board)) {
      const line = text.split('\n').find((each) => each.includes(`\`${city.id}\``));
      expect(city.neighbors.filter((next) => !line.includes(language.name(next)))).toEqual([]);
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

test('a briefing has the numbers of its game, and leaves out what the game lacks', () => {
  const [base, hotZone] = RULESETS.map(({ id }) => briefing(deal({ ruleset: id })));
  expect(base).toMatch(/outbreak number 8.*hand limit is 7.*5 epidemics.*2, 2, 2, 3, 3, 4, 4.*5 city cards/s);
  expect(hotZone).toMatch(/outbreak number 4.*hand limit is 6.*3 epidemics.*2, 2, 3, 4.*4 city cards/s);
  expect(base).not.toMatch(/Cris[ie]s|Scientist/);
  expect(hotZone).not.toMatch(/Shuttle|eradicated/);
});

test('a briefing is the same for every seed and seat', () => {
  expect(briefing(seatView(deal({ seed: 2 }), 1).table, en)).toBe(briefing(deal()));
});
