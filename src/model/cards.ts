// Which kind of card an id names. No city may have a card's id, so the answers hold in every game.
import { BASE_IDS, NORTH_AMERICA_IDS } from './ids.js';
import type { AnyCity, AnyCrisis, AnyEpidemicCard, AnyEvent, AnyHandCard, AnyThreatCard } from './wide.js';

const EVENTS = new Set<unknown>([...BASE_IDS.events, ...NORTH_AMERICA_IDS.events]);
const CRISES = new Set<unknown>(NORTH_AMERICA_IDS.crises);

export function isEvent(card: unknown): card is AnyEvent {
  return EVENTS.has(card);
}

export function isCrisis(card: unknown): card is AnyCrisis {
  return CRISES.has(card);
}

export function isEpidemic(card: unknown): card is AnyEpidemicCard {
  return card === 'epidemic';
}

export function isThreat(card: unknown): card is AnyThreatCard {
  return isEpidemic(card) || isCrisis(card);
}

export function isCityCard(card: AnyHandCard): card is AnyCity {
  return !isEvent(card);
}
