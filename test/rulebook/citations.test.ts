import fc from 'fast-check';
import { check, rulesetIds, rulesetOf } from 'pandemic-rules';
import { rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { choices, games, play } from '../support/index.js';

const BRINK = 'on-the-brink';
const ACTION_TYPES = [...new Set(rulesetIds.flatMap((id) => rulesetOf(id).actions))];

/** Deals with every event in the deck, so that each is played in a few games. */
const brinkGames = fc.record({
  start: fc.record({
    options: fc.record({
      ruleset: fc.constant(BRINK),
      seed: fc.nat(),
      players: fc.constantFrom(3, 4, 5),
      events: fc.constant([...rulesetOf(BRINK).events]),
      challenges: fc.subarray([...rulesetOf(BRINK).challenges]),
    }),
  }),
  choices: choices(),
});

/** Whether the rule is in the catalog, is of this game and, if it is a house rule, is on. */
function holds(id, table) {
  const rule = rulesOf(table).find((each) => each.id === id);
  const on = rule?.basis !== 'house-rule' || table.settings.houseRules.includes(id.replace('house.', ''));
  return Boolean(rule) && on;
}

/** One action of every type of any game, and some junk, made of what lies near at hand. */
function attempts(table, pick) {
  const { cities, colors, events, crises, roles, board } = rulesetOf(table);
  const seats = [...table.players.keys()];
  const { hand, city: here } = table.players[table.turn.player];
  const city = () =>
    pick(pick([cities, board[here].neighbors, table.stations, table.players.map((each) => each.city)]));
  const card = () => pick([here, pick(events), ...pick(table.players).hand]);
  const move = { to: city(), pawn: pick([undefined, ...seats]) };
  const from = pick([undefined, city()]);
  const cube = () => ({ city: city(), color: pick(colors) });
  const fields = {
    drive: move,
    'direct-flight': move,
    'charter-flight': move,
    'shuttle-flight': move,
    dispatch: { pawn: pick(seats), to: city() },
    airlift: { pawn: pick(seats), to: city() },
    'operations-flight': { to: city(), card: card() },
    'build-station': { from },
    'government-grant': { city: city(), from },
    treat: { color: pick(colors) },
    'share-knowledge': { card: card(), giver: pick(seats), taker: pick(seats) },
    'discover-cure': { color: pick(colors), cards: hand.slice(-pick([4, 5])) },
    'store-event': { card: pick(events) },
    discard: { card: card() },
    'resolve-crisis': { card: pick(crises) },
    'resilient-population': { city: city() },
    'arrange-forecast': { order: [city()] },
    'remote-treatment': { cubes: pick([[cube()], [cube(), cube()]]) },
    'collect-card': { card: card(), giver: pick(seats) },
    'take-sample': { color: pick(colors) },
    'return-sample': { color: pick(colors) },
    'remove-cube': { color: pick(colors) },
    'new-assignment': { player: pick(seats), role: pick(roles) },
    'rapid-vaccine-deployment': { cubes: [cube()] },
    're-examined-research': { player: pick(seats), card: card() },
    'special-orders': { pawn: pick(seats) },
  };
  return [...ACTION_TYPES.map((type) => ({ type, ...fields[type] })), null, { type: 'drive' }];
}

describe.each(rulesetIds)('in %s', (ruleset) => {
  it('every refusal and every effect cites a rule that holds in that game', () => {
    const cited = new Set();
    const codes = new Set();
    fc.assert(
      fc.property(
        ruleset === BRINK ? brinkGames : games(ruleset),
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
      { seed: 1, numRuns: ruleset === BRINK ? 25 : 60 },
    );
    // The runs must reach the rules that differ between the games, or they prove little.
    const { restatedRules } = rulesetOf(ruleset);
    const differing =
      ruleset === BRINK
        ? ['crisis.order', 'event.borrowed-time', 'event.remote-treatment']
        : ['outbreak.once-per-card', 'event.one-quiet-night', 'role.medic.shield'];
    expect([...cited]).toEqual(expect.arrayContaining(differing.map((id) => restatedRules[id] ?? id)));
    expect(codes.size).toBeGreaterThan(30);
  });
});
