// The compact model and the planner. The build makes one module of them, in which their enums are plain numbers.
export { CompactGame } from './compact/compact-game.js';
export * from './planner/index.js';
