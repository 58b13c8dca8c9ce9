// The compact model and the planner. The build makes one module of them, in which their enums are plain numbers.
export { CompactGame } from './compact/compact-game.js';
export { bestPlans, winChance } from './planner/advice.js';
export type { PlannerEffort } from './planner/efforts.js';
export { plannerBot, type PlannerBot, type PlannerExplanation } from './planner/index.js';
export type { AdviceOptions, PlannerOptions } from './planner/options.js';
export { reviewGame } from './planner/review.js';
