import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import type { AnyCity, AnyColor } from '../../model/wide.js';
import { hashOf } from './chance.js';
import { CARDS, ROLES } from './ids.js';
import { Disease, type Role, Size, wordsOf } from './numbers.js';
import { Stations } from './stations.js';

/** How many sets of stations a board remembers before it starts afresh. */
const REMEMBERED_STATIONS = 1024;

/** A ruleset's map and cards, in the model's numbers. */
export class Board {
  readonly ruleset: AnyRuleset;
  /** Equal exactly for equal rulesets, and its hash. */
  readonly text: string;
  readonly key: number;
  /** How many colors the cities have, and how many the cubes have. */
  readonly colors: number;
  readonly diseases: number;
  readonly cities: number[] = [];
  /** How many cities each color has. */
  readonly regionSizes: number[] = [];
  /** The words of the set of all cities. */
  readonly citySet: readonly number[];
  /** In the order in which an outbreak reaches them. */
  readonly neighbors: number[][] = Array.from({ length: Size.Cities }, () => []);
  readonly roles: readonly Role[];
  readonly infectionRates: readonly number[];
  readonly cardsPerDraw: number;
  /** Whether stations can be built. */
  readonly building: boolean;
  private readonly ids: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly roads = new Uint8Array(Size.Cities * Size.Cities);
  /** By the two words of the set. */
  private readonly stationSets = new Map<number, Map<number, Stations>>();
  private remembered = 0;

  constructor(ruleset: AnyRuleset) {
    this.ruleset = ruleset;
    this.text = JSON.stringify({ ...ruleset, distances: null });
    this.key = hashOf(this.text);
    this.diseases = ruleset.colors.length;
    this.colors = Math.min(this.diseases, Disease.Purple);
    this.roles = ruleset.roles.map((role) => ROLES[role]!);
    this.infectionRates = [...ruleset.infectionRates];
    this.cardsPerDraw = ruleset.cardsPerDraw;
    this.building = ruleset.actions.includes('build-station');
    for (const [id, card] of Object.entries(CARDS)) this.register(id, card);
    for (let color = 0; color < this.colors; color++) {
      const region = ruleset.cities.filter((id) => ruleset.board[id]!.color === this.colorId(color));
      region.forEach((id, rank) => this.cities.push(this.register(id, (color << 4) + rank)));
      this.regionSizes.push(region.length);
    }
    this.citySet = wordsOf(this.cities);
    for (const city of this.cities) this.link(city);
  }

  numberOf(id: string): number {
    const card = this.numbers.get(id);
    if (card !== undefined) return card;
    throw new InvalidInputError('invalid-argument', 'card', `${quote(id)} is not a card of this game`);
  }

  /** The caller knows which kind of card the number stands for. */
  idOf<Id extends string = AnyCity>(card: number): Id {
    return this.ids[card] as Id;
  }

  colorOf(id: AnyColor): number {
    return this.ruleset.colors.indexOf(id);
  }

  colorId(color: number): AnyColor {
    return this.ruleset.colors[color]!;
  }

  /** The fewest drives between two cities. */
  drives(from: number, to: number): number {
    return this.roads[from * Size.Cities + to]!;
  }

  /** The infection rate after so many epidemics. */
  rateAfter(epidemics: number): number {
    return this.infectionRates[Math.min(epidemics, this.infectionRates.length - 1)]!;
  }

  stationsAt(low: number, high: number): Stations {
    const known = this.stationSets.get(low)?.get(high);
    if (known) return known;
    if (++this.remembered % REMEMBERED_STATIONS === 0) this.stationSets.clear();
    const stations = new Stations(this, low, high);
    this.stationSets.set(low, (this.stationSets.get(low) ?? new Map()).set(high, stations));
    return stations;
  }

  private register(id: string, card: number): number {
    this.ids[card] = id;
    this.numbers.set(id, card);
    return card;
  }

  private link(city: number): void {
    const { board, distances } = this.ruleset;
    const id = this.idOf(city);
    for (const neighbor of board[id]!.neighbors) this.neighbors[city]!.push(this.numberOf(neighbor));
    for (const to of this.cities) this.roads[city * Size.Cities + to] = distances[id]![this.idOf(to)]!;
  }
}

const boards = /* @__PURE__ */ new WeakMap<AnyRuleset, Board>();

export function boardOf(ruleset: AnyRuleset): Board {
  if (!boards.has(ruleset)) boards.set(ruleset, new Board(ruleset));
  return boards.get(ruleset)!;
}
