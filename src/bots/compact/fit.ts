// Which games a `CompactGame` takes.
import { InvalidInputError } from '../../model/errors.js';
import type { Game } from './game.js';
import type { Model } from './model.js';
import { choose } from './numbers.js';

export const MOST_MOVES = 8192;

export function needFit(model: Model): Model {
  const { game } = model;
  if (game.setup.onTheBrink) refuse(`${game.board.ruleset.name} does not fit a CompactGame`);
  if (mostMovesIn(game) > MOST_MOVES)
    refuse(
      `this variant does not fit a CompactGame, since it could have over ${MOST_MOVES} legal moves at once`,
    );
  return model;
}

function refuse(problem: string): never {
  throw new InvalidInputError(
    'invalid-argument',
    'table',
    `${problem}: use Simulator, which plays every game`,
  );
}

/** An upper bound on the legal moves of any position, but for a Forecast's 720 orders. */
function mostMovesIn({ board, seats, handLimits, cureCards }: Game): number {
  const { maxStations, cubesPerColor, events } = board.ruleset;
  const cities = board.cities.length;
  const hand = Math.min(cities, Math.max(...handLimits));
  const travel = seats * (4 * cities + seats) + hand * cities;
  // Each station may move to any city that has none.
  const building = maxStations + maxStations * Math.max(0, cities - maxStations) + cities;
  const sets = board.regionSizes.map((size) =>
    Math.max(...cureCards.map((cards) => choose(Math.min(size, hand), cards))),
  );
  const places = events.includes('remote-treatment') ? board.colors * Math.min(cities, cubesPerColor) : 0;
  const others = 2 * seats * hand + (seats + 2) * cities;
  return travel + building + sets.reduce((sum, count) => sum + count) + choose(places + 1, 2) + others;
}
