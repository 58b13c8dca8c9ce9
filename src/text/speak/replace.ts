/** A letter of a script that puts spaces between words. */
const SPACED = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{sc=Arabic}\\p{sc=Hebrew}]';

/** Replaces whole names in finished text, the longest first, and never within a replacement. */
export function replaceNames(text: string, replacements: ReadonlyMap<string, string>): string {
  const names = [...replacements.keys()].filter((name) => name && text.includes(name));
  if (names.length === 0) return text;
  const choices = names
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(`(?<!${SPACED})(?:${choices.join('|')})(?!${SPACED})`, 'gu');
  return text.replace(pattern, (name) => replacements.get(name) ?? name);
}
