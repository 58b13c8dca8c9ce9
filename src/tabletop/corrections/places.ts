// Where each card of a position is, and how it moves. A card that is in no other place is in its deck.
import { difference, distinct } from '../../model/collections.js';
import { isRecord } from '../../model/guards.js';
import type { Shapes } from '../../model/shape.js';
import { bonusCardsOf } from '../../rules/decks/unseen.js';
import { settingsOf } from '../../parsers/settings.js';
import type { Rules } from '../../rules/game.js';
import { declaredIn } from '../../rules/roles.js';
import type { AnyPosition } from '../../setup/position.js';
import type { Draft, EditableFact } from './fact.js';
import { listAt, valueAt, withValue } from './paths.js';
import { pileCountOf, withDeckCards } from './piles.js';

const PLAYER_DECK = 'playerPiles';

/** A place for one card, where any other is a list. */
const isSlot = (position: AnyPosition, place: string): boolean =>
  /(stored|crisis)$/.test(place) ||
  typeof valueAt(position, place) === 'string' ||
  valueAt(position, place) === null;

/** The field of the table that an event has while it lies there, if it ever does. */
function lastingPlaces(rules: Rules, card: string): string[] {
  const own = rules.isEvent(card) ? rules.cards.get(card) : undefined;
  return own?.playerCards ? Object.keys(declaredIn(rules, own.tableState)) : [];
}

function isAt({ position }: Draft, place: string, card: string): boolean {
  const value = valueAt(position, place);
  return isRecord(value) || [value].flat().includes(card);
}

function taken(position: AnyPosition, place: string, card: string): AnyPosition {
  const value = valueAt(position, place);
  return withValue(position, place, Array.isArray(value) ? difference(value, [card]) : null);
}

function given({ position, rules }: Draft, place: string, card: string): AnyPosition {
  if (lastingPlaces(rules, card).includes(place))
    return withValue(position, place, { player: position.turn?.player ?? 0, stored: false });
  return withValue(position, place, isSlot(position, place) ? card : [...listAt(position, place), card]);
}

/** The cards of the player deck that can be told apart, wherever they are. */
export function playerCardsOf({ position, rules }: Draft): string[] {
  const settings = settingsOf(rules, position, null, 0);
  return distinct([
    ...rules.cities,
    ...settings.events,
    ...bonusCardsOf(settings),
    ...settings.crises,
    ...rules.strainCards,
  ]);
}

/** The lists within the cards' own fields that can hold a card, such as the CDC's hand. */
function listsFor(draft: Draft, card: string, fields: Shapes, parent = ''): string[] {
  return Object.entries(fields).flatMap(([key, shape]) => {
    const path = parent + key;
    if (shape?.kind === 'record')
      return valueAt(draft.position, path) ? listsFor(draft, card, shape.fields, `${path}.`) : [];
    if (!parent || !shape || !('item' in shape) || shape.item.kind !== 'id') return [];
    const { hasCities, ids } = shape.item.of;
    const hasRoom = difference(listAt(draft.position, path), [card]).length < shape.most;
    return hasCities && hasRoom && ids(draft.rules).includes(card) ? path : [];
  });
}

/** The places outside the deck where a player card can lie. The first is where it goes when another takes its place. */
function playerPlaces(draft: Draft, card: string): string[] {
  const { position, rules } = draft;
  if (rules.isEpidemic(card)) return ['strain.cards'];
  if (rules.isCrisis(card)) {
    const { lasts } = rules.crisisRules[card];
    return ['removed.crises', ...(lasts ? [lasts === 'ongoing' ? 'crisis' : 'delayed'] : [])];
  }
  const seats = [...position.players.keys()];
  return [
    'playerDiscard',
    ...seats.map((seat) => `players.${seat}.hand`),
    ...seats.flatMap((seat) =>
      rules.isEvent(card) && hasStore(draft, seat) ? `players.${seat}.stored` : [],
    ),
    ...listsFor(draft, card, rules.tableFields),
    ...lastingPlaces(rules, card),
    'removed.playerCards',
  ];
}

