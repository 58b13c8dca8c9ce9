import type { Game } from '../../compact/game.js';
import { Evaluator, type Weights } from '../evaluator.js';
import { profileOf } from '../profiles.js';
import { NETWORK as BASE_NETWORK, SCORE as BASE_SCORE } from './base.js';
import { NETWORK as HOT_ZONE_NETWORK, SCORE as HOT_ZONE_SCORE } from './hot-zone-north-america.js';
import { NETWORK as BRINK_NETWORK, SCORE as BRINK_SCORE } from './on-the-brink.js';
import { unpack } from './packing.js';

const TRAINED = {
  base: { score: BASE_SCORE, packed: BASE_NETWORK },
  'hot-zone-north-america': { score: HOT_ZONE_SCORE, packed: HOT_ZONE_NETWORK },
  'on-the-brink': { score: BRINK_SCORE, packed: BRINK_NETWORK },
};

export type TrainedGame = keyof typeof TRAINED;

export function shippedWeights(game: TrainedGame): Weights {
  return { score: TRAINED[game].score, network: unpack(TRAINED[game].packed) };
}

const evaluators: Partial<Record<TrainedGame, Evaluator>> = {};

/** Its weights are unpacked on first use. Bots share it, since it keeps nothing from plan to plan. */
export function evaluatorOf(game: Game): Evaluator {
  const { weights } = profileOf(game);
  return (evaluators[weights] ??= new Evaluator(shippedWeights(weights)));
}
