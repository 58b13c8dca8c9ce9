import type { RulesetId } from '../model/games.js';
import type { RuleId } from '../model/rule-ids.js';
import type { Example } from './examples/example.js';
import type { CHAPTERS } from './languages/en/chapters.js';

/**
 * What a rule rests on.
 *
 * - `rulebook`: the published rules. Only the base game's rulebook was available. For the other boxes this means
 *   the printed cards, a published summary or a detailed guide.
 * - `ruling`: the published rules leave the point open, and this library decides it.
 * - `unconfirmed`: it rests on one fan source, or on an assumption.
 * - `house-rule`: a published variation, off unless the game's `houseRules` name it.
 */
export type Basis = 'rulebook' | 'ruling' | 'unconfirmed' | 'house-rule';

/** A part of the rulebook, such as `roles`. Later releases may add some. */
export type Chapter = keyof typeof CHAPTERS;

/** One entry of the catalog: plain, frozen JSON. */
export interface Rule {
  /** Never changes, and is what refusals and effects cite. Its first part is the topic. */
  readonly id: RuleId;
  /** The part of the rulebook that has it. */
  readonly chapter: Chapter;
  /** A short heading. */
  readonly title: string;
  /** The rule in plain text. Its wording may improve in any release. */
  readonly text: string;
  /** The boxes that bring it. It also holds in every game that builds on one of them. */
  readonly rulesets: readonly RulesetId[];
  /** What it rests on. Where its parts differ, this is the least certain one, and `text` says which that is. */
  readonly basis: Basis;
  /** Rules that complete it, or that take its place in another game. */
  readonly related: readonly RuleId[];
  /** At least one for each of its `rulesets`, played in the game as it comes in that box. */
  readonly examples: readonly Example[];
}
