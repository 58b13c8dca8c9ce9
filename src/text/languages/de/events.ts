import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { build, colored, cubes, cubesFrom, dem, den, der, Der, dieKarte, list, titled } from './grammar.js';

export const events: Entries = {
  airlift: {
    name: 'Luftbrücke',
    description: () => 'Bewege eine beliebige Figur in eine beliebige andere Stadt.',
    label: ({ type, pawn, to }) => `${titled(type)} spielen: ${den(pawn)} nach ${to} bringen`,
  },
  'borrowed-time': {
    name: 'Geliehene Zeit',
    description: () => 'Wer am Zug ist, erhält 2 zusätzliche Aktionen.',
    label: ({ type }) => `${titled(type)} spielen`,
    refusals: {
      'draw-has-passed': (_, { name }) =>
        `${titled(name('borrowed-time'))} muss gespielt werden, bevor die Spielerkarten gezogen sind`,
    },
  },
  'commercial-travel-ban': {
    name: 'Reiseverbot',
    description: () => 'Die Infektionsquote liegt bei 1, bis der Spieler am Zug wieder an die Reihe kommt.',
    label: ({ type }) => `${titled(type)} spielen`,
    effects: {
      'travel-ban-ended': ({ stored }, { name }) =>
        `${titled(name('commercial-travel-ban'))} endet${stored ? ' und kommt aus dem Spiel' : ''}.`,
    },
  },
  forecast: {
    name: 'Prognose',
    aliases: ['Vorhersage'],
    description: () =>
      'Sieh dir die obersten 6 Infektionskarten an und lege sie in beliebiger Reihenfolge zurück.',
    label: ({ type }) => `${titled(type)} spielen`,
    actions: {
      'arrange-forecast': {
        name: 'Prognose ordnen',
        label: ({ order }) => `Die Karten so zurücklegen, von oben: ${list(order)}`,
      },
    },
    effects: {
      'forecast-shown': ({ cards }, { name }) =>
        `${titled(name('forecast'))} zeigt, von oben: ${list(cards)}.`,
      'forecast-arranged': ({ player, order }) =>
        `${Der(player)} legt die neue Reihenfolge fest, von oben: ${list(order)}.`,
    },
    refusals: {
      'must-arrange-forecast': ({ player }, { name }) =>
        `${Der(player)} muss zuerst die Karten von ${titled(name('forecast'))} ordnen`,
      'no-forecast-open': (_, { name }) =>
        `Es gibt gerade keine Karten von ${titled(name('forecast'))} zu ordnen`,
      'infection-deck-empty': (_, { name }) =>
        `Der Infektionsstapel ist leer, ${titled(name('forecast'))} hätte also nichts zu zeigen`,
      'wrong-forecast-cards': ({ cards }) =>
        `Die Reihenfolge muss jede gezeigte Karte genau einmal enthalten: ${list(cards)}`,
    },
  },
  'government-grant': {
    name: 'Staatlicher Zuschuss',
    aliases: ['Regierungszuschuss', 'Staatliche Subvention', 'Zuschuss'],
    description: () => 'Baue ohne Karte eine Forschungsstation in einer beliebigen Stadt.',
    label: ({ type, city, from }) => `${titled(type)} spielen: ${build(city, from)}`,
  },
  'mobile-hospital': {
    name: 'Mobiles Krankenhaus',
    description: () =>
      'Wer am Zug ist, entfernt bis zum Ende des Zuges einen Würfel aus jeder Stadt, in die die eigene Figur fährt.',
    label: ({ type }) => `${titled(type)} spielen`,
    actions: {
      'remove-cube': {
        name: 'Würfel entfernen',
        aliases: ['entfernen'],
        label: ({ color }, { here }) => `Einen ${colored(color, 'en', 'Würfel')} aus ${here} entfernen`,
      },
    },
    refusals: {
      'must-choose-cube': ({ player }, { name }) =>
        `${Der(player)} muss zuerst den Würfel für ${titled(name('mobile-hospital'))} wählen`,
      'no-cube-choice': (_, { name }) =>
        `Für ${titled(name('mobile-hospital'))} ist gerade kein Würfel zu wählen`,
    },
  },
  'new-assignment': {
    name: 'Neue Aufgabe',
    description: () => 'Ein Spieler wechselt zu einer Rolle, die niemand hat.',
    label: ({ type, player, role }) => `${titled(type)} spielen: ${der(player)} wird ${role}`,
    effects: {
      'role-changed': ({ player, to }) => `${Der(player)} ist jetzt ${to}.`,
      'stored-event-discarded': ({ player, card }) =>
        `${Der(player)} muss das reservierte Ereignis ${titled(card)} ablegen.`,
    },
    refusals: {
      'role-taken': ({ role }) => `Die Rolle ${role} ist bereits vergeben`,
    },
  },
  'one-quiet-night': {
    name: 'Eine ruhige Nacht',
    description: () => 'Die nächste Infektionsphase entfällt.',
    label: ({ type }) => `${titled(type)} spielen`,
    effects: {
      'infection-skipped': () => 'Die Nacht bleibt ruhig: Keine Stadt wird infiziert.',
    },
    refusals: {
      'quiet-night-waiting': () => 'Es steht bereits eine ruhige Nacht bevor',
    },
  },
  'rapid-vaccine-deployment': {
    name: 'Schnelle Impfkampagne',
    aliases: ['Impfkampagne'],
    description: () =>
      'Entferne direkt nach der Entdeckung eines Heilmittels bis zu 5 Würfel seiner Farbe, aus einer Stadt oder aus Städten, die je mit einer anderen davon verbunden sind.',
    label: ({ type, cubes }) => `${titled(type)} spielen: ${cubesFrom(cubes)} entfernen`,
    refusals: {
      'no-cure-just-made': (_, { name }) =>
        `${titled(name('rapid-vaccine-deployment'))} kann nur direkt nach der Entdeckung eines Heilmittels gespielt werden`,
      'wrong-vaccine-count': ({ count }, { name }) =>
        `Wähle für ${titled(name('rapid-vaccine-deployment'))} 1 bis ${count} Würfel`,
      'wrong-vaccine-color': ({ color }) =>
        `Es zählen nur Würfel der eben geheilten ${colored(color, 'en', 'Krankheit')}`,
      'too-few-cubes': ({ city, color, count }) => `${city} hat nur ${cubes(count, color)}`,
      'isolated-city': ({ city }) => `${city} ist mit keiner anderen der gewählten Städte verbunden`,
    },
  },
  're-examined-research': {
    name: 'Überprüfte Forschung',
    description: () => 'Ein Spieler nimmt eine beliebige Stadtkarte aus dem Spielerablagestapel.',
    label: ({ type, player, card }) => `${titled(type)} spielen: ${dem(player)} ${dieKarte(card)} geben`,
  },
  'remote-treatment': {
    name: 'Fernbehandlung',
    description: () => 'Lege 2 beliebige Würfel vom Spielbrett in den Vorrat zurück.',
    label: ({ type, cubes }) => `${titled(type)} spielen: ${cubesFrom(cubes)} entfernen`,
    refusals: {
      'only-one-cube': ({ city, color }) => `In ${city} liegt nur ein ${colored(color, 'er', 'Würfel')}`,
      'board-empty': () => 'Auf dem Spielbrett liegen keine Würfel',
      'wrong-cube-count': ({ count }, { name }) =>
        `Wähle für ${titled(name('remote-treatment'))} genau ${count} Würfel`,
    },
  },
  'resilient-population': {
    name: 'Zähe Bevölkerung',
    aliases: ['Widerstandsfähige Bevölkerung'],
    description: () => 'Nimm eine Karte des Infektionsablagestapels aus dem Spiel.',
    label: ({ type, city }) => `${titled(type)} spielen: die Infektionskarte ${city} aus dem Spiel nehmen`,
    effects: {
      'infection-card-removed': ({ city }) => `Die Infektionskarte ${city} kommt aus dem Spiel.`,
    },
    refusals: {
      'not-in-infection-discard': ({ city }) =>
        `${capital(dieKarte(city))} liegt nicht im Infektionsablagestapel`,
    },
  },
  'special-orders': {
    name: 'Sonderbefehl',
    description: () =>
      'Wer am Zug ist, kann bis zum Ende des Zuges die Figur eines Mitspielers wie die eigene bewegen.',
    label: ({ type, pawn }) => `${titled(type)} spielen: ${den(pawn)} mitbewegen`,
    effects: {
      'pawn-ordered': ({ player }, { current }) =>
        `${Der(current)} kann in diesem Zug auch ${den(player)} bewegen.`,
    },
    refusals: {
      'own-pawn': ({ player }, { name }) =>
        `${Der(player)} ist am Zug: ${titled(name('special-orders'))} muss einen Mitspieler nennen`,
      'other-pawn-ordered': ({ player }, { name }) =>
        `${titled(name('special-orders'))} gilt nur für ${den(player)}`,
    },
  },
};
