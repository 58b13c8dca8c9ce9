import type { Action, Table } from '../game/types';

/** What the page asks of the worker. The table holds no secret. */
export interface Question {
  readonly id: number;
  readonly table: Table;
  readonly wanted: 'hint' | 'move';
}

export interface Advice {
  /** What to do, starting now. */
  readonly plan: readonly Action[];
  /** The bot's own estimate. Only a hint has one. */
  readonly winChance?: number;
}

export interface Answer extends Advice {
  readonly id: number;
}
