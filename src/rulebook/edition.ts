// The catalog as it reads for one game, or for all, in one language.
import { freeze } from 'immer';
import { memo } from '../model/collections.js';
import { rulesetIds } from '../model/ids.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { rulesetById } from '../rulesets/lookup.js';
import type { Dispute } from './dispute.js';
import { DISPUTES } from './entries/disputes.js';
import { ENTRIES } from './entries/index.js';
import type { RulebookLanguage } from './language.js';
import { en } from './languages/en/index.js';
import { phrase } from './messages.js';
import type { Rule } from './rule.js';
import { word } from './wording.js';

export interface Edition {
  readonly language: RulebookLanguage;
  readonly rules: readonly Rule[];
  readonly byId: ReadonlyMap<string, Rule>;
  readonly disputes: readonly Dispute[];
}

function gamesWith(id: RuleId, games: readonly AnyRuleset[]): AnyRuleset[] {
  return games.filter(({ boxes }) => ENTRIES[id].rulesets.some((box) => boxes.includes(box)));
}

function rulesIn(language: RulebookLanguage, among: readonly AnyRuleset[]): Rule[] {
  return (Object.keys(ENTRIES) as RuleId[]).flatMap((id) => {
    const games = gamesWith(id, among);
    if (games.length === 0) return [];
    const { chapter, rulesets, basis, related = [], values, ...entry } = ENTRIES[id];
    const translated = language.rules[id];
    const say = (message: string): string => word(message, translated ? language : en, games, values);
    const { title, text } = translated ?? entry;
    const examples = entry.examples.map((example, index) => ({
      ...example,
      title: translated?.examples?.[index] ?? example.title,
    }));
    return { id, chapter, title: say(title), text: say(text), rulesets, basis, related, examples };
  });
}

function disputesIn(language: RulebookLanguage, among: readonly AnyRuleset[]): Dispute[] {
  return Object.entries(DISPUTES).flatMap(([id, entry]) => {
    const games = gamesWith(entry.rules[0], among);
    if (games.length === 0) return [];
    const translated = language.disputes[id];
    const say = (message: string): string => word(message, translated ? language : en, games);
    const { question, answer } = translated ?? entry;
    return {
      id,
      topic: phrase(language, `topic.${entry.topic}`),
      question: say(question),
      answer: say(answer),
      rules: entry.rules.filter((rule) => gamesWith(rule, among).length > 0),
    };
  });
}

function editionFor(language: RulebookLanguage, games: readonly AnyRuleset[]): Edition {
  const rules = freeze(rulesIn(language, games), true);
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return { language, rules, byId, disputes: freeze(disputesIn(language, games), true) };
}

const ofAllBoxes = memo((language: RulebookLanguage) => editionFor(language, rulesetIds.map(rulesetById)));
const ofOneGame = memo((language: RulebookLanguage) =>
  memo((game: AnyRuleset) => editionFor(language, [game])),
);

/** Each edition is made once, and lives as long as its language and its game do. */
export function editionOf(language: RulebookLanguage, game?: AnyRuleset): Edition {
  return game ? ofOneGame(language)(game) : ofAllBoxes(language);
}
