// Every id of every ruleset. Cities are sorted by id; the order of each list is part of how a seed deals.
import type { GameId, RulesetId } from './games.js';

// prettier-ignore
export const BASE_IDS = {
  cities: [
    'algiers', 'atlanta', 'baghdad', 'bangkok', 'beijing', 'bogota', 'buenos-aires', 'cairo', 'chennai',
    'chicago', 'delhi', 'essen', 'ho-chi-minh-city', 'hong-kong', 'istanbul', 'jakarta', 'johannesburg',
    'karachi', 'khartoum', 'kinshasa', 'kolkata', 'lagos', 'lima', 'london', 'los-angeles', 'madrid',
    'manila', 'mexico-city', 'miami', 'milan', 'montreal', 'moscow', 'mumbai', 'new-york', 'osaka', 'paris',
    'riyadh', 'san-francisco', 'santiago', 'sao-paulo', 'seoul', 'shanghai', 'st-petersburg', 'sydney',
    'taipei', 'tehran', 'tokyo', 'washington',
  ],
  colors: ['blue', 'yellow', 'black', 'red'],
  roles: [
    'contingency-planner', 'dispatcher', 'medic', 'operations-expert', 'quarantine-specialist',
    'researcher', 'scientist',
  ],
  events: ['airlift', 'forecast', 'government-grant', 'one-quiet-night', 'resilient-population'],
  crises: [],
  houseRules: [
    'researcher-reaches-neighbors', 'medic-blocks-all-diseases', 'operations-flight-between-stations',
    'one-outbreak-per-city-per-turn', 'last-infection-rate-loses', 'one-cube-per-city-per-chain',
  ],
  actions: [
    'drive', 'direct-flight', 'charter-flight', 'shuttle-flight', 'dispatch', 'operations-flight',
    'build-station', 'treat', 'share-knowledge', 'discover-cure', 'store-event', 'pass', 'continue',
    'discard', 'airlift', 'forecast', 'arrange-forecast', 'government-grant', 'one-quiet-night',
    'resilient-population',
  ],
} as const;

// prettier-ignore
export const NORTH_AMERICA_IDS = {
  cities: [
    'atlanta', 'boston', 'calgary', 'chicago', 'dallas', 'denver', 'guadalajara', 'havana', 'indianapolis',
    'los-angeles', 'mexico-city', 'miami', 'minneapolis', 'monterrey', 'montreal', 'new-orleans',
    'new-york', 'phoenix', 'san-francisco', 'santo-domingo', 'seattle', 'tegucigalpa', 'toronto',
    'washington',
  ],
  colors: ['blue', 'yellow', 'red'],
  roles: ['dispatcher', 'generalist', 'medic', 'researcher'],
  events: ['airlift', 'borrowed-time', 'one-quiet-night', 'remote-treatment'],
  crises: [
    'contamination', 'hot-spot', 'limited-options', 'logistics-failure', 'planes-grounded',
    'unacceptable-losses',
  ],
  houseRules: ['one-cube-per-city-per-chain'],
  actions: [
    'drive', 'direct-flight', 'charter-flight', 'dispatch', 'treat', 'share-knowledge', 'discover-cure',
    'pass', 'continue', 'discard', 'resolve-crisis', 'airlift', 'borrowed-time', 'one-quiet-night',
    'remote-treatment',
  ],
} as const;

// prettier-ignore
export const BRINK_IDS = {
  cities: BASE_IDS.cities,
  colors: [...BASE_IDS.colors, 'purple'],
  roles: [
    'archivist', 'containment-specialist', 'contingency-planner', 'dispatcher', 'epidemiologist',
    'field-operative', 'generalist', 'medic', 'operations-expert', 'quarantine-specialist', 'researcher',
    'scientist', 'troubleshooter',
  ],
  events: [
    'airlift', 'borrowed-time', 'commercial-travel-ban', 'forecast', 'government-grant', 'mobile-hospital',
    'new-assignment', 'one-quiet-night', 'rapid-vaccine-deployment', 're-examined-research',
    'remote-treatment', 'resilient-population', 'special-orders',
  ],
  crises: ['mutation-intensifies', 'mutation-spreads', 'mutation-threatens'],
  houseRules: BASE_IDS.houseRules,
  actions: [
    'drive', 'direct-flight', 'charter-flight', 'shuttle-flight', 'dispatch', 'operations-flight',
    'build-station', 'treat', 'share-knowledge', 'discover-cure', 'store-event', 'recover-card',
    'take-sample', 'pass', 'continue', 'discard', 'resolve-crisis', 'collect-card', 'return-sample',
    'airlift', 'borrowed-time', 'commercial-travel-ban', 'forecast', 'arrange-forecast', 'government-grant',
    'mobile-hospital', 'remove-cube', 'new-assignment', 'one-quiet-night', 'rapid-vaccine-deployment',
    're-examined-research', 'remote-treatment', 'resilient-population', 'special-orders',
  ],
  challenges: ['virulent-strain', 'mutation'],
  strainCards: [
    'chronic-effect', 'complex-molecular-structure', 'government-interference', 'hidden-pocket',
    'rate-effect', 'slippery-slope', 'unacceptable-loss', 'uncounted-populations',
  ],
  mutationCards: ['mutation-1', 'mutation-2'],
} as const;

export const DIFFICULTIES = ['introductory', 'standard', 'heroic'] as const;

export const PHASES = [
  'action',
  'draw',
  'choose-crisis',
  'crisis',
  'epidemic',
  'intensify',
  'infect',
] as const;

export const DISEASE_STATUSES = ['active', 'cured', 'eradicated'] as const;

/** The base game and Hot Zone. This list never grows: `gameIds` has every game. */
export const rulesetIds: readonly RulesetId[] = /* @__PURE__ */ Object.freeze([
  'base',
  'hot-zone-north-america',
]);

/** Every game that this release can play, the base game first. */
export const gameIds: readonly GameId[] = /* @__PURE__ */ Object.freeze([
  'base',
  'hot-zone-north-america',
  'on-the-brink',
  'custom',
]);
