import leven from 'leven';
import { findRules, ruleById, type Rule } from 'pandemic-rules/rulebook';
import { UsageError } from '../common/mistakes.js';
import { boxesOf, type Book } from './book.js';
import { code, text } from './markdown.js';

export type AnswerFormat = 'text' | 'markdown' | 'json';

const LIKE_AN_ID = /^[a-z]+(\.[a-z-]+)+$/;

/** An id gives its rule, and the start of some ids, such as `role.medic`, all of theirs. */
function byId(book: Book, id: string): Rule[] {
  const exact = book.rules.filter((rule) => rule.id === id);
  const found = exact.length > 0 ? exact : book.rules.filter((rule) => rule.id.startsWith(`${id}.`));
  if (found.length > 0) return found;
  const elsewhere = ruleById(id);
  if (elsewhere)
    throw new UsageError(`${id} is a rule of ${elsewhere.rulesets.join(' and ')}, and not of this game`);
  const [likely] = book.rules.map((rule) => rule.id).sort((a, b) => leven(a, id) - leven(b, id));
  throw new UsageError(`no rule has the id ${id} (the nearest is ${likely})`);
}

function lookUp(book: Book, question: string, limit: number): Rule[] {
  const id = question.trim().toLowerCase();
  if (LIKE_AN_ID.test(id)) return byId(book, id);
  const found = findRules(question, { ...book.options, limit });
  if (found.length > 0) return found;
  throw new Error(`no rule has any word of that question, which was read as "${book.text.tag}" (see --lang)`);
}

export function answer(
  book: Book,
  question: string,
  { format, limit }: { format: AnswerFormat; limit: number },
): string {
  const found = lookUp(book, question, limit);
  if (format === 'json') return JSON.stringify(found, null, 2);
  const told = found.map((rule) => {
    const marks = `${book.say(`basis.${rule.basis}`)} · ${boxesOf(book, rule)}`;
    return format === 'text'
      ? `${rule.title}\n${rule.text}\n${rule.id} · ${marks}`
      : `### ${text(rule.title)}\n\n${text(rule.text)}\n\n${code(rule.id)} · ${text(marks)}`;
  });
  return told.join('\n\n');
}
