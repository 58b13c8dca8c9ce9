import { rulesFrom } from '../engine/guard.js';
import type { RulesetSource } from '../engine/readers.js';
import type { GameId } from '../model/games.js';
import type { RuleId } from '../model/rule-ids.js';
import type { Dispute } from './dispute.js';
import { editionOf } from './edition.js';
import { en } from './languages/en/index.js';
import { readOptions, type LanguageOption, type RuleOptions } from './options.js';
import type { Rule } from './rule.js';

/** Every rule, ruling and house rule of every game, in English and in the order of a rulebook. */
export const rules: readonly Rule[] = editionOf(en).rules;

/** The usual table disputes of every game, in English and grouped by topic. */
export const disputes: readonly Dispute[] = editionOf(en).disputes;

/**
 * The rules of one game, named by its id, its table or its options, with that game's numbers and names. They are
 * those of every box in play. Where two differ, the expansion's wins.
 */
export function rulesOf(game: RulesetSource<GameId>, options?: LanguageOption): readonly Rule[];
/** The same in English. */
export function rulesOf(game: RulesetSource<GameId>): readonly Rule[];
export function rulesOf(game: RulesetSource<GameId>, options?: LanguageOption): readonly Rule[] {
  return editionOf(readOptions('language', options).language, rulesFrom(game)).rules;
}

/**
 * The rule that a refusal or an effect cites. Pass the table as `ruleset`, and its text has that game's numbers
 * and names. A rule that the game does not have reads as it does with no game.
 */
export function ruleById(id: RuleId, options?: RuleOptions): Rule;
/** The rule with this id, if there is one: for an id from a link, or from a later release. */
export function ruleById(id: string, options: RuleOptions | undefined): Rule | undefined;
/** The same in English, for no one game. */
export function ruleById(id: string): Rule | undefined;
export function ruleById(id: string, options?: RuleOptions): Rule | undefined {
  const { language, game } = readOptions('rule', options);
  return editionOf(language, game).byId.get(id) ?? editionOf(language).byId.get(id);
}

/** The table disputes in any language: those of one game, or with no `ruleset` all of them. */
export function listDisputes(options?: RuleOptions): readonly Dispute[] {
  const { language, game } = readOptions('rule', options);
  return editionOf(language, game).disputes;
}
