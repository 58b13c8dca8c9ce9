// The sets of ids that a field of an action or of the table can be drawn from.
import type { AnyRuleset } from './ruleset.js';

export interface IdSet {
  /** What a message calls one of them. */
  readonly what: string;
  /** Whether the cities are among them, so that on an unknown board any text may be one. */
  readonly hasCities?: true;
  /** Whether a message need not say which game they are of. */
  readonly fixed?: true;
  readonly ids: (ruleset: AnyRuleset) => readonly string[];
}

/** A set that is the same in every game. */
export function fixedIds(what: string, ids: readonly string[]): IdSet {
  return { what, fixed: true, ids: () => ids };
}

const withCities = (what: string, ids: IdSet['ids']): IdSet => ({ what, hasCities: true, ids });

export const CITY_IDS = withCities('a city', ({ cities }) => cities);
export const COLOR_IDS: IdSet = { what: 'a color', ids: ({ colors }) => colors };
export const ROLE_IDS: IdSet = { what: 'a role', ids: ({ roles }) => roles };
export const SEAT_ROLE_IDS: IdSet = { what: 'a role', ids: ({ roles }) => [...roles, 'none'] };
export const EVENT_IDS: IdSet = { what: 'an event', ids: ({ events }) => events };
export const CRISIS_IDS: IdSet = { what: 'a crisis', ids: ({ crises }) => crises };
export const STRAIN_CARD_IDS: IdSet = { what: 'a strain card', ids: ({ strainCards }) => strainCards };
export const INFECTION_CARD_IDS = withCities('an infection card', ({ infectionCards }) => infectionCards);
export const COLOR_CARD_IDS = withCities('a city', ({ cities, bonusCards }) => [...cities, ...bonusCards]);
export const HAND_CARD_IDS = withCities('a city or event card', (ruleset) => [
  ...COLOR_CARD_IDS.ids(ruleset),
  ...ruleset.events,
]);

export const THREAT_IDS: IdSet = {
  what: 'an epidemic or crisis',
  ids: ({ strainCards, crises }) => ['epidemic', ...strainCards, ...crises],
};

export const PLAYER_CARD_IDS = withCities('a player card', (ruleset) => [
  ...HAND_CARD_IDS.ids(ruleset),
  ...THREAT_IDS.ids(ruleset),
]);
