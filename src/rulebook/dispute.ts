import type { RuleId } from '../model/rule-ids.js';

/** A question that comes up at the table, with its answer: plain, frozen JSON. */
export interface Dispute {
  /** Never changes, and is the same in every language. */
  readonly id: string;
  /** A heading, shared by the disputes that belong together. */
  readonly topic: string;
  /** The question. */
  readonly question: string;
  /** The answer. It names a box where that differs. */
  readonly answer: string;
  /** The rules that settle it, the main one first. */
  readonly rules: readonly RuleId[];
}
