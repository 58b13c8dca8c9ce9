import type { RuleId } from '../model/rule-ids.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { Example } from './example.js';

/**
 * What a rule rests on.
 *
 * - `rulebook`: the published rules. For Hot Zone, whose rulebook was not available, that means a published
 *   summary, the printed cards, or several sources that agree.
 * - `ruling`: the published rules leave the point open, and this library decides it.
 * - `unconfirmed`: a Hot Zone rule that rests on one fan implementation or on an assumption.
 * - `house-rule`: a published variation, off unless the game's `houseRules` name it.
 */
export type Basis = 'rulebook' | 'ruling' | 'unconfirmed' | 'house-rule';

/** One entry of the catalog: plain, frozen JSON. */
export interface Rule {
  /** Never changes, and is what refusals and effects cite. Its first part is the topic. */
  readonly id: RuleId;
  /** A short English heading. */
  readonly title: string;
  /** The rule in plain English text. Its wording may improve in any release. */
  readonly text: string;
  /** The games in which it holds. */
  readonly rulesets: readonly RulesetId[];
  /** What it rests on. Where its parts differ, this is the least certain one, and `text` says which that is. */
  readonly basis: Basis;
  /** Rules that complete it, or that take its place in another game. */
  readonly related: readonly RuleId[];
  /** At least one for each of its rulesets. */
  readonly examples: readonly Example[];
}

/** A rule as it is written down, under its id. */
export type Entry = Omit<Rule, 'id' | 'related'> & Partial<Pick<Rule, 'related'>>;

/** An entry for every id that is, or begins with, one of `Topic`, and for no other. */
export type Entries<Topic extends string> = Readonly<
  Record<Extract<RuleId, Topic | `${Topic}.${string}`>, Entry>
>;
