import { rulesetOf } from '../../../engine/readers.js';
import { view } from '../../../engine/view.js';
import { createGame, type GameOptions } from '../../../setup/options.js';
import type { Model } from '../../compact/model.js';
import { readTable } from '../../compact/read.js';
import type { Random } from '../futures.js';
import type { TrainedGame } from '../weights/index.js';

// Hard games teach the most, so they come up the most.
const PLAYERS = [2, 2, 2, 3, 3, 4, 4, 4, 4, 4] as const;
const DIFFICULTIES = ['introductory', 'standard', 'standard', 'heroic', 'heroic', 'heroic'] as const;

const BRINK_PLAYERS = [2, 3, 4, 4, 4, 4, 5] as const;
const BRINK_DIFFICULTIES = ['standard', 'standard', 'standard', 'heroic', 'heroic', 'legendary'] as const;
const CHALLENGES = [
  [],
  [],
  ['virulent-strain'],
  ['virulent-strain'],
  ['mutation'],
  ['mutation'],
  ['mutation'],
  ['virulent-strain', 'mutation'],
] as const;

/** Deals a game to train on. Its seed starts with `training`, which keeps it apart from any that is measured. */
export function dealGame(ruleset: TrainedGame, random: Random): Model {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const seed = `training ${random()}`;
  const { events } = rulesetOf(ruleset);
  const options: GameOptions<TrainedGame> =
    ruleset === 'on-the-brink'
      ? {
          ruleset,
          seed,
          players: pick(BRINK_PLAYERS),
          difficulty: pick(BRINK_DIFFICULTIES),
          challenges: pick(CHALLENGES),
        }
      : {
          ruleset,
          seed,
          players: pick(PLAYERS),
          difficulty: pick(DIFFICULTIES),
          events: random() < 0.15 ? events.filter(() => random() < 0.5) : [...events],
        };
  return readTable(view(createGame(options)));
}
