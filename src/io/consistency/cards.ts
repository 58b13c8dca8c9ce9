import { difference, sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyCity, AnyPlayerCard, AnyTable } from '../../model/wide.js';
import { isOngoing } from '../../rules/crises.js';
import { handCardsIn } from '../../rules/decks/player-deck.js';
import { unseenCards, unseenCrises } from '../../rules/decks/unseen.js';
import { isCrisis, isEvent, isThreat } from '../../games/lookup.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { placesOf, repeats, type Faults, type Place } from './faults.js';

export function* cardFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  yield* playerCardFaults(table, []);
  yield* pileFaults(table, table.playerPiles);
  const room = sum(table.playerPiles.map(handCardsIn));
  const unseen = unseenCards(table, ruleset).length;
  if (room !== unseen)
    yield ['playerPiles', `hold ${room} city and event cards, but ${unseen} are nowhere else`];
  yield* epidemicFaults(table, ruleset);
  yield* crisisFaults(table, ruleset);
  yield* infectionCardFaults(table, ruleset);
}

/** Each card that is face up, or in `deck`, is in one place and belongs to this game. */
export function* playerCardFaults(table: AnyTable, deck: readonly Place<AnyPlayerCard>[]): Faults {
  const places = [...faceUpPlaces(table), ...deck];
  yield* repeats(places.filter(({ id }) => !isThreat(id)));
  let crises = table.settings.crises;
  for (const { path, id } of places) {
    if (isEvent(id) && !table.settings.events.includes(id))
      yield [path, `"${id}" is not among this game's events`];
    if (!isCrisis(id)) continue;
    if (!crises.includes(id))
      yield [path, `"${id}" is named more often than this game's set of crises holds it`];
    crises = difference(crises, [id]);
  }
  if (table.crisis && !isOngoing(table.crisis))
    yield ['crisis', `"${table.crisis}" is not an ongoing crisis`];
}

function faceUpPlaces({ players, playerDiscard, removed, crisis, turn }: AnyTable): Place<AnyPlayerCard>[] {
  return [
    ...players.flatMap(({ hand, stored }, seat) => [
      ...placesOf(`players.${seat}.hand`, hand),
      ...(stored ? [{ path: `players.${seat}.stored`, id: stored }] : []),
    ]),
    ...placesOf('playerDiscard', playerDiscard),
    ...placesOf('removed.playerCards', removed.playerCards),
    ...placesOf('removed.crises', removed.crises),
    ...(crisis ? [{ path: 'crisis', id: crisis }] : []),
    ...placesOf('turn.pending', turn.pending),
  ];
}

export function* pileFaults(table: AnyTable, piles: readonly PlayerPile[]): Faults {
  for (const [index, pile] of piles.entries()) {
    if (handCardsIn(pile) < 0)
      yield [`playerPiles.${index}`, `has more epidemics and crises than its ${pile.size} cards`];
  }
  const held = sum(piles.map((pile) => pile.crises));
  const unseen = unseenCrises(table).length;
  if (held > unseen) yield ['playerPiles', `hold ${held} crises, but only ${unseen} are unseen`];
}

function* epidemicFaults({ settings, epidemics, turn, playerPiles }: AnyTable, ruleset: AnyRuleset): Faults {
  const found =
    epidemics +
    turn.pending.filter((card) => card === 'epidemic').length +
    sum(playerPiles.map((pile) => pile.epidemics));
  if (found !== settings.epidemics) {
    yield [
      'epidemics',
      `with those still to come there are ${found}, but settings.epidemics is ${settings.epidemics}`,
    ];
  }
  if (settings.difficulty && ruleset.difficulties[settings.difficulty].epidemics !== found) {
    yield ['settings.difficulty', `${settings.difficulty} is not played with ${found} epidemics`];
  }
}

function* crisisFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  const { difficulty, crises } = table.settings;
  if (!difficulty) return;
  const { epidemics, crisesPerPile } = ruleset.difficulties[difficulty];
  const found =
    crises.length - unseenCrises(table).length + sum(table.playerPiles.map((pile) => pile.crises));
  if (found !== epidemics * crisesPerPile)
    yield ['settings.difficulty', `${difficulty} is not played with ${found} crises`];
}

export function infectionCardPlaces({
  infectionDiscard,
  removed,
  infectionLayers,
}: AnyTable): Place<AnyCity>[] {
  return [
    ...placesOf('infectionDiscard', infectionDiscard),
    ...placesOf('removed.infectionCards', removed.infectionCards),
    ...infectionLayers.flatMap((layer, index) => placesOf(`infectionLayers.${index}`, layer)),
  ];
}

function* infectionCardFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  const places = infectionCardPlaces(table);
  yield* repeats(places);
  for (const city of difference(
    ruleset.cities,
    places.map(({ id }) => id),
  ))
    yield ['infectionLayers', `the infection card "${city}" is nowhere`];
  for (const [index, layer] of table.infectionLayers.entries()) {
    if (layer.join() !== [...layer].sort().join()) yield [`infectionLayers.${index}`, 'is not sorted by id'];
  }
}
