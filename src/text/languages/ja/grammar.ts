import { listIn } from '../../phrasebook/intl.js';
import type { CityCubes, Noun, Stack } from '../../phrasebook/noun.js';

export const list = (items: readonly (Noun | string)[]): string => listIn('ja', items);
export const titled = (noun: Noun): string => `「${noun}」`;

/** Yellow alone needs its long form to stand before a noun. */
export const hue = (color: Noun): string => (color.name === '黄' ? '黄色' : `${color}`);
export const disease = (color: Noun): string => `${hue(color)}の病原体`;
/** Never コマ alone, which is also a pawn. */
export const cube = (color: Noun): string => `${disease(color)}コマ`;

export function cubesFrom(cities: readonly CityCubes[]): string {
  const stack = ({ count, color }: Stack): string => `${cube(color)}${count}個`;
  return list(cities.map(({ city, stacks }) => `${city}から${stacks.map(stack).join('と')}`));
}

export function theCard(card: Noun): string {
  if (card.id === 'epidemic') return `${card}カード`;
  if (card.kind === 'strain') return `エピデミックカード${titled(card)}`;
  if (card.kind === 'mutation') return `${titled(card)}のカード`;
  if (card.kind === 'emergency') return `緊急事態カード${titled(card)}`;
  if (card.kind === 'crisis') return `危機カード${titled(card)}`;
  return card.kind === 'event' ? `イベントカード${titled(card)}` : `${card}のカード`;
}

/** A card as a direct object. A null card is one that the reader may not see. */
export function cardAsObject(card: Noun | null): string {
  return card === null ? 'カードを1枚' : `${theCard(card)}を`;
}

export function go(means: Noun | string, to: Noun, pawn?: Noun): string {
  return pawn ? `${pawn}を${means}で${to}へ移動させる` : `${means}で${to}へ移動する`;
}

export function build(city: Noun, from?: Noun): string {
  return from ? `調査基地を${from}から${city}へ移す` : `${city}に調査基地を設置する`;
}

export const sampling = (dish?: Noun): string => (dish ? `（1個を${dish}へ）` : '');
export const doseCount = (count: number): string => `ワクチン${count}本`;

export function quarantine(city: Noun, from?: Noun): string {
  return from ? `隔離マーカーを${from}から${city}へ移す` : `${city}を隔離する`;
}
