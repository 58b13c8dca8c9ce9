import { colorOf } from '../../model/ruleset.js';
import type { AnyCity, AnyColor, AnyInfectionCard, AnyTable } from '../../model/wide.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game, Rules } from '../../rules/game.js';
import { cubesAt, currentPlayer, ownRulesOf, playerAt, powersOf } from '../../rules/table.js';
import { Hands } from './hands.js';
import { LabPlan } from './lab.js';
import { CURE, NEVER, TREATMENT } from './scale.js';
import { emergencyJobs } from './state-of-emergency.js';

/** What is left of a job's worth for each action that it takes to get there. */
const DISCOUNT = 0.7;
/** Every distance to a station beyond this counts alike, and so does having none. */
const FAR = 12;

/** Something to do in a city, and what doing it is worth. */
export type Job = readonly [city: AnyCity, worth: number];

/** What cities are worth to the current player, by rules of thumb. */
export class Priorities implements Game {
  readonly table: AnyTable;
  readonly rules: Rules;
  readonly hands: Hands;
  readonly lab: LabPlan | undefined;
  /** Where the current player stands. */
  readonly here: AnyCity;
  #meetings: Job[] | undefined;
  #work: Job[] | undefined;
  #jobs: Job[] | undefined;
  readonly #toStation = new Map<AnyCity, number>();

  constructor(game: Game) {
    this.table = game.table;
    this.rules = game.rules;
    this.hands = new Hands(game);
    this.lab = game.table.lab && new LabPlan(game, this.hands);
    this.here = currentPlayer(game.table).city;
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

  /** A teammate's pawn is moved only to bring a full set of cards nearer to a station. */
  escort(pawn: number, to: AnyCity): number {
    const from = this.stationDistance(playerAt(this.table, pawn).city);
    return from > 0 && this.hands.canCure(pawn) ? (CURE / 2) * (from - this.stationDistance(to)) : NEVER;
  }

  /** The cubes that an infection card would add to. */
  danger(card: AnyInfectionCard): number {
    return this.rules.isCity(card) ? cubesAt(this.table, card, colorOf(this.rules, card)) : 0;
  }

  /** A quarantined city can wait. */
  treatment(city: AnyCity, color: AnyColor): number {
    const worth = TREATMENT[cubesAt(this.table, city, color)] ?? 0;
    return this.table.quarantines?.[city] ? worth / 3 : worth;
  }

  /** Whether an Infect Cities step is about to draw cards that an epidemic has put back. */
  isBeforeDanger(): boolean {
    const { turn, epidemics } = this.table;
    return turn.phase === 'infect' && turn.infected === 0 && turn.infectSteps > 0 && epidemics > 0;
  }

  /** A station pays from three drives beyond the nearest. The lab needs more of them. */
  station(city: AnyCity): number {
    return 4 * (this.stationDistance(city) - (this.lab ? 1 : 2));
  }

  stationDistance(city: AnyCity): number {
    let drives = this.#toStation.get(city);
    if (drives === undefined) {
      drives =
        this.table.stations.length > 0
          ? Math.min(...this.table.stations.map((station) => this.drives(city, station)))
          : FAR;
      this.#toStation.set(city, drives);
    }
    return drives;
  }

  drives(from: AnyCity, to: AnyCity): number {
    return this.rules.distances[from]![to]!;
  }

  /** Cubes elsewhere and the lab count half, since a teammate may get there first. */
  #findWork(): Job[] {
    if (this.#work) return this.#work;
    const { table, rules, lab } = this;
    const jobs = emergencyJobs(this);
    for (const city of rules.cities) {
      const cubes = table.cubes[city];
      for (const key in cubes) {
        const color = key as AnyColor;
        if (cubes[color] && !ownRulesOf(rules, color)?.untreatable)
          jobs.push([city, (this.treatment(city, color) + (lab?.sampleWorth(color) ?? 0)) / 2]);
      }
    }
    for (const city of this.hands.cureStations(table.turn.player)) jobs.push([city, CURE]);
    const research = lab?.stationWorth() ?? 0;
    if (research > 0) for (const city of table.stations) jobs.push([city, research / 2]);
    if (table.stations.length === 0)
      for (const city of cityCards(rules, currentPlayer(table))) jobs.push([city, CURE / 2]);
    return (this.#work = jobs);
  }

  /** Where a card could pass to or from the current player: worth less, the further the teammate has to come. */
  #findMeetings(): Job[] {
    if (this.#meetings) return this.#meetings;
    const { players, turn } = this.table;
    const meetings: Job[] = [];
    const add = (giver: number, taker: number, teammate: AnyCity): void => {
      const anywhere = powersOf(this, giver).giving?.(this, giver).anyCard;
      for (const card of cityCards(this.rules, playerAt(this.table, giver))) {
        const [place, worth] = [anywhere ? teammate : card, this.hands.handover(card, giver, taker)];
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

  /** By road, or by road and one shuttle flight. */
  #steps(from: AnyCity, to: AnyCity): number {
    return Math.min(this.drives(from, to), this.stationDistance(from) + 1 + this.stationDistance(to));
  }
}
