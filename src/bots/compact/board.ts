import type { AnyCity, AnyPlayerCard } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { ascending, CRISIS_IDS, EVENT_IDS, EventCard, Size, ThreatCard } from './numbers.js';

/** How many sets of stations a board remembers before it starts afresh. */
const REMEMBERED_STATIONS = 1024;

/** A ruleset's map and cards, in the model's numbers. */
export class Board {
  readonly ruleset: AnyRuleset;
  readonly colors: number;
  readonly cities: number[] = [];
  /** In the order in which an outbreak reaches them. */
  readonly neighbors: number[][] = [];
  /** Whether stations can be built. */
  readonly building: boolean;
  private readonly ids: AnyPlayerCard[] = [];
  private readonly numbers = new Map<AnyPlayerCard, number>();
  private readonly roads = new Uint8Array(Size.Cities * Size.Cities);
  private readonly stationSets = new Map<number, Stations>();

  constructor(ruleset: AnyRuleset) {
    this.ruleset = ruleset;
    this.colors = ruleset.colors.length;
    this.building = ruleset.actions.includes('build-station');
    ruleset.colors.forEach((color, suit) => {
      const cities = ruleset.cities.filter((city) => ruleset.board[city]!.color === color);
      this.cities.push(...this.register(cities, suit << 4));
    });
    this.register(EVENT_IDS, EventCard.Airlift);
    this.register([...CRISIS_IDS, 'epidemic'], ThreatCard.Contamination);
    for (let city = 0; city < Size.Cities; city++) this.neighbors.push([]);
    for (const city of this.cities) this.link(city);
  }

  numberOf(id: AnyPlayerCard): number {
    return this.numbers.get(id)!;
  }

  /** The caller knows which kind of card the number stands for. */
  idOf<Id extends AnyPlayerCard = AnyCity>(card: number): Id {
    return this.ids[card] as Id;
  }

  /** The fewest drives between two cities. */
  drives(from: number, to: number): number {
    return this.roads[from * Size.Cities + to]!;
  }

  stationsAt(cities: readonly number[]): Stations {
    const sorted = [...cities].sort(ascending);
    const key = sorted.reduce((digits, city) => digits * Size.Cities + city, 1);
    const known = this.stationSets.get(key);
    if (known) return known;
    if (this.stationSets.size >= REMEMBERED_STATIONS) this.stationSets.clear();
    const stations = new Stations(this, sorted, key);
    this.stationSets.set(key, stations);
    return stations;
  }

  private register(ids: readonly AnyPlayerCard[], first: number): number[] {
    return ids.map((id, rank) => {
      this.ids[first + rank] = id;
      this.numbers.set(id, first + rank);
      return first + rank;
    });
  }

  private link(city: number): void {
    const { board, distances } = this.ruleset;
    const id = this.idOf(city);
    this.neighbors[city] = board[id]!.neighbors.map((neighbor) => this.numberOf(neighbor));
    for (const to of this.cities) this.roads[city * Size.Cities + to] = distances[id]![this.idOf(to)]!;
  }
}

/** Stands for the distance to a station on a board that has none. */
const FAR = 12;

/** One set of research stations. It never changes, so models share it. */
export class Stations {
  readonly cities: readonly number[];
  /** Equal for equal sets. */
  readonly key: number;
  /** The drives from each city to its nearest station. */
  readonly away = new Uint8Array(Size.Cities);
  /** The fewest drives and shuttle flights, in a row for each city. */
  readonly walks = new Uint8Array(Size.Cities * Size.Cities);
  /** The mean of `away` over each color's cities. */
  readonly awayByColor: number[] = [0, 0, 0, 0];
  /** The mean of `away` over the board. */
  readonly meanAway: number;

  constructor(board: Board, cities: readonly number[], key: number) {
    this.cities = cities;
    this.key = key;
    let total = 0;
    for (const city of board.cities) {
      let away = FAR;
      for (const station of cities) away = Math.min(away, board.drives(city, station));
      this.away[city] = away;
      this.awayByColor[city >> 4]! += (away * board.colors) / board.cities.length;
      total += away;
    }
    this.meanAway = total / board.cities.length;
    for (const from of board.cities) {
      for (const to of board.cities) {
        const shuttled = this.away[from]! + 1 + this.away[to]!;
        this.walks[from * Size.Cities + to] = Math.min(board.drives(from, to), shuttled);
      }
    }
  }
}

let boards: Map<AnyRuleset, Board> | undefined;

export function boardOf(ruleset: AnyRuleset): Board {
  boards ??= new Map();
  if (!boards.has(ruleset)) boards.set(ruleset, new Board(ruleset));
  return boards.get(ruleset)!;
}
