// What the table can work out about the next cards.
import { drawSize } from '../engine/draw-size.js';
import { requireTable } from '../engine/format.js';
import { rulesFor, rulesFrom } from '../engine/guard.js';
import type { TableFacts } from '../engine/readers.js';
import { recordOf, sum } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId, InfectionCard, Keyed } from '../model/games.js';
import { quote } from '../model/quote.js';
import { isTracked, type TrackedDecks, type TrackedPile } from '../model/tracker.js';
import type { AnyTable } from '../model/wide.js';

/**
 * The chance of at least one epidemic among the cards of the next draw, whoever makes it. An epidemic that is
 * already drawn does not count, nor does a card that a crisis among them would add to the draw. It is 0 if the game is over,
 * or the deck is too short for a draw.
 * @throws {@link pandemic-rules!InvalidInputError} for a tracker that was given no `players`.
 */
export function epidemicOdds(table: TableFacts<GameId> | TrackedDecks): number {
  if (!isTracked(table)) {
    requireTable(table);
    return table.outcome ? 0 : oddsOfAny(pilesFromTop(table.playerPiles), drawSize(table as AnyTable));
  }
  if (table.playerPiles) return oddsOfAny(pilesFromTop(table.playerPiles), table.cardsPerDraw);
  throw new InvalidInputError(
    'invalid-argument',
    'players',
    'this tracker was given none, so it does not know the player deck',
  );
}

/** A shuffled part of a deck, and how many of its cards are looked for. */
type Part = readonly [size: number, hits: number];

function pilesFromTop(piles: readonly TrackedPile[]): Part[] {
  return piles.map(({ size, epidemics }): Part => [size, epidemics]).reverse();
}

/** The chance of at least one hit among the top cards, or 0 if there are too few. */
function oddsOfAny(parts: readonly Part[], cards: number): number {
  let [left, misses, draws] = [cards, 1, 1];
  for (const [size, hits] of parts) {
    const taken = Math.min(left, size);
    left -= taken;
    // The chance is the same with the hits and the cards taken exchanged, and the shorter product is the more exact.
    for (let each = 0; each < Math.min(hits, taken); each++) {
      misses *= Math.max(0, size - Math.max(hits, taken) - each);
      draws *= size - each;
      if (draws > Number.MAX_SAFE_INTEGER) [misses, draws] = [misses / draws, 1];
    }
  }
  return left > 0 ? 0 : (draws - misses) / draws;
}

/**
 * Each card's chance to be among the next `cards` infection cards, if no epidemic comes first; of a name that a
 * tracker has several times, at least one copy. A quiet night is ignored. At `intensify` the discard counts as the
 * top layer; past the deck's end, it is reshuffled.
 * @throws {@link pandemic-rules!InvalidInputError} unless `cards` is a whole number, 0 or more.
 */
export function infectionOdds(tracker: TrackedDecks, cards: number): { readonly [card: string]: number };
/** The same for a table. */
export function infectionOdds<R extends GameId>(
  table: TableFacts<R>,
  cards: number,
): Keyed<R, InfectionCard<R>, number>;
export function infectionOdds(
  table: TableFacts<GameId> | TrackedDecks,
  cards: number,
): { readonly [card: string]: number | undefined } {
  const names = isTracked(table)
    ? (table.settings.infectionCards ?? rulesFrom(table).infectionCards)
    : rulesFor(table).infectionCards;
  if (!Number.isInteger(cards) || cards < 0) {
    const problem = `expected a whole number, 0 or more, but found ${quote(cards)}`;
    throw new InvalidInputError('invalid-argument', 'cards', problem);
  }
  const { infectionLayers, infectionDiscard } = table;
  const intensifying = !isTracked(table) && table.turn.phase === 'intensify';
  const layers = (intensifying ? [...infectionLayers, infectionDiscard] : infectionLayers).toReversed();
  // By the time of a reshuffle, the whole deck has joined the discard.
  layers.push([...infectionLayers.flat(), ...infectionDiscard]);
  const taken = Math.min(cards, sum(layers.map((layer) => layer.length)));
  const counts = layers.map(countsOf);
  return recordOf(names, (name) =>
    oddsOfAny(
      layers.map((layer, depth) => [layer.length, counts[depth]!.get(name) ?? 0]),
      taken,
    ),
  );
}

function countsOf(cards: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}
