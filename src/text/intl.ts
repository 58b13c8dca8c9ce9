/** "a, b and c", as the language writes it. */
export function listIn(tag: string, items: readonly string[]): string {
  return new Intl.ListFormat(tag).format(items);
}

/** "a, b or c", as the language writes it. */
export function choiceIn(tag: string, items: readonly string[]): string {
  return new Intl.ListFormat(tag, { type: 'disjunction' }).format(items);
}

/** Whether a noun after `count` is singular: in French it is after 0, in English it is not. */
export function isSingularIn(tag: string, count: number): boolean {
  return new Intl.PluralRules(tag).select(count) === 'one';
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