export function hasStore({ position, rules }: Draft, seat: number): boolean {
  return rules.cards.get(position.players[seat]!.role)?.reserve?.stored === true;
}

function playerPlace(draft: Draft, card: string): string {
  return playerPlaces(draft, card).find((place) => isAt(draft, place, card)) ?? PLAYER_DECK;
}

/** A card enters the deck by the top pile, and leaves it by the highest that has one of its kind. */
function withDeckGain({ position, rules }: Draft, card: string, gain: number): AnyPosition {
  const epidemics = (position.epidemics ?? 0) - (rules.isEpidemic(card) ? gain : 0);
  return withDeckCards(rules, { ...position, epidemics }, pileCountOf(rules, card), gain);
}

function movePlayerCard(draft: Draft, card: string, from: string, to: string): AnyPosition {
  const { rules } = draft;
  const old = valueAt(draft.position, to);
  const cleared =
    typeof old === 'string' ? movePlayerCard(draft, old, to, playerPlaces(draft, old)[0]!) : draft.position;
  const position =
    from === PLAYER_DECK ? withDeckGain({ position: cleared, rules }, card, -1) : taken(cleared, from, card);
  return to === PLAYER_DECK
    ? withDeckGain({ position, rules }, card, 1)
    : given({ position, rules }, to, card);
}

/** Where a player card is. One that is being resolved, or was seen on the deck, is put right by mending its entry. */
export function playerCardFacts(draft: Draft, card: string): EditableFact[] {
  const isUnderWay = ['turn.pending', 'knownPlayerCards'].some((place) => isAt(draft, place, card));
  if (isUnderWay || !playerCardsOf(draft).includes(card)) return [];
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
  const cards = playerCardsOf(draft).filter(
    (card) => !draft.rules.isCity(card) && playerPlaces(draft, card).includes(place),
  );
  const set = (card: string | null): AnyPosition => {
    if (card === null) return movePlayerCard(draft, value!, place, playerPlaces(draft, value!)[0]!);
    const copies = listAt(position, 'crises').filter((each) => each === card).length;
    const isSpare = copies > listAt(position, 'removed.crises').filter((each) => each === card).length;
    const from = isSpare ? PLAYER_DECK : playerPlace(draft, card);
    if (value === null) return movePlayerCard(draft, card, from, place);
    const other = isSlot(position, from) ? from : `${from}.${listAt(position, from).indexOf(card)}`;
    return withValue(from === PLAYER_DECK ? position : withValue(position, other, value), path, card);
  };
  return { path, value, options: isSlot(position, place) ? [null, ...cards] : cards, set };
}

/** Where an infection card is. The layer after the last is a new one on top. */
export function infectionCardFacts({ position, rules }: Draft, card: string): EditableFact[] {
  if (!rules.infectionCards.some((each) => each === card)) return [];
  const open = { ...position, infectionLayers: [...(position.infectionLayers ?? []), []] };
  const layers = open.infectionLayers.map((_, index) => `infectionLayers.${index}`);
  const asides = rules.isCity(card) ? asidePlaces(rules) : [];
  const options = ['infectionDiscard', ...layers.toReversed(), ...asides, 'removed.infectionCards'];
  const value = options.find((place) => isAt({ position: open, rules }, place, card)) ?? layers[0]!;
  const set = (to: string): AnyPosition => {
    const left = taken(open, value, card);
    // A card that was set aside by mistake changes places with the right one.
    const old = valueAt(left, to);
    const cleared = typeof old === 'string' ? given({ position: left, rules }, value, old) : left;
    const moved = asides.includes(to)
      ? withValue(cleared, to, card)
      : given({ position: cleared, rules }, to, card);
    return { ...moved, infectionLayers: moved.infectionLayers!.filter((layer) => layer.length > 0) };
  };
  return [{ path: `infectionCards.${card}`, value, options, set }];
}

/** The fields in which cards keep an infection card. */
export function asidePlaces(rules: Rules): string[] {
  return [...rules.cards.values()].flatMap((card) =>
    card.infectionCards ? Object.keys(declaredIn(rules, card.tableState)) : [],
  );
}
