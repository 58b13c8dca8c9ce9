import { withColorCards } from '../../phrasebook/color-cards.js';
import type { Phrasebook } from '../../phrasebook/phrasebook.js';

// prettier-ignore
const written: Partial<Phrasebook['names']> = {
  algiers: 'Alger', atlanta: 'Atlanta', baghdad: 'Bagdad', bangkok: 'Bangkok', beijing: 'Pékin',
  bogota: 'Bogota', boston: 'Boston', 'buenos-aires': 'Buenos Aires', cairo: 'Le Caire', calgary: 'Calgary',
  chennai: 'Chennai', chicago: 'Chicago', dallas: 'Dallas', delhi: 'Delhi', denver: 'Denver', essen: 'Essen',
  guadalajara: 'Guadalajara', havana: 'La Havane', 'ho-chi-minh-city': 'Hô Chi Minh-Ville',
  'hong-kong': 'Hong Kong', indianapolis: 'Indianapolis', istanbul: 'Istanbul', jakarta: 'Jakarta',
  johannesburg: 'Johannesbourg', karachi: 'Karachi', khartoum: 'Khartoum', kinshasa: 'Kinshasa',
  kolkata: 'Calcutta', lagos: 'Lagos', lima: 'Lima', london: 'Londres', 'los-angeles': 'Los Angeles',
  madrid: 'Madrid', manila: 'Manille', 'mexico-city': 'Mexico', miami: 'Miami', milan: 'Milan',
  minneapolis: 'Minneapolis', monterrey: 'Monterrey', montreal: 'Montréal', moscow: 'Moscou',
  mumbai: 'Mumbai', 'new-orleans': 'La Nouvelle-Orléans', 'new-york': 'New York', osaka: 'Osaka',
  paris: 'Paris', phoenix: 'Phoenix', riyadh: 'Riyad', 'san-francisco': 'San Francisco', santiago: 'Santiago',
  'santo-domingo': 'Saint-Domingue', 'sao-paulo': 'São Paulo', seattle: 'Seattle', seoul: 'Séoul',
  shanghai: 'Shanghai', 'st-petersburg': 'Saint-Pétersbourg', sydney: 'Sydney', taipei: 'Taipei',
  tegucigalpa: 'Tegucigalpa', tehran: 'Téhéran', tokyo: 'Tokyo', toronto: 'Toronto', washington: 'Washington',

  blue: 'Bleu', yellow: 'Jaune', black: 'Noir', red: 'Rouge', purple: 'Violet',

  epidemic: 'Épidémie',

  base: 'Pandemic', 'hot-zone-north-america': 'Pandemic\u00a0: Zone rouge – Amérique du Nord',
  'on-the-brink': 'Pandemic\u00a0: Au seuil de la catastrophe', custom: 'Plateau personnalisé',
  introductory: 'Introduction', standard: 'Standard', heroic: 'Héroïque', legendary: 'Légendaire',

  active: 'Sans remède', cured: 'Remède découvert', eradicated: 'Éradiquée', player: 'Joueur', hand: 'Main',
  outbreaks: 'Éclosions', epidemics: 'Épidémies', 'infection-rate': 'Vitesse de propagation',
  stations: 'Stations de recherche', supply: 'Réserve', 'player-deck': 'Paquet Joueur',
  'player-discard': 'Défausse Joueur', 'infection-deck': 'Paquet Propagation',
  'infection-discard': 'Défausse Propagation', 'house-rules': 'Règles maison',

  'in-the-lab': 'Pandemic\u00a0: In Vitro', 'state-of-emergency': 'Pandemic\u00a0: État d’urgence',
  'sample-1': 'Boîte d’échantillons 1', 'sample-2': 'Boîte d’échantillons 2', centrifuge: 'Centrifugeuse',
  separator: 'Boîte de séparation', growth: 'Boîte de culture', upper: 'Ligne du haut',
  lower: 'Ligne du bas', beside: 'À côté du laboratoire', 'sequence-deck': 'Paquet Séquence',
  'sequence-discard': 'Défausse Séquence', markers: 'Marqueurs de quarantaine', factories: 'Usines',
  doses: 'Doses', vaccine: 'Vaccin',
};

export const names: Partial<Phrasebook['names']> = /* @__PURE__ */ withColorCards(written, {
  either: (one, other) => `${one}/${other}`,
  any: (color) => `Au choix (surtout ${color.toLowerCase()})`,
  bonus: (color, number) => `Bonus ${color.toLowerCase()} ${number}`,
});

export const aliases: Phrasebook['aliases'] = {
  cairo: ['Caire'],
  havana: ['Havane'],
  mumbai: ['Bombay'],
  'new-orleans': ['Nouvelle-Orléans'],
  blue: ['bleue', 'bleus'],
  black: ['noire', 'noirs'],
  'ho-chi-minh-city': ['Saïgon'],
  istanbul: ['Istamboul'],
  riyadh: ['Ryad', 'Riad'],
  santiago: ['Santiago du Chili'],
  shanghai: ['Changhaï'],
  taipei: ['Taïpeh'],
  tokyo: ['Tokio'],
  yellow: ['jaunes'],
  red: ['rouges'],
  purple: ['violette', 'violets', 'mauve'],
  upper: ['haut'],
  lower: ['bas'],
};
