// Works out the piles of a position's player deck.
import { difference, recordOf, sum } from '../model/collections.js';
import type { PlayerPile } from '../model/state.js';
import type { AnyPlayerCard } from '../model/wide.js';
import { countOut, handCardsIn, hiddenPiles, knownCards, pileOf } from '../rules/decks/player-deck.js';
import { unseenBonusCards, unseenCrises, unseenPileCards } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';
import { pickedEvents } from '../rules/setup.js';
import type { AnyPosition } from './position.js';

/** How a position's player deck is made up. */
export interface DeckPlan {
  /** The first cards below the known ones, in drawing order. */
  readonly next: readonly AnyPlayerCard[];
  /** The piles below the known cards. Without them the deck is one pile, whose cards are only shuffled. */
  readonly piles: readonly PlayerPile[] | undefined;
  /** The cards that are placed nowhere, and that a pile would not count apart. */
  readonly spare: readonly AnyPlayerCard[];
  /** How many of those are in the game. The others are events, which stay out unseen. */
  readonly inGame: number;
  /** How many of those go into the deck. The others have been drawn and spent. */
  readonly inDeck: number;
}

/** Whether a position gets the epidemics that its difficulty still has to come. */
export function isGameToPlay({
  difficulty,
  playerPiles,
  stacked,
}: Pick<AnyPosition, 'difficulty' | 'playerPiles' | 'stacked'>): boolean {
  return difficulty !== undefined && playerPiles === undefined && stacked !== true;
}

export function hiddenNext({ table }: Game, { nextPlayerCards = [] }: AnyPosition): AnyPlayerCard[] {
  return nextPlayerCards.slice(knownCards(table).length);
}

export function planPlayerDeck(game: Game, position: AnyPosition): DeckPlan {
  const { table, rules } = game;
  const next = hiddenNext(game, position);
  const spare = difference(unseenPileCards(game), next);
  const named = pileOf(rules, next);
  const room = (position.playerDeckSize ?? Infinity) - knownCards(table).length;
  if (position.playerPiles) {
    const piles = hiddenPiles(table);
    const inDeck = sum(piles.map(handCardsIn)) - handCardsIn(named);
    return { next, piles, spare, inDeck, inGame: rules.eventsPerPlayer === null ? spare.length : inDeck };
  }
  const fitting = (cards: number, others: number): number => (room === Infinity ? cards : room - others);
  if (!isGameToPlay(position))
    return {
      next,
      piles: undefined,
      spare,
      inGame: spare.length,
      inDeck: fitting(spare.length, next.length),
    };
  const inGame = spare.length - eventsLeftOut(game, position, spare);
  const extras = extrasToCome(game, position, named);
  const inDeck = fitting(inGame, handCardsIn(named) + extras.size);
  return {
    next,
    piles: stack(rules, Math.max(0, inDeck) + handCardsIn(named), extras, next),
    spare,
    inGame,
    inDeck,
  };
}

/** Where events are picked, those that the position places count among the picked ones. */
function eventsLeftOut(
  { table, rules }: Game,
  { events }: AnyPosition,
  spare: readonly AnyPlayerCard[],
): number {
  const all = table.settings.events.length;
  const picked = events ? all : (pickedEvents(rules, table.players.length) ?? all);
  return Math.max(0, Math.min(all - picked, spare.filter(rules.isEvent).length));
}

/** The epidemics, crises and bonus cards that are still hidden, as one pile. Each epidemic brings its pile's share. */
function extrasToCome(game: Game, { difficulty }: AnyPosition, named: PlayerPile): PlayerPile {
  const { table, rules } = game;
  const level = rules.difficulties[difficulty!]!;
  const seen = table.epidemics + pileOf(rules, [...table.turn.pending, ...knownCards(table)]).epidemics;
  const epidemics = Math.max(named.epidemics, level.epidemics - seen);
  const share = (each: number, unseen: number, least: number): number =>
    Math.max(least, Math.min(epidemics * each, unseen));
  const crises = share(
    level.crisesPerPile,
    unseenCrises(game).filter(rules.isPiledCrisis).length,
    named.crises,
  );
  const bonus = share(1, unseenBonusCards(game).length, named.bonus ?? 0);
  return { size: epidemics + crises + bonus, epidemics, crises, ...(named.bonus !== undefined && { bonus }) };
}

/** One pile for each epidemic, as even as can be. The top ones are joined until `next` fits them. */
function stack(
  rules: Rules,
  cards: number,
  extras: PlayerPile,
  next: readonly AnyPlayerCard[],
): PlayerPile[] {
  const count = Math.max(1, extras.epidemics);
  const piles = Array.from({ length: count }, (_, index): PlayerPile => {
    const share = (total: number): number => Math.floor((total + index) / count);
    const [epidemics, crises, bonus] = [
      share(extras.epidemics),
      share(extras.crises),
      share(extras.bonus ?? 0),
    ];
    return {
      size: share(cards) + epidemics + crises + bonus,
      epidemics,
      crises,
      ...('bonus' in extras && { bonus }),
    };
  }).filter(({ size }) => size > 0);
  while (piles.length > 1 && misfit(rules, piles, next)) {
    const [below, top] = piles.splice(-2) as [PlayerPile, PlayerPile];
    piles.push(
      recordOf(Object.keys(top) as (keyof PlayerPile)[], (key) => top[key]! + below[key]!) as PlayerPile,
    );
  }
  return piles;
}

/** The first of some cards that the piles have no room for at its depth, and the pile that it meets there. */
export function misfit(
  rules: Rules,
  piles: readonly PlayerPile[],
  next: readonly AnyPlayerCard[],
): { depth: number; pile: number } | undefined {
  const rest = piles.map((pile) => ({ ...pile }));
  for (const [depth, card] of next.entries()) {
    const pile = rest.length - 1;
    const top = rest[pile];
    if (top) countOut(rules, rest, card);
    if (!top || Math.min(top.epidemics, top.crises, top.bonus ?? 0, handCardsIn(top)) < 0)
      return { depth, pile };
  }
  return undefined;
}
