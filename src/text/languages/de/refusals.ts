import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected } from '../../../model/refusal.js';
import { capital } from '../../phrasebook/intl.js';
import type { Refusals } from '../../phrasebook/phrasebook.js';
import { actionCount, cards, colored, counted, dem, der, Der, dieKarte, titled } from './grammar.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
  object: 'ein Objekt',
  'action-type': 'eine Aktionsart',
  city: 'eine Stadt dieses Spiels',
  color: 'eine Farbe dieses Spiels',
  seat: 'ein Platz an diesem Tisch',
  event: 'ein Ereignis dieses Spiels',
  card: 'eine Karte dieses Spiels',
  crisis: 'eine Krise dieses Spiels',
  list: `eine Liste mit höchstens ${LONGEST_LIST} Einträgen`,
  role: 'eine Rolle dieses Spiels',
  dish: 'eine Schale des Labors',
  line: 'eine Forschungsreihe',
  'lab-place': 'eine Schale oder eine Forschungsreihe',
  'move-type': 'eine Art der Fortbewegung',
  count: 'eine mögliche Anzahl',
  true: 'der Wert true',
};

const PARTS = { color: 'eine Farbe', city: 'eine Stadt', dish: 'eine Schale' };

export const refusals: Partial<Refusals> = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `Diese Aktion hat kein Feld „${path}“`;
    const subject = path ? `Das Feld „${path}“` : 'Eine Aktion';
    return `${subject} muss ${EXPECTED[expected]} sein, ${found === null ? 'fehlt aber' : `ist aber ${found}`}`;
  },
  'not-in-ruleset': ({ action }) => `${titled(action)} gibt es in diesem Spiel nicht`,
  'not-a-city-card': ({ card }) => `${titled(card)} ist keine Stadtkarte, hier ist aber eine nötig`,
  'game-over': () => 'Das Spiel ist vorbei',
  'no-seat': () => 'Nur wer mitspielt, kann handeln',
  'wrong-seat': ({ player }) => `Das kann jetzt nur ${der(player)} tun`,
  'must-discard': ({ player, count }) => `${Der(player)} muss zuerst ${cards(count)} abwerfen`,
  'must-choose-crisis': ({ player }) => `${Der(player)} muss zuerst wählen, mit welcher Karte es weitergeht`,
  'actions-remain': ({ player, count }) =>
    `${Der(player)} hat noch ${actionCount(count)} und muss handeln oder passen`,
  'no-actions-left': ({ player }) => `${Der(player)} hat in diesem Zug keine Aktion mehr`,
  'no-discard-due': () => 'Abwerfen darf nur, wer zu viele Handkarten hat',
  'no-crisis-choice': () => 'Es stehen gerade keine gezogenen Karten zur Wahl',
  'event-inside-epidemic': ({ card }) =>
    `${titled(card)} kann nicht mitten in einer Epidemie gespielt werden`,
  'event-inside-infect-step': ({ card }) =>
    `${titled(card)} kann nicht zwischen den Karten einer Infektionsphase gespielt werden`,
  'card-not-held': ({ player, card }) => `${Der(player)} hat ${dieKarte(card)} nicht auf der Hand`,
  'card-not-offered': ({ player, card }) => `${Der(player)} hat ${dieKarte(card)} nicht angeboten`,
  'event-not-held': ({ card }) => `Niemand hat ${dieKarte(card)}`,
  'role-required': ({ role }) => `Das ist ${dem(role)} vorbehalten`,
  'already-there': ({ player, city }) => `${Der(player)} ist bereits in ${city}`,
  'not-linked': ({ from, to }) => `${to} ist nicht mit ${from} verbunden`,
  'no-station': ({ city }) => `In ${city} steht keine Forschungsstation`,
  'station-exists': ({ city }) => `In ${city} steht bereits eine Forschungsstation`,
  'must-move-station': ({ count }) =>
    count === 1
      ? 'Die einzige Forschungsstation ist gebaut: Sie kann nur verlegt werden'
      : `Alle ${count} Forschungsstationen sind gebaut: Wähle eine, die verlegt werden soll`,
  'stations-remain': ({ count }) =>
    `Solange noch ${counted(count, 'Forschungsstation übrig ist', 'Forschungsstationen übrig sind')}, wird keine verlegt`,
  'no-cubes': ({ city, color }) => `In ${city} liegt kein ${colored(color, 'er', 'Würfel')}`,
  'share-with-self': () => 'Zum Teilen von Wissen gehören zwei verschiedene Spieler',
  'share-without-current-player': ({ player }) =>
    `${Der(player)} ist am Zug und muss die Karte selbst geben oder nehmen`,
  'not-together': ({ giver, taker }) => `${Der(giver)} und ${der(taker)} sind nicht in derselben Stadt`,
  'card-must-match': ({ card, city }) =>
    `Hier kann nur ${dieKarte(city)} weitergegeben werden, nicht ${dieKarte(card)}`,
  'colors-differ': ({ card, city }) => `${capital(dieKarte(card))} hat nicht die Farbe von ${city}`,
  'part-needed': ({ action, part }) => `Für ${titled(action)} ist hier ${PARTS[part]} anzugeben`,
  'part-unwanted': ({ action, part }) => `Für ${titled(action)} ist hier k${PARTS[part]} anzugeben`,
  'teammate-required': ({ player }) => `${Der(player)} ist am Zug und muss dafür einen Mitspieler nennen`,
  'out-of-reach': ({ player, city }) => `${Der(player)} erreicht ${city} von hier aus nicht`,
  untreatable: ({ color }) => `Die ${colored(color, 'e', 'Krankheit')} lässt sich nicht behandeln`,
  'player-deck-empty': () => 'Der Spielerstapel ist leer',
  'wrong-cure-mix': ({ role, color }) =>
    `Mit diesen Karten kann ${der(role)} die ${colored(color, 'e', 'Krankheit')} nicht heilen`,
  'too-few-infected-cities': ({ count, color }) =>
    `Mindestens ${count} der Karten müssen Städte mit ${colored(color, 'en', 'Würfeln')} zeigen`,
  'not-cured': ({ color }) => `Die ${colored(color, 'e', 'Krankheit')} ist noch nicht geheilt`,
  'already-cured': ({ color }) => `Die ${colored(color, 'e', 'Krankheit')} ist bereits geheilt`,
  'wrong-card-count': ({ color, count }) =>
    `Das Heilmittel gegen die ${colored(color, 'e', 'Krankheit')} kostet genau ${cards(count)}`,
  'wrong-color': ({ card, color }) => `${card} ist keine ${colored(color, 'e', 'Karte')}`,
  'duplicate-card': ({ card }) => `${capital(dieKarte(card))} ist doppelt genannt`,
  'not-in-player-discard': ({ card }) => `${capital(dieKarte(card))} liegt nicht im Spielerablagestapel`,
  'crisis-not-drawn': ({ card }) => `${titled(card)} steht gerade nicht zur Wahl`,
  'power-used': ({ role }) => `${Der(role)} hat das in diesem Zug bereits getan`,
  'action-phase-over': ({ action }) => `${titled(action)} geht nur, bevor die Spielerkarten gezogen sind`,
  'already-in-force': ({ card }) => `${titled(card)} gilt bereits`,
};
