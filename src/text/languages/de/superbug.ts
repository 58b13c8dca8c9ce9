import { choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { cards, Der, doseCount, vom } from './grammar.js';

const superbugCard = (): string =>
  'Zählt nicht zur Infektionsquote. Die Stadt der nächsten Karte erhält einen violetten Würfel statt ihres eigenen, wenn sie noch kein Violett hat und ihre Krankheit nicht ausgerottet ist.';

export const superbug: Entries = {
  superbug: {
    name: 'Superkeim',
    description: ({ cureCards }) =>
      `Eine fünfte, violette Krankheit hat 24 Würfel und lässt sich nicht behandeln. Wird eine Stadt infiziert, die sie hat, kommt ein Würfel dazu. Ihr Heilmittel kostet ${cards(cureCards)} beliebiger Farben, darunter zwei von Städten mit violetten Würfeln, und macht die Station zur Impfstofffabrik. Eine Bonuskarte zählt bei einem Heilmittel als Stadtkarte ihrer Farbe. Zum Sieg müssen alle fünf Krankheiten geheilt und die violette ausgerottet sein.`,
    actions: {
      'build-factory': {
        name: 'Fabrik bauen',
        description: () =>
          'Mache für eine Aktion, sobald Violett geheilt ist, die Forschungsstation deiner Stadt zur Fabrik. Jede Fabrik erhält am Ende jedes Zuges eine Dosis.',
        label: (_, { here }) => `Die Forschungsstation in ${here} zur Fabrik umbauen`,
      },
      'collect-vaccine': {
        name: 'Impfstoff abholen',
        aliases: ['abholen'],
        description: () => 'Nimm für eine Aktion beliebig viele Dosen aus der Fabrik deiner Stadt.',
        label: ({ doses }) => `${doseCount(doses)} Impfstoff abholen`,
      },
      'distribute-vaccine': {
        name: 'Impfstoff verteilen',
        aliases: ['verteilen', 'impfen'],
        description: () =>
          'Gib für eine Aktion eine Dosis ab und entferne alle violetten Würfel aus deiner Stadt.',
        label: ({ city }, { here }) =>
          city ? `Aus der Ferne Impfstoff in ${city} verteilen` : `Impfstoff in ${here} verteilen`,
      },
      'return-dose': {
        name: 'Dosis zurückgeben',
        description: () => 'Lege in einem beliebigen Zug ohne Aktion eine deiner Dosen in den Vorrat zurück.',
        label: ({ player }) => `Eine Dosis ${vom(player)} in den Vorrat zurücklegen`,
      },
      'supply-factory': {
        name: 'Fabrik beliefern',
        aliases: ['beliefern'],
        description: () => 'Reichen die Dosen nicht für alle Fabriken, wähle eine, die eine Dosis erhält.',
        label: ({ city }) => `Der Fabrik in ${city} eine Dosis geben`,
      },
    },
    effects: {
      'factory-built': ({ city }) => `Die Forschungsstation in ${city} wird zur Impfstofffabrik.`,
      'dose-made': ({ city }) => `Die Fabrik in ${city} stellt eine Dosis her.`,
      'doses-collected': ({ player, city, count }) =>
        `${Der(player)} holt in ${city} ${doseCount(count)} ab.`,
      'dose-spent': ({ player, used }) =>
        `${Der(player)} ${used ? 'verbraucht eine Dosis' : 'legt eine Dosis in den Vorrat zurück'}.`,
    },
    decisions: {
      'supply-factory': ({ player, cities }) =>
        `${Der(player)} muss wählen, welche Fabrik eine Dosis erhält: ${choiceIn('de', cities)}.`,
    },
    refusals: {
      'no-factory': ({ city }) => `In ${city} steht keine Fabrik`,
      'factory-exists': ({ city }) => `In ${city} steht bereits eine Fabrik`,
      'no-factory-left': ({ count }) => `Alle ${count} Fabriken sind gebaut`,
      'too-few-doses': ({ city, count }) =>
        `Die Fabrik in ${city} hat ${count > 0 ? `nur ${doseCount(count)}` : 'keine Dosis'}`,
      'no-dose': ({ player }) => `${Der(player)} hat keine Dosis Impfstoff`,
      'must-supply-factory': ({ player }) =>
        `${Der(player)} muss zuerst wählen, welche Fabriken eine Dosis erhalten`,
      'no-supply-due': () => 'Es steht gerade keine Wahl zwischen Fabriken an',
      'factory-not-waiting': ({ city }) => `In ${city} wartet keine Fabrik auf eine Dosis`,
    },
    parts: {
      doses: 'Wie viele Dosen?',
    },
    table: {
      doses: doseCount,
    },
  },
  'superbug-1': {
    name: 'Superkeim 1',
    description: superbugCard,
  },
  'superbug-2': {
    name: 'Superkeim 2',
    description: superbugCard,
  },
};
