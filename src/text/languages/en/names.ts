import type { AnyCity } from '../../../model/wide.js';
import { RULESETS } from '../../../games/lookup.js';
import { englishName } from '../../../games/names.js';
import { entry } from '../../entry.js';
import type { Nameable } from '../../language.js';
import type { Aliases, Names } from '../../phrasebook.js';

/** The boards name the cities. */
const NAMES: Omit<Names, AnyCity> = {
  blue: 'Blue',
  yellow: 'Yellow',
  black: 'Black',
  red: 'Red',

  'contingency-planner': 'Contingency Planner',
  dispatcher: 'Dispatcher',
  generalist: 'Generalist',
  medic: 'Medic',
  'operations-expert': 'Operations Expert',
  'quarantine-specialist': 'Quarantine Specialist',
  researcher: 'Researcher',
  scientist: 'Scientist',

  airlift: 'Airlift',
  'borrowed-time': 'Borrowed Time',
  forecast: 'Forecast',
  'government-grant': 'Government Grant',
  'one-quiet-night': 'One Quiet Night',
  'remote-treatment': 'Remote Treatment',
  'resilient-population': 'Resilient Population',

  epidemic: 'Epidemic',
  contamination: 'Contamination',
  'hot-spot': 'Hot Spot',
  'limited-options': 'Limited Options',
  'logistics-failure': 'Logistics Failure',
  'planes-grounded': 'Planes Grounded',
  'unacceptable-losses': 'Unacceptable Losses',

  drive: 'Drive / Ferry',
  'direct-flight': 'Direct Flight',
  'charter-flight': 'Charter Flight',
  'shuttle-flight': 'Shuttle Flight',
  dispatch: 'Dispatch',
  'operations-flight': 'Operations Flight',
  'build-station': 'Build a Research Station',
  treat: 'Treat Disease',
  'share-knowledge': 'Share Knowledge',
  'discover-cure': 'Discover a Cure',
  'store-event': 'Store an Event',
  pass: 'Pass',
  continue: 'Continue',
  discard: 'Discard',
  'resolve-crisis': 'Resolve a Crisis',
  'arrange-forecast': 'Arrange the Forecast',

  base: 'Pandemic',
  'hot-zone-north-america': 'Pandemic: Hot Zone - North America',
  introductory: 'Introductory',
  standard: 'Standard',
  heroic: 'Heroic',

  'researcher-reaches-neighbors': 'Researcher reaches neighbors',
  'medic-blocks-all-diseases': 'Medic blocks all diseases',
  'operations-flight-between-stations': 'Operations Flight between stations',
  'one-outbreak-per-city-per-turn': 'One outbreak per city per turn',
  'last-infection-rate-loses': 'Last infection rate loses',
  'one-cube-per-city-per-chain': 'One cube per city per chain',

  active: 'Not cured',
  cured: 'Cured',
  eradicated: 'Eradicated',
  player: 'Player',
  hand: 'Hand',
  outbreaks: 'Outbreaks',
  epidemics: 'Epidemics',
  'infection-rate': 'Infection rate',
  stations: 'Research stations',
  supply: 'Supply',
  'player-deck': 'Player deck',
  'player-discard': 'Player discard',
  'infection-deck': 'Infection deck',
  'infection-discard': 'Infection discard',
  'house-rules': 'House rules',
};

export const aliases: Aliases = {
  'new-york': ['New York City'],
  washington: ['Washington, D.C.'],
  drive: ['ferry', 'go', 'move'],
  'direct-flight': ['direct'],
  'charter-flight': ['charter'],
  'shuttle-flight': ['shuttle'],
  'operations-flight': ['ops flight'],
  'build-station': ['build', 'build a station', 'build research station'],
  'share-knowledge': ['share', 'give'],
  'discover-cure': ['cure'],
  'store-event': ['store'],
  'resolve-crisis': ['resolve'],
  'arrange-forecast': ['arrange'],
  'government-grant': ['grant'],
  'one-quiet-night': ['quiet night'],
};

function isCity(id: Nameable): id is AnyCity {
  return RULESETS.some(({ cities }) => cities.some((city) => city === id));
}

export function name(id: Nameable): string {
  return isCity(id) ? englishName(id) : entry(NAMES, id);
}
