import type { AnyColor, AnyPlayerCard, AnyRole } from '../../../model/wide.js';
import { isSingularIn, listIn } from '../../intl.js';
import type { Nameable } from '../../language.js';
import { name } from './names.js';

export const the = (role: AnyRole): string => `the ${name(role)}`;
export const The = (role: AnyRole): string => `The ${name(role)}`;
export const list = (ids: readonly Nameable[]): string => listIn('en', ids.map(name));

export function counted(count: number, one: string, other = `${one}s`): string {
  return `${count} ${isSingularIn('en', count) ? one : other}`;
}

export const cubes = (count: number, color: AnyColor): string => counted(count, `${color} cube`);

/** A null card is one that the reader may not see. */
export function theCard(card: AnyPlayerCard | null): string {
  if (card === null) return 'a card';
  return card === 'epidemic' ? 'an Epidemic card' : `the ${name(card)} card`;
}
