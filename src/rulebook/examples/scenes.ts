// The parts from which examples build their positions. What is not named here plays no part in an example.
import type { Position, PositionPlayer } from '../../setup/position.js';
import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import type { RulesetId } from '../../model/games.js';
import type { AnyCity, AnyColor, AnyInfectionCard, AnyStrainCard } from '../../model/wide.js';

export type Scene = Position<RulesetId>;
export type Seat = PositionPlayer<RulesetId>;

export const HOT_ZONE = 'hot-zone-north-america';

export const BASE_ONLY: readonly RulesetId[] = ['base'];
export const HOT_ZONE_ONLY: readonly RulesetId[] = [HOT_ZONE];
export const BOTH: readonly RulesetId[] = ['base', HOT_ZONE];

/** A base game's players: unless told otherwise, the Scientist and the Researcher, in Atlanta with no cards. */
export function team(first: Partial<Seat> = {}, second: Partial<Seat> = {}, ...rest: Seat[]): Seat[] {
  return [{ role: 'scientist', ...first }, { role: 'researcher', ...second }, ...rest];
}

/** A Hot Zone game: unless told otherwise, of the Dispatcher and the Generalist, in Atlanta with no cards. */
export function hotZone(first: Partial<Seat> = {}, second: Partial<Seat> = {}, ...rest: Seat[]): Scene {
  return {
    ruleset: HOT_ZONE,
    players: team({ role: 'dispatcher', ...first }, { role: 'generalist', ...second }, ...rest),
  };
}

/** The first seat has taken its actions, and is about to draw these cards. */
export function drawing(...nextPlayerCards: NonNullable<Scene['nextPlayerCards']>): Partial<Scene> {
  return { turn: { actionsLeft: 0 }, nextPlayerCards };
}

/** The first seat has drawn its cards, and is about to infect these cities. */
export function infecting(...nextInfections: AnyInfectionCard[]): Partial<Scene> {
  return { turn: { phase: 'infect' }, nextInfections };
}

/** Three cubes of one color in each city. */
export function full(color: AnyColor, ...cities: AnyCity[]): Scene['cubes'] {
  return Object.fromEntries(cities.map((city) => [city, { [color]: 3 }]));
}

export const FOUR_BLACK: readonly AnyCity[] = ['algiers', 'baghdad', 'delhi', 'moscow'];
export const SEVEN_CARDS: readonly AnyCity[] = [...FOUR_BLACK, 'lima', 'tokyo', 'osaka'];
export const SIX_STATIONS: readonly AnyCity[] = ['atlanta', 'paris', 'cairo', 'delhi', 'tokyo', 'lagos'];

/** Hot Zone's cards. */
export const FOUR_RED: readonly AnyCity[] = ['calgary', 'dallas', 'denver', 'phoenix'];
export const SIX_CARDS: readonly AnyCity[] = [...FOUR_RED, 'havana', 'miami'];

export const THREE_BLACK: readonly AnyCity[] = ['algiers', 'baghdad', 'delhi'];

export const BRINK = 'on-the-brink';
export const BRINK_ONLY: readonly RulesetId[] = [BRINK];

/** Unless told otherwise, a game of the Scientist and the Researcher, in Atlanta with no cards. */
export function brink(first: Partial<Seat> = {}, second: Partial<Seat> = {}, ...rest: Seat[]): Scene {
  return { ruleset: BRINK, players: team(first, second, ...rest) };
}

/** The Virulent Strain challenge, after an epidemic for each of these cards. */
export function virulent(color: AnyColor | null, ...cards: AnyStrainCard[]): Partial<Scene> {
  return { challenges: ['virulent-strain'], epidemics: cards.length, strain: { color, cards } };
}

export const MUTATION: Partial<Scene> = { challenges: ['mutation'] };

/** It goes after `virulent`. */
export const BOTH_CHALLENGES: Partial<Scene> = { challenges: ['virulent-strain', 'mutation'] };

/** An infection discard that leaves only these cities in the deck. */
export function allBut(...cities: AnyCity[]): AnyCity[] {
  return BRINK_IDS.cities.filter((city) => !cities.includes(city));
}

export const LAB = 'in-the-lab';
export const LAB_ONLY: readonly RulesetId[] = [LAB];

/** In the Lab with no challenge, and the players of `team`. */
export function inTheLab(...seats: Parameters<typeof team>): Scene {
  return { ruleset: LAB, players: team(...seats) };
}

export const PANIC: Partial<Scene> = { challenges: ['worldwide-panic'] };

export const EMERGENCY = 'state-of-emergency';
export const EMERGENCY_ONLY: readonly RulesetId[] = [EMERGENCY];

/** State of Emergency with no other expansion and no challenge, and the players of `team`. */
export function emergency(...seats: Parameters<typeof team>): Scene {
  return { ruleset: EMERGENCY, players: team(...seats) };
}

export const WITH_BRINK: Partial<Scene> = { expansions: [BRINK] };
export const WITH_LAB: Partial<Scene> = { expansions: [LAB] };
export const EMERGENCIES: Partial<Scene> = { challenges: ['emergency-events'] };
export const SUPERBUG: Partial<Scene> = { challenges: ['superbug'] };

/** The Quarantines challenge, with these markers out. */
export function marked(quarantines: Scene['quarantines'] = {}): Partial<Scene> {
  return { challenges: ['quarantines'], quarantines };
}

/** The first seat is about to draw an epidemic, which will strike this city. */
export function epidemicIn(city: AnyCity): Partial<Scene> {
  return { ...drawing('epidemic', 'essen'), bottomInfections: [city] };
}

export const THREE_RED: readonly AnyCity[] = ['beijing', 'manila', 'sydney'];
export const FIVE_BLACK: readonly AnyCity[] = ['algiers', 'baghdad', 'cairo', 'delhi', 'moscow'];
