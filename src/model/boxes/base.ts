// The ids of the base game. Cities are sorted by id; the order of each list is part of how a seed deals.
/** A city of the world board. */
// prettier-ignore
export type WorldCity =
  | 'algiers' | 'atlanta' | 'baghdad' | 'bangkok' | 'beijing' | 'bogota' | 'buenos-aires' | 'cairo'
  | 'chennai' | 'chicago' | 'delhi' | 'essen' | 'ho-chi-minh-city' | 'hong-kong' | 'istanbul' | 'jakarta'
  | 'johannesburg' | 'karachi' | 'khartoum' | 'kinshasa' | 'kolkata' | 'lagos' | 'lima' | 'london'
  | 'los-angeles' | 'madrid' | 'manila' | 'mexico-city' | 'miami' | 'milan' | 'montreal' | 'moscow'
  | 'mumbai' | 'new-york' | 'osaka' | 'paris' | 'riyadh' | 'san-francisco' | 'santiago' | 'sao-paulo'
  | 'seoul' | 'shanghai' | 'st-petersburg' | 'sydney' | 'taipei' | 'tehran' | 'tokyo' | 'washington';

// prettier-ignore
export const BASE_IDS = {
  cities: [
    'algiers', 'atlanta', 'baghdad', 'bangkok', 'beijing', 'bogota', 'buenos-aires', 'cairo', 'chennai',
    'chicago', 'delhi', 'essen', 'ho-chi-minh-city', 'hong-kong', 'istanbul', 'jakarta', 'johannesburg',
    'karachi', 'khartoum', 'kinshasa', 'kolkata', 'lagos', 'lima', 'london', 'los-angeles', 'madrid',
    'manila', 'mexico-city', 'miami', 'milan', 'montreal', 'moscow', 'mumbai', 'new-york', 'osaka', 'paris',
    'riyadh', 'san-francisco', 'santiago', 'sao-paulo', 'seoul', 'shanghai', 'st-petersburg', 'sydney',
    'taipei', 'tehran', 'tokyo', 'washington',
  ] as readonly WorldCity[],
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
  players: [2, 3, 4],
  difficulties: ['introductory', 'standard', 'heroic'],
  expansions: [],
  challenges: [],
  strainCards: [],
  infectionCards: [],
  bonusCards: [],
  helpers: [],
} as const;
