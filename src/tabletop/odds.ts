// The exact chance of each card, from what the table knows.
import type { Need, Revealed } from '../model/need.js';
import type { AnyPlayerCard, Known } from '../model/wide.js';
import { handCardsIn } from '../rules/decks/player-deck.js';
import { unseenCards, unseenCrises } from '../rules/decks/unseen.js';
import type { Game } from '../rules/game.js';

export type Options = Need<Known>['options'];

/** Shares a chance evenly among some values. */
export function evenly(values: readonly Revealed<Known>[], chance = 1): Options {
  return values.map((value) => ({ value, chance: chance / values.length }));
}

/** The top card of the player deck. */
export function playerCardOptions(game: Game): Options {
  const pile = game.table.playerPiles.at(-1)!;
  const epidemics: AnyPlayerCard[] = ['epidemic'];
  return [
    ...evenly(epidemics, pile.epidemics / pile.size),
    ...evenly(unseenCrises(game.table), pile.crises / pile.size),
    ...evenly(unseenCards(game), handCardsIn(pile) / pile.size),
  ];
}

/** Each possible value once, the likeliest first. */
export function ranked(options: Options): Options {
  const chances = new Map<Revealed<Known>, number>();
  for (const { value, chance } of options)
    if (chance > 0) chances.set(value, chance + (chances.get(value) ?? 0));
  return Array.from(chances, ([value, chance]) => ({ value, chance })).sort((a, b) => b.chance - a.chance);
}
