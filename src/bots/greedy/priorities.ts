import { isCityCard } from '../../model/cards.js';
import { firstOf } from '../../model/collections.js';
import { cityInfo } from '../../model/ruleset.js';
import type {
  AnyAction,
  AnyCity,
  AnyColor,
  AnyHandCard,
  AnyInfectionCard,
  AnyTable,
} from '../../model/wide.js';
import { cardsToCure } from '../../rules/actions/discover-cure.js';
import { cityCards, holderOf } from '../../rules/decks/hands.js';
import type { Game, Rules } from '../../rules/game.js';
import { cubesAt, isCured, playerAt } from '../../rules/table.js';

/** What treating is worth, by the cubes in the city. The other figures here are on this scale. */
const TREATMENT = [0, 2, 5, 24];
export const CURE = 45;
export const AT_ONCE = 100;
export const NEVER = -100;
const HANDOVER = 20;
const EVENT_CARD = 5;
const SPARE_CARD = 1;
/** What is left of a job's worth for each action that it takes to get there. */
const DISCOUNT = 0.7;

/** Something to do in a city, and what doing it is worth. */
type Job = readonly [city: AnyCity, worth: number];

/** What cities and cards are worth to the current player, by rules of thumb. */
export class Priorities {
  readonly #game: Game;
  readonly #table: AnyTable;
  readonly #rules: Rules;
  readonly #held = new Map<number, AnyColor[]>();
  #meetings: Job[] | undefined;
  #jobs: Job[] | undefined;
  readonly #toStation = new Map<AnyCity, number>();

  constructor(game: Game) {
    this.#game = game;
    this.#table = game.table;
    this.#rules = game.rules;
  }

