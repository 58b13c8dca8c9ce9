// Which kind of card an id names. No city may have a card's id, so the answers hold in every game.
import { NORTH_AMERICA_IDS } from './boxes/hot-zone-north-america.js';
import { BRINK_IDS } from './boxes/on-the-brink.js';
import type { AnyCity, AnyCrisis, AnyEpidemicCard, AnyEvent, AnyHandCard, AnyThreatCard } from './wide.js';

const EVENTS = new Set<unknown>([...BRINK_IDS.events, ...NORTH_AMERICA_IDS.events]);
const PILED_CRISES = new Set<unknown>(NORTH_AMERICA_IDS.crises);
const CRISES = new Set<unknown>([...PILED_CRISES, ...BRINK_IDS.crises]);
const EPIDEMICS = new Set<unknown>(['epidemic', ...BRINK_IDS.strainCards]);

export function isEvent(card: unknown): card is AnyEvent {
  return EVENTS.has(card);
}

export function isCrisis(card: unknown): card is AnyCrisis {
  return CRISES.has(card);
}

/** A crisis that is put into a known pile. Any other is shuffled in with the city and event cards. */
export function isPiledCrisis(card: unknown): boolean {
  return PILED_CRISES.has(card);
}

export function isEpidemic(card: unknown): card is AnyEpidemicCard {
  return EPIDEMICS.has(card);
}

export function isThreat(card: unknown): card is AnyThreatCard {
  return isEpidemic(card) || isCrisis(card);
}

export function isCityCard(card: AnyHandCard): card is AnyCity {
  return !isEvent(card);
}
