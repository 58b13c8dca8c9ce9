/**
 * The game: dealing, the reducer, readers of the table, saves and history.
 * @module pandemic-rules
 */
export type { Action, ActionsByType, Movement, MoveType } from './model/action.js';
export type { WorldCity } from './model/boxes/base.js';
export type { NorthAmericanCity } from './model/boxes/hot-zone-north-america.js';
export type { Cdc } from './model/boxes/cdc.js';
export type { Dish, Lab, Line, ResearchLine, SampleDish, SequenceCard } from './model/boxes/lab.js';
export type { InForce } from './model/in-force.js';
export type { Decision, DecisionKind, DecisionsByKind } from './model/decision.js';
export type {
  CubeCause,
  Effect,
  EffectType,
  EffectsByType,
  Protection,
  Remover,
  Transport,
} from './model/effect.js';
export {
  IllegalActionError,
  InvalidInputError,
  RulesError,
  type ErrorCode,
  type InputErrorCode,
} from './model/errors.js';
export { escapeControls } from './model/quote.js';
export type { Expected, Reason, Refusal, RefusalCode, RefusalParams, Who } from './model/refusal.js';
export type { RuleId } from './model/rule-ids.js';
export type {
  HiddenCardEffect,
  SeatEffect,
  SeatPlayer,
  SeatTable,
  SeatView,
  SeatViewOptions,
} from './model/seat.js';
export type {
  Cube,
  DiseaseStatus,
  GameState,
  LastingEvent,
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
  Turn,
} from './model/state.js';
export type {
  ActionType,
  BonusCard,
  Boxes,
  Challenge,
  City,
  Color,
  ColorCard,
  Crisis,
  Difficulty,
  EventCard,
  Expansion,
  GameId,
  Games,
  HandCard,
  Helper,
  HouseRule,
  InfectionCard,
  Keyed,
  PlayerCard,
  Role,
  RulesetId,
  StrainCard,
  ThreatCard,
} from './model/games.js';

export type { Board, BoardCity, Variant } from './model/variant.js';

export { gameIds, rulesetIds } from './model/ids.js';
export type { CityInfo, DifficultyInfo, Ruleset } from './model/ruleset.js';

export { advance, apply, step, tryApply, type Advance, type Step } from './engine/apply.js';
export { actorOf, actors, check, legalActions, type Sender, type Verdict } from './engine/check.js';
export type { Choice, ChoiceStart, ChoiceValues, Choices, Part, Progress } from './model/choices.js';
export { choices } from './engine/choices/choices.js';
export { consentOf } from './engine/choices/consent.js';
export {
  cardsToCure,
  cityOf,
  cubesAt,
  decision,
  distance,
  handLimit,
  inForce,
  isRuleset,
  rulesetOf,
  type RulesetSource,
  type TableFacts,
} from './engine/readers.js';
export { infectionRate } from './engine/infection-rate.js';
export { seatEffects, seatView } from './engine/seat.js';
export { view, type View } from './engine/view.js';

export { createPosition } from './setup/create-position.js';
export { createGame, parseOptions, type GameOptions } from './setup/options.js';
export type { Position, PositionPlayer } from './setup/position.js';
export { parseAction } from './parsers/action.js';
export { isForced } from './history/forced.js';
export { createHistory, redo, stepHistory, toRecord, undo } from './history/history.js';
export type { GameHistory, HistoryEntry, HistoryStep } from './history/history.js';
export { canRedo, canUndo, type RedoOptions, type Timeline, type UndoOptions } from './history/timeline.js';
export { parseRecord, replay, type GameRecord } from './history/record.js';
export type { GameSource } from './history/source.js';
export { toPosition } from './setup/to-position.js';
export { parseVariant } from './parsers/variant.js';
export { parseState, parseTable } from './parsers/state.js';
