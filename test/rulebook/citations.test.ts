import fc from 'fast-check';
import { check, createGame, rulesetIds, rulesetOf } from 'pandemic-rules';
import { ruleById, rules, rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { choices, gameOptions, games, play } from '../support/index.js';

const CITIES = new Set(rulesetIds.flatMap((id) => rulesetOf(id).cities));

/** The actions that the catalog's examples play, in a list for each type. */
const PLAYED = new Map();
for (const { action } of rules.flatMap(({ examples }) => examples).flatMap(({ steps }) => steps))
  if (action) PLAYED.set(action.type, [...(PLAYED.get(action.type) ?? []), action]);

/** Deals with every event in the deck, so that each is played in a few games. */
function fullGames(ruleset) {
  const full = fc
    .record({ options: gameOptions(ruleset), choices: choices() })
    .map(({ options, choices }) => {
      const { events } = rulesetOf(createGame(options));
      return { start: { options: { ...options, events } }, choices };
    });
  return fc.oneof(games(ruleset), full);
}

const CATALOGS = new WeakMap();

/** Whether the rule is in the catalog, is of this game and, if it is a house rule, is on. */
function holds(id, table) {
  if (!CATALOGS.has(table.settings))
    CATALOGS.set(table.settings, new Map(rulesOf(table).map((rule) => [rule.id, rule])));
  const rule = CATALOGS.get(table.settings).get(id);
  const on = rule?.basis !== 'house-rule' || table.settings.houseRules.includes(id.replace('house.', ''));
  return Boolean(rule) && on;
}

/** One action of every type of any game, moved to what lies near at hand, and some junk. */
function attempts(table, pick) {
  const { cities, colors, events, board } = rulesetOf(table);
  const { hand, city: here } = table.players[table.turn.player];
  const places = [cities, board[here].neighbors, table.stations, table.players.map((each) => each.city)];
  const nearby = (key, value) => {
    if (key === 'card') return pick([value, here, pick(events), ...pick(table.players).hand]);
    if (key === 'cards') return hand.slice(-pick([4, 5]));
    if (key === 'color') return pick(colors);
    if (typeof value === 'number') return pick([...table.players.keys()]);
    return CITIES.has(value) ? pick(pick(places)) : value;
  };
  const moved = [...PLAYED.values()].map((actions) => JSON.parse(JSON.stringify(pick(actions)), nearby));
  return [...moved, null, { type: 'drive' }];
}

describe.each(rulesetIds)('in %s', (ruleset) => {
  it('every refusal and every effect cites a rule that holds in that game', () => {
    const cited = new Set();
    const codes = new Set();
    fc.assert(
      fc.property(
        fullGames(ruleset),
        fc.noBias(fc.infiniteStream(fc.noBias(fc.nat(9999)))),
        (game, rolls) => {
          const pick = (list) => list[rolls.next().value % list.length];
          for (const { after, effects } of play(game)) {
            const as = pick([undefined, undefined, undefined, { seat: pick([null, 0, 1]) }]);
            const refusals = attempts(after, pick)
              .map((action) => check(after, action, as))
              .filter(({ ok }) => !ok);
            const citing = [...refusals, ...effects.filter((effect) => 'rule' in effect)];
            expect(citing.filter(({ rule }) => !holds(rule, after))).toEqual([]);
            for (const { rule } of citing) cited.add(rule);
            for (const { code } of refusals) codes.add(code);
          }
        },
      ),
      { seed: 1, numRuns: 10 },
    );
    // The runs must reach the box's own rules and many refusals, or they prove little.
    expect([...cited].filter((id) => !ruleById(id).rulesets.includes('base')).length > 0).toBe(
      ruleset !== 'base',
    );
    expect(codes.size).toBeGreaterThan(30);
  });
});
