// What a message and its translation must share.
import { IntlMessageFormat } from 'intl-messageformat';

const [LITERAL, ARGUMENT, SELECT, PLURAL, POUND] = [0, 1, 5, 6, 7];

/** The plain words of a message, and the values that it shows. Of a plural's forms, `other` speaks for all. */
function* partsOf(elements, counted?) {
  for (const { type, value, options } of elements) {
    if (type === LITERAL) yield { words: value };
    else if (type === POUND) yield { slot: `{${counted}, number}` };
    else if (type === PLURAL) {
      const exact = Object.keys(options).filter((form) => form.startsWith('='));
      for (const form of exact) yield { slot: `{${value} ${form}}` };
      yield* partsOf(options.other.value, value);
    } else if (type === SELECT) {
      for (const [choice, option] of Object.entries(options)) {
        yield { slot: `{${value}, select, ${choice}}` };
        yield* partsOf(option.value, counted);
      }
    } else yield { slot: type === ARGUMENT ? `{${value}}` : `{${value}, number}` };
  }
}

/** Throws if the message is not well formed. */
export function shapeOf(message: string): { words: string; slots: string[] } {
  const parts = message.split(/<\/?each>/).flatMap((span, index) => {
    const ast = new IntlMessageFormat(span, 'en', undefined, { ignoreTag: true }).getAst();
    return [...partsOf(ast)].map((part) => (part.slot && index % 2 ? { slot: `<each>${part.slot}` } : part));
  });
  return {
    words: parts.map(({ words }) => words ?? '').join(' … '),
    slots: [...new Set(parts.flatMap(({ slot }) => slot ?? []))].sort(),
  };
}

/** A letter of a script that puts spaces between its words. */
const LETTER = String.raw`[\p{L}--[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}]]`;

const compiled = new Map<string, RegExp>();

function wholeWord(pattern: string): RegExp {
  if (!compiled.has(pattern))
    compiled.set(pattern, new RegExp(`(?<!${LETTER})(?:${pattern})(?!${LETTER})`, 'gv'));
  return compiled.get(pattern);
}

/** The numbers above one in some words, be they digits or spelt out. "One" is an article too often to be counted. */
export function numbersIn(words: string, { EXACT, LOOSE }): { exact: number[]; loose: number[] } {
  let rest = words.toLowerCase().replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const take = (pattern: RegExp): string[] => {
    const found = rest.match(pattern) ?? [];
    rest = rest.replace(pattern, ' ');
    return found;
  };
  const spelt = (patterns): number[] =>
    Object.entries(patterns).flatMap(([number, pattern]) =>
      take(wholeWord(pattern)).map(() => Number(number)),
    );
  const loose = spelt(LOOSE);
  const exact = [...spelt(EXACT), ...take(/\d+/g).map(Number)];
  return { exact: exact.filter((number) => number > 1), loose };
}

/** The exact numbers of one side that the other side has no word for. */
export function unmatched({ exact }, other): number[] {
  const left = [...other.exact, ...other.loose];
  return exact.filter((number) => {
    const index = left.indexOf(number);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}
