import { entry } from '../../entry.js';
import type { Nameable } from '../../language.js';
import type { Aliases, Names } from '../../phrasebook.js';

// prettier-ignore
const NAMES: Names = {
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

  blue: 'Bleu', yellow: 'Jaune', black: 'Noir', red: 'Rouge',

  'contingency-planner': 'Planificateur d’urgence', dispatcher: 'Répartiteur', generalist: 'Généraliste',
  medic: 'Médecin', 'operations-expert': 'Expert aux opérations',
  'quarantine-specialist': 'Spécialiste de la quarantaine', researcher: 'Chercheuse',
  scientist: 'Scientifique',

  airlift: 'Pont aérien', 'borrowed-time': 'Sursis', forecast: 'Prévision',
  'government-grant': 'Subvention publique', 'one-quiet-night': 'Nuit tranquille',
  'remote-treatment': 'Traitement à distance', 'resilient-population': 'Population résiliente',

  epidemic: 'Épidémie', contamination: 'Contamination', 'hot-spot': 'Foyer d’infection',
  'limited-options': 'Options limitées', 'logistics-failure': 'Panne logistique',
  'planes-grounded': 'Avions cloués au sol', 'unacceptable-losses': 'Pertes inacceptables',

  drive: 'Voiture', 'direct-flight': 'Vol direct', 'charter-flight': 'Vol charteur',
  'shuttle-flight': 'Navette', dispatch: 'Dépêcher', 'operations-flight': 'Vol de service',
  'build-station': 'Construire une station de recherche', treat: 'Traiter une maladie',
  'share-knowledge': 'Partager des connaissances', 'discover-cure': 'Découvrir un remède',
  'store-event': 'Réserver un évènement', pass: 'Passer', continue: 'Continuer', discard: 'Défausser',
  'resolve-crisis': 'Résoudre une crise', 'arrange-forecast': 'Ordonner la Prévision',

  base: 'Pandemic', 'hot-zone-north-america': 'Pandemic\u00a0: Zone rouge – Amérique du Nord',
  introductory: 'Introduction', standard: 'Standard', heroic: 'Héroïque',

  'researcher-reaches-neighbors': 'La Chercheuse atteint les villes voisines',
  'medic-blocks-all-diseases': 'Le Médecin bloque toutes les maladies',
  'operations-flight-between-stations': 'Vol de service entre stations',
  'one-outbreak-per-city-per-turn': 'Une éclosion par ville et par tour',
  'last-infection-rate-loses': 'Défaite au bout de la piste de propagation',
  'one-cube-per-city-per-chain': 'Un cube par ville et par réaction en chaîne',

  active: 'Sans remède', cured: 'Remède découvert', eradicated: 'Éradiquée', player: 'Joueur', hand: 'Main',
  outbreaks: 'Éclosions', epidemics: 'Épidémies', 'infection-rate': 'Vitesse de propagation',
  stations: 'Stations de recherche', supply: 'Réserve', 'player-deck': 'Paquet Joueur',
  'player-discard': 'Défausse Joueur', 'infection-deck': 'Paquet Propagation',
  'infection-discard': 'Défausse Propagation', 'house-rules': 'Règles maison',
};

export const aliases: Aliases = {
  cairo: ['Caire'],
  havana: ['Havane'],
  mumbai: ['Bombay'],
  'new-orleans': ['Nouvelle-Orléans'],
  blue: ['bleue'],
  black: ['noire'],
  'charter-flight': ['vol charter'],
  'build-station': ['construire'],
  treat: ['traiter'],
  'share-knowledge': ['partager'],
  'discover-cure': ['remède'],
};

export function name(id: Nameable): string {
  return entry(NAMES, id);
}
