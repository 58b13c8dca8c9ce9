// A tracker's infection deck, moved by the same rules as a table's.
import { rulesFrom } from '../../engine/guard.js';
import { difference, remove } from '../../model/collections.js';
import type { Need } from '../../model/need.js';
import type { TrackedDecks } from '../../model/tracker.js';
import type { AnyInfectionCard } from '../../model/wide.js';
import type { DeckEnd } from '../../rules/chance.js';
import {
  drawInfectionCard,
  lookAtTop,
  reorderTop,
  shuffleDiscardOntoDeck,
} from '../../rules/decks/infection-deck.js';
import type { Play } from '../../rules/game.js';
import { ImpossibleCardError, named, notInDeck, whereIs, whyNotAt } from '../impossible.js';

/** Runs a rule of the infection deck on a copy. `tell` names the card that it takes from a layer. */
function played(
  decks: TrackedDecks,
  rule: (play: Play) => void,
  tell?: (layer: readonly string[]) => string,
): TrackedDecks {
  const table = {
    ...decks,
    infectionDiscard: [...decks.infectionDiscard],
    infectionLayers: decks.infectionLayers.map((layer) => [...layer]),
  };
  const chance = {
    infectionCard: (_game: unknown, from: DeckEnd) => tell?.(layerAt(table, from)),
    putOnTop() {},
    shuffleOnTop() {},
  };
  // These rules touch nothing but the layers and the discard, and take any names for cards.
  rule({ table, chance, rules: rulesFrom(decks) } as unknown as Play);
  return table;
}

/** The cards that can come from one end. An empty deck is remade from the discard. */
export function layerAt(decks: TrackedDecks, end: DeckEnd): readonly string[] {
  return decks.infectionLayers.at(end === 'top' ? -1 : 0) ?? [...decks.infectionDiscard].sort();
}

/** Discards a card from one end. `path` is where the entry names it. */
export function drawn(decks: TrackedDecks, from: DeckEnd, card: string, path: string): TrackedDecks {
  if (!layerAt(decks, from).includes(card)) refuse(decks, card, path, `${from}-infection-card`);
  return played(
    decks,
    (play) => drawInfectionCard(play, from),
    () => card,
  );
}

export function intensified(decks: TrackedDecks): TrackedDecks {
  return { ...played(decks, shuffleDiscardOntoDeck), intensified: true };
}

/** Puts the top cards into a drawing order. They may have come up in any other. */
export function arranged(decks: TrackedDecks, order: readonly string[]): TrackedDecks {
  const left = [...order];
  const refuseFirstOf = (cards: readonly string[], seen: TrackedDecks): never =>
    refuse(seen, cards[0]!, `forecast.${order.lastIndexOf(cards[0]!)}`, 'top-infection-card');
  const missing = difference(order, decks.infectionLayers.flat());
  if (missing.length > 0) refuseFirstOf(missing, { ...decks, infectionLayers: [] });
  const tell = (layer: readonly string[]): string => {
    const card = left.find((each) => layer.includes(each)) ?? refuseFirstOf(left, decks);
    remove(left, card);
    return card;
  };
  const rule = (play: Play): void => {
    lookAtTop(play, order.length);
    reorderTop(play, order as AnyInfectionCard[]);
  };
  return played(decks, rule, tell);
}

export function setAside(decks: TrackedDecks, card: string): TrackedDecks {
  const after = drawn(decks, 'bottom', card, 'setAside');
  return {
    ...after,
    infectionDiscard: after.infectionDiscard.slice(0, -1),
    setAside: [...decks.setAside, card],
  };
}

export function returned(decks: TrackedDecks, card: string): TrackedDecks {
  if (!decks.setAside.includes(card)) refuse(decks, card, 'returned');
  return {
    ...decks,
    infectionDiscard: [...decks.infectionDiscard, card],
    setAside: difference(decks.setAside, [card]),
  };
}

/** Takes a card of the discard out of the game. Straight after an epidemic, the discard was what is now the top layer. */
export function withoutCard(decks: TrackedDecks, card: string): TrackedDecks {
  const pile = decks.intensified ? layerAt(decks, 'top') : decks.infectionDiscard;
  if (!pile.includes(card)) refuse(decks, card, 'removed');
  const rest = difference(pile, [card]);
  const removed = { infectionCards: [...decks.removed.infectionCards, card] };
  if (!decks.intensified) return { ...decks, removed, infectionDiscard: rest };
  const infectionLayers = decks.infectionLayers.with(-1, rest).filter((layer) => layer.length > 0);
  return { ...decks, removed, infectionLayers, intensified: rest.length > 0 };
}

/** Refuses a card with where it is: as one from an end of the deck or, with no `kind`, as one that is face up. */
function refuse(decks: TrackedDecks, card: string, path: string, kind?: Need['kind']): never {
  const rules = rulesFrom(decks);
  const own = decks.settings.infectionCards;
  const cards: readonly string[] = own ?? rules.infectionCards;
  if (!cards.includes(card))
    throw new ImpossibleCardError(0, notInDeck(card, kind ?? 'top-infection-card'), path);
  const why = kind ? whyNotAt(decks, card, kind) : whereIs(decks, card);
  throw new ImpossibleCardError(0, own ? { ...why, names: { [card]: card } } : named(rules, why), path);
}
