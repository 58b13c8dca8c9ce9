// Why a card cannot have come up: where it is, or what must come before it.
import { impossibleMessage } from '../engine/card-messages.js';
import { namerOf } from '../engine/messages.js';
import { englishName } from '../rulesets/names.js';
import { InvalidInputError } from '../model/errors.js';
import type { ImpossibleCard, Need } from '../model/need.js';
import { quote } from '../model/quote.js';
import type { TrackedDecks } from '../model/tracker.js';
import type { AnyPlayerCard } from '../model/wide.js';
import { deckSize, hiddenPiles } from '../rules/decks/player-deck.js';
import { bonusCardsOf, seenPlaces, unseenCrises } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';
import { who } from '../rules/table.js';
import { countIn, pileCountOf } from './corrections/piles.js';

export type Why = ImpossibleCard;

/** A revealed card that cannot have come up, or one too many. */
export class ImpossibleCardError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'ImpossibleCardError';
  /** Its place in `revealed`. For a tracker it is 0, and `path` names the place. */
  readonly index: number;
  /** Why it is impossible, as data that `pandemic-rules/text` can put into any language. */
  readonly reason: ImpossibleCard;

  /** Makes an error whose message is the path and then the English reason. */
  constructor(index: number, reason: ImpossibleCard, path = `revealed.${index}`) {
    const name = (id: string): string =>
      new Map(Object.entries(reason.names ?? {})).get(id) ?? englishName(id);
    super('impossible-card', path, impossibleMessage(reason, namerOf(name)));
    this.index = index;
    this.reason = reason;
  }
}

/** A reason with the name of its card, if that is a city of a custom board. */
export function named(rules: Rules, why: Why): Why {
  const city =
    'card' in why.params &&
    rules.variant?.board?.cities.find(({ id }) => id === Reflect.get(why.params, 'card'));
  return city ? { ...why, names: { [city.id]: city.name } } : why;
}

export function notInDeck(value: unknown, kind: Need['kind']): Why {
  return { code: 'not-in-deck', params: { found: quote(value), kind } };
}

/** Where the infection cards of a table or a tracker are. */
type InfectionCards = Pick<TrackedDecks, 'infectionDiscard' | 'infectionLayers' | 'removed'>;

/** Why an infection card of the game is not at one end of the deck. Of several copies, the nearest counts. */
export function whyNotAt(cards: InfectionCards, card: string, kind: Need['kind']): Why {
  const isTop = kind === 'top-infection-card';
  const layers = isTop ? cards.infectionLayers.toReversed() : cards.infectionLayers;
  const index = layers.findIndex((layer) => layer.includes(card));
  if (index < 0) return whereIs(cards, card);
  return {
    code: isTop ? 'not-on-top' : 'not-at-bottom',
    params: { card, count: layers.slice(0, index).flat().length },
  };
}

export function whereIs({ infectionDiscard, infectionLayers, removed }: InfectionCards, card: string): Why {
  const params = { card };
  if (infectionDiscard.includes(card)) return { code: 'in-infection-discard', params };
  if (infectionLayers.flat().includes(card)) return { code: 'still-in-deck', params };
  return { code: removed.infectionCards.includes(card) ? 'out-of-game' : 'already-drawn', params };
}

export function whyNotInfectionCard({ table, rules }: Game, value: unknown, kind: Need['kind']): Why {
  const card = rules.infectionCards.find((each) => each === value);
  return card ? whyNotAt(table, card, kind) : notInDeck(value, kind);
}

export function isPlayerCard(
  { table, rules }: { table: Pick<Game['table'], 'settings'>; rules: Rules },
  value: unknown,
): value is AnyPlayerCard {
  const cards: readonly unknown[] = [
    ...rules.cities,
    ...table.settings.events,
    ...table.settings.crises,
    ...bonusCardsOf(table.settings),
    ...(rules.strainCards.length > 0 ? rules.strainCards : ['epidemic']),
  ];
  return cards.includes(value);
}

/** Why a value is not the first card of the player deck that the table has not seen. */
export function whyNotPlayerCard(game: Game, card: unknown): Why {
  const { table } = game;
  if (!isPlayerCard(game, card)) return notInDeck(card, 'player-card');
  const among = (cards: readonly unknown[]): boolean => cards.includes(card);
  const isSeen =
    card !== 'epidemic' && !among(unseenCrises(game)) && seenPlaces(game).some(({ id }) => id === card);
  if (!isSeen) return whyNotYet(game, card);
  const holder = table.players.findIndex(({ hand, stored }) => among([...hand, stored]));
  if (holder >= 0) return { code: 'in-hand', params: { card, ...who(table, holder) } };
  if (among(table.playerDiscard)) return { code: 'in-player-discard', params: { card } };
  const gone = among([...table.removed.playerCards, ...table.removed.crises]);
  return { code: gone ? 'out-of-game' : 'already-drawn', params: { card } };
}

/** For a card that nobody has seen, and that the top pile has no room for. */
function whyNotYet({ table, rules }: Game, card: AnyPlayerCard): Why {
  const piles = hiddenPiles(table);
  const count = pileCountOf(rules, card);
  const index = piles.findLastIndex((pile) => countIn(pile, count) > 0);
  if (index < 0 || index === piles.length - 1) return { code: 'none-left', params: { card } };
  return { code: 'not-in-this-pile', params: { card, count: deckSize(piles.slice(index + 1)) } };
}
