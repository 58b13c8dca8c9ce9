// What the table can work out about the next cards.
import { requireTable } from '../engine/format.js';
import { gameOfFacts } from '../engine/guard.js';
import { recordOf } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import type { TableFacts } from '../engine/readers.js';
import { CARDS_PER_DRAW } from '../model/state.js';
import type { GameId, InfectionCard, Keyed } from '../model/games.js';
import type { AnyInfectionCard, Known } from '../model/wide.js';

/**
 * The chance of at least one epidemic among the two cards of the next draw, whoever makes it. An epidemic
 * that is already drawn does not count. It is 0 if the game is over, or the deck is too short for a draw.
 */
export function epidemicOdds(table: TableFacts<GameId>): number {
  requireTable(table);
  if (table.outcome) return 0;
  let cardsLeft = CARDS_PER_DRAW;
  let safeDraws = 1;
  let draws = 1;
  for (const { size, epidemics } of [...table.playerPiles].reverse()) {
    for (let taken = 0; taken < size && cardsLeft > 0; taken++, cardsLeft--) {
      safeDraws *= size - epidemics - taken;
      draws *= size - taken;
    }
  }
  return cardsLeft > 0 ? 0 : (draws - safeDraws) / draws;
}

/**
 * Each city's chance to be among the next `cards` infection cards, if no epidemic comes first. A quiet night
 * is ignored. At `intensify` the discard counts as the top layer; past the deck's end, it is reshuffled.
 * @throws {@link pandemic-rules!InvalidInputError} unless `cards` is a whole number, 0 or more.
 */
export function infectionOdds<R extends GameId>(
  table: TableFacts<R>,
  cards: number,
): Keyed<R, InfectionCard<R>, number>;
export function infectionOdds(
  given: TableFacts<GameId>,
  cards: number,
): Keyed<Known, AnyInfectionCard, number> {
  const { table, rules } = gameOfFacts(given);
  if (!Number.isInteger(cards) || cards < 0) {
    const problem = `expected a whole number, 0 or more, but found ${quote(cards)}`;
    throw new InvalidInputError('invalid-argument', 'cards', problem);
  }
  const intensifying = table.turn.phase === 'intensify';
  const discard = intensifying ? [] : table.infectionDiscard;
  const layers = intensifying ? [...table.infectionLayers, table.infectionDiscard] : table.infectionLayers;
  const odds = new Map<AnyInfectionCard, number>();
  let drawn = 0;
  const drawFrom = (layer: readonly AnyInfectionCard[], size: number): void => {
    for (const city of layer) odds.set(city, Math.min(1, Math.max(0, cards - drawn) / size));
    drawn += size;
  };
  for (const layer of [...layers].reverse()) drawFrom(layer, layer.length);
  // By the time of a reshuffle, the whole deck has joined the discard.
  drawFrom(discard, discard.length + drawn);
  return recordOf(rules.infectionCards, (city) => odds.get(city) ?? 0);
}
