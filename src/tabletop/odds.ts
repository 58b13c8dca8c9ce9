// The exact chance of each card, from what the table knows.
import { difference, sum } from '../model/collections.js';
import type { RulesetId } from '../model/games.js';
import type { Need, Revealed } from '../model/need.js';
import { colorOf } from '../model/ruleset.js';
import type { AnyCity, AnyPlayerCard } from '../model/wide.js';
import { handCardsIn, hiddenPiles } from '../rules/decks/player-deck.js';
import { unseenBonusCards, unseenCrises, unseenPileCards, unseenStrainCards } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';

export type Options = Need<RulesetId>['options'];

/** Shares a chance evenly among some values. */
export function evenly(values: readonly Revealed<RulesetId>[], chance = 1): Options {
  return values.map((value) => ({ value, chance: chance / values.length }));
}

/** One card from `count` of these, which are all of the others and as many of the events as fit. */
export function pickedFrom(
  { isEvent }: Rules,
  cards: readonly AnyPlayerCard[],
  count: number,
  chance = 1,
): Options {
  const events = cards.filter(isEvent).length;
  const eventsIn = count - (cards.length - events);
  return cards.map((value) => ({
    value,
    chance: (chance / count) * (isEvent(value) ? eventsIn / events : 1),
  }));
}

/** The first card of the player deck that the table has not seen. */
export function hiddenCardOptions(game: Game): Options {
  const { table, rules } = game;
  const piles = hiddenPiles(table);
  const pile = piles.at(-1)!;
  return [
    ...evenly(
      rules.strainCards.length > 0 ? unseenStrainCards(game) : ['epidemic'],
      pile.epidemics / pile.size,
    ),
    ...evenly(unseenCrises(game).filter(rules.isPiledCrisis), pile.crises / pile.size),
    ...evenly(unseenBonusCards(game), (pile.bonus ?? 0) / pile.size),
    ...pickedFrom(rules, unseenPileCards(game), sum(piles.map(handCardsIn)), handCardsIn(pile) / pile.size),
  ];
}

/** The next of `count` random city cards, which are drawn afresh while more than `mostOfColor` share a color. */
export function discardOptions(
  rules: Rules,
  taken: readonly AnyCity[],
  count: number,
  mostOfColor: number,
): Options {
  /** How many of the allowed sets hold these cards. */
  const setsWith = (cards: readonly AnyCity[]): number => {
    let sets = [1];
    for (const color of rules.colors) {
      const [all, held] = [rules.cities, cards].map(
        (each) => each.filter((city) => colorOf(rules, city) === color).length,
      ) as [number, number];
      const ways = Array.from({ length: mostOfColor - held + 1 }, (_, more) => binomial(all - held, more));
      sets = Array.from({ length: count + 1 }, (_, size) =>
        sum(ways.map((way, more) => way * (sets[size - more] ?? 0))),
      );
    }
    return sets[count - cards.length]!;
  };
  const total = setsWith(taken) * (count - taken.length);
  const left = difference(rules.cities, taken);
  return rules.colors.flatMap((color) => {
    const cards = left.filter((city) => colorOf(rules, city) === color);
    return evenly(cards, (cards.length * setsWith([...taken, ...cards.slice(0, 1)])) / total);
  });
}

function binomial(all: number, picked: number): number {
  return picked === 0 ? 1 : (binomial(all - 1, picked - 1) * all) / picked;
}

/** Each possible value once, the likeliest first. */
export function ranked(options: Options): Options {
  const chances = new Map<Revealed<RulesetId>, number>();
  for (const { value, chance } of options)
    if (chance > 0) chances.set(value, chance + (chances.get(value) ?? 0));
  return Array.from(chances, ([value, chance]) => ({ value, chance })).sort((a, b) => b.chance - a.chance);
}
