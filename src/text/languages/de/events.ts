import { capital } from '../../intl.js';
import type { Events } from '../../source.js';
import { build, colored, cubesFrom, den, Der, dieKarte, list, titled } from './grammar.js';

export const events: Events = {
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
};
