// What the table can deduce about the player deck from the cards that it has seen.
import { difference } from '../../model/collections.js';
import type { AnyCrisis, AnyHandCard, AnyTable } from '../../model/wide.js';
import type { Game } from '../game.js';

/** The city and event cards in the player deck, in the ruleset's order. */
export function unseenCards({ table, rules }: Game): AnyHandCard[] {
  const seen = new Set<AnyHandCard | null>([...table.playerDiscard, ...table.removed.playerCards]);
  for (const { hand, stored } of table.players) for (const card of [...hand, stored]) seen.add(card);
  return [...rules.cities, ...table.settings.events].filter((card) => !seen.has(card));
}

/** The crises that are in the player deck or were left out of it. */
export function unseenCrises(table: AnyTable): AnyCrisis[] {
  return difference(table.settings.crises, [...table.removed.crises, ...table.turn.pending, table.crisis]);
}
