// The exact chance of each card, from what the table knows.
import { isEvent } from '../model/cards.js';
import { sum } from '../model/collections.js';
import type { Need, Revealed } from '../model/need.js';
import type { RulesetId } from '../model/games.js';
import type { AnyPlayerCard } from '../model/wide.js';
import { handCardsIn } from '../rules/decks/player-deck.js';
import { unseenCrises, unseenPileCards, unseenStrainCards } from '../rules/decks/unseen.js';
import type { Game } from '../rules/game.js';

export type Options = Need<RulesetId>['options'];

/** Shares a chance evenly among some values. */
export function evenly(values: readonly Revealed<RulesetId>[], chance = 1): Options {
  return values.map((value) => ({ value, chance: chance / values.length }));
}

/** One card from `count` of these, which are all of the others and as many of the events as fit. */
export function pickedFrom(cards: readonly AnyPlayerCard[], count: number, chance = 1): Options {
  const events = cards.filter(isEvent).length;
  const eventsIn = count - (cards.length - events);
  return cards.map((value) => ({
    value,
    chance: (chance / count) * (isEvent(value) ? eventsIn / events : 1),
  }));
}

/** The top card of the player deck. */
export function playerCardOptions(game: Game): Options {
  const { table, rules } = game;
  const pile = table.playerPiles.at(-1)!;
  return [
    ...evenly(
      rules.strainCards.length > 0 ? unseenStrainCards(game) : ['epidemic'],
      pile.epidemics / pile.size,
    ),
    ...evenly(unseenCrises(table), pile.crises / pile.size),
    ...pickedFrom(
      unseenPileCards(game),
      sum(table.playerPiles.map(handCardsIn)),
      handCardsIn(pile) / pile.size,
    ),
  ];
}

/** Each possible value once, the likeliest first. */
export function ranked(options: Options): Options {
  const chances = new Map<Revealed<RulesetId>, number>();
  for (const { value, chance } of options)
    if (chance > 0) chances.set(value, chance + (chances.get(value) ?? 0));
  return Array.from(chances, ([value, chance]) => ({ value, chance })).sort((a, b) => b.chance - a.chance);
}