  /** The worth of moving to a city: that of the best job within reach of it. */
  pull(from: AnyCity): number {
    this.#jobs ??= [...this.#findMeetings(), ...this.#findWork()].sort((a, b) => b[1] - a[1]);
    let best = 0;
    for (const [to, worth] of this.#jobs) {
      if (worth * DISCOUNT <= best) break;
      best = Math.max(best, worth * DISCOUNT ** (1 + this.#steps(from, to)));
    }
    return best;
  }

  /** The best work in another city, and its worth from here by road. Meetings take longer to find, and are left out. */
  nearestWork(from: AnyCity): Job {
    let best: Job = [from, 0];
    for (const [city, worth] of this.#findWork()) {
      const value = worth > best[1] && city !== from ? worth * DISCOUNT ** this.drives(from, city) : 0;
      if (value > best[1]) best = [city, value];
    }
    return best;
  }

  /** The worth of staying for a teammate to come. */
  waiting(city: AnyCity): number {
    return 0.8 * Math.max(0, ...this.#findMeetings().map(([place, worth]) => (place === city ? worth : 0)));
  }

  /** The cubes that an infection card would add to. A mutation card names no city. */
  danger(card: AnyInfectionCard): number {
    const city = this.#rules.board[card as AnyCity];
    return city ? cubesAt(this.#table, city.id, city.color) : 0;
  }

  treatment(city: AnyCity, color: AnyColor): number {
    return TREATMENT[cubesAt(this.#table, city, color)] ?? 0;
  }

  /** A station pays from three drives beyond the nearest. */
  station(city: AnyCity): number {
    return 4 * (this.stationDistance(city) - 2);
  }

  /** A card should go to a player who is as near to its cure as the giver, and still needs it. */
  handover(card: AnyCity, giver: number, taker: number): number {
    const color = this.#colorOf(card);
    const needed = this.#missing(taker, color);
    const helps = needed > 0 && needed <= this.#missing(giver, color) && !isCured(this.#table, color);
    return helps ? HANDOVER / needed ** 1.5 : -1;
  }

  /** What a discarded card is worth to a seat: nothing, unless it leaves that seat at most one short of a cure. */
  gain(card: AnyCity, seat: number): number {
    const color = this.#colorOf(card);
    const needed = this.#missing(seat, color);
    return needed > 0 && needed <= 2 && !isCured(this.#table, color) ? CURE / needed ** 2 : -1;
  }

  /** Whether a seat lacks nothing for a cure but a station. */
  canCure(seat: number): boolean {
    const [table, rules] = [this.#table, this.#rules];
    if (rules.colors.some((color) => !isCured(table, color) && this.#missing(seat, color) <= 0)) return true;
    const { samples, city } = playerAt(table, seat);
    if (!samples) return false;
    // The rules know what samples can stand in for.
    const cures: AnyAction[] = [];
    const atStation = { ...table, stations: [city], turn: { ...table.turn, player: seat } };
    rules.actionRules['discover-cure'].list({ table: atStation, rules }, cures);
    return cures.some((cure) => 'samples' in cure && cure.color !== 'purple');
  }

  /** What its holder loses with a card: the more, the nearer they are to its cure. */
  worth(card: AnyHandCard): number {
    if (!isCityCard(card)) return EVENT_CARD;
    const color = this.#colorOf(card);
    const missing = this.#missing(holderOf(this.#table, card), color);
    return isCured(this.#table, color) || missing < 0 ? SPARE_CARD : CURE / (1 + missing) ** 1.5;
  }

  /** Cubes elsewhere count half, since a teammate may get there first. */
  #findWork(): Job[] {
    const table = this.#table;
    const jobs: Job[] = [];
    for (const city of this.#rules.cities) {
      const cubes = table.cubes[city];
      for (const color in cubes) {
        const worth = TREATMENT[cubes[color as AnyColor] ?? 0];
        if (worth) jobs.push([city, worth / 2]);
      }
    }
    if (this.canCure(table.turn.player)) for (const city of table.stations) jobs.push([city, CURE]);
    return jobs;
  }

  /** Where a card could pass to or from the current player: worth less, the further the teammate has to come. */
  #findMeetings(): Job[] {
    if (this.#meetings) return this.#meetings;
    const { players, turn } = this.#table;
    const meetings: Job[] = [];
    const add = (giver: number, taker: number, teammate: AnyCity): void => {
      const player = playerAt(this.#table, giver);
      const anywhere =
        player.role === 'researcher' && (giver === turn.player || this.#rules.takeFromResearcher);
      for (const card of cityCards(player)) {
        const [place, worth] = [anywhere ? teammate : card, this.handover(card, giver, taker)];
        if (worth > 0) meetings.push([place, worth * DISCOUNT ** this.#steps(teammate, place)]);
      }
    };
    players.forEach(({ city }, seat) => {
      if (seat === turn.player) return;
      add(turn.player, seat, city);
      add(seat, turn.player, city);
    });
    return (this.#meetings = meetings);
  }

  /** How many more cards of a color a seat needs for its cure. */
  #missing(seat: number, color: AnyColor): number {
    const player = playerAt(this.#table, seat);
    let held = this.#held.get(seat);
    if (!held) this.#held.set(seat, (held = cityCards(player).map((card) => this.#colorOf(card))));
    const harder = firstOf(this.#rules.hooks.cureCards, (change) => change(this.#game, color))?.by ?? 0;
    const price = cardsToCure(this.#rules, player.role) + harder;
    if (color !== 'purple') return held.reduce((missing, each) => missing - Number(each === color), price);
    // Only cards that no other cure needs are counted, and one must name a city with purple.
    const spare = cityCards(player).filter((card) => isCured(this.#table, this.#colorOf(card)));
    return Math.max(
      price - spare.length,
      spare.some((card) => cubesAt(this.#table, card, color) > 0) ? 0 : 1,
    );
  }

  /** By road, or by road and one shuttle flight. */
  #steps(from: AnyCity, to: AnyCity): number {
    return Math.min(this.drives(from, to), this.stationDistance(from) + 1 + this.stationDistance(to));
  }

  stationDistance(city: AnyCity): number {
    let drives = this.#toStation.get(city);
    if (drives === undefined) {
      drives = Math.min(...this.#table.stations.map((station) => this.drives(city, station)));
      this.#toStation.set(city, drives);
    }
    return drives;
  }

  drives(from: AnyCity, to: AnyCity): number {
    return this.#rules.distances[from]?.[to] ?? Infinity;
  }

  #colorOf(city: AnyCity): AnyColor {
    return cityInfo(this.#rules, city).color;
  }
}
