// The parts from which On the Brink's examples are built, beside those that all games share.
import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import type { AnyAction, AnyCity, AnyColor, AnyRole, AnyStrainCard, Known } from '../../model/wide.js';
import { team, type Scene, type Seat } from '../examples/scenes.js';

export const BRINK = 'on-the-brink';
export const BRINK_ONLY: readonly Known[] = [BRINK];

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

export function treat(color: AnyColor): AnyAction {
  return { type: 'treat', color };
}

export function cure(color: AnyColor, cards: readonly AnyCity[]): AnyAction {
  return { type: 'discover-cure', color, cards };
}

export function cureWithSamples(color: AnyColor, cards: readonly AnyCity[]): AnyAction {
  return { type: 'discover-cure', color, cards, samples: true };
}

export function takeSample(color: AnyColor): AnyAction {
  return { type: 'take-sample', color };
}

export function returnSample(color: AnyColor): AnyAction {
  return { type: 'return-sample', color };
}

export function airlift(pawn: number, to: AnyCity): AnyAction {
  return { type: 'airlift', pawn, to };
}

export function assign(player: number, role: AnyRole): AnyAction {
  return { type: 'new-assignment', player, role };
}

export function orders(pawn: number): AnyAction {
  return { type: 'special-orders', pawn };
}

export function reExamine(player: number, card: AnyCity): AnyAction {
  return { type: 're-examined-research', player, card };
}

/** A city is named once for each cube that it loses. */
export function vaccinate(color: AnyColor, ...cities: AnyCity[]): AnyAction {
  return { type: 'rapid-vaccine-deployment', cubes: cities.map((city) => ({ city, color })) };
}

export const BAN: AnyAction = { type: 'commercial-travel-ban' };
export const BORROW: AnyAction = { type: 'borrowed-time' };
export const HOSPITAL: AnyAction = { type: 'mobile-hospital' };

export const THREE_BLACK: readonly AnyCity[] = ['algiers', 'baghdad', 'delhi'];
