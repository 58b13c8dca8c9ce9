// Holds a translation against the English.
import { findRules } from '../../../src/rulebook/index.js';
import * as ENGLISH_NUMBERS from '../languages/en/numbers.js';
import { numbersIn, shapeOf, unmatched } from './shape.js';
import { ENGLISH, stampOf, unitsOf } from './units.js';

export function missing({ language }): string[] {
  const units = unitsOf(language);
  return [...ENGLISH.keys()].filter((key) => !units.has(key));
}

/** The units that were never stamped, or whose English has changed since. */
export function stale({ language, stamps }): string[] {
  return [...unitsOf(language).keys()].filter((key) => ENGLISH.has(key) && stamps[key] !== stampOf(key));
}

function* differences(english: string, message: string, numbers): Generator<string> {
  const wanted = shapeOf(english);
  let found;
  try {
    found = shapeOf(message);
  } catch (error) {
    return yield `is not a well-formed message (${error.message})`;
  }
  if (found.slots.join() !== wanted.slots.join())
    yield `has the placeholders [${found.slots.join(' ')}], and the English [${wanted.slots.join(' ')}]`;
  const [ours, theirs] = [numbersIn(found.words, numbers), numbersIn(wanted.words, ENGLISH_NUMBERS)];
  for (const number of unmatched(theirs, ours)) yield `lacks the number ${number}`;
  for (const number of unmatched(ours, theirs)) yield `adds the number ${number}`;
}

/** A line for each number or placeholder that differs from the English, and for each unit that the English lacks. */
export function faults({ language, numbers }): string[] {
  return [...unitsOf(language)].flatMap(([key, messages]) => {
    const english = ENGLISH.get(key);
    if (!english) return `${key} does not exist in English`;
    if (english.length !== messages.length)
      return `${key} has ${messages.length - 2} titles of examples, and the English ${english.length - 2}`;
    return messages.flatMap((message, index) =>
      [...differences(english[index], message, numbers)].map((fault) => `${key} ${fault}: ${message}`),
    );
  });
}

/** The questions that find none of their rules among the first `limit`. */
export function unanswered({ language }, questions, limit = 3) {
  return questions.filter(
    ([question, ...ids]) => !findRules(question, { language, limit }).some(({ id }) => ids.includes(id)),
  );
}
