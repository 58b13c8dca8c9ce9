// The size of the next draw without any game's compiled rules, so that what imports only this bundles small.
import { timeRunsOut } from '../cards/crises/time-runs-out.js';
import { CARDS_PER_DRAW } from '../model/state.js';
import type { AnyTable } from '../model/wide.js';
import type { Card } from '../rules/card.js';

/** Every card that changes the draw, which a test holds this list to. */
export const DRAW_CARDS: readonly Card[] = [timeRunsOut];

export function drawSize(table: AnyTable): number {
  const usual = table.settings.variant?.cardsPerDraw ?? CARDS_PER_DRAW;
  return DRAW_CARDS.reduce((count, card) => count + card.extraDraws!(table), usual);
}
