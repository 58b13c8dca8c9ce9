import type { AnyColor, AnyPlayerCard } from '../../../model/wide.js';
import { isCrisis, isEvent } from '../../../games/lookup.js';
import { listIn } from '../../intl.js';
import type { Nameable } from '../../language.js';
import { name } from './names.js';

export const list = (ids: readonly Nameable[]): string => listIn('ja', ids.map(name));
export const titled = (id: Nameable): string => `「${name(id)}」`;

/** Yellow alone needs its long form to stand before a noun. */
export const hue = (color: AnyColor): string => (color === 'yellow' ? '黄色' : name(color));
export const disease = (color: AnyColor): string => `${hue(color)}の病原体`;
export const cube = (color: AnyColor): string => `${disease(color)}コマ`;

export function theCard(card: AnyPlayerCard): string {
  if (card === 'epidemic') return 'エピデミックカード';
  if (isCrisis(card)) return `危機カード${titled(card)}`;
  return isEvent(card) ? `イベントカード${titled(card)}` : `${name(card)}のカード`;
}

/** A card as a direct object. A null card is one that the reader may not see. */
export function cardAsObject(card: AnyPlayerCard | null): string {
  return card === null ? 'カードを1枚' : `${theCard(card)}を`;
}
