import { entry } from '../../entry.js';
import type { Nameable } from '../../language.js';
import type { Aliases, Names } from '../../phrasebook.js';

// prettier-ignore
const NAMES: Names = {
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

  blue: 'Blau', yellow: 'Gelb', black: 'Schwarz', red: 'Rot',

  'contingency-planner': 'Krisenmanager', dispatcher: 'Logistiker', generalist: 'Generalistin',
  medic: 'Sanitäter', 'operations-expert': 'Betriebsexperte',
  'quarantine-specialist': 'Quarantäne-Spezialistin', researcher: 'Forscherin',
  scientist: 'Wissenschaftlerin',

  airlift: 'Luftbrücke', 'borrowed-time': 'Geliehene Zeit', forecast: 'Prognose',
  'government-grant': 'Staatlicher Zuschuss', 'one-quiet-night': 'Eine ruhige Nacht',
  'remote-treatment': 'Fernbehandlung', 'resilient-population': 'Zähe Bevölkerung',

  epidemic: 'Epidemie', contamination: 'Kontamination', 'hot-spot': 'Brennpunkt',
  'limited-options': 'Begrenzte Mittel', 'logistics-failure': 'Logistikausfall',
  'planes-grounded': 'Flugverbot', 'unacceptable-losses': 'Untragbare Verluste',

  drive: 'Fahren/Fähre', 'direct-flight': 'Direktflug', 'charter-flight': 'Charterflug',
  'shuttle-flight': 'Shuttleflug', dispatch: 'Entsenden', 'operations-flight': 'Einsatzflug',
  'build-station': 'Forschungsstation bauen', treat: 'Krankheit behandeln',
  'share-knowledge': 'Wissen teilen', 'discover-cure': 'Heilmittel entdecken',
  'store-event': 'Ereignis reservieren', pass: 'Passen', continue: 'Weiter', discard: 'Abwerfen',
  'resolve-crisis': 'Krise abhandeln', 'arrange-forecast': 'Prognose ordnen',

  base: 'Pandemic', 'hot-zone-north-america': 'Pandemic: Hot Zone – Nordamerika',
  introductory: 'Einführung', standard: 'Standard', heroic: 'Heldenhaft',

  'researcher-reaches-neighbors': 'Forscherin erreicht Nachbarstädte',
  'medic-blocks-all-diseases': 'Sanitäter hält alle Krankheiten ab',
  'operations-flight-between-stations': 'Einsatzflug nur zwischen Stationen',
  'one-outbreak-per-city-per-turn': 'Ein Ausbruch pro Stadt und Zug',
  'last-infection-rate-loses': 'Niederlage am Ende der Infektionsleiste',
  'one-cube-per-city-per-chain': 'Ein Würfel pro Stadt und Kettenreaktion',

  active: 'Nicht geheilt', cured: 'Geheilt', eradicated: 'Ausgerottet', player: 'Spieler', hand: 'Handkarten',
  outbreaks: 'Ausbrüche', epidemics: 'Epidemien', 'infection-rate': 'Infektionsquote',
  stations: 'Forschungsstationen', supply: 'Vorrat', 'player-deck': 'Spielerstapel',
  'player-discard': 'Spielerablagestapel', 'infection-deck': 'Infektionsstapel',
  'infection-discard': 'Infektionsablagestapel', 'house-rules': 'Hausregeln',
};

export const aliases: Aliases = {
  shanghai: ['Schanghai'],
  drive: ['fahren', 'Fähre'],
  'build-station': ['bauen'],
  treat: ['behandeln'],
  'discover-cure': ['heilen'],
};

export function name(id: Nameable): string {
  return entry(NAMES, id);
}
