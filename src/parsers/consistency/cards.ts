import { difference, sum } from '../../model/collections.js';
import type { AnyInfectionCard, AnyPlayerCard, AnyTable } from '../../model/wide.js';
import { handCardsIn } from '../../rules/decks/player-deck.js';
import { unseenCrises, unseenPileCards, unseenStrainCards } from '../../rules/decks/unseen.js';
import { isCrisis, isEpidemic, isEvent, isPiledCrisis } from '../../model/cards.js';
import type { Game } from '../../rules/game.js';
import { placesOf, repeats, type Faults, type Place } from '../../schema/faults.js';

export function* cardFaults(game: Game): Faults {
  const { table } = game;
  yield* playerCardFaults(game, []);
  yield* pileFaults(game);
  const room = sum(table.playerPiles.map(handCardsIn));
  const { least, most } = roomNeeded(game, unseenPileCards(game));
  if (room < least || room > most)
    yield [
      'playerPiles',
      `hold ${room} city and event cards, but ${room < least ? least : most} are nowhere else`,
    ];
  yield* epidemicFaults(table);
  yield* infectionCardFaults(game);
}

/** How many of some unseen cards can be in the deck. Only in a game that picks its events can any stay out. */
export function roomNeeded(
  { rules }: Game,
  cards: readonly AnyPlayerCard[],
): { least: number; most: number } {
  const mayStayOut = rules.eventsPerPlayer === null ? 0 : cards.filter(isEvent).length;
  return { least: cards.length - mayStayOut, most: cards.length };
}

/** Each card that is face up, or in `deck`, is in one place and belongs to this game. */
export function* playerCardFaults({ table, rules }: Game, deck: readonly Place<AnyPlayerCard>[]): Faults {
  const places = [...faceUpPlaces(table), ...deck];
  yield* repeats(places.filter(({ id }) => id !== 'epidemic' && !isCrisis(id)));
  let crises = table.settings.crises;
  for (const { path, id } of places) {
    if (isEvent(id) && !table.settings.events.includes(id))
      yield [path, `"${id}" is not among this game's events`];
    if (!isCrisis(id)) continue;
    if (!crises.includes(id))
      yield [path, `"${id}" is named more often than this game's set of crises holds it`];
    crises = difference(crises, [id]);
  }
  if (table.crisis && rules.crisisRules[table.crisis].resolve)
    yield ['crisis', `"${table.crisis}" is not an ongoing crisis`];
}

function faceUpPlaces({
  players,
  playerDiscard,
  removed,
  crisis,
  turn,
  strain,
  travelBan,
}: AnyTable): Place<AnyPlayerCard>[] {
  return [
    ...players.flatMap(({ hand, stored }, seat) => [
      ...placesOf(`players.${seat}.hand`, hand),
      ...(stored ? [{ path: `players.${seat}.stored`, id: stored }] : []),
    ]),
    ...placesOf('playerDiscard', playerDiscard),
    ...placesOf('removed.playerCards', removed.playerCards),
    ...placesOf('removed.crises', removed.crises),
    ...(crisis ? [{ path: 'crisis', id: crisis }] : []),
    ...(travelBan ? [{ path: 'travelBan', id: 'commercial-travel-ban' as const }] : []),
    ...placesOf('strain.cards', strain?.cards ?? []),
    ...placesOf('turn.pending', turn.pending),
  ];
}

export function* pileFaults(game: Game): Faults {
  const { table, rules } = game;
  const piles = table.playerPiles;
  for (const [index, pile] of piles.entries()) {
    if (handCardsIn(pile) < 0)
      yield [`playerPiles.${index}`, `has more epidemics and crises than its ${pile.size} cards`];
  }
  const held = sum(piles.map((pile) => pile.crises));
  const unseen = unseenCrises(table).filter(isPiledCrisis).length;
  if (held > unseen) yield ['playerPiles', `hold ${held} crises, but only ${unseen} are unseen`];
  const [epidemics, strainCards] = [sum(piles.map((pile) => pile.epidemics)), unseenStrainCards(game).length];
  if (rules.strainCards.length > 0 && epidemics > strainCards)
    yield ['playerPiles', `hold ${epidemics} epidemics, but only ${strainCards} strain cards are unseen`];
}

function* epidemicFaults({ settings, epidemics, turn, playerPiles }: AnyTable): Faults {
  const found =
    epidemics + turn.pending.filter(isEpidemic).length + sum(playerPiles.map((pile) => pile.epidemics));
  if (found !== settings.epidemics) {
    yield [
      'epidemics',
      `with those still to come there are ${found}, but settings.epidemics is ${settings.epidemics}`,
    ];
  }
}

export function infectionCardPlaces({
  infectionDiscard,
  removed,
  infectionLayers,
}: AnyTable): Place<AnyInfectionCard>[] {
  return [
    ...placesOf('infectionDiscard', infectionDiscard),
    ...placesOf('removed.infectionCards', removed.infectionCards),
    ...infectionLayers.flatMap((layer, index) => placesOf(`infectionLayers.${index}`, layer)),
  ];
}

function* infectionCardFaults(game: Game): Faults {
  const { table, rules } = game;
  const places = infectionCardPlaces(table);
  yield* repeats(places);
  for (const city of difference(
    rules.infectionCards,
    places.map(({ id }) => id),
  ))
    yield ['infectionLayers', `the infection card "${city}" is nowhere`];
  for (const [index, layer] of table.infectionLayers.entries()) {
    if (layer.join() !== [...layer].sort().join()) yield [`infectionLayers.${index}`, 'is not sorted by id'];
  }
}
