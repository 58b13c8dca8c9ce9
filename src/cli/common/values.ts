// Readers of a flag's value, for commander.
import { InvalidArgumentError, Option } from 'commander';
import type { PlannerEffort } from 'pandemic-rules/bots';

/** "Operations Expert" is operations-expert. */
export function toId(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, '-');
}

/** Ids with commas between them, added to those of the same flag before. The word `none` is the empty list. */
export function toIds(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...(toId(text) === 'none' ? [] : text.split(',').map(toId).filter(Boolean))];
}

export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const number = /^\d{1,15}$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= least && number <= (most ?? Infinity)) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${least}${most ? ` to ${most}` : ''}.`);
  };
}

/** A flag that takes one of some words, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(toId(text))) return toId(text);
    throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.`);
  });
}

export function effortOption(): Option {
  const efforts: PlannerEffort[] = ['low', 'medium', 'high'];
  return choiceOption('--effort <level>', 'how hard the bot thinks', efforts).default('medium');
}

const LOOSELY = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Whether two names differ only in case, accents, spaces and punctuation. */
export function isSameName(one: string, other: string): boolean {
  return LOOSELY.compare(one, other) === 0;
}
