import { capital, isSingularIn, listIn, lower } from '../../phrasebook/intl.js';
import { isLine, type CityCubes, type Noun, type Stack } from '../../phrasebook/noun.js';

const startsWithVowel = ({ name }: Noun): boolean => /^[aeiouœæ]/i.test(name.normalize('NFD'));

/** A role whose first word ends in -e is feminine, or can be: "la Chercheuse", "la Scientifique". */
const isFeminine = ({ name }: Noun): boolean => /^\S*e(\s|$)/.test(name);

function article(player: Noun): string {
  if (player.kind === 'person') return '';
  if (startsWithVowel(player)) return 'l’';
  return isFeminine(player) ? 'la ' : 'le ';
}

export const le = (player: Noun): string => `${article(player)}${player}`;
export const Le = (player: Noun): string => `${capital(article(player))}${player}`;
/** The ending of a participle that agrees with a role. Nothing may agree with a person, whose gender is unknown. */
export const e = (role: Noun): string => (isFeminine(role) ? 'e' : '');

/** "au Médecin", "à la Chercheuse", "à Ana". */
export const au = (player: Noun): string => (article(player) === 'le ' ? `au ${player}` : `à ${le(player)}`);

/** "du Médecin", "de la Chercheuse", "d’Ana". */
export function du(player: Noun): string {
  if (player.kind === 'person' && startsWithVowel(player)) return `d’${player}`;
  return article(player) === 'le ' ? `du ${player}` : `de ${le(player)}`;
}

/** A preposition contracted with the article of a city's name, if it has "Le" or "Les". */
function contracted(city: Noun, singular: string, plural: string): string | undefined {
  const [, isPlural, rest] = /^le(s?) (.+)/i.exec(`${city}`) ?? [];
  return rest && `${isPlural ? plural : singular} ${rest}`;
}

/** "au Caire", "à La Havane". */
export const à = (city: Noun): string => contracted(city, 'au', 'aux') ?? `à ${city}`;

/** "du Caire", "d’Atlanta", "de Lima". */
export function de(city: Noun): string {
  return contracted(city, 'du', 'des') ?? (startsWithVowel(city) ? `d’${city}` : `de ${city}`);
}

export const list = (items: readonly (Noun | string)[]): string => listIn('fr', items);

/** A count and its words, each of which takes -s in the plural. */
export function counted(count: number, ...words: string[]): string {
  return [count, ...words.map((word) => (isSingularIn('fr', count) ? word : `${word}s`))].join(' ');
}

// A color agrees with its noun. A name that somebody gave stands beside the noun, and never changes.
export const bleu = (color: Noun): string => lower(color);
export const bleus = (color: Noun): string => `${lower(color)}${color.given ? '' : 's'}`;
export const bleue = (color: Noun): string =>
  color.given ? `${color}` : lower(color).replace(/et$/, 'ett').replace(/e?$/, 'e');

export function cubes(count: number, color: Noun): string {
  return `${counted(count, 'cube')} ${isSingularIn('fr', count) ? bleu(color) : bleus(color)}`;
}

/** "2 cubes rouges de Dallas et un cube bleu de Boston". */
export function cubesFrom(cities: readonly CityCubes[]): string {
  const stack = ({ count, color }: Stack): string =>
    count === 1 ? `un cube ${bleu(color)}` : cubes(count, color);
  return list(cities.map(({ city, stacks }) => `${list(stacks.map(stack))} ${de(city)}`));
}

/** A null card is one that the reader may not see. */
export function laCarte(card: Noun | null): string {
  if (card === null) return 'une carte';
  if (card.kind === 'strain') return `la carte Épidémie ${card}`;
  return `${card.id === 'epidemic' ? 'une' : 'la'} carte ${card}`;
}

export function go(means: string, to: Noun, pawn?: Noun): string {
  return `${pawn ? `Envoyer ${le(pawn)}` : 'Aller'} ${à(to)} en ${means}`;
}

export function build(city: Noun, from?: Noun): string {
  return from
    ? `déplacer la station de recherche ${de(from)} ${à(city)}`
    : `construire une station de recherche ${à(city)}`;
}

// The supply and every place in the lab have a feminine name.
export const place = (noun: Noun): string => `la ${lower(noun)}`;
export const into = (noun: Noun): string => `${isLine(noun) ? 'sur' : 'dans'} ${place(noun)}`;
export const sampling = (dish?: Noun): string => (dish ? `, avec un cube pour ${place(dish)}` : '');
export const doseCount = (count: number): string => counted(count, 'dose');
export const playerCards = (count: number): string =>
  `${count === 2 ? 'deux cartes' : counted(count, 'carte')} Joueur`;

export function quarantine(city: Noun, from?: Noun): string {
  return from
    ? `déplacer le marqueur de quarantaine ${de(from)} ${à(city)}`
    : `mettre ${city} en quarantaine`;
}
