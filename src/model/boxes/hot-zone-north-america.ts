// The ids of Hot Zone - North America.
/** A city of Hot Zone's board of North America. */
// prettier-ignore
export type NorthAmericanCity =
  | 'atlanta' | 'boston' | 'calgary' | 'chicago' | 'dallas' | 'denver' | 'guadalajara' | 'havana'
  | 'indianapolis' | 'los-angeles' | 'mexico-city' | 'miami' | 'minneapolis' | 'monterrey' | 'montreal'
  | 'new-orleans' | 'new-york' | 'phoenix' | 'san-francisco' | 'santo-domingo' | 'seattle' | 'tegucigalpa'
  | 'toronto' | 'washington';

// prettier-ignore
export const NORTH_AMERICA_IDS = {
  cities: [
    'atlanta', 'boston', 'calgary', 'chicago', 'dallas', 'denver', 'guadalajara', 'havana', 'indianapolis',
    'los-angeles', 'mexico-city', 'miami', 'minneapolis', 'monterrey', 'montreal', 'new-orleans',
    'new-york', 'phoenix', 'san-francisco', 'santo-domingo', 'seattle', 'tegucigalpa', 'toronto',
    'washington',
  ] as readonly NorthAmericanCity[],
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
  players: [2, 3, 4],
  difficulties: ['introductory', 'standard', 'heroic'],
  expansions: [],
  challenges: [],
  strainCards: [],
  infectionCards: [],
  bonusCards: [],
  helpers: [],
} as const;
