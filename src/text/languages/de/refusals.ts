import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected, Reason } from '../../../model/refusal.js';
import { sayRefusal } from '../../entry.js';
import { capital } from '../../intl.js';
import type { Refusals } from '../../phrasebook.js';
import { actionCount, cards, colored, counted, dem, Der, der, dieKarte, list, titled } from './grammar.js';
import { name } from './names.js';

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
};

const REFUSALS: Refusals = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `Diese Aktion hat kein Feld „${path}“`;
    const subject = path ? `Das Feld „${path}“` : 'Eine Aktion';
    return `${subject} muss ${EXPECTED[expected]} sein, ${found === null ? 'fehlt aber' : `ist aber ${found}`}`;
  },
  'not-in-ruleset': ({ action }) => `${titled(action)} gibt es in diesem Spiel nicht`,
  'not-a-city-card': ({ card }) => `${titled(card)} ist ein Ereignis, hier ist aber eine Stadtkarte nötig`,
  'game-over': () => 'Das Spiel ist vorbei',
  'no-seat': () => 'Nur wer mitspielt, kann handeln',
  'wrong-seat': ({ role }) => `Das kann jetzt nur ${der(role)} tun`,
  'must-discard': ({ role, count }) => `${Der(role)} muss zuerst ${cards(count)} abwerfen`,
  'must-arrange-forecast': ({ role }) => `${Der(role)} muss zuerst die Karten der Prognose ordnen`,
  'must-choose-crisis': ({ role }) => `${Der(role)} muss zuerst wählen, mit welcher Krise es weitergeht`,
  'actions-remain': ({ role, count }) =>
    `${Der(role)} hat noch ${actionCount(count)} und muss handeln oder passen`,
  'no-actions-left': ({ role }) => `${Der(role)} hat in diesem Zug keine Aktion mehr`,
  'no-discard-due': () => 'Abwerfen darf nur, wer zu viele Handkarten hat',
  'no-forecast-open': () => 'Es gibt gerade keine Prognose zu ordnen',
  'no-crisis-choice': () => 'Es stehen gerade keine zwei Krisen zur Wahl',
  'event-inside-epidemic': ({ card }) =>
    `${titled(card)} kann nicht mitten in einer Epidemie gespielt werden`,
  'event-inside-infect-step': ({ card }) =>
    `${titled(card)} kann nicht zwischen den Karten einer Infektionsphase gespielt werden`,
  'card-not-held': ({ role, card }) => `${Der(role)} hat ${dieKarte(card)} nicht auf der Hand`,
  'event-not-held': ({ card }) => `Niemand hat ${dieKarte(card)}`,
  'role-required': ({ role }) => `Das ist ${dem(role)} vorbehalten`,
  'already-there': ({ role, city }) => `${Der(role)} ist bereits in ${name(city)}`,
  'not-linked': ({ from, to }) => `${name(to)} ist nicht mit ${name(from)} verbunden`,
  'flights-grounded': () => 'Während des Flugverbots gibt es weder Direkt- noch Charterflüge',
  'dispatcher-drives-only': () =>
    'In diesem Spiel kann der Logistiker fremde Figuren fahren, aber nicht fliegen lassen',
  'no-pawn-there': ({ city }) => `In ${name(city)} steht keine andere Figur`,
  'flight-used': () => 'Der Betriebsexperte hat seinen Einsatzflug in diesem Zug bereits genutzt',
  'no-station': ({ city }) => `In ${name(city)} steht keine Forschungsstation`,
  'station-exists': ({ city }) => `In ${name(city)} steht bereits eine Forschungsstation`,
  'must-move-station': ({ count }) =>
    `Alle ${count} Forschungsstationen sind gebaut: Wähle eine, die verlegt werden soll`,
  'stations-remain': ({ count }) =>
    `Solange noch ${counted(count, 'Forschungsstation übrig ist', 'Forschungsstationen übrig sind')}, wird keine verlegt`,
  'no-cubes': ({ city, color }) => `In ${name(city)} liegt kein ${colored(color, 'er')} Würfel`,
  'only-one-cube': ({ city, color }) => `In ${name(city)} liegt nur ein ${colored(color, 'er')} Würfel`,
  'board-empty': () => 'Auf dem Spielbrett liegen keine Würfel',
  'wrong-cube-count': ({ count }) => `Wähle für die Fernbehandlung genau ${count} Würfel`,
  'share-with-self': () => 'Zum Teilen von Wissen gehören zwei verschiedene Spieler',
  'share-without-current-player': ({ role }) =>
    `${Der(role)} ist am Zug und muss die Karte selbst geben oder nehmen`,
  'not-together': ({ giver, taker }) => `${Der(giver)} und ${der(taker)} sind nicht in derselben Stadt`,
  'card-must-match': ({ card, city }) =>
    `Hier kann nur ${dieKarte(city)} weitergegeben werden, nicht ${dieKarte(card)}`,
  'already-cured': ({ color }) => `Die ${colored(color, 'e')} Krankheit ist bereits geheilt`,
  'wrong-card-count': ({ count }) => `Dieses Heilmittel kostet genau ${cards(count)}`,
  'wrong-color': ({ card, color }) => `${name(card)} ist keine ${colored(color, 'e')} Karte`,
  'duplicate-card': ({ card }) => `${capital(dieKarte(card))} ist doppelt genannt`,
  'event-already-stored': ({ card }) => `Es ist bereits ${dieKarte(card)} reserviert`,
  'not-in-player-discard': ({ card }) => `${capital(dieKarte(card))} liegt nicht im Spielerablagestapel`,
  'not-in-infection-discard': ({ city }) =>
    `${capital(dieKarte(city))} liegt nicht im Infektionsablagestapel`,
  'quiet-night-waiting': () => 'Es steht bereits eine ruhige Nacht bevor',
  'infection-deck-empty': () => 'Der Infektionsstapel ist leer, die Prognose hätte also nichts zu zeigen',
  'wrong-forecast-cards': ({ cards }) =>
    `Die Reihenfolge muss jede gezeigte Karte genau einmal enthalten: ${list(cards)}`,
  'draw-has-passed': () =>
    `${titled('borrowed-time')} muss gespielt werden, bevor die Spielerkarten gezogen sind`,
  'crisis-not-drawn': ({ card }) => `${titled(card)} ist keine der beiden gezogenen Krisen`,
};

export const refusal = (reason: Reason): string => sayRefusal(REFUSALS, reason);
