import type { AnyColor, AnyPlayerCard } from '../../../model/wide.js';
import { isCrisis, isEvent } from '../../../games/lookup.js';
import { listIn } from '../../intl.js';
import type { Nameable } from '../../language.js';
import { name } from './names.js';

export const digits = (value: number): string => value.toLocaleString('fa');
export const list = (ids: readonly Nameable[]): string => listIn('fa', ids.map(name));
export const titled = (id: Nameable): string => `«${name(id)}»`;

/** Text in any script, isolated so that it neither reorders the sentence nor is reordered by it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

// A noun after a number is singular.
export const cards = (count: number): string => `${digits(count)} کارت`;
export const actionCount = (count: number): string => `${digits(count)} اقدام`;
export const cubes = (count: number, color: AnyColor): string => `${digits(count)} مکعب ${name(color)}`;

export function theCard(card: AnyPlayerCard): string {
  if (isCrisis(card)) return `بحران ${titled(card)}`;
  return isEvent(card) ? `رویداد ${titled(card)}` : `کارت ${name(card)}`;
}

/** A card as a direct object: only a definite one is marked. A null card is one that the reader may not see. */
export function cardAsObject(card: AnyPlayerCard | null): string {
  if (card === null) return 'یک کارت';
  return card === 'epidemic' ? `یک ${theCard(card)}` : `${theCard(card)} را`;
}
