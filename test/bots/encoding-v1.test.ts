// Trained models depend on these digests, which are those of release 1.1.0. A change takes a new version.
import { createHash } from 'node:crypto';
import { apply, createGame, createPosition, legalActions, rulesetOf } from 'pandemic-rules';
import { actionSpace, observationLayout, observe } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';

const RELEASED = {
  base: ['1 3177 c2c574ba2d14007c', '1 1505 1b7a4e6231dace77', '20 of 20 types 92b605e9da21efe3'],
  'hot-zone-north-america': [
    '1 3266 8321db58498c48be',
    '1 867 1498253b1fb2f000',
    '13 of 15 types 1249a958a19a3459',
  ],
};

const short = (hash) => hash.digest('hex').slice(0, 16);

/** Deals, and for each role a position with a cure and the events in hand. */
function starts(ruleset) {
  const { roles, cities, board, events, houseRules } = rulesetOf(ruleset);
  const blue = cities.filter((city) => board[city].color === 'blue').slice(0, 6);
  const dealt = [2, 3, 4].map((players) =>
    createGame({ ruleset, players, seed: players, difficulty: 'heroic' }),
  );
  const staged = roles.map((role, seed) =>
    createPosition({
      ruleset,
      seed,
      houseRules: houseRules.slice(seed, seed + 1),
      players: [
        { role, hand: blue },
        { role: roles.at(seed - 1), hand: events },
      ],
      cubes: { miami: { yellow: 3, red: 1 } },
      infectionDiscard: ['miami'],
      playerPiles: [{ size: 7, epidemics: 2, crises: 0 }],
      ...(ruleset === 'base' && { stations: ['atlanta', ...cities.slice(-5)] }),
    }),
  );
  return [...dealt, ...staged];
}

/** Every observation and legal index of some games, and the action behind each index that they take. */
function play(ruleset) {
  const [space, hash, seen] = [actionSpace(ruleset), createHash('sha256'), new Set()];
  let roll = 1;
  const pick = (items) => items[(roll = (roll * 48271) % 2147483647) % items.length];
  for (let state of starts(ruleset))
    while (true) {
      hash.update(Array.from(observe(state)).join()).update(space.legal(state).join());
      if (state.outcome) break;
      const types = [...new Set(legalActions(state).map(({ type }) => type))].sort();
      const type = types.includes('discover-cure') ? 'discover-cure' : pick(types);
      const { offset, size } = space.blocks.find(({ name }) => name === type);
      const action = space.decode(
        state,
        pick(space.legal(state).filter((at) => at >= offset && at < offset + size)),
      );
      hash.update(JSON.stringify(action));
      seen.add(type);
      state = apply(state, action);
    }
  return `${seen.size} of ${space.blocks.length} types ${short(hash)}`;
}

test.each(Object.keys(RELEASED))('version 1 of %s is as it was released', (ruleset) => {
  const layout = ({ version, size, blocks }) =>
    `${version} ${size} ${short(createHash('sha256').update(JSON.stringify(blocks)))}`;
  expect([layout(actionSpace(ruleset)), layout(observationLayout(ruleset)), play(ruleset)]).toEqual(
    RELEASED[ruleset],
  );
});
