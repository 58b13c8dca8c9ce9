// Where each city is drawn: near its place on a map, but so that no link runs under a third city.
import type { City, RulesetId } from 'pandemic-rules';
import type { Point } from './svg.js';

export interface Layout<R extends RulesetId> {
  readonly size: Point;
  readonly places: Readonly<Record<City<R>, Point>>;
  /** The links that rest on one source, each in the order of its ids. */
  readonly unconfirmed: readonly (readonly [City<R>, City<R>])[];
}

// prettier-ignore
export const LAYOUTS: { readonly [R in RulesetId]: Layout<R> } = {
  base: {
    size: [1600, 800],
    places: {
      'san-francisco': [130, 185], chicago: [250, 100], montreal: [385, 75], 'new-york': [470, 165],
      washington: [410, 275], atlanta: [300, 205], 'los-angeles': [115, 370], 'mexico-city': [225, 430],
      miami: [345, 365], bogota: [325, 510], lima: [215, 600], santiago: [200, 720],
      'buenos-aires': [350, 715], 'sao-paulo': [460, 600],
      london: [570, 80], madrid: [555, 280], paris: [655, 190], essen: [690, 60], milan: [760, 165],
      'st-petersburg': [845, 65], moscow: [925, 175], istanbul: [800, 280], algiers: [655, 350],
      cairo: [770, 425], baghdad: [900, 350], tehran: [1010, 255], riyadh: [890, 490], karachi: [1015, 410],
      delhi: [1110, 320], mumbai: [1025, 520], chennai: [1120, 600], kolkata: [1200, 395],
      lagos: [600, 520], kinshasa: [650, 640], khartoum: [770, 560], johannesburg: [760, 740],
      bangkok: [1225, 510], jakarta: [1215, 715], 'ho-chi-minh-city': [1330, 610], 'hong-kong': [1320, 410],
      shanghai: [1280, 240], beijing: [1220, 100], seoul: [1365, 70], tokyo: [1420, 175],
      osaka: [1490, 285], taipei: [1410, 345], manila: [1455, 510], sydney: [1455, 730],
    },
    unconfirmed: [],
  },
  'hot-zone-north-america': {
    size: [1050, 760],
    places: {
      seattle: [90, 100], calgary: [250, 50], minneapolis: [430, 110], chicago: [590, 150], toronto: [720, 90],
      montreal: [850, 50], boston: [975, 130], 'new-york': [850, 195], washington: [770, 290],
      indianapolis: [555, 260], atlanta: [650, 375], dallas: [430, 355], denver: [280, 210],
      'san-francisco': [85, 245], 'los-angeles': [115, 385], phoenix: [275, 345], monterrey: [360, 490],
      'new-orleans': [535, 465], miami: [720, 485], guadalajara: [200, 560], 'mexico-city': [400, 625],
      havana: [690, 595], tegucigalpa: [570, 710], 'santo-domingo': [890, 650],
    },
    unconfirmed: [['dallas', 'new-orleans'], ['havana', 'mexico-city'], ['monterrey', 'new-orleans']],
  },
};
