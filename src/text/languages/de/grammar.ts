import type { AnyColor, AnyPlayerCard, AnyRole } from '../../../model/wide.js';
import { isCrisis, isEvent } from '../../../games/lookup.js';
import { capital, isSingularIn, listIn } from '../../intl.js';
import type { Nameable } from '../../language.js';
import { name } from './names.js';

/** A `weak` noun is masculine, and takes -n outside the nominative. */
const DECLENSIONS: Readonly<Record<AnyRole, 'masculine' | 'weak' | 'feminine'>> = {
  'contingency-planner': 'masculine',
  dispatcher: 'masculine',
  generalist: 'feminine',
  medic: 'masculine',
  'operations-expert': 'weak',
  'quarantine-specialist': 'feminine',
  researcher: 'feminine',
  scientist: 'feminine',
};

const isFeminine = (role: AnyRole): boolean => DECLENSIONS[role] === 'feminine';
const oblique = (role: AnyRole): string => name(role) + (DECLENSIONS[role] === 'weak' ? 'n' : '');

// Each function is named for what it gives for a masculine role.
export const der = (role: AnyRole): string => `${isFeminine(role) ? 'die' : 'der'} ${name(role)}`;
export const Der = (role: AnyRole): string => capital(der(role));
export const den = (role: AnyRole): string => `${isFeminine(role) ? 'die' : 'den'} ${oblique(role)}`;
export const dem = (role: AnyRole): string => `${isFeminine(role) ? 'der' : 'dem'} ${oblique(role)}`;
export const vom = (role: AnyRole): string => `${isFeminine(role) ? 'von der' : 'vom'} ${oblique(role)}`;

export const list = (ids: readonly Nameable[]): string => listIn('de', ids.map(name));
export const titled = (id: Nameable): string => `„${name(id)}“`;

export function counted(count: number, one: string, other: string): string {
  return `${count} ${isSingularIn('de', count) ? one : other}`;
}

export const cards = (count: number): string => counted(count, 'Karte', 'Karten');
export const actionCount = (count: number): string => counted(count, 'Aktion', 'Aktionen');

/** The color as an adjective with the given ending. */
export function colored(color: AnyColor, ending: 'e' | 'en' | 'er'): string {
  return name(color).toLowerCase() + ending;
}

/** Cubes in the accusative. */
export function cubes(count: number, color: AnyColor): string {
  return `${counted(count, colored(color, 'en'), colored(color, 'e'))} Würfel`;
}

/** In the nominative or accusative. A null card is one that the reader may not see. */
export function dieKarte(card: AnyPlayerCard | null): string {
  if (card === null) return 'eine Karte';
  if (card === 'epidemic') return 'eine Epidemie-Karte';
  if (isCrisis(card)) return `die Krise ${titled(card)}`;
  return isEvent(card) ? `das Ereignis ${titled(card)}` : `die Karte ${name(card)}`;
}
