import { isSingularIn, listIn, lower, withArticle } from '../../phrasebook/intl.js';
import { isLine, type CityCubes, type Noun, type Stack } from '../../phrasebook/noun.js';

export const the = (player: Noun): string => (player.kind === 'person' ? `${player}` : `the ${player}`);
export const The = (player: Noun): string => (player.kind === 'person' ? `${player}` : `The ${player}`);
export const list = (items: readonly (Noun | string)[]): string => listIn('en', items);

export function counted(count: number, one: string, other = `${one}s`): string {
  return `${count} ${isSingularIn('en', count) ? one : other}`;
}

export const disease = (color: Noun): string => `the ${lower(color)} disease`;
export const aCube = (color: Noun): string => withArticle(`${lower(color)} cube`);
export const cubes = (count: number, color: Noun): string => counted(count, `${lower(color)} cube`);

/** "2 red cubes from Dallas and a blue cube from Boston". */
export function cubesFrom(cities: readonly CityCubes[]): string {
  const stack = ({ count, color }: Stack): string => (count === 1 ? aCube(color) : cubes(count, color));
  return list(cities.map(({ city, stacks }) => `${list(stacks.map(stack))} from ${city}`));
}

/** A null card is one that the reader may not see. */
export function theCard(card: Noun | null): string {
  if (card === null) return 'a card';
  if (card.kind === 'strain') return `the ${card} epidemic card`;
  if (/^the /i.test(card.name)) return `the card ${card}`;
  return card.id === 'epidemic' ? withArticle(`${card} card`) : `the ${card} card`;
}

export function fly(flight: string, to: Noun, pawn?: Noun): string {
  return `${pawn ? `Put ${the(pawn)} on` : 'Take'} a ${flight} flight to ${to}`;
}

export function build(city: Noun, from?: Noun): string {
  return from ? `move the research station in ${from} to ${city}` : `build a research station in ${city}`;
}

/** A place in the lab, or the supply. */
export function place(noun: Noun): string {
  return /\d$/.test(noun.name) ? `${noun}` : `the ${lower(noun)}`;
}

export const into = (noun: Noun): string =>
  `${isLine(noun) ? 'onto' : noun.id === 'supply' ? 'to' : 'into'} ${place(noun)}`;
export const sampling = (dish?: Noun): string => (dish ? `, putting a cube ${into(dish)}` : '');
export const doseCount = (count: number): string => counted(count, 'dose');
export const playerCards = (count: number): string =>
  count === 2 ? 'two player cards' : counted(count, 'player card');

export function quarantine(city: Noun, from?: Noun): string {
  return from ? `move the quarantine marker in ${from} to ${city}` : `quarantine ${city}`;
}
