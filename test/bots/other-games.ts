import { readFileSync } from 'node:fs';
import { apply, createGame, parseVariant } from 'pandemic-rules';
import { greedyBot, randomBot } from 'pandemic-rules/bots';

export const ISLES = parseVariant(
  readFileSync(new URL('../../examples/boards/three-isles.json', import.meta.url)),
);

/** Options, less the seed, of games beyond the two plain ones. */
export const OTHER_GAMES = [
  {
    ruleset: 'on-the-brink',
    players: 5,
    difficulty: 'legendary',
    challenges: ['mutation', 'virulent-strain'],
  },
  { ruleset: 'on-the-brink', players: ['field-operative', 'archivist', 'epidemiologist', 'troubleshooter'] },
  { ruleset: 'custom', variant: ISLES, players: ['random'] },
  { ruleset: 'hot-zone-north-america', variant: { actionsPerTurn: 2, handLimit: 3 }, players: 3 },
];

/** Every state of one game of each, in which sensible and random actions alternate. */
export function otherStates(seed: number) {
  const bots = [greedyBot(seed), randomBot(seed)];
  return OTHER_GAMES.flatMap((options) => {
    const states = [createGame({ ...options, seed })];
    for (let [state] = states; !state.outcome; states.push(state))
      state = apply(state, bots[state.tick % 2].choose(state));
    return states;
  });
}
