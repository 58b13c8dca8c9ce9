import { withColorCards } from '../../phrasebook/color-cards.js';
import type { Phrasebook } from '../../phrasebook/phrasebook.js';

// prettier-ignore
const written: Partial<Phrasebook['names']> = {
  algiers: 'Algier', atlanta: 'Atlanta', baghdad: 'Bagdad', bangkok: 'Bangkok', beijing: 'Peking',
  bogota: 'Bogotá', boston: 'Boston', 'buenos-aires': 'Buenos Aires', cairo: 'Kairo', calgary: 'Calgary',
  chennai: 'Chennai', chicago: 'Chicago', dallas: 'Dallas', delhi: 'Delhi', denver: 'Denver', essen: 'Essen',
  guadalajara: 'Guadalajara', havana: 'Havanna', 'ho-chi-minh-city': 'Ho-Chi-Minh-Stadt',
  'hong-kong': 'Hongkong', indianapolis: 'Indianapolis', istanbul: 'Istanbul', jakarta: 'Jakarta',
  johannesburg: 'Johannesburg', karachi: 'Karatschi', khartoum: 'Khartum', kinshasa: 'Kinshasa',
  kolkata: 'Kalkutta', lagos: 'Lagos', lima: 'Lima', london: 'London', 'los-angeles': 'Los Angeles',
  madrid: 'Madrid', manila: 'Manila', 'mexico-city': 'Mexiko-Stadt', miami: 'Miami', milan: 'Mailand',
  minneapolis: 'Minneapolis', monterrey: 'Monterrey', montreal: 'Montreal', moscow: 'Moskau',
  mumbai: 'Mumbai', 'new-orleans': 'New Orleans', 'new-york': 'New York', osaka: 'Osaka', paris: 'Paris',
  phoenix: 'Phoenix', riyadh: 'Riad', 'san-francisco': 'San Francisco', santiago: 'Santiago',
  'santo-domingo': 'Santo Domingo', 'sao-paulo': 'São Paulo', seattle: 'Seattle', seoul: 'Seoul',
  shanghai: 'Shanghai', 'st-petersburg': 'Sankt Petersburg', sydney: 'Sydney', taipei: 'Taipeh',
  tegucigalpa: 'Tegucigalpa', tehran: 'Teheran', tokyo: 'Tokio', toronto: 'Toronto', washington: 'Washington',

  blue: 'Blau', yellow: 'Gelb', black: 'Schwarz', red: 'Rot', purple: 'Violett',

  epidemic: 'Epidemie',

  base: 'Pandemic', 'hot-zone-north-america': 'Pandemic: Hot Zone – Nordamerika',
  'on-the-brink': 'Pandemic: Auf Messers Schneide', custom: 'Eigenes Spielbrett',
  introductory: 'Einführung', standard: 'Standard', heroic: 'Heldenhaft', legendary: 'Legendär',

  active: 'Nicht geheilt', cured: 'Geheilt', eradicated: 'Ausgerottet', player: 'Spieler', hand: 'Handkarten',
  outbreaks: 'Ausbrüche', epidemics: 'Epidemien', 'infection-rate': 'Infektionsquote',
  stations: 'Forschungsstationen', supply: 'Vorrat', 'player-deck': 'Spielerstapel',
  'player-discard': 'Spielerablagestapel', 'infection-deck': 'Infektionsstapel',
  'infection-discard': 'Infektionsablagestapel', 'house-rules': 'Hausregeln',

  'in-the-lab': 'Pandemic: Im Labor', 'state-of-emergency': 'Pandemic: Ausnahmezustand',
  'sample-1': 'Probenschale 1', 'sample-2': 'Probenschale 2', centrifuge: 'Zentrifuge',
  separator: 'Trennschale', growth: 'Wachstumsschale', upper: 'Forschungsreihe oben',
  lower: 'Forschungsreihe unten', beside: 'Neben dem Labor', 'sequence-deck': 'Sequenzstapel',
  'sequence-discard': 'Sequenzablagestapel', markers: 'Quarantänemarker', factories: 'Fabriken',
  doses: 'Dosen', vaccine: 'Impfstoff',
};

export const names: Partial<Phrasebook['names']> = /* @__PURE__ */ withColorCards(written, {
  either: (one, other) => `${one}/${other}`,
  any: (color) => `Beliebig (meist ${color})`,
  bonus: (color, number) => `Bonus ${color} ${number}`,
});

export const aliases: Phrasebook['aliases'] = {
  shanghai: ['Schanghai'],
  delhi: ['Neu-Delhi'],
  karachi: ['Karachi'],
  khartoum: ['Khartoum', 'Chartum'],
  kinshasa: ['Kinschasa'],
  'mexico-city': ['Mexiko City', 'Mexiko'],
  riyadh: ['Riyad', 'Er-Riad'],
  blue: ['blaue', 'blauen', 'blauer', 'blaues'],
  yellow: ['gelbe', 'gelben', 'gelber', 'gelbes'],
  black: ['schwarze', 'schwarzen', 'schwarzer', 'schwarzes'],
  red: ['rote', 'roten', 'roter', 'rotes'],
  purple: ['violette', 'violetten', 'violetter', 'violettes', 'lila'],
  upper: ['oben', 'obere Reihe'],
  lower: ['unten', 'untere Reihe'],
};
