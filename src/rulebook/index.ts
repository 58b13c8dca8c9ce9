/**
 * The rule catalog: every rule of every game as data, under the ids that refusals and effects cite, each with
 * examples that can be replayed. Each other language has an entry of its own, such as `pandemic-rules/rulebook/de`.
 *
 * @module pandemic-rules/rulebook
 */
export { disputes, listDisputes, ruleById, rules, rulesOf } from './catalog.js';
export type { Dispute } from './dispute.js';
export type {
  ActionStep,
  Example,
  ExampleStep,
  Facts,
  FactsStep,
  PartialEffect,
  PositionExample,
  RefusalStep,
  SetupExample,
} from './examples/example.js';
export type { DisputeWords, RulebookLanguage, RuleWords, SearchWords } from './language.js';
export type { FindOptions, LanguageOption, RuleOptions } from './options.js';
export type { Basis, Chapter, Rule } from './rule.js';
export { findRules } from './search/find-rules.js';
