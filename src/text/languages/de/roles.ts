import { capital } from '../../intl.js';
import type { Roles } from '../../source.js';
import { cards, Den, der, Der, dieKarte } from './grammar.js';

export const roles: Roles = {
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
};
