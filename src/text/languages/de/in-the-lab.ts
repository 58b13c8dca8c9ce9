import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { actionCount, cards, colored, dem, den, Den, der, Der, dieKarte, titled } from './grammar.js';

export const inTheLab: Entries = {
  'field-director': {
    name: 'Einsatzleiter',
    aliases: ['Einsatzleiterin'],
    description: () =>
      'Kann in einer Nachbarstadt behandeln und fährt einmal im eigenen Zug ohne Aktion eine fremde Figur, die in seiner Stadt oder einer Nachbarstadt steht.',
    actions: {
      'field-drive': {
        name: 'Einsatzfahrt',
        aliases: ['lotsen'],
        label: ({ pawn, to }) => `${Den(pawn)} nach ${to} lotsen`,
      },
    },
    refusals: {
      'not-nearby': ({ player }, { name }) =>
        `${Der(player)} ist weder in derselben Stadt wie ${der(name('field-director'))} noch in einer Nachbarstadt`,
    },
  },
  'local-liaison': {
    name: 'Verbindungsfrau',
    aliases: ['Verbindungsmann'],
    description: () =>
      'Gibt einmal pro Zug für eine Aktion eine Stadtkarte über jede Entfernung weiter, wenn die Karte und die Städte beider Figuren dieselbe Farbe haben.',
    actions: {
      'send-card': {
        name: 'Karte schicken',
        aliases: ['schicken'],
        label: ({ card, taker }) => `${capital(dieKarte(card))} an ${den(taker)} schicken`,
      },
    },
  },
  pilot: {
    name: 'Pilot',
    aliases: ['Piloten', 'Pilotin'],
    description: () =>
      'Kann weder fahren noch die üblichen Flüge nehmen noch bauen; fliegt für eine Aktion bis zu 3 Verbindungen weit und kann eine Figur mitnehmen.',
    actions: {
      'pilot-flight': {
        name: 'Pilotenflug',
        label: ({ to, passenger }) =>
          `Selbst nach ${to} fliegen${passenger ? ` und ${den(passenger)} mitnehmen` : ''}`,
      },
    },
    refusals: {
      'not-for-pilot': ({ action }, { name }) =>
        `${titled(action)} steht ${dem(name('pilot'))} nicht zur Verfügung`,
      'too-far': ({ city, count }) => `${city} ist mehr als ${count} Verbindungen entfernt`,
    },
    parts: {
      passenger: 'Wer fliegt mit?',
    },
    options: {
      noPassenger: 'Niemand',
    },
  },
  virologist: {
    name: 'Virologin',
    aliases: ['Virologe', 'Virologen'],
    description: () =>
      'Bei einem Heilmittel ersetzen 2 Stadtkarten einer anderen Farbe eine Karte; wirft für eine Aktion eine Stadtkarte ab und entfernt irgendwo einen Würfel ihrer Farbe.',
    actions: {
      suppress: {
        name: 'Eindämmen',
        label: ({ card, city }) =>
          `${capital(dieKarte(card))} abwerfen und einen Würfel aus ${city} entfernen`,
      },
    },
  },
  'improved-sanitation': {
    name: 'Bessere Hygiene',
    description: () =>
      'Bis der Spieler am Zug wieder an die Reihe kommt, entfernt jede Behandlung einen Würfel mehr.',
    label: ({ type }) => `${titled(type)} spielen`,
    effects: {
      'event-ended': ({ card, stored }) =>
        `${titled(card)} endet${stored ? ' und kommt aus dem Spiel' : ''}.`,
    },
  },
  'infection-zone-ban': {
    name: 'Sperrzone',
    description: () =>
      'Bis der Spieler am Zug wieder an die Reihe kommt, löst kein Ausbruch einen weiteren aus: Nachbarstädte füllen sich nur bis auf 3 Würfel.',
    label: ({ type }) => `${titled(type)} spielen`,
  },
  'sequencing-breakthrough': {
    name: 'Durchbruch bei der Sequenzierung',
    aliases: ['Durchbruch'],
    description: () => 'Das nächste Heilmittel kostet eine Karte weniger.',
    label: ({ type }) => `${titled(type)} spielen`,
  },
  'highly-contagious': {
    name: 'Hoch ansteckend',
    description: () =>
      'Ab jetzt bringt der erste Ausbruch des Stamms in einer Kettenreaktion jeder Nachbarstadt 2 Würfel.',
  },
  'resistant-to-treatment': {
    name: 'Behandlungsresistent',
    description: () => 'Bis der Stamm geheilt ist, kostet seine Behandlung 2 Aktionen.',
    refusals: {
      'too-few-actions': ({ color, count }) =>
        `Die ${colored(color, 'e', 'Krankheit')} zu behandeln kostet ${actionCount(count)}`,
    },
  },
  'worldwide-panic': {
    name: 'Weltweite Panik',
    description: ({ cureCards }) =>
      `Eine schwerere Mutation: Violett hat 24 Würfel, liegt von Anfang an auf dem Spielbrett, und eine Mutationskarte bringt 2. Das Heilmittel kostet ${cards(cureCards)} beliebiger Farben, darunter zwei von Städten mit violetten Würfeln. Zum Sieg muss Violett geheilt oder vom Spielbrett verschwunden sein.`,
  },
};
