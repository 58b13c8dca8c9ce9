// What the planner knows of each game that the model plays, beside its rules.
import type { Game } from '../compact/game.js';
import type { TrainedGame } from './weights/index.js';

export interface Profile {
  /** Whose weights rate it. A variant or a custom board has those of the game that it builds on. */
  readonly weights: TrainedGame;
  /** What a race's samples are divided by, so that a game at the default effort keeps within 35,000 units. */
  readonly cost: number;
  /** What is added to an effort's own bonus, where those weights rate this game too high or too low. */
  readonly logOddsBonus: number;
}

const BASE: Profile = { weights: 'base', cost: 1, logOddsBonus: 0 };
const HOT_ZONE: Profile = { weights: 'hot-zone-north-america', cost: 1, logOddsBonus: 0 };
const BRINK: Profile = { weights: 'on-the-brink', cost: 1.4, logOddsBonus: 0 };
const VIRULENT: Profile = { weights: 'on-the-brink', cost: 1.45, logOddsBonus: 0 };
const MUTATION: Profile = { weights: 'on-the-brink', cost: 2.6, logOddsBonus: -0.07 };

export function profileOf({ board, box }: Game): Profile {
  if (!box) return board.building ? BASE : HOT_ZONE;
  if (board.diseases > board.colors) return MUTATION;
  return board.ruleset.strainCards.length > 0 ? VIRULENT : BRINK;
}
