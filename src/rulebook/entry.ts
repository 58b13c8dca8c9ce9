// A rule as it is written down. docs/contributing.md says how to add one.
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Values } from './messages.js';
import type { Chapter, Rule } from './rule.js';

/** Its `title` and `text` are messages over the values of `gameValues`, and over its own `values`. */
export interface Entry extends Pick<Rule, 'title' | 'text' | 'rulesets' | 'basis' | 'examples'> {
  /** How players speak of the rule, where its text has other words. Only the search reads these. */
  readonly keywords?: string;
  /** Numbers that only this rule derives from the game's. */
  readonly values?: (ruleset: AnyRuleset) => Values;
  readonly related?: readonly RuleId[];
}

export type Entries = { readonly [Id in RuleId]?: Entry };

export interface FiledEntry extends Entry {
  readonly chapter: Chapter;
}

/** Files entries under a chapter. */
export function chapter<T extends Entries>(name: Chapter, entries: T): Record<keyof T, FiledEntry> {
  const filed = Object.entries(entries).map(([id, entry]) => [id, { ...entry, chapter: name }]);
  return Object.fromEntries(filed);
}
