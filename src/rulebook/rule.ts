import type { BrinkRuleId, CoreRuleId, RuleId } from '../model/rule-ids.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { Known } from '../model/wide.js';
import type { Example } from './examples/example.js';

/**
 * What a rule rests on.
 *
 * - `rulebook`: the published rules. For Hot Zone, whose rulebook was not available, that means a published
 *   summary, the printed cards, or several sources that agree. On the Brink's was not available either: its
 *   rules are known through a detailed fan guide and a separate rules audit.
 * - `ruling`: the published rules leave the point open, and this library decides it.
 * - `unconfirmed`: a rule of Hot Zone or On the Brink that rests on one fan source or on an assumption.
 * - `house-rule`: a published variation, off unless the game's `houseRules` name it.
 */
export type Basis = 'rulebook' | 'ruling' | 'unconfirmed' | 'house-rule';

/** One entry of the catalog: plain, frozen JSON. */
export interface Rule<R extends GameId = RulesetId> {
  /** Never changes, and is what refusals and effects cite. Its first part is the topic. */
  readonly id: RuleId;
  /** A short English heading. */
  readonly title: string;
  /** The rule in plain English text. Its wording may improve in any release. */
  readonly text: string;
  /** The games that it is written for. On the Brink and custom games also follow the game that they build on. */
  readonly rulesets: readonly R[];
  /** What it rests on. Where its parts differ, this is the least certain one, and `text` says which that is. */
  readonly basis: Basis;
  /** Rules that complete it, or that take its place in another game. */
  readonly related: readonly RuleId[];
  /** At least one for each of its rulesets. */
  readonly examples: readonly Example<R>[];
}

/** A rule as it is written down, under its id. */
export type Entry = Omit<Rule<Known>, 'id' | 'related'> & Partial<Pick<Rule, 'related'>>;

/** An entry for every one of `Id` that is, or begins with, one of `Topic`, and for no other. */
export type Entries<Topic extends string, Id extends RuleId = CoreRuleId> = Readonly<
  Record<Extract<Id, Topic | `${Topic}.${string}`>, Entry>
>;

export type BrinkEntries<Topic extends string> = Entries<Topic, BrinkRuleId>;
