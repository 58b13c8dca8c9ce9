// Where each card of a position is, and how it moves. A card that is in no other place is in its deck.
import { difference, distinct } from '../../model/collections.js';
import type { AnyPlayerCard } from '../../model/wide.js';
import { pileOf } from '../../rules/decks/player-deck.js';
import type { AnyPosition } from '../../setup/position.js';
import type { Draft, EditableFact } from './fact.js';
import { listAt, valueAt, withValue } from './paths.js';
import { withCards, type PileCount } from './piles.js';

const PLAYER_DECK = 'playerPiles';

/** A place for one card, where any other is a list. */
const isSlot = (place: string): boolean => /(stored|crisis|patientZero)$/.test(place);

const cardsAt = (position: AnyPosition, place: string): unknown[] => [valueAt(position, place)].flat();

function taken(position: AnyPosition, place: string, card: string): AnyPosition {
  return withValue(position, place, isSlot(place) ? null : difference(listAt(position, place), [card]));
}

function given(position: AnyPosition, place: string, card: string): AnyPosition {
  return withValue(position, place, isSlot(place) ? card : [...listAt(position, place), card]);
}

/** The cards of the player deck that can be told apart, wherever they are. */
export function playerCardsOf({ position, rules }: Draft): string[] {
  return distinct([
    ...rules.cities,
    ...(position.events ?? rules.events),
    ...(position.crises ?? rules.crisisCards),
    ...rules.strainCards,
  ]);
}

/** The places outside the deck where a player card can lie. The first is where it goes when another takes its place. */
function playerPlaces({ position, rules }: Draft, card: string): string[] {
  const crisis = rules.crises.find((each) => each === card);
  if (crisis) return ['removed.crises', ...(rules.crisisRules[crisis].resolve ? [] : ['crisis'])];
  if (rules.strainCards.some((each) => each === card)) return ['strain.cards'];
  const isEvent = rules.events.some((each) => each === card);
  const stores = position.players.flatMap(({ role }, seat) =>
    isEvent && rules.powers[role].storeRule ? `players.${seat}.stored` : [],
  );
  return [
    'playerDiscard',
    ...position.players.map((_, seat) => `players.${seat}.hand`),
    ...stores,
    'removed.playerCards',
  ];
}

function playerPlace(draft: Draft, card: string): string {
  return (
    playerPlaces(draft, card).find((place) => cardsAt(draft.position, place).includes(card)) ?? PLAYER_DECK
  );
}

/** A card enters the deck by the top pile, and leaves it by the highest that has one of its kind. */
function withDeckGain({ position }: Draft, card: string, gain: number): AnyPosition {
  const { size, ...apart } = pileOf([card as AnyPlayerCard]);
  const count = (Object.entries(apart).find(([, held]) => held > 0)?.[0] ?? null) as PileCount;
  const epidemics = (position.epidemics ?? 0) - gain * apart.epidemics;
  return { ...position, epidemics, playerPiles: withCards(position.playerPiles ?? [], count, gain) };
}

function movePlayerCard(draft: Draft, card: string, from: string, to: string): AnyPosition {
  const { rules } = draft;
  const old = isSlot(to) ? valueAt(draft.position, to) : null;
  const cleared =
    typeof old === 'string' ? movePlayerCard(draft, old, to, playerPlaces(draft, old)[0]!) : draft.position;
  const left =
    from === PLAYER_DECK ? withDeckGain({ position: cleared, rules }, card, -1) : taken(cleared, from, card);
  return to === PLAYER_DECK ? withDeckGain({ position: left, rules }, card, 1) : given(left, to, card);
}

/** Where a player card is. One that is being resolved has no place to correct. */
export function playerCardFacts(draft: Draft, card: string): EditableFact[] {
  if (!playerCardsOf(draft).includes(card) || listAt(draft.position, 'turn.pending').includes(card))
    return [];
  const value = playerPlace(draft, card);
  const options = [...playerPlaces(draft, card), PLAYER_DECK];
  return [
    { path: `playerCards.${card}`, value, options, set: (to) => movePlayerCard(draft, card, value, to) },
  ];
}

/**
 * Which card lies at a path, such as the ongoing crisis. A card that was mistaken for another changes places with
 * it, so the piles stay as they are.
 */
export function slotFact(draft: Draft, path: string): EditableFact {
  const { position } = draft;
  const place = path.replace(/\.\d+$/, '');
  const value = (valueAt(position, path) ?? null) as string | null;
  const cards = playerCardsOf(draft).filter((card) => playerPlaces(draft, card).includes(place));
  const set = (card: string | null): AnyPosition => {
    if (card === null) return movePlayerCard(draft, value!, place, playerPlaces(draft, value!)[0]!);
    const copies = listAt(position, 'crises').filter((each) => each === card).length;
    const isSpare = copies > listAt(position, 'removed.crises').filter((each) => each === card).length;
    const from = isSpare ? PLAYER_DECK : playerPlace(draft, card);
    if (value === null) return movePlayerCard(draft, card, from, place);
    const other = isSlot(from) ? from : `${from}.${listAt(position, from).indexOf(card)}`;
    return withValue(from === PLAYER_DECK ? position : withValue(position, other, value), path, card);
  };
  return { path, value, options: isSlot(place) ? [null, ...cards] : cards, set };
}

/** Where an infection card is. The layer after the last is a new one on top. */
export function infectionCardFacts({ position, rules }: Draft, card: string): EditableFact[] {
  if (!rules.infectionCards.some((each) => each === card)) return [];
  const open = { ...position, infectionLayers: [...(position.infectionLayers ?? []), []] };
  const layers = open.infectionLayers.map((_, index) => `infectionLayers.${index}`);
  const isRemovable = rules.cities.some((city) => city === card);
  const options = [
    'infectionDiscard',
    ...layers.toReversed(),
    ...(isRemovable ? ['removed.infectionCards'] : []),
  ];
  const value = options.find((place) => cardsAt(open, place).includes(card)) ?? layers[0]!;
  const set = (to: string): AnyPosition => {
    const moved = given(taken(open, value, card), to, card);
    return { ...moved, infectionLayers: moved.infectionLayers!.filter((layer) => layer.length > 0) };
  };
  return [{ path: `infectionCards.${card}`, value, options, set }];
}
