// Fits words to a space. The reader's font is unknown, so widths are estimates for a bold sans serif.
import { sum } from '../geometry.js';

const EMS: readonly (readonly [letters: RegExp, width: number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[\s.,:;'’!|/()fijlrtIاآل-]/, 0.37],
  [/[mwMW@%]|[^\0-\u2e7f]/u, 1],
  [/\p{Lu}/u, 0.72],
  [/[سشصض]/, 0.9],
];

export function widthOf(words: string, size: number): number {
  return size * sum([...words].map((char) => EMS.find(([letters]) => letters.test(char))?.[1] ?? 0.6));
}

/** The words, or as many of their letters as fit before an ellipsis. */
export function shortened(words: string, size: number, most: number): string {
  if (widthOf(words, size) <= most) return words;
  let kept = '';
  for (const char of words) {
    if (widthOf(`${kept}${char}…`, size) > most) break;
    kept += char;
  }
  return `${kept.trimEnd()}…`;
}

/** One line if it fits, and otherwise two, broken at the space or hyphen nearest the middle. */
export function linesOf(words: string, size: number, most: number): string[] {
  if (widthOf(words, size) <= most) return [words];
  const fromMiddle = (index: number): number => Math.abs(index - words.length / 2);
  const [cut] = [...words.matchAll(/[ ・-](?=.)/g)]
    .map(({ index }) => index + 1)
    .sort((a, b) => fromMiddle(a) - fromMiddle(b));
  return cut ? [words.slice(0, cut).trimEnd(), words.slice(cut)] : [words];
}
