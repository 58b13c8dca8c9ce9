import type { Board } from './board.js';
import { cardsOf, Size, suitOf } from './numbers.js';

/** Stands for the distance to a station on a board that has none. */
const FAR = 12;

/** The distances that follow from one set of research stations. It never changes, so models share it. */
export class Stations {
  readonly cities: readonly number[];
  /** The drives from each city to its nearest station. */
  readonly away = new Uint8Array(Size.Cities);
  /** The fewest drives and shuttle flights, in a row for each city. */
  readonly walks = new Uint8Array(Size.Cities * Size.Cities);
  /** The mean of `away` over each color's cities. */
  readonly awayByColor: number[] = [0, 0, 0, 0];
  /** The mean of `away` over the board. */
  readonly meanAway: number;

  constructor(board: Board, low: number, high: number) {
    const { away, walks } = this;
    this.cities = [...cardsOf(0, low), ...cardsOf(2, high)];
    let total = 0;
    for (const city of board.cities) {
      let nearest = this.cities.length > 0 ? Size.Cities : FAR;
      for (const station of this.cities) nearest = Math.min(nearest, board.drives(city, station));
      away[city] = nearest;
      this.awayByColor[suitOf(city)]! += nearest / board.regionSizes[suitOf(city)]!;
      total += nearest;
    }
    this.meanAway = total / board.cities.length;
    const shuttle = board.building && this.cities.length > 1 ? 1 : Size.Cities;
    for (const from of board.cities) {
      for (const to of board.cities)
        walks[from * Size.Cities + to] = Math.min(board.drives(from, to), away[from]! + shuttle + away[to]!);
    }
  }
}
