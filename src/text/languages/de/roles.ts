import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { cards, colored, Den, der, Der, dieKarte, list, titled, vom } from './grammar.js';

export const roles: Entries = {
  archivist: {
    name: 'Archivar',
    aliases: ['Archivarin'],
    description: ({ handLimit }) =>
      `Darf ${handLimit + 1} Handkarten halten und nimmt einmal pro Zug für eine Aktion die Karte seiner Stadt aus dem Spielerablagestapel.`,
    actions: {
      'recover-card': {
        name: 'Karte zurückholen',
        aliases: ['zurückholen'],
        label: (_, { here }) => `${capital(dieKarte(here))} aus dem Spielerablagestapel zurückholen`,
      },
    },
  },
  'containment-specialist': {
    name: 'Eindämmungsspezialist',
    aliases: ['Eindämmungsspezialisten', 'Eindämmungsspezialistin'],
    description: () =>
      'Entfernt beim Betreten einer Stadt je einen Würfel jeder Farbe, von der dort 2 oder mehr liegen.',
  },
  'contingency-planner': {
    name: 'Krisenmanager',
    aliases: ['Krisenmanagerin'],
    description: () =>
      'Reserviert für eine Aktion ein abgelegtes Ereignis, das nicht zur Hand zählt und nach dem Ausspielen aus dem Spiel kommt.',
    actions: {
      'store-event': {
        name: 'Ereignis reservieren',
        aliases: ['reservieren'],
        label: ({ card }) => `${capital(dieKarte(card))} reservieren`,
      },
    },
    effects: {
      'event-stored': ({ player, card }) => `${Der(player)} reserviert ${dieKarte(card)} für später.`,
    },
    refusals: {
      'event-already-stored': ({ card }) => `Es ist bereits ${dieKarte(card)} reserviert`,
    },
  },
  dispatcher: {
    name: 'Logistiker',
    aliases: ['Logistikerin'],
    description: ({ dispatcherFlies }) =>
      dispatcherFlies
        ? 'Entsendet für eine Aktion eine beliebige Figur zu einer anderen Figur oder bewegt eine fremde Figur wie seine eigene.'
        : 'Entsendet für eine Aktion eine beliebige Figur zu einer anderen Figur oder fährt eine fremde Figur in eine Nachbarstadt.',
    actions: {
      dispatch: {
        name: 'Entsenden',
        label: ({ pawn, to }) => `${Den(pawn)} nach ${to} entsenden`,
      },
    },
    refusals: {
      'dispatcher-drives-only': (_, { name }) =>
        `In diesem Spiel kann ${der(name('dispatcher'))} fremde Figuren fahren, aber nicht fliegen lassen`,
      'no-pawn-there': ({ city }) => `In ${city} steht keine andere Figur`,
    },
  },
  epidemiologist: {
    name: 'Epidemiologin',
    aliases: ['Epidemiologe'],
    description: () =>
      'Nimmt einmal im eigenen Zug ohne Aktion eine beliebige Stadtkarte von einem Mitspieler in ihrer Stadt.',
    actions: {
      'collect-card': {
        name: 'Karte einsammeln',
        aliases: ['einsammeln'],
        label: ({ card, giver }) => `${capital(dieKarte(card))} ${vom(giver)} einsammeln`,
      },
    },
  },
  'field-operative': {
    name: 'Feldforscher',
    aliases: ['Feldforscherin'],
    description: () =>
      'Nimmt einmal pro Zug für eine Aktion einen Würfel seiner Stadt als Probe; bei einem Heilmittel ersetzen 3 Proben der passenden Farbe 2 Karten.',
    actions: {
      'take-sample': {
        name: 'Probe nehmen',
        label: ({ color }, { here }) => `In ${here} eine ${colored(color, 'e', 'Probe')} nehmen`,
      },
      'return-sample': {
        name: 'Probe zurücklegen',
        label: ({ color }) => `Eine ${colored(color, 'e', 'Probe')} in den Vorrat zurücklegen`,
      },
    },
    effects: {
      'sample-taken': ({ player, color }) =>
        `${Der(player)} behält den ${colored(color, 'en', 'Würfel')} als Probe.`,
      'samples-returned': ({ player, color, count }) =>
        `${Der(player)} legt ${count} ${colored(color, 'e', count === 1 ? 'Probe' : 'Proben')} in den Vorrat zurück.`,
    },
    refusals: {
      'too-few-samples': ({ color, count }) =>
        `Dafür braucht es ${count} ${colored(color, 'e', count === 1 ? 'Probe' : 'Proben')}`,
      'inside-epidemic': ({ action }) => `${titled(action)} geht erst nach der Epidemie`,
    },
  },
  generalist: {
    name: 'Generalistin',
    aliases: ['Generalist', 'Generalisten'],
    description: ({ actionsPerTurn }) => `Führt bis zu ${actionsPerTurn + 1} Aktionen pro Zug aus.`,
  },
  medic: {
    name: 'Sanitäter',
    aliases: ['Sanitäterin', 'Arzt'],
    description: () =>
      'Entfernt beim Behandeln alle Würfel einer Farbe und hält seine Stadt ohne Aktion frei von geheilten Krankheiten.',
  },
  none: {
    name: 'Ohne Rolle',
    description: () => 'Hat keine besondere Fähigkeit.',
  },
  'operations-expert': {
    name: 'Betriebsexperte',
    aliases: ['Betriebsexperten', 'Betriebsexpertin'],
    description: () =>
      'Baut ohne Karte und kann einmal pro Zug für eine beliebige Stadtkarte von einer Forschungsstation in jede Stadt fliegen.',
    actions: {
      'operations-flight': {
        name: 'Einsatzflug',
        label: ({ to, card }) => `${capital(dieKarte(card))} abwerfen und nach ${to} fliegen`,
      },
    },
    refusals: {
      'flight-used': (_, { name }) =>
        `${Der(name('operations-expert'))} hat den Einsatzflug in diesem Zug bereits genutzt`,
    },
  },
  'quarantine-specialist': {
    name: 'Quarantäne-Spezialistin',
    aliases: ['Quarantäne-Spezialist'],
    description: () => 'Verhindert neue Würfel und Ausbrüche in ihrer Stadt und in allen Nachbarstädten.',
  },
  researcher: {
    name: 'Forscherin',
    aliases: ['Forscher'],
    description: ({ takeFromResearcher }) =>
      takeFromResearcher
        ? 'Kann Mitspielern in ihrer Stadt eine beliebige Stadtkarte geben; diese können sich im eigenen Zug auch eine nehmen.'
        : 'Kann im eigenen Zug Mitspielern in ihrer Stadt eine beliebige Stadtkarte geben.',
  },
  scientist: {
    name: 'Wissenschaftlerin',
    aliases: ['Wissenschaftler'],
    description: ({ cureCards }) => `Braucht für ein Heilmittel nur ${cards(cureCards - 1)} in dessen Farbe.`,
  },
  troubleshooter: {
    name: 'Problemlöserin',
    aliases: ['Problemlöser'],
    description: () =>
      'Sieht zu Beginn ihres Zuges so viele Infektionskarten, wie die Infektionsquote angibt, und behält die Karte eines Direktflugs.',
    effects: {
      'card-shown': ({ player, card }) => `${Der(player)} zeigt ${dieKarte(card)} und behält sie.`,
      'infection-cards-seen': ({ player, cards }) =>
        `${Der(player)} sieht, was im Infektionsstapel als Nächstes kommt: ${list(cards)}.`,
    },
  },
};
