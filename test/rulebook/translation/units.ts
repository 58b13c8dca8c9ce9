// A unit is what is translated and stamped as one: a rule, a dispute or a phrase.
import { createHash } from 'node:crypto';
import { en } from '../../../src/rulebook/languages/en/index.js';

/** The messages of each unit that a language has, by the unit's key. Keywords are the language's own affair. */
export function unitsOf({ rules, disputes, phrases }): Map<string, string[]> {
  return new Map([
    ...Object.entries(rules).map(([id, { title, text, examples = [] }]) => [id, [title, text, ...examples]]),
    ...Object.entries(disputes).map(([id, { question, answer }]) => [`dispute.${id}`, [question, answer]]),
    ...Object.entries(phrases).map(([key, message]) => [`phrase.${key}`, [message]]),
  ]);
}

export const ENGLISH = unitsOf(en);

/** It changes whenever the unit's English does. */
export function stampOf(key: string): string {
  return createHash('sha256')
    .update(JSON.stringify(ENGLISH.get(key)))
    .digest('hex')
    .slice(0, 8);
}
