import type { Need } from '../../../model/need.js';
import { capital } from '../../phrasebook/intl.js';
import type { EntryPhrases, FieldNames, Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { cards, counted, der, dieKarte } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'keine Spielerkarte dieses Spiels',
  'top-infection-card': 'keine Infektionskarte, die jetzt kommen kann',
  'bottom-infection-card': 'keine Infektionskarte, die jetzt kommen kann',
  'sequence-card': 'keine Sequenzkarte dieses Spiels',
  strain: 'keine der Farben mit den meisten Würfeln',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Welche Karte hat ${der(player)} bekommen?` : 'Welche Spielerkarte wurde gezogen?',
  'top-infection-card': () => 'Welche Infektionskarte lag oben auf dem Stapel?',
  'bottom-infection-card': () => 'Welche Infektionskarte lag ganz unten im Stapel?',
  'sequence-card': () => 'Welche Sequenzkarte wurde gezogen?',
  strain: () =>
    'Diese Farben haben gleichauf die meisten Würfel. Lose eine aus: Welche wird zum virulenten Stamm?',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found} ist ${WANTED[kind]}`,
  'left-over': ({ found }) => `${found} ist zu viel: Es kommt keine weitere Karte`,
  'in-hand': ({ card, player }) => `${capital(dieKarte(card))} hat ${der(player)}`,
  'in-player-discard': ({ card }) => `${capital(dieKarte(card))} liegt im Spielerablagestapel`,
  'in-infection-discard': ({ card }) => `${capital(dieKarte(card))} liegt im Infektionsablagestapel`,
  'out-of-game': ({ card }) => `${capital(dieKarte(card))} ist aus dem Spiel`,
  'already-drawn': ({ card }) => `${capital(dieKarte(card))} wurde bereits gezogen`,
  'still-in-deck': ({ card }) => `${capital(dieKarte(card))} liegt noch im Stapel`,
  'not-on-top': ({ card, count }) =>
    `${capital(dieKarte(card))} liegt unter mindestens ${counted(count, 'anderen Infektionskarte', 'anderen Infektionskarten')}`,
  'not-at-bottom': ({ card, count }) =>
    `${capital(dieKarte(card))} liegt über mindestens ${counted(count, 'anderen Infektionskarte', 'anderen Infektionskarten')}`,
  'not-in-this-pile': ({ card, count }) =>
    `${capital(dieKarte(card))} kann noch nicht kommen: Im obersten Teilstapel ist keine solche Karte mehr, und er hat noch ${cards(count)}`,
  'none-left': ({ card }) =>
    `${capital(dieKarte(card))} kann nicht kommen: Alle Karten dieser Art sind schon gezogen`,
  'another-is-next': ({ card }) => `Es ist bekannt, dass als Nächstes ${dieKarte(card)} kommt`,
  'not-discarded': ({ card, count }) =>
    `${capital(dieKarte(card))} kann nicht abgelegt werden: Der Aufbau nimmt nur Stadtkarten, und höchstens ${count} einer Farbe`,
  'not-dealt': ({ card }) => `${capital(dieKarte(card))} gehört nie zu den Startkarten`,
};

export const entries: EntryPhrases = {
  setup: 'Aufbau',
  'starting-hand': 'Startkarten',
  draw: 'Karten ziehen',
  infect: 'Infektionsphase',
  look: (role) => `Blick auf den Stapel (${role})`,
  cubes: (count) => `${count} Würfel`,
  correction: 'Korrektur',
  unchanged: 'keine Änderung',
  becomes: (from, to) => `${from} → ${to}`,
  changes: (changes) => changes.join('; '),
  yes: 'ja',
  no: 'nein',
  pile: (depth) => `Teilstapel ${depth} von oben`,
  layer: (depth) => `Schicht ${depth} von oben`,
  onTop: 'Oben auf dem Stapel',
  shuffled: 'Der Infektionsstapel wurde gemischt',
  infected: 'Infiziert',
  bottom: 'Von unten gezogen',
  forecast: 'Nächste Infektionskarten',
  setAside: 'Beiseitegelegt',
  returned: 'Zurück auf den Ablagestapel',
  rateSteps: 'Zusätzliche Felder auf der Infektionsleiste',
  playerCards: 'Gezogene Spielerkarten',
  nextPlayerCards: 'Nächste Spielerkarten',
  other: 'andere Karte',
  usual: 'wie auf der Leiste',
  cardsPerDraw: 'Karten beim Nachziehen',
  inTurn: (turn, entry) => `„${entry}“ in Zug ${turn}`,
  numbered: (index, entry) => `Eintrag ${index}, „${entry}“,`,
  conflict: (entry, why) => `${entry} passt nicht. ${why}.`,
  incomplete: 'Dafür fehlt eine Karte',
  overtaken: (part) => `Das ist nicht mehr so wie bei der Korrektur: ${part}`,
  closed: 'Das Spiel ist dann schon vorbei, oder eine Karte wartet noch auf eine Wahl',
  contradiction: (part) => `Das widerspräche dem übrigen Tisch: ${part}`,
  miscounted: 'Die Teilstapel des Spielerstapels würden nicht zu den übrigen Karten passen',
};

export const fields: FieldNames = {
  actionsLeft: 'Übrige Aktionen',
  player: 'Am Zug',
  number: 'Zug',
  phase: 'Phase des Zuges',
  action: 'Aktionen',
  intensify: 'Verschärfung',
  infected: 'Aufgedeckte Infektionskarten',
  role: 'Rolle',
  city: 'Spielfigur',
  players: 'Spieler',
  cubes: 'Würfel',
  diseases: 'Krankheit',
  stations: 'Forschungsstation',
  size: 'Karten',
  crises: 'Krisen',
  events: 'Ereignisse',
  difficulty: 'Schwierigkeit',
  variant: 'Variante',
  outcome: 'Spielende',
  bonus: 'Bonuskarten',
  doses: 'Dosen Impfstoff',
  factories: 'Dosen in der Fabrik',
  quarantines: 'Quarantänemarker',
  markers: 'Quarantänemarker im Spiel',
  tested: 'Getestet',
  card: 'Karte',
  discard: 'Abgelegt',
  neverPlaced: 'Noch nie auf dem Spielbrett',
  purpleWaits: 'Würfel neben dem Labor',
  retired: 'Rolle aus dem Spiel',
  knownPlayerCards: 'Nächste Spielerkarten',
  color: 'Krankheit',
  cards: 'Karten',
  delayed: 'Wartet auf einen Ausbruch',
};
