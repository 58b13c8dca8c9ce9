// What the table can deduce about the player deck from the cards that it has seen.
import { difference } from '../../model/collections.js';
import type {
  AnyBonusCard,
  AnyCrisis,
  AnyHandCard,
  AnyPlayerCard,
  AnyStrainCard,
  AnyTable,
} from '../../model/wide.js';
import { placesOf, type Place } from '../../schema/faults.js';
import type { Game } from '../game.js';
import { knownCards } from './player-deck.js';

/** Each player card whose place the table knows. */
export function seenPlaces({ table, rules }: Game): Place<AnyPlayerCard>[] {
  const { players, playerDiscard, removed, crisis, turn } = table;
  return [
    ...players.flatMap(({ hand }, seat) => placesOf(`players.${seat}.hand`, hand)),
    ...placesOf('playerDiscard', playerDiscard),
    ...placesOf('removed.playerCards', removed.playerCards),
    ...placesOf('removed.crises', removed.crises),
    ...(crisis ? [{ path: 'crisis', id: crisis }] : []),
    ...placesOf('delayed', table.delayed ?? []),
    ...rules.hooks.playerCards.flatMap((placesIn) => placesIn(table)),
    ...placesOf('turn.pending', turn.pending),
    ...placesOf('knownPlayerCards', knownCards(table)),
  ];
}

/** Those of them that are in no hand or pile. */
function seenElsewhere({ table, rules }: Game): AnyPlayerCard[] {
  const kept = rules.hooks.playerCards.flatMap((placesIn) => placesIn(table).map(({ id }) => id));
  return [...kept, ...table.turn.pending, ...knownCards(table)];
}

function unseen<C>(game: Game, cards: readonly C[]): C[] {
  const { table } = game;
  const seen = new Set<unknown>([
    ...table.playerDiscard,
    ...table.removed.playerCards,
    ...seenElsewhere(game),
  ]);
  for (const { hand } of table.players) for (const card of hand) seen.add(card);
  return cards.filter((card) => !seen.has(card));
}

/** The city and event cards that nobody has seen, in the ruleset's order. Where events are picked, some stay out. */
export function unseenCards(game: Game): AnyHandCard[] {
  return unseen(game, [...game.rules.cities, ...game.table.settings.events]);
}

/** The crises that are hidden in the player deck or were left out of it. */
export function unseenCrises({ table }: Game): AnyCrisis[] {
  const { removed, turn, crisis, delayed = [] } = table;
  return difference(table.settings.crises, [
    ...removed.crises,
    ...turn.pending,
    crisis,
    ...delayed,
    ...knownCards(table),
  ]);
}

/** The unseen cards that a pile does not count apart: the cities, the events and any loose crises. */
export function unseenPileCards(game: Game): AnyPlayerCard[] {
  return [...unseenCards(game), ...unseenCrises(game).filter((card) => !game.rules.isPiledCrisis(card))];
}

/** The strain cards that are hidden in the player deck or were left out of it. */
export function unseenStrainCards(game: Game): AnyStrainCard[] {
  return game.rules.strainCards.length > 0 ? difference(game.rules.strainCards, seenElsewhere(game)) : [];
}

/** The bonus cards of this game, numbered within each color. */
export function bonusCardsOf({ bonusCards = [] }: AnyTable['settings']): AnyBonusCard[] {
  const numberAt = (index: number): number =>
    bonusCards.slice(0, index + 1).filter((color) => color === bonusCards[index]).length;
  return bonusCards.map((color, index) => `bonus-${color}-${numberAt(index)}` as AnyBonusCard);
}

/** The bonus cards that are hidden in the player deck or were left out of it. */
export function unseenBonusCards(game: Game): AnyBonusCard[] {
  return game.table.settings.bonusCards ? unseen(game, bonusCardsOf(game.table.settings)) : [];
}
