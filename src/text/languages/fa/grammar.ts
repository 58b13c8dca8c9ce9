import type { CityCubes, Noun, Stack } from '../../phrasebook/noun.js';

export const digits = (value: number): string => value.toLocaleString('fa');
export const titled = (noun: Noun): string => `«${noun}»`;

/** `Intl.ListFormat` puts a comma before the last conjunction, which Persian does not. */
export function list(items: readonly (Noun | string)[], conjunction: 'و' | 'یا' = 'و'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join('، ')} ${conjunction} ${items.at(-1)}`;
}

// A noun after a number is singular.
export const cards = (count: number): string => `${digits(count)} کارت`;
export const actionCount = (count: number): string => `${digits(count)} اقدام`;
export const cubes = (count: number, color: Noun): string => `${digits(count)} مکعب ${color}`;

export function cubesFrom(cities: readonly CityCubes[]): string {
  const stack = ({ count, color }: Stack): string => (count === 1 ? `یک مکعب ${color}` : cubes(count, color));
  return list(cities.map(({ city, stacks }) => `${list(stacks.map(stack))} از ${city}`));
}

export function theCard(card: Noun): string {
  if (card.kind === 'strain') return `کارت همه‌گیری ${titled(card)}`;
  if (card.kind === 'mutation') return `کارت ${titled(card)}`;
  if (card.kind === 'emergency') return `وضعیت اضطراری ${titled(card)}`;
  if (card.kind === 'crisis') return `بحران ${titled(card)}`;
  return card.kind === 'event' ? `رویداد ${titled(card)}` : `کارت ${card}`;
}

/** A card as a direct object: only a definite one is marked. A null card is one that the reader may not see. */
export function cardAsObject(card: Noun | null): string {
  if (card === null) return 'یک کارت';
  return card.id === 'epidemic' ? `یک ${theCard(card)}` : `${theCard(card)} را`;
}

export function go(way: Noun | string, by: Noun | string, to: Noun, pawn?: Noun): string {
  return pawn ? `بردن ${pawn} به ${to} با ${by}` : `${way} به ${to}`;
}

export function build(city: Noun, from?: Noun): string {
  return from ? `انتقال ایستگاه تحقیقاتی از ${from} به ${city}` : `ساخت ایستگاه تحقیقاتی در ${city}`;
}

export const sampling = (dish?: Noun): string => (dish ? ` و گذاشتن یک مکعب در ${dish}` : '');
export const doseCount = (count: number): string => `${digits(count)} دوز`;
export const playerCards = (count: number): string => (count === 2 ? 'دو کارت' : cards(count));

export function quarantine(city: Noun, from?: Noun): string {
  return from ? `انتقال نشانگر قرنطینه از ${from} به ${city}` : `قرنطینه کردن ${city}`;
}
