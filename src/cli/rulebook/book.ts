import { rulesetIds, rulesetOf, type GameId, type RulesetId, type Table } from 'pandemic-rules';
import {
  ruleById,
  rules,
  rulesOf,
  type Rule,
  type RulebookLanguage,
  type RuleOptions,
} from 'pandemic-rules/rulebook';
import { de } from 'pandemic-rules/rulebook/de';
import { fa } from 'pandemic-rules/rulebook/fa';
import { fr } from 'pandemic-rules/rulebook/fr';
import { ja } from 'pandemic-rules/rulebook/ja';
import type { Language } from 'pandemic-rules/text';
import { en } from '../../rulebook/languages/en/index.js';
import type { PhraseKey } from '../../rulebook/languages/en/phrases.js';
import { boxName, listOf, phrase, type Values } from '../../rulebook/messages.js';

/** The rules of one game or of every box, with the words of one language. Every string in it is plain text. */
export interface Book {
  /** Absent for every box. */
  readonly table?: Table<GameId>;
  readonly boxes: readonly RulesetId[];
  readonly rules: readonly Rule[];
  readonly text: Language;
  readonly language: RulebookLanguage;
  /** The same game and language, for the library. */
  readonly options: RuleOptions;
  say(key: PhraseKey, values?: Values): string;
  list(items: readonly (string | number)[]): string;
  boxNames(ids: readonly GameId[]): string;
}

export function openBook(text: Language, table?: Table<GameId>): Book {
  const language = [de, fa, fr, ja].find(({ tag }) => tag === text.tag) ?? en;
  return {
    table,
    boxes: table ? rulesetOf(table).boxes : rulesetIds,
    rules: table ? rulesOf(table, { language }) : rules.map(({ id }) => ruleById(id, { language })),
    text,
    language,
    options: { ruleset: table, language },
    say: (key, values) => phrase(language, key, values),
    list: (items) => listOf(language, items),
    boxNames: (ids) =>
      listOf(
        language,
        ids.map((id) => boxName(language, id)),
      ),
  };
}

/** Those of a rule's boxes that are in the book. */
export function boxesOf(book: Book, { rulesets }: Rule): string {
  return book.boxNames(rulesets.filter((box) => book.boxes.includes(box)));
}
