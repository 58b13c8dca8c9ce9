import type { Game } from '../../compact/game.js';
import { Evaluator } from '../evaluator.js';
import { NETWORK as BASE_NETWORK, SCORE as BASE_SCORE } from './base.js';
import { NETWORK as HOT_ZONE_NETWORK, SCORE as HOT_ZONE_SCORE } from './hot-zone-north-america.js';
import { unpack } from './packing.js';

const TRAINED = {
  base: { score: BASE_SCORE, packed: BASE_NETWORK },
  'hot-zone-north-america': { score: HOT_ZONE_SCORE, packed: HOT_ZONE_NETWORK },
};

export type TrainedGame = keyof typeof TRAINED;

const evaluators: Partial<Record<TrainedGame, Evaluator>> = {};

/**
 * The evaluator of the game that a variant or a custom board builds on. Its weights are unpacked on first use.
 * Bots share it, since it keeps nothing from plan to plan.
 */
export function evaluatorOf({ board }: Game): Evaluator {
  const id = board.building ? 'base' : 'hot-zone-north-america';
  return (evaluators[id] ??= new Evaluator({
    score: TRAINED[id].score,
    network: unpack(TRAINED[id].packed),
  }));
}
