// What the table can deduce about the player deck from the cards that it has seen.
import { isPiledCrisis } from '../../model/cards.js';
import { difference } from '../../model/collections.js';
import type { AnyCrisis, AnyHandCard, AnyPlayerCard, AnyStrainCard, AnyTable } from '../../model/wide.js';
import type { Game } from '../game.js';

/** The city and event cards that nobody has seen, in the ruleset's order. Where events are picked, some stay out. */
export function unseenCards({ table, rules }: Game): AnyHandCard[] {
  const seen = new Set<unknown>([...table.playerDiscard, ...table.removed.playerCards]);
  for (const { hand, stored } of table.players) for (const card of [...hand, stored]) seen.add(card);
  for (const onTable of rules.hooks.onTable) seen.add(onTable(table));
  return [...rules.cities, ...table.settings.events].filter((card) => !seen.has(card));
}

/** The crises that are in the player deck or were left out of it. */
export function unseenCrises(table: AnyTable): AnyCrisis[] {
  return difference(table.settings.crises, [...table.removed.crises, ...table.turn.pending, table.crisis]);
}

/** The unseen cards that a pile does not count apart: the cities, the events and any mutation events. */
export function unseenPileCards(game: Game): AnyPlayerCard[] {
  return [...unseenCards(game), ...unseenCrises(game.table).filter((card) => !isPiledCrisis(card))];
}

/** The strain cards that are in the player deck or were left out of it. */
export function unseenStrainCards({ table, rules }: Game): AnyStrainCard[] {
  return difference(rules.strainCards, [...(table.strain?.cards ?? []), ...table.turn.pending]);
}
