import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { actionCount, cards, colored, counted, dem, Den, der, Der, dieKarte, list, vom } from './grammar.js';

export const solo: Entries = {
  cdc: {
    name: 'CDC',
    description: ({ handLimit }) =>
      `Die Helferin im Solospiel hat bis zu ${cards(handLimit)} offen auf der Hand, aber weder Figur noch Rolle. Nach jedem Zug des Spielers hat sie eine Aktion, und ihre Ereignisse werden wie seine gespielt.`,
    actions: {
      'cdc-move': {
        name: 'CDC-Transport',
        description: () =>
          'Für die Aktion der CDC fährt die Figur oder nimmt einen Direkt-, Charter- oder Shuttleflug; die CDC zahlt mit ihren Karten.',
        label: ({ to, by }, { name }) =>
          `Die Figur ${vom(name('cdc'))} nach ${to} bringen lassen (${name(by)})`,
      },
      'cdc-reassign': {
        name: 'CDC-Versetzung',
        aliases: ['versetzen'],
        description: () =>
          'Für die Aktion der CDC wechselt der Spieler an einer Forschungsstation zu einer freien Rolle. Die alte kommt aus dem Spiel.',
        label: ({ role }, { name }) => `Sich ${vom(name('cdc'))} die Rolle ${role} geben lassen`,
      },
      'cdc-exchange': {
        name: 'CDC-Tausch',
        aliases: ['tauschen'],
        description: () =>
          'Für die Aktion der CDC gibt ihr der Spieler an einer Forschungsstation eine Stadtkarte in der Farbe dieser Stadt und nimmt eine ihrer Stadtkarten.',
        label: ({ give, take }, { name }) =>
          `${capital(dieKarte(give))} bei ${dem(name('cdc'))} gegen ${dieKarte(take)} tauschen`,
      },
      'cdc-draw': {
        name: 'CDC-Karte ziehen',
        description: () =>
          'Für ihre Aktion zieht die CDC eine Spielerkarte. Eine Epidemie wird wie üblich abgehandelt.',
        label: (_, { name }) => `${Den(name('cdc'))} eine Karte ziehen lassen`,
      },
      'cdc-cure': {
        name: 'CDC-Heilmittel',
        description: ({ cureCards }) =>
          `Für ihre Aktion wirft die CDC ${counted(cureCards, 'Stadtkarte', 'Stadtkarten')} einer Farbe ab und heilt deren Krankheit, auch ohne Forschungsstation. Mit dem Labor hat sie stattdessen eine Laboraktion.`,
        label: ({ color, cards }, { name }) =>
          `${Den(name('cdc'))} die ${colored(color, 'e', 'Krankheit')} mit ${list(cards)} heilen lassen`,
      },
    },
    effects: {
      'cdc-began': ({ actions }, { name }) => `${Der(name('cdc'))} hat ${actionCount(actions)}.`,
      'cards-exchanged': ({ player, give, take }, { name }) =>
        `${Der(player)} gibt ${dem(name('cdc'))} ${dieKarte(give)} und erhält ${dieKarte(take)}.`,
      'role-retired': ({ role }) => `Die Rolle ${role} kommt aus dem Spiel.`,
    },
    decisions: {
      cdc: (_, { name }) => `${Der(name('cdc'))} kann handeln oder passen.`,
    },
    refusals: {
      'cdc-must-act': (_, { name }) => `Zuerst muss ${der(name('cdc'))} handeln oder passen`,
      'not-cdc-turn': (_, { name }) => `${Der(name('cdc'))} handelt erst nach der Infektionsphase`,
      'cdc-lacks-card': ({ card }, { name }) =>
        `${Der(name('cdc'))} hat ${dieKarte(card)} nicht auf der Hand`,
      'cdc-must-discard': ({ count }, { name }) => `${Der(name('cdc'))} muss zuerst ${cards(count)} abwerfen`,
      'role-out-of-game': ({ role }) => `Die Rolle ${role} ist aus dem Spiel`,
      'cdc-cannot-cure': (_, { name }) =>
        `Mit dem Labor hat ${der(name('cdc'))} eine Laboraktion statt ihres Heilmittels`,
    },
    parts: {
      by: 'Auf welchem Weg?',
      give: 'Welche Karte gibst du?',
      take: 'Welche Karte nimmst du?',
    },
    table: {
      retired: 'Ausgeschiedene Rollen',
    },
  },
};
