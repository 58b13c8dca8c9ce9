import { check, createPosition, rulesetIds, rulesetOf } from 'pandemic-rules';
import { disputes, listDisputes, ruleById, rules, rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { ENTRIES } from '../../src/rulebook/entries/index.js';
import { en } from '../../src/rulebook/languages/en/index.js';
import { word } from '../../src/rulebook/wording.js';
import { rulesetById } from '../../src/rulesets/lookup.js';
import { ISLAND, LARGE, SMALL, VARIED_GAMES } from './games.js';

const textOf = (id, ruleset?) => ruleById(id, { ruleset }).text;

describe('given a game, a rule has its numbers and names', () => {
  it('in the rule that a refusal cites', () => {
    const table = createPosition({
      ruleset: 'custom',
      variant: { board: ISLAND, cureCards: 3 },
      players: [{ role: 'medic', hand: ['b', 'c'] }, { role: 'researcher' }],
    });
    const refusal = check(table, { type: 'discover-cure', color: 'blue', cards: ['b', 'c'] });
    expect(textOf(refusal.rule, table)).toContain('exactly 3 city cards');
    expect(ruleById('setup.start', { ruleset: table }).title).toBe('Everyone starts in Port {Royal}');
    expect(textOf('game.board', table)).toContain('25 cities: 14 blue and 11 red');
  });

  it.each([
    ['turn.actions', 'up to 11 actions'],
    ['role.generalist.actions.on-the-brink', 'up to 12 actions'],
    ['hand.limit', 'at most 15 cards,'],
    ['role.archivist.hand', 'up to 16 cards'],
    ['role.scientist.cure', 'with 7 city cards'],
    ['strain.complex-molecular-structure', '9, or 8 for the Scientist, or 7 for'],
    ['game.components', '37 cubes of each color, 19 research stations'],
    ['ending.outbreaks', 'The 22nd outbreak'],
    ['game.infection-rate', '1, 9 and 14'],
    ['house.last-infection-rate-loses', 'the 2nd epidemic'],
    ['setup.infection', '4 cards are revealed, and place 1, 2, 3 and 1 cubes'],
    ['setup.hands', 'With 1, 2, 3, 4 or 5 players, each gets 7, 6, 3, 2 or 3 cards'],
    ['setup.open-hands', 'Hands are private.'],
    ['game.team', '1 to 5'],
  ])('%s: %s', (id, words) => {
    expect(textOf(id, { ruleset: 'on-the-brink', variant: LARGE })).toContain(words);
  });

  it('in the singular', () => {
    expect(textOf('turn.actions', { ruleset: 'base', variant: SMALL })).toContain('up to 1 action a turn');
  });

  it.each(rulesetIds)('a custom board under %s hears of no city of the box', (box) => {
    const game = { ruleset: 'custom', variant: { board: ISLAND, extends: box } };
    const names = Object.values(rulesetOf(box).board).map(({ name }) => name);
    const naming = rulesOf(game).filter(({ title, text }) =>
      names.some((name) => (title + text).includes(name)),
    );
    expect(naming.map(({ id }) => id)).toEqual([]);
  });

  it('leaves no markup in any game', () => {
    const all = [
      ...rules,
      ...disputes,
      ...VARIED_GAMES.flatMap((ruleset) => [...rulesOf(ruleset), ...listDisputes({ ruleset })]),
    ];
    const texts = all.flatMap(({ title, text, question, answer }) => [title, text, question, answer]);
    expect(texts.filter((text) => /[{}<>#]|NaN/.test(text?.replaceAll('{Royal}', '') ?? ''))).toEqual([]);
  });
});

describe('given no game, a rule says which box a number is from', () => {
  it('within a sentence, or in a sentence for each', () => {
    expect(textOf('hand.limit')).toContain(
      'at most 7 cards (Pandemic) or 6 cards (Hot Zone), events included',
    );
    expect(textOf('game.infection-rate')).toContain(
      'Pandemic: The track reads 2, 2, 2, 3, 3, 4 and 4. Hot Zone: The track reads 2, 2, 3 and 4.',
    );
  });

  it('as it does for a game that lacks the rule', () => {
    expect(ruleById('role.archivist.hand', { ruleset: 'base' })).toBe(ruleById('role.archivist.hand'));
  });

  it('so whatever differs between the boxes stands inside <each>', () => {
    const unlabelled = Object.entries(ENTRIES).filter(([id, { title, text, values }]) => {
      const shared = `${title} ${text}`.replace(/<each>.*?<\/each>/g, '');
      const games = rulesetIds.filter((game) => rulesOf(game).some((rule) => rule.id === id));
      return new Set(games.map((game) => word(shared, en, [rulesetById(game)], values))).size > 1;
    });
    expect(unlabelled.map(([id]) => id)).toEqual([]);
  });
});
