// What the table can deduce about the player deck from the cards that it has seen.
import { difference, memo } from '../../model/collections.js';
import type { AnyCrisis, AnyHandCard, AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';

const cardIndices = memo(
  (ruleset: AnyRuleset) =>
    new Map([...ruleset.cities, ...ruleset.events].map((card, index) => [card, index])),
);

/** The city and event cards in the player deck, in the ruleset's order. */
export function unseenCards(table: AnyTable, ruleset: AnyRuleset): AnyHandCard[] {
  // Every `sample` comes through here, and building a Set took a third of its time.
  const indices = cardIndices(ruleset);
  const seen = new Uint8Array(indices.size);
  const see = (cards: readonly AnyHandCard[]): void => {
    for (const card of [...cards]) seen[indices.get(card)!] = 1;
  };
  see(table.playerDiscard);
  see(table.removed.playerCards);
  for (const { hand, stored } of [...table.players]) see(stored ? [...hand, stored] : hand);
  const cities = ruleset.cities.filter((_, index) => !seen[index]);
  return [...cities, ...[...table.settings.events].filter((event) => !seen[indices.get(event)!])];
}

/** The crises that are in the player deck or were left out of it. */
export function unseenCrises(table: AnyTable): AnyCrisis[] {
  return difference(table.settings.crises, [...table.removed.crises, ...table.turn.pending, table.crisis]);
}
