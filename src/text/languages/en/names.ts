import { rulesetIds } from '../../../model/ids.js';
import { dataOf } from '../../../rulesets/boxes.js';
import { withColorCards } from '../../phrasebook/color-cards.js';
import type { Phrasebook } from '../../phrasebook/phrasebook.js';

type Names = Partial<Phrasebook['names']>;

const TERMS: Names = {
  blue: 'Blue',
  yellow: 'Yellow',
  black: 'Black',
  red: 'Red',
  purple: 'Purple',

  epidemic: 'Epidemic',

  base: 'Pandemic',
  'hot-zone-north-america': 'Pandemic: Hot Zone - North America',
  'on-the-brink': 'Pandemic: On the Brink',
  custom: 'Custom board',
  introductory: 'Introductory',
  standard: 'Standard',
  heroic: 'Heroic',
  legendary: 'Legendary',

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

  'in-the-lab': 'Pandemic: In the Lab',
  'state-of-emergency': 'Pandemic: State of Emergency',
  'sample-1': 'Sample Dish 1',
  'sample-2': 'Sample Dish 2',
  centrifuge: 'Centrifuge',
  separator: 'Separator',
  growth: 'Growth Dish',
  upper: 'Upper Line',
  lower: 'Lower Line',
  beside: 'Beside the lab',
  'sequence-deck': 'Sequence deck',
  'sequence-discard': 'Sequence discard',
  markers: 'Quarantine markers',
  factories: 'Factories',
  doses: 'Doses',
  vaccine: 'Vaccine',
};

function withCities(): Names {
  const cities = rulesetIds.flatMap((box) =>
    Object.values(dataOf(box).board).map(({ id, name }) => [id, name]),
  );
  return { ...Object.fromEntries(cities), ...TERMS };
}

/** The boards name the cities. */
export const names: Names = /* @__PURE__ */ withColorCards(/* @__PURE__ */ withCities(), {
  either: (one, other) => `${one}/${other}`,
  any: (color) => `Any (mostly ${color.toLowerCase()})`,
  bonus: (color, number) => `${color} Bonus ${number}`,
});

export const aliases: Phrasebook['aliases'] = {
  'new-york': ['New York City', 'NYC'],
  washington: ['Washington, D.C.', 'DC'],
  baghdad: ['Bagdad'],
  beijing: ['Peking'],
  chennai: ['Madras'],
  delhi: ['New Delhi'],
  havana: ['La Habana', 'Habana'],
  'ho-chi-minh-city': ['Ho Chi Minh', 'Saigon', 'HCMC'],
  jakarta: ['Djakarta'],
  johannesburg: ['Joburg'],
  kolkata: ['Calcutta'],
  'mexico-city': ['Mexico', 'Ciudad de México', 'CDMX'],
  milan: ['Milano'],
  moscow: ['Moskva'],
  mumbai: ['Bombay'],
  santiago: ['Santiago de Chile'],
  'st-petersburg': ['Petersburg', 'Leningrad'],
  tehran: ['Teheran'],
  purple: ['violet'],
};
