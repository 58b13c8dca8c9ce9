// Why a card cannot have come up: where it is, or what must come before it.
import { impossibleMessage } from '../engine/card-messages.js';
import { englishName } from '../rulesets/names.js';
import { isPiledCrisis, isEpidemic } from '../model/cards.js';
import { sum } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import type { ImpossibleCard, Need } from '../model/need.js';
import { quote } from '../model/quote.js';
import type { PlayerPile } from '../model/state.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { AnyCity, AnyHandCard, AnyInfectionCard, AnyPlayerCard } from '../model/wide.js';
import { holderOf } from '../rules/decks/hands.js';
import { deckSize, handCardsIn } from '../rules/decks/player-deck.js';
import { unseenCards, unseenCrises, unseenStrainCards } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';
import { who } from '../rules/table.js';

export type Why = ImpossibleCard<RulesetId>;

/** A revealed card that cannot have come up, or one too many. */
export class ImpossibleCardError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'ImpossibleCardError';
  /** Its place in `revealed`. */
  readonly index: number;
  /** Why it is impossible, as data that `pandemic-rules/text` can put into any language. */
  readonly reason: ImpossibleCard<GameId>;

  /** Makes an error whose message is the path and then the English reason. */
  constructor(index: number, reason: ImpossibleCard<GameId>) {
    const name = (id: string): string => Object.values(reason.names ?? {})[0] ?? englishName(id);
    super('impossible-card', `revealed.${index}`, impossibleMessage(reason as Why, name));
    this.index = index;
    this.reason = reason;
  }
}

export function refuseCard(rules: Rules, index: number, why: Why): never {
  const city = rules.variant?.board && 'card' in why.params && rules.board[why.params.card as AnyCity];
  throw new ImpossibleCardError(index, city ? { ...why, names: { [city.id]: city.name } } : why);
}

export function notInDeck(value: unknown, kind: Need['kind']): Why {
  return { code: 'not-in-deck', params: { found: quote(value), kind } };
}

export function whyNotInfectionCard({ table, rules }: Game, value: unknown, kind: Need['kind']): Why {
  const card = value as AnyInfectionCard;
  if (!rules.infectionCards.includes(card)) return notInDeck(value, kind);
  if (table.infectionDiscard.includes(card)) return { code: 'in-infection-discard', params: { card } };
  if (table.removed.infectionCards.some((city) => city === card))
    return { code: 'out-of-game', params: { card } };
  const sizes = table.infectionLayers.map((layer) => layer.length);
  const index = table.infectionLayers.findIndex((layer) => layer.includes(card));
  if (index < 0) return { code: 'already-drawn', params: { card } };
  return kind === 'top-infection-card'
    ? { code: 'not-on-top', params: { card, count: sum(sizes.slice(index + 1)) } }
    : { code: 'not-at-bottom', params: { card, count: sum(sizes.slice(0, index)) } };
}

export function isPlayerCard(
  { table, rules }: { table: Pick<Game['table'], 'settings'>; rules: Rules },
  value: unknown,
): value is AnyPlayerCard {
  const cards: readonly unknown[] = [
    ...rules.cities,
    ...table.settings.events,
    ...table.settings.crises,
    ...(rules.strainCards.length > 0 ? rules.strainCards : ['epidemic']),
  ];
  return cards.includes(value);
}

export function whyNotPlayerCard(game: Game, card: unknown): Why {
  const { table } = game;
  if (!isPlayerCard(game, card)) return notInDeck(card, 'player-card');
  const among = (cards: readonly AnyPlayerCard[]): boolean => cards.includes(card);
  if (among([...unseenCards(game), ...unseenCrises(table), ...unseenStrainCards(game), 'epidemic']))
    return whyNotYet(table.playerPiles, card);
  const holder = holderOf(table, card as AnyHandCard);
  if (holder >= 0) return { code: 'in-hand', params: { card, ...who(table, holder) } };
  if (among(table.playerDiscard)) return { code: 'in-player-discard', params: { card } };
  const gone = among([...table.removed.playerCards, ...table.removed.crises]);
  return { code: gone ? 'out-of-game' : 'already-drawn', params: { card } };
}

/** For a card that nobody has seen, and that the top pile has no room for. */
function whyNotYet(piles: readonly PlayerPile[], card: AnyPlayerCard): Why {
  const room = (pile: PlayerPile): number =>
    isEpidemic(card) ? pile.epidemics : isPiledCrisis(card) ? pile.crises : handCardsIn(pile);
  const index = piles.findLastIndex((pile) => room(pile) > 0);
  if (index < 0 || index === piles.length - 1) return { code: 'none-left', params: { card } };
  return { code: 'not-in-this-pile', params: { card, count: deckSize(piles.slice(index + 1)) } };
}
