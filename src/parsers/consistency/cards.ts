import { difference, sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyInfectionCard, AnyPlayerCard } from '../../model/wide.js';
import { handCardsIn, hiddenPiles, knownCards, singlePiles } from '../../rules/decks/player-deck.js';
import {
  bonusCardsOf,
  seenPlaces,
  unseenBonusCards,
  unseenCrises,
  unseenPileCards,
  unseenStrainCards,
} from '../../rules/decks/unseen.js';
import type { Game } from '../../rules/game.js';
import { placesOf, repeats, type Faults, type Place } from '../../schema/faults.js';

export function* cardFaults(game: Game): Faults {
  const { table } = game;
  yield* playerCardFaults(game, []);
  yield* pileFaults(game);
  const room = sum(hiddenPiles(table).map(handCardsIn));
  const { least, most } = roomNeeded(game, unseenPileCards(game));
  if (room < least || room > most)
    yield [
      'playerPiles',
      `hold ${room} city and event cards, but ${room < least ? least : most} are nowhere else`,
    ];
  yield* epidemicFaults(game);
  yield* infectionCardFaults(game);
}

/** How many of some unseen cards can be in the deck. Only in a game that picks its events can any stay out. */
export function roomNeeded(
  { rules }: Game,
  cards: readonly AnyPlayerCard[],
): { least: number; most: number } {
  const mayStayOut = rules.eventsPerPlayer === null ? 0 : cards.filter(rules.isEvent).length;
  return { least: cards.length - mayStayOut, most: cards.length };
}

/** Each card that is seen, or in `deck`, is in one place and belongs to this game. */
export function* playerCardFaults(game: Game, deck: readonly Place<AnyPlayerCard>[]): Faults {
  const { table, rules } = game;
  const { isBonus, isCrisis, isEvent } = rules;
  const places = [...seenPlaces(game), ...deck];
  yield* repeats(places.filter(({ id }) => id !== 'epidemic' && !isCrisis(id)));
  let crises = table.settings.crises;
  for (const { path, id } of places) {
    if (isEvent(id) && !table.settings.events.includes(id))
      yield [path, `"${id}" is not among this game's events`];
    if (isBonus(id) && !bonusCardsOf(table.settings).includes(id))
      yield [path, `"${id}" is not among this game's bonus cards`];
    if (id === 'epidemic' && rules.strainCards.length > 0)
      yield [path, 'expected a strain card in place of "epidemic"'];
    if (!isCrisis(id)) continue;
    if (!crises.includes(id))
      yield [path, `"${id}" is named more often than this game's set of crises holds it`];
    crises = difference(crises, [id]);
  }
  if (table.crisis && rules.crisisRules[table.crisis].lasts !== 'ongoing')
    yield ['crisis', `"${table.crisis}" is not an ongoing crisis`];
}

/** What a pile holds, in words. */
export function countsOf({ size, epidemics, crises, bonus }: PlayerPile): string {
  return `cards: ${size}, epidemics: ${epidemics}, crises: ${crises}${bonus === undefined ? '' : `, bonus: ${bonus}`}`;
}

export function* pileFaults(game: Game): Faults {
  const { table, rules } = game;
  const piles = hiddenPiles(table);
  if (
    table.playerPiles.slice(piles.length).map(countsOf).join() !==
    singlePiles(rules, knownCards(table)).map(countsOf).join()
  )
    yield ['knownPlayerCards', 'are not the top piles of playerPiles, each a pile of its own'];
  for (const [index, pile] of piles.entries()) {
    if (handCardsIn(pile) < 0)
      yield [`playerPiles.${index}`, `has more epidemics and crises than its ${pile.size} cards`];
  }
  const held = sum(piles.map((pile) => pile.crises));
  const unseen = unseenCrises(game).filter(rules.isPiledCrisis).length;
  if (held > unseen) yield ['playerPiles', `hold ${held} crises, but only ${unseen} are unseen`];
  const [bonus, unseenBonus] = [sum(piles.map((pile) => pile.bonus ?? 0)), unseenBonusCards(game).length];
  if (bonus > unseenBonus)
    yield ['playerPiles', `hold ${bonus} bonus cards, but only ${unseenBonus} are unseen`];
  const [epidemics, strainCards] = [sum(piles.map((pile) => pile.epidemics)), unseenStrainCards(game).length];
  if (rules.strainCards.length > 0 && epidemics > strainCards)
    yield ['playerPiles', `hold ${epidemics} epidemics, but only ${strainCards} strain cards are unseen`];
}

function* epidemicFaults({ table: { settings, epidemics, turn, playerPiles }, rules }: Game): Faults {
  const found =
    epidemics + turn.pending.filter(rules.isEpidemic).length + sum(playerPiles.map((pile) => pile.epidemics));
  if (found !== settings.epidemics) {
    yield [
      'epidemics',
      `with those still to come there are ${found}, but settings.epidemics is ${settings.epidemics}`,
    ];
  }
}

export function infectionCardPlaces({ table, rules }: Game): Place<AnyInfectionCard>[] {
  const { infectionDiscard, removed, infectionLayers } = table;
  return [
    ...rules.hooks.infectionCards.flatMap((placesIn) => placesIn(table)),
    ...placesOf('infectionDiscard', infectionDiscard),
    ...placesOf('removed.infectionCards', removed.infectionCards),
    ...infectionLayers.flatMap((layer, index) => placesOf(`infectionLayers.${index}`, layer)),
  ];
}

function* infectionCardFaults(game: Game): Faults {
  const { table, rules } = game;
  const places = infectionCardPlaces(game);
  const placed = new Set(places.map(({ id }) => id));
  if (placed.size < places.length) yield* repeats(places);
  for (const city of rules.infectionCards.filter((card) => !placed.has(card)))
    yield ['infectionLayers', `the infection card "${city}" is nowhere`];
  for (const { path, id } of placesOf('removed.infectionCards', table.removed.infectionCards))
    if (!rules.isCity(id) && !rules.cards.get(id)!.canLeave) yield [path, `"${id}" never leaves the game`];
  for (const [index, layer] of table.infectionLayers.entries()) {
    if (layer.some((card, at) => at > 0 && card < layer[at - 1]!))
      yield [`infectionLayers.${index}`, 'is not sorted by id'];
  }
}
