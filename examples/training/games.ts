import { createGame, type Difficulty, type RulesetId, view } from '../../src/index.js';
import type { Random } from '../../src/bots/planner/futures.js';
import type { Model } from '../../src/bots/compact/model.js';
import { readTable } from '../../src/bots/compact/read.js';
import { rulesetById } from '../../src/games/lookup.js';

// Hard games teach the most, so they come up the most.
const PLAYERS = [2, 2, 2, 3, 3, 4, 4, 4, 4, 4] as const;
const DIFFICULTIES: readonly Difficulty[] = [
  'introductory',
  'standard',
  'standard',
  'heroic',
  'heroic',
  'heroic',
];

/** Deals a game to train on. Its seed starts with `training`, which keeps it apart from any that is measured. */
export function dealGame(ruleset: RulesetId, random: Random): Model {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const { events } = rulesetById(ruleset);
  const game = createGame({
    ruleset,
    seed: `training ${random()}`,
    players: pick(PLAYERS),
    difficulty: pick(DIFFICULTIES),
    events: random() < 0.15 ? events.filter(() => random() < 0.5) : [...events],
  });
  return readTable(view(game));
}
