/**
 * The rule catalog: every rule of every game as data, under the ids that refusals and effects cite, each with
 * examples that can be replayed.
 *
 * @module pandemic-rules/rulebook
 */
export { ruleById, rules, rulesOf } from './catalog.js';
export type * from './examples/example.js';
export type { Basis, Rule } from './rule.js';
export { disputes, type Dispute } from './disputes.js';
export { findRules, type FindOptions } from './search/find-rules.js';
