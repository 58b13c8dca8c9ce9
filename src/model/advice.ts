// What the planner tells a player. It is plain data: a `Language` puts the reasons into words.
import type { Action } from './action.js';
import type { City, Color, GameId, Role } from './games.js';
import type { Table } from './state.js';

/** The shape of each reason for a plan, by its `type`. */
export interface PlanReasonsByType<R extends GameId = 'base'> {
  /** Wins the game. */
  win: { readonly type: 'win' };
  /** Discovers a cure. */
  cure: { readonly type: 'cure'; readonly color: Color<R> };
  /** Eradicates a disease. */
  eradicate: { readonly type: 'eradicate'; readonly color: Color<R> };
  /** Keeps a city with three cubes from breaking out: by taking a cube, by a shield, or by holding back its card. */
  'prevent-outbreak': { readonly type: 'prevent-outbreak'; readonly city: City<R>; readonly color: Color<R> };
  /** Brings a player their `count`th card of an uncured color. */
  'gather-card': {
    readonly type: 'gather-card';
    readonly player: number;
    readonly role: Role<R>;
    readonly color: Color<R>;
    readonly count: number;
  };
  /** Takes `count` cubes of a color off the board. */
  'remove-cubes': { readonly type: 'remove-cubes'; readonly color: Color<R>; readonly count: number };
  /** Puts a research station in a city. */
  'build-station': { readonly type: 'build-station'; readonly city: City<R> };
  /** Leaves a pawn in a city where a card of an uncured color can change hands later. */
  'prepare-share': { readonly type: 'prepare-share'; readonly city: City<R> };
  /** Brings a player who holds the cards for a cure nearer to a research station. */
  'approach-station': { readonly type: 'approach-station'; readonly color: Color<R> };
  /** Brings a pawn nearer to a city with two or three cubes. */
  'approach-cubes': { readonly type: 'approach-cubes'; readonly city: City<R> };
  /** Makes the coming infections fewer or milder, with an event. */
  'ease-infections': { readonly type: 'ease-infections' };
  /** It puts a quarantine marker on a city, or turns one to show more. */
  quarantine: { readonly type: 'quarantine'; readonly city: City<R> };
  /** It leaves less to do in the lab. */
  'advance-research': { readonly type: 'advance-research' };
  /** The players end with more doses of vaccine. */
  'collect-vaccine': { readonly type: 'collect-vaccine' };
}

/** One thing that a plan achieves. */
export type PlanReason<R extends GameId = 'base'> = PlanReasonsByType<R>[keyof PlanReasonsByType];

/** A way to go on from a table, as `bestPlans` gives it. */
export interface RatedPlan<R extends GameId = 'base'> {
  /** During a turn, the actions up to the draw. At any other decision, the one answer. Never empty. */
  readonly plan: Action<R>[];
  /** The estimated chance, from 0 to 1, that the planner wins if it goes on this way. */
  readonly winChance: number;
  /** What the plan achieves, the most important first and none twice. Empty if it only lets the game go on. */
  readonly reasons: PlanReason<R>[];
}

/** What `reviewGame` reads of a game at a real table. A `Journal` is one. */
export interface FollowedGame<R extends GameId = 'base'> {
  /** The table now. */
  readonly table: Table<R>;
  /** Each entry that led there, oldest first, with the tables before and after it. */
  readonly past: readonly {
    readonly entry: object;
    readonly before: Table<R> | null;
    readonly after: Table<R>;
  }[];
}

/** One turn of a game, as `reviewGame` weighs it against the planner's own. */
export interface ReviewedTurn<R extends GameId = 'base'> {
  /** The turn's number. */
  readonly turn: number;
  /** The seat whose turn it was. */
  readonly player: number;
  /** How many of the record's actions, or of the steps in a journal's `past`, came before the turn. */
  readonly index: number;
  /** What was played up to the draw. */
  readonly played: RatedPlan<R>;
  /** What the planner would have played. */
  readonly best: RatedPlan<R>;
  /** The chance to win that the turn gave up: `best.winChance` less `played.winChance`. At least 0.01. */
  readonly cost: number;
}
