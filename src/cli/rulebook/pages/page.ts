import type { RuleId } from 'pandemic-rules';
import { ruleById, type Basis, type Rule } from 'pandemic-rules/rulebook';
import type { Book } from '../book.js';
import { code, text } from '../markdown.js';

export interface Page {
  /** Its file's name, less the extension. */
  readonly name: string;
  /** Plain text. */
  readonly title: string;
  /** Paragraphs, headings, lists and tables, as Markdown. */
  readonly blocks: readonly string[];
}

/** A book that is being made into pages. */
export interface Site extends Book {
  /** That of the pages' files, for links between them. */
  readonly extension: 'md' | 'html';
  /** The anchor at which links to a rule aim. */
  anchorOf(rule: Rule): string;
  /** The SVG of each picture that a page has shown, by its path. */
  readonly pictures: Map<string, string>;
}

/** A link to a rule, or its bare id if the book does not have it. */
export function link(site: Site, id: RuleId, label = code(id)): string {
  const rule = ruleById(id, site.options);
  if (!site.rules.includes(rule)) return label;
  return `[${label}](${rule.chapter}.${site.extension}#${site.anchorOf(rule)})`;
}

/** Keeps a picture, and gives the Markdown that shows it. */
export function image(site: Site, name: string, description: string, svg: string): string {
  site.pictures.set(`pictures/${name}.svg`, svg);
  return `![${text(description)}](pictures/${name}.svg)`;
}

/** Whatever is not a published rule stands out. */
export function mark(book: Book, basis: Basis): string {
  const name = text(book.say(`basis.${basis}`));
  return basis === 'rulebook' ? name : `**${name}**`;
}

/** Marks what the language lacks as English, for its direction and for screen readers. */
export function englishUnless(translated: unknown, markup: string): string {
  return translated ? markup : `<span lang="en" dir="ltr">${markup}</span>`;
}

export function wordsOf(book: Book, rule: Rule, part: 'title' | 'text'): string {
  return englishUnless(book.language.rules[rule.id], text(rule[part]));
}
