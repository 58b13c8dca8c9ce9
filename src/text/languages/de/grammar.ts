import { isSingularIn, listIn, lower } from '../../phrasebook/intl.js';
import { isLine, type CityCubes, type Noun, type Stack } from '../../phrasebook/noun.js';

/** The ending of a role's name shows its gender, and whether it is weak: masculine, with -n or -en as an object. */
const FEMININE = /(in|frau|schwester|kraft|CDC)$/i;
const WEAK = /(e|ant|at|ent|ist|ot)$/;

function declined(player: Noun, masculine: string, feminine: string, forPerson = ''): string {
  if (player.kind === 'person') return `${forPerson}${player}`;
  if (FEMININE.test(player.name)) return `${feminine} ${player}`;
  const isWeak = masculine.toLowerCase() !== 'der' && WEAK.test(player.name);
  return `${masculine} ${player}${isWeak ? (player.name.endsWith('e') ? 'n' : 'en') : ''}`;
}

// Each function is named for what it gives for a masculine role.
export const der = (player: Noun): string => declined(player, 'der', 'die');
export const Der = (player: Noun): string => declined(player, 'Der', 'Die');
export const den = (player: Noun): string => declined(player, 'den', 'die');
export const Den = (player: Noun): string => declined(player, 'Den', 'Die');
export const dem = (player: Noun): string => declined(player, 'dem', 'der');
export const vom = (player: Noun): string => declined(player, 'vom', 'von der', 'von ');

export const list = (items: readonly (Noun | string)[]): string => listIn('de', items);
export const titled = (noun: Noun): string => `„${noun}“`;

export function counted(count: number, one: string, other: string): string {
  return `${count} ${isSingularIn('de', count) ? one : other}`;
}

export const cards = (count: number): string => counted(count, 'Karte', 'Karten');
export const actionCount = (count: number): string => counted(count, 'Aktion', 'Aktionen');

/** A noun after its color, as an adjective with the given ending. A name that somebody gave is joined to it. */
export function colored(color: Noun, ending: 'e' | 'en' | 'er', noun: string): string {
  return color.given ? `${color}-${noun}` : `${lower(color)}${ending} ${noun}`;
}

/** Cubes in the accusative. */
export function cubes(count: number, color: Noun): string {
  return counted(count, colored(color, 'en', 'Würfel'), colored(color, 'e', 'Würfel'));
}

/** "2 rote Würfel aus Dallas und einen blauen Würfel aus Boston". */
export function cubesFrom(cities: readonly CityCubes[]): string {
  const stack = ({ count, color }: Stack): string =>
    count === 1 ? `einen ${colored(color, 'en', 'Würfel')}` : cubes(count, color);
  return list(cities.map(({ city, stacks }) => `${list(stacks.map(stack))} aus ${city}`));
}

/** In the nominative or accusative. A null card is one that the reader may not see. */
export function dieKarte(card: Noun | null): string {
  if (card === null) return 'eine Karte';
  if (card.id === 'epidemic') return `eine ${card}-Karte`;
  if (card.kind === 'strain') return `die Epidemie-Karte ${titled(card)}`;
  if (card.kind === 'mutation') return `die Karte ${titled(card)}`;
  if (card.kind === 'emergency') return `die Notfallkarte ${titled(card)}`;
  if (card.kind === 'crisis') return `die Krise ${titled(card)}`;
  return card.kind === 'event' ? `das Ereignis ${titled(card)}` : `die Karte ${card}`;
}

export function fly(flight: Noun, to: Noun, pawn?: Noun): string {
  return pawn ? `${Den(pawn)} per ${flight} nach ${to} bringen` : `Per ${flight} nach ${to} fliegen`;
}

export function build(city: Noun, from?: Noun): string {
  return from ? `Forschungsstation von ${from} nach ${city} verlegen` : `Forschungsstation in ${city} bauen`;
}

// Every place in the lab has a feminine name.
export const into = (place: Noun): string =>
  `${place.id === 'supply' ? 'in den' : isLine(place) ? 'auf die' : 'in die'} ${place}`;
export const outOf = (place: Noun): string =>
  `${place.id === 'supply' ? 'aus dem' : isLine(place) ? 'von der' : 'aus der'} ${place}`;
export const sampling = (dish?: Noun): string => (dish ? `, dabei einen Würfel ${into(dish)} legen` : '');
export const doseCount = (count: number): string => counted(count, 'Dosis', 'Dosen');
export const playerCards = (count: number): string =>
  count === 2 ? 'zwei Spielerkarten' : counted(count, 'Spielerkarte', 'Spielerkarten');

export function quarantine(city: Noun, from?: Noun): string {
  return from ? `den Quarantänemarker von ${from} nach ${city} verlegen` : `${city} unter Quarantäne stellen`;
}
