const LONGEST = 40;

/** Control characters, line separators and direction marks could rewrite the terminal that shows them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Untrusted text, cut short and made safe for a one-line message. */
export function printable(text: string): string {
  const short = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return short.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Any value as a short, printable token in no particular language. It runs none of the value's code. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value)}"`;
  if (typeof value === 'function') return '() => …';
  if (typeof value === 'bigint') return `${printable(String(value))}n`;
  if (typeof value !== 'object' || value === null) return printable(String(value));
  return Array.isArray(value) ? '[…]' : '{…}';
}
