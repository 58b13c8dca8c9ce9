import { capital, choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { colored, dem, den, der, Der, dieKarte, list, quarantine, sampling, titled } from './grammar.js';

export const stateOfEmergency: Entries = {
  colonel: {
    name: 'Oberst',
    aliases: ['Obersten'],
    description: () =>
      'Dreht beim Betreten einer Stadt deren Quarantänemarker von 1 auf 2; wirft für eine Aktion eine beliebige Stadtkarte ab und stellt eine beliebige Stadt unter Quarantäne.',
    actions: {
      'remote-quarantine': {
        name: 'Fernquarantäne',
        label: ({ card, city, from }) => `${capital(dieKarte(card))} abwerfen und ${quarantine(city, from)}`,
      },
    },
    effects: {
      'markers-added': ({ count }) => `Es gibt jetzt ${count} Quarantänemarker.`,
    },
    parts: {
      'remote-quarantine.from': 'Welcher Marker wird verlegt?',
    },
  },
  'first-responder': {
    name: 'Ersthelfer',
    aliases: ['Ersthelferin'],
    description: () =>
      'Geht für eine Aktion zu einer beliebigen Forschungsstation; darf direkt nach einer Epidemie, in jedem Zug, in deren Stadt gehen und dort ohne Aktion behandeln.',
    actions: {
      respond: {
        name: 'Ausrücken',
        label: ({ to }) => `Zur Forschungsstation in ${to} ausrücken`,
      },
      'first-response': {
        name: 'Erste Hilfe',
        label: ({ color, dish }) =>
          `In die Stadt der Epidemie eilen${color ? ` und die ${colored(color, 'e', 'Krankheit')} behandeln` : ''}${sampling(dish)}`,
      },
    },
    refusals: {
      'no-epidemic-to-answer': () => 'Das geht nur direkt nach einer Epidemie, und nur einmal',
    },
    table: {
      answerable: 'Epidemie, auf die noch reagiert werden kann',
    },
  },
  'gene-splicer': {
    name: 'Gentechnikerin',
    aliases: ['Gentechniker'],
    description: () =>
      'Kann an einer Forschungsstation in einer Stadt der passenden Farbe eine Krankheit auch mit 2 Karten dieser Farbe und je einer der drei anderen heilen. Mit dem Labor genügen diese drei.',
  },
  pharmacist: {
    name: 'Apothekerin',
    aliases: ['Apotheker'],
    description: () =>
      'Kann für eine Aktion entweder eine Stadtkarte zeigen und in deren Stadt behandeln oder irgendwo einen Würfel einer geheilten Krankheit entfernen.',
    actions: {
      dispense: {
        name: 'Arznei ausgeben',
        aliases: ['ausgeben'],
        label: ({ city, color }) =>
          `In ${city} Arznei gegen die ${colored(color, 'e', 'Krankheit')} ausgeben`,
      },
    },
  },
  'advance-team': {
    name: 'Vorauskommando',
    description: () =>
      'Der nächste Ausbruch entfällt, wenn er kommt, bevor der Spieler am Zug wieder an der Reihe ist.',
    label: ({ type }) => `${titled(type)} spielen`,
    effects: {
      'outbreak-stopped': ({ color, city }, { name }) =>
        `${titled(name('advance-team'))} verhindert den Ausbruch der ${colored(color, 'en', 'Krankheit')} in ${city}.`,
    },
  },
  'emergency-conference': {
    name: 'Krisensitzung',
    description: () => 'Beliebig viele andere Figuren gehen in die Stadt eines Spielers.',
    label: ({ type, player, pawns }) =>
      `${titled(type)} spielen: ${der(player)} holt ${list(pawns.map(den))} zu sich`,
    refusals: {
      'wrong-conference-pawns': (_, { name }) =>
        `${titled(name('emergency-conference'))} muss mindestens eine Figur nennen, und jede nur einmal`,
    },
    parts: {
      pawns: 'Wessen Figur kommt?',
    },
    options: {
      noMorePawns: 'Keine weiteren Figuren',
    },
  },
  'emergency-response': {
    name: 'Noteinsatz',
    description: () =>
      'Direkt nach einer Epidemie geht eine Figur in deren Stadt und behandelt dort ohne Aktion.',
    label: ({ type, pawn, color, dish }) =>
      `${titled(type)} spielen: ${den(pawn)} schicken${color ? ` und die ${colored(color, 'e', 'Krankheit')} behandeln` : ''}${sampling(dish)}`,
  },
  'infection-rumor': {
    name: 'Gerücht',
    description: () =>
      'Sieh dir direkt vor der Infektionsphase deren Karten an und lege eine ohne Wirkung ab. Die Phase hat eine Karte weniger.',
    label: ({ type }) => `${titled(type)} spielen`,
    actions: {
      'dismiss-rumor': {
        name: 'Gerücht verwerfen',
        aliases: ['verwerfen'],
        label: ({ card }) => `Die Infektionskarte ${card} ohne Wirkung ablegen`,
      },
    },
    effects: {
      'rumor-shown': ({ cards }, { name }) =>
        `${titled(name('infection-rumor'))} zeigt, von oben: ${list(cards)}.`,
      'rumor-dismissed': ({ player, card }) =>
        `${Der(player)} legt die Infektionskarte ${card} ohne Wirkung ab.`,
    },
    decisions: {
      rumor: ({ player, cards }) =>
        `${Der(player)} muss eine Infektionskarte ohne Wirkung ablegen: ${choiceIn('de', cards)}.`,
    },
    refusals: {
      'not-before-infection': (_, { name }) =>
        `${titled(name('infection-rumor'))} geht nur direkt vor einer Infektionsphase, die nicht entfällt`,
      'no-rumor-cards': (_, { name }) =>
        `Der Infektionsstapel ist leer, ${titled(name('infection-rumor'))} hätte also nichts zu zeigen`,
      'must-dismiss-rumor': ({ player }, { name }) =>
        `${Der(player)} muss zuerst eine der Karten von ${titled(name('infection-rumor'))} ablegen`,
      'no-rumor-open': (_, { name }) =>
        `Es ist gerade keine Karte von ${titled(name('infection-rumor'))} abzulegen`,
      'card-not-rumored': ({ card }, { name }) =>
        `${card} ist nicht unter den Karten von ${titled(name('infection-rumor'))}`,
    },
  },
  'local-initiative': {
    name: 'Örtliche Initiative',
    description: () => 'Stelle eine beliebige Stadt ohne Marker unter Quarantäne.',
    label: ({ type, city, from }) => `${titled(type)} spielen: ${quarantine(city, from)}`,
    parts: {
      'local-initiative.from': 'Welcher Marker wird verlegt?',
    },
  },
  'resource-planning': {
    name: 'Ressourcenplanung',
    description: () =>
      'Sieh dir die obersten 4 Spielerkarten an und lege sie in beliebiger Reihenfolge zurück.',
    label: ({ type }) => `${titled(type)} spielen`,
    actions: {
      'arrange-player-cards': {
        name: 'Spielerkarten ordnen',
        label: ({ order }) => `Die Spielerkarten so zurücklegen, von oben: ${list(order)}`,
      },
    },
    effects: {
      'player-cards-shown': ({ cards }, { name }) =>
        `${titled(name('resource-planning'))} zeigt, von oben: ${list(cards)}.`,
      'player-cards-arranged': ({ player, order }) =>
        `${Der(player)} legt die Spielerkarten zurück, von oben: ${list(order)}.`,
    },
    decisions: {
      'resource-planning': ({ player, cards }) =>
        `${Der(player)} muss diese Spielerkarten ordnen: ${list(cards)}.`,
    },
    refusals: {
      'must-arrange-player-cards': ({ player }, { name }) =>
        `${Der(player)} muss zuerst die Karten von ${titled(name('resource-planning'))} ordnen`,
      'no-planning-open': (_, { name }) =>
        `Es gibt gerade keine Karten von ${titled(name('resource-planning'))} zu ordnen`,
      'wrong-player-cards': ({ cards }) =>
        `Die Reihenfolge muss genau diese Spielerkarten enthalten: ${list(cards)}`,
    },
    table: {
      knownCards: 'Bekannte Karten, von oben',
    },
  },
  'sample-delivery': {
    name: 'Probenlieferung',
    description: () => 'Ein Spieler gibt einem anderen eine Stadtkarte, wo immer beide sind.',
    label: ({ type, taker, card }) => `${titled(type)} spielen: ${dem(taker)} ${dieKarte(card)} geben`,
    refusals: {
      'no-giver': ({ card }) => `Bei keinem anderen Spieler ist ${dieKarte(card)} zu sehen`,
    },
  },
};
