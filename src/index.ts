/**
 * The game: dealing, the reducer, readers of the table, saves and history.
 * @module pandemic-rules
 */
export type { Action, ActionsByType, Movement } from './model/action.js';
export type * from './model/brink.js';
export type { Decision, DecisionKind } from './model/decision.js';
export type * from './model/effect.js';
export {
  IllegalActionError,
  InvalidInputError,
  RulesError,
  type ErrorCode,
  type InputErrorCode,
} from './model/errors.js';
export { escapeControls } from './model/quote.js';
export type * from './model/refusal.js';
export type * from './model/rule-ids.js';
export type * from './model/seat.js';
export type {
  BrinkTurn,
  Cube,
  DiseaseStatus,
  GameState,
  LossReason,
  OpenForecast,
  Outcome,
  Phase,
  Player,
  PlayerPile,
  Removed,
  Secret,
  Settings,
  Strain,
  Table,
  TravelBan,
  Turn,
} from './model/state.js';
export type * from './model/games.js';

export type { BrinkExtras, Extra, Extras, NoExtras } from './model/extras.js';
export type { Board, BoardCity, Variant } from './model/variant.js';

export { gameIds, rulesetIds } from './model/ids.js';
export type { CityInfo, DifficultyInfo, Ruleset } from './model/ruleset.js';

export { advance, apply, step, tryApply, type Advance, type Step } from './engine/apply.js';
export { actorOf, actors, check, legalActions, type Sender, type Verdict } from './engine/check.js';
export type * from './model/choices.js';
export { choices } from './engine/choices/choices.js';
export { consentOf } from './engine/choices/consent.js';
export * from './engine/readers.js';
export { seatEffects, seatView } from './engine/seat.js';
export { view, type View } from './engine/view.js';

export { createPosition } from './setup/create-position.js';
export { createGame, type GameOptions } from './setup/options.js';
export type { Position, PositionPlayer } from './setup/position.js';
export { parseAction } from './parsers/action.js';
export * from './history/history.js';
export { parseRecord, replay, type GameRecord } from './history/record.js';
export type { GameSource } from './history/source.js';
export { toPosition } from './setup/to-position.js';
export { parseVariant } from './parsers/variant.js';
export { parseState, parseTable } from './parsers/state.js';
