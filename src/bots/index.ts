/**
 * The kit for bot builders: fast simulation, sampling of the hidden cards, encodings and ready bots.
 * @module pandemic-rules/bots
 */
export { sample } from './sample.js';
export { Simulator } from './simulator.js';
export { epidemicOdds, infectionOdds } from './odds.js';
export { stateKey } from './state-key.js';

export { actionSpace, type ActionSpace, type EncodingOptions } from './encoding/action-space.js';
export type { LayoutAxis, LayoutBlock } from './encoding/layout.js';
export {
  observationLayout,
  observe,
  type ObservationBlock,
  type ObservationLayout,
} from './encoding/observe.js';

export { randomBot, type AsyncBot, type Bot, type UniversalBot } from './bot.js';
export { greedyBot } from './greedy/greedy-bot.js';

export { evaluate, type EvaluationOptions, type PositionEvaluationOptions } from './kit/evaluate.js';
export type { Evaluation, SeedRange, SeedResult } from './kit/evaluation.js';
export { compare, compareEvaluations, type Comparison } from './kit/compare.js';
export type { Interval } from './kit/statistics.js';
export { actionTool, type ActionTool } from './kit/action-tool.js';
export { isCity } from './kit/is-city.js';
export { routes, type Route } from './kit/routes.js';
export { macroActions, type MacroAction } from './kit/macro-actions.js';
export { rolloutBot } from './greedy/rollout-bot.js';
export type { FromPosition } from './kit/start.js';
export { team } from './kit/team.js';
export { mergeEvaluations } from './kit/merge-evaluations.js';
export {
  IllegalBotActionError,
  playGame,
  playGameAsync,
  type GameStart,
  type PlayedGame,
} from './kit/play-game.js';

export {
  type AdviceOptions,
  bestPlans,
  CompactGame,
  plannerBot,
  type PlannerBot,
  type PlannerEffort,
  type PlannerExplanation,
  type PlannerOptions,
  reviewGame,
  winChance,
} from './search.js';
export type {
  FollowedGame,
  PlanReason,
  PlanReasonsByType,
  RatedPlan,
  ReviewedTurn,
} from '../model/advice.js';
