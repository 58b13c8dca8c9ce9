const LONGEST = 40;

/** Control characters, line separators and direction marks could rewrite the terminal that shows them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Makes a user's text safe for one line of a terminal or a log: each control character, line separator and
 * direction mark is written as its escape, such as `\u001b`. The messages of the library are safe already.
 */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Untrusted text, cut short and made safe for a one-line message. */
export function printable(text: string): string {
  return escapeControls(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
}

/** Any value as a short, printable token in no particular language. It runs none of the value's code. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value)}"`;
  if (typeof value === 'function') return '() => …';
  if (typeof value === 'bigint') return `${printable(String(value))}n`;
  if (typeof value !== 'object' || value === null) return printable(String(value));
  return Array.isArray(value) ? '[…]' : '{…}';
}

export function isPrintable(text: string): boolean {
  return escapeControls(text) === text;
}
