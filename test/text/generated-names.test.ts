// Labels read back under names that are made to be confused: of each other, and of the language's own words.
import fc from 'fast-check';
import { createPosition, rulesetOf } from 'pandemic-rules';
import { en, formatMove, parseMove, withNames } from 'pandemic-rules/text';
import { ja } from 'pandemic-rules/text/ja';
import { describe, expect, test } from 'vitest';
import { oneOfEachType, shareOf } from './actions.js';
import { FULL_GAMES, LANGUAGES } from './all.js';

const IDS = ['c0', 'to', 'from', 'p2', 'pass', 'none', 'hand', 'upper', '港', 'lima'];
const PIECES = [
  'Dallas',
  'Fort Worth',
  'A',
  'Le Havre',
  'Évry',
  'P1',
  'P2',
  '2',
  '(1)',
  '(c0)',
  '港',
  'سارا',
  '🐙',
];

function names(language, table) {
  const { roles, events, colors } = rulesetOf(table);
  const label = language.action(table, { type: 'share-knowledge', card: 'miami', giver: 0, taker: 0 });
  const own = [roles[0], roles[1], events[0], colors[0], 'miami', 'player', 'pass'].map(language.name);
  const piece = fc.constantFrom(...PIECES, ...own, ...label.split(/[ を]/));
  const joint = fc.constantFrom(' ', ', ', '/', ' and ', ' und ', ' et ', '、', ' و ', '');
  return fc.oneof(
    piece,
    fc.tuple(piece, joint, piece).map((parts) => parts.join('')),
  );
}

function boardOf(given) {
  const cities = IDS.map((id, at) => ({ id, name: given[at], color: at % 2 ? 'red' : 'blue' }));
  return { start: 'c0', cities, links: IDS.slice(1).map((id) => ['c0', id]) };
}

/** A language with names, a table on the game's own board or a generated one, and an action of each type. */
function situations(plain, game) {
  const { roles, events, colors, cities } = rulesetOf(game);
  const players = [{ role: roles[0] }, { role: roles[1] }, { role: 'none' }, { role: 'none' }].slice(
    0,
    game.players,
  );
  const boxed = createPosition({ ...game, players });
  const name = names(plain, boxed);
  const custom = fc.array(name, { minLength: IDS.length, maxLength: IDS.length }).map((given) => {
    const variant = { extends: game.ruleset, board: boardOf(given), startingHand: { 1: 1, 4: 1 } };
    return createPosition({ ...game, ruleset: 'custom', variant, players });
  });
  const renamed = fc.constantFrom(
    ...[roles, events, colors, cities].flatMap((ids) => ids.slice(0, 3)),
    'pass',
  );
  const language = fc
    .record({
      players: fc.array(fc.option(name), { maxLength: 4 }),
      names: fc.dictionary(renamed, name, { maxKeys: 6 }),
    })
    .map((given) => withNames(plain, given));
  return fc
    .oneof(fc.constant(boxed), custom, custom)
    .chain((table) => fc.record({ language, table: fc.constant(table), actions: oneOfEachType(table) }));
}

describe.each(FULL_GAMES)('in $ruleset with $challenges', (game) => {
  test.each(LANGUAGES)('every $tag label and every line of notation reads back', (plain) => {
    const readsBack = ({ language, table, actions }) => {
      for (const action of shareOf(actions, game, plain)) {
        for (const text of [language.action(table, action), formatMove(action)]) {
          expect(parseMove(text, { ruleset: table, language }), text).toEqual(action);
        }
      }
    };
    const seed = LANGUAGES.indexOf(plain) + 10 * FULL_GAMES.indexOf(game);
    fc.assert(fc.property(fc.noBias(situations(plain, game)), readsBack), {
      seed,
      numRuns: 1,
      endOnFailure: true,
    });
  });
});

describe('names that once misled', () => {
  const table = createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  const onBoard = (...given) => {
    const board = boardOf([...given, ...'BCDEFGHIJK']);
    const variant = { board, startingHand: { 2: 1 } };
    return createPosition({
      ruleset: 'custom',
      variant,
      players: [{ role: 'medic' }, { role: 'scientist' }],
    });
  };
  const airlift = (pawn) => ({ type: 'airlift', pawn, to: 'lima' });
  const forecast = (...order) => ({ type: 'arrange-forecast', order });
  const back = 'Put the cards back, from the top:';

  test.each([
    ['上からチェンナイ、パリ、リマの順に戻す', ja, table, forecast('chennai', 'paris', 'lima')],
    ['Play Airlift: move P2 (1) to Lima', withNames(en, { players: ['P2', 'P1'] }), table, airlift(0)],
    [
      'Play Airlift: move the Scientist to Lima',
      withNames(en, { players: ['Scientist'] }),
      table,
      airlift(1),
    ],
    [
      'Play Airlift: move Scientist (1) to Lima',
      withNames(en, { players: ['Scientist'] }),
      table,
      airlift(0),
    ],
    [
      'Drive to Chicago (miami)',
      withNames(en, { names: { miami: 'Chicago' } }),
      table,
      { type: 'drive', to: 'miami' },
    ],
    [
      `${back} Dallas, Fort Worth, and B`,
      en,
      onBoard('Dallas', 'Fort Worth', 'Dallas/Fort Worth'),
      forecast('c0', 'to', 'p2'),
    ],
    [
      `${back} Dallas/Fort Worth and B`,
      en,
      onBoard('Dallas', 'Fort Worth', 'Dallas/Fort Worth'),
      forecast('from', 'p2'),
    ],
    [`${back} Dallas and Waco`, en, onBoard('Dallas', 'Waco', 'Dallas and Waco'), forecast('c0', 'to')],
    [`${back} Dallas and Waco (from)`, en, onBoard('Dallas', 'Waco', 'Dallas and Waco'), forecast('from')],
    [`${back} A A A (from), A, and A A (to)`, en, onBoard('A', 'A A', 'A A A'), forecast('from', 'c0', 'to')],
  ])('%s', (label, language, ruleset, action) => {
    expect(language.action(ruleset, action)).toBe(label);
    expect(parseMove(label, { ruleset, language })).toEqual(action);
  });

  test('a retyped label with two readings is refused', () => {
    const ruleset = onBoard('Dallas', 'Fort Worth', 'Dallas/Fort Worth');
    expect(() => parseMove(`${back} dallas fort worth and b`, { ruleset })).toThrow('is ambiguous');
  });
});
