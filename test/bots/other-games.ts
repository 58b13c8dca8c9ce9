import { readFileSync } from 'node:fs';
import { apply, createGame, parseVariant, rulesetIds, rulesetOf } from 'pandemic-rules';
import { greedyBot, randomBot } from 'pandemic-rules/bots';

export const ISLES = parseVariant(
  readFileSync(new URL('../../examples/boards/three-isles.json', import.meta.url)),
);

/** As many of a game's challenges as go together, taken in this order. */
function withChallenges(options, challenges) {
  return challenges.reduce((sofar, challenge) => {
    const more = { ...sofar, challenges: [...(sofar.challenges ?? []), challenge] };
    try {
      createGame({ ...more, seed: 0 });
      return more;
    } catch {
      return sofar;
    }
  }, options);
}

/** Each box with its fewest and its most players, and with the first and the last of the challenges that exclude each other. */
const BOXES = rulesetIds.flatMap((ruleset) => {
  const { players, expansions } = rulesetOf(ruleset);
  const joined = { ruleset, ...(expansions.length > 0 && { expansions }) };
  const { challenges } = rulesetOf(createGame({ ...joined, players: 2, seed: 0 }));
  return [
    { ruleset, players: players[0] },
    withChallenges({ ...joined, players: players.at(-1) }, challenges),
    ...(challenges.length > 2
      ? [withChallenges({ ...joined, players: players[0] }, challenges.toReversed())]
      : []),
  ];
});

/** Options, less the seed, of every box, of baselines and of variants. */
export const OTHER_GAMES = [
  ...BOXES,
  { ruleset: 'on-the-brink', players: ['field-operative', 'archivist', 'epidemiologist', 'troubleshooter'] },
  { ruleset: 'in-the-lab', players: ['pilot', 'field-director', 'virologist', 'local-liaison'] },
  {
    ruleset: 'state-of-emergency',
    challenges: ['superbug'],
    players: ['colonel', 'first-responder', 'gene-splicer', 'pharmacist'],
  },
  { players: ['none', 'none', 'medic'], epidemics: 0 },
  { players: 2, variant: { cardsPerDraw: 3 } },
  { ruleset: 'custom', variant: ISLES, players: ['random'] },
  { ruleset: 'custom', variant: { ...ISLES, extends: 'in-the-lab' }, challenges: ['lab'], players: 2 },
  { ruleset: 'hot-zone-north-america', variant: { actionsPerTurn: 2, handLimit: 3 }, players: 3 },
];

const played = new Map();

/** Every state of one game, in which sensible and random actions alternate. Each is played once for all tests. */
export function mixedPlay(options) {
  if (played.has(options)) return played.get(options);
  const seed = OTHER_GAMES.indexOf(options);
  const bots = [greedyBot(seed), randomBot(seed)];
  const states = [createGame({ ...options, seed })];
  for (let [state] = states; !state.outcome; states.push(state))
    state = apply(state, bots[state.tick % 2].choose(state));
  played.set(options, states);
  return states;
}

/** Every state of one game of each. */
export function otherStates() {
  return OTHER_GAMES.flatMap(mixedPlay);
}
