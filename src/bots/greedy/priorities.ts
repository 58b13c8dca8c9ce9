import type { AnyCity, AnyColor, AnyHandCard, AnyTable } from '../../model/wide.js';
import { cardsToCure } from '../../rules/actions/discover-cure.js';
import { cityCards, holderOf } from '../../rules/decks/hands.js';
import { isCityCard } from '../../model/cards.js';
import { cubesAt, isCured, playerAt } from '../../rules/table.js';
import { rulesFor } from '../../engine/guard.js';
import { cityInfo } from '../../model/ruleset.js';
import type { Rules } from '../../rules/game.js';

/** What treating is worth, by the cubes in the city. The other figures here are on this scale. */
const TREATMENT = [0, 2, 5, 24];
const CURE = 45;
const HANDOVER = 20;
const EVENT_CARD = 5;
const SPARE_CARD = 1;
/** What is left of a job's worth for each action that it takes to get there. */
const DISCOUNT = 0.7;

/** Something to do in a city, and what doing it is worth. */
type Job = readonly [city: AnyCity, worth: number];

/** What cities and cards are worth to the current player, by rules of thumb. */
export class Outlook {
  readonly #table: AnyTable;
  readonly #ruleset: Rules;
  readonly #meetings: Job[];
  readonly #jobs: Job[];
  readonly #toStation = new Map<AnyCity, number>();

  constructor(table: AnyTable) {
    this.#table = table;
    this.#ruleset = rulesFor(table);
    this.#meetings = table.turn.actionsLeft > 0 ? this.#findMeetings() : [];
    this.#jobs = table.turn.actionsLeft > 0 ? [...this.#meetings, ...this.#findWork()] : [];
  }

  /** The worth of moving to a city: that of the best job within reach of it. */
  pull(from: AnyCity): number {
    return Math.max(0, ...this.#jobs.map(([to, worth]) => worth * DISCOUNT ** (1 + this.#steps(from, to))));
  }

  /** The worth of staying for a teammate to come. */
  waiting(city: AnyCity): number {
    return 0.8 * Math.max(0, ...this.#meetings.map(([place, worth]) => (place === city ? worth : 0)));
  }

  /** The cubes that the city's own infection card would add to. */
  danger(city: AnyCity): number {
    return cubesAt(this.#table, city, this.#colorOf(city));
  }

  treatment(city: AnyCity, color: AnyColor): number {
    return TREATMENT[cubesAt(this.#table, city, color)] ?? 0;
  }

  /** A station pays from three drives beyond the nearest. */
  station(city: AnyCity): number {
    return 4 * (this.#stationDistance(city) - 2);
  }

  /** A card should go to a player who is as near to its cure as the giver, and still needs it. */
  handover(card: AnyCity, giver: number, taker: number): number {
    const color = this.#colorOf(card);
    const needed = this.#missing(taker, color);
    const helps = needed > 0 && needed <= this.#missing(giver, color) && !isCured(this.#table, color);
    return helps ? HANDOVER / needed ** 1.5 : -1;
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
    return this.#ruleset.colors.flatMap((color) => {
      const infected = this.#ruleset.cities.filter((city) => cubesAt(table, city, color) > 0);
      const canCure = !isCured(table, color) && this.#missing(table.turn.player, color) <= 0;
      return [
        ...infected.map((city): Job => [city, this.treatment(city, color) / 2]),
        ...(canCure ? table.stations.map((city): Job => [city, CURE]) : []),
      ];
    });
  }

  /** Where a card could pass to or from the current player: worth less, the further the teammate has to come. */
  #findMeetings(): Job[] {
    const { players, turn } = this.#table;
    const meetings = (giver: number, taker: number, teammate: AnyCity): Job[] => {
      const player = playerAt(this.#table, giver);
      const anywhere =
        player.role === 'researcher' && (giver === turn.player || this.#ruleset.takeFromResearcher);
      return cityCards(player).map((card) => {
        const place = anywhere ? teammate : card;
        return [place, this.handover(card, giver, taker) * DISCOUNT ** this.#steps(teammate, place)];
      });
    };
    return players
      .flatMap(({ city }, seat) =>
        seat === turn.player
          ? []
          : [...meetings(turn.player, seat, city), ...meetings(seat, turn.player, city)],
      )
      .filter(([, worth]) => worth > 0);
  }

  /** How many more cards of a color a seat needs for its cure. */
  #missing(seat: number, color: AnyColor): number {
    const player = playerAt(this.#table, seat);
    const held = [...player.hand].filter((card) => isCityCard(card) && this.#colorOf(card) === color);
    return cardsToCure(this.#ruleset, player.role) - held.length;
  }

  /** By road, or by road and one shuttle flight. */
  #steps(from: AnyCity, to: AnyCity): number {
    return Math.min(this.#drives(from, to), this.#stationDistance(from) + 1 + this.#stationDistance(to));
  }

  #stationDistance(city: AnyCity): number {
    let drives = this.#toStation.get(city);
    if (drives === undefined) {
      drives = Math.min(...this.#table.stations.map((station) => this.#drives(city, station)));
      this.#toStation.set(city, drives);
    }
    return drives;
  }

  #drives(from: AnyCity, to: AnyCity): number {
    return this.#ruleset.distances[from]?.[to] ?? Infinity;
  }

  #colorOf(city: AnyCity): AnyColor {
    return cityInfo(this.#ruleset, city).color;
  }
}
