import type { AnyCity, AnyColor, AnyPlayerCard, AnyRole } from '../../../model/wide.js';
import { capital, isSingularIn, listIn } from '../../intl.js';
import type { Nameable } from '../../language.js';
import { name } from './names.js';

const ARTICLES: Readonly<Record<AnyRole, 'le ' | 'la ' | 'l’'>> = {
  'contingency-planner': 'le ',
  dispatcher: 'le ',
  generalist: 'la ',
  medic: 'le ',
  'operations-expert': 'l’',
  'quarantine-specialist': 'la ',
  researcher: 'la ',
  scientist: 'la ',
};

const FEMININE: Readonly<Record<AnyColor, string>> = {
  blue: 'bleue',
  yellow: 'jaune',
  black: 'noire',
  red: 'rouge',
};

export const le = (role: AnyRole): string => ARTICLES[role] + name(role);
export const Le = (role: AnyRole): string => capital(le(role));
/** The ending of a participle that agrees with the role. */
export const e = (role: AnyRole): string => (ARTICLES[role] === 'la ' ? 'e' : '');

/** "à" and a noun, contracted with its article: "au Médecin", "au Caire", "à La Havane". */
const to = (noun: string): string => (/^le /i.test(noun) ? `au ${noun.slice(3)}` : `à ${noun}`);
export const au = (role: AnyRole): string => to(le(role));
export const à = (city: AnyCity): string => to(name(city));

/** "de" and a city, contracted or elided: "du Caire", "d’Atlanta", "de Lima". */
export function de(city: AnyCity): string {
  const noun = name(city);
  if (noun.startsWith('Le ')) return `du ${noun.slice(3)}`;
  return /^[AEIOU]/.test(noun) ? `d’${noun}` : `de ${noun}`;
}

export const list = (ids: readonly Nameable[]): string => listIn('fr', ids.map(name));

/** A count and its words, each of which takes -s in the plural. */
export function counted(count: number, ...words: string[]): string {
  return [count, ...words.map((word) => (isSingularIn('fr', count) ? word : `${word}s`))].join(' ');
}

export const bleu = (color: AnyColor): string => name(color).toLowerCase();
export const bleue = (color: AnyColor): string => FEMININE[color];
export const cubes = (count: number, color: AnyColor): string => counted(count, 'cube', bleu(color));

/** A null card is one that the reader may not see. */
export function laCarte(card: AnyPlayerCard | null): string {
  if (card === null) return 'une carte';
  return `${card === 'epidemic' ? 'une' : 'la'} carte ${name(card)}`;
}
