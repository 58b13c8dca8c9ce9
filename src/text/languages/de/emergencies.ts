import type { Entries } from '../../phrasebook/source.js';
import { titled } from './grammar.js';

export const emergencies: Entries = {
  'emergency-events': {
    name: 'Notfallereignisse',
    description: () =>
      'Jeder Teilstapel des Spielerstapels enthält einen Notfall, verdeckt aus 10 gezogen. Er wird beim Ziehen abgehandelt und wirkt sofort, bis zum nächsten Notfall oder beim nächsten Ausbruch.',
    steps: {
      emergency: () => 'Den nächsten Notfall abhandeln',
    },
    decisions: {
      emergency: () => 'Gleich wird der nächste Notfall abgehandelt.',
    },
    table: {
      pastEmergencies: 'Vergangene Notfälle',
    },
  },
  'cdc-planes-grounded': {
    name: 'CDC-Flugverbot',
    description: ({ name }) =>
      `Bis zum nächsten Notfall gibt es weder Direkt-, Charter- noch Shuttleflüge, und ${titled(name('airlift'))} ist nicht spielbar.`,
    refusals: {
      'all-flights-grounded': (_, { name }) =>
        `Solange ${titled(name('cdc-planes-grounded'))} gilt, ist dieser Flug nicht möglich`,
    },
  },
  'containment-failure': {
    name: 'Gescheiterte Eindämmung',
    description: () => 'Der nächste Ausbruch bringt jeder Nachbarstadt 2 Würfel.',
  },
  'disease-hot-spot': {
    name: 'Krankheitsherd',
    description: () =>
      'Die Stadt der untersten Infektionskarte wird wie bei einer Epidemie mit 3 Würfeln infiziert.',
  },
  'disease-zones-expand': {
    name: 'Wachsende Seuchengebiete',
    description: () =>
      'Jede Stadt erhält einen Würfel jeder Farbe, die dort liegt, außer ihrer eigenen und Violett.',
  },
  'patient-zero': {
    name: 'Patient Null',
    description: () =>
      'Die unterste Infektionskarte wird beiseitegelegt. Bis zum nächsten Notfall erhält ihre Stadt in jedem Zug einen Würfel, auch von einer ausgerotteten Krankheit.',
    steps: {
      'patient-zero': ({ name }) => `Den Würfel für ${titled(name('patient-zero'))} legen`,
    },
    decisions: {
      'patient-zero': ({ name }) =>
        `Als Nächstes wird die Stadt von ${titled(name('patient-zero'))} infiziert.`,
    },
    effects: {
      'infection-card-set-aside': ({ city }) => `Die Infektionskarte ${city} wird beiseitegelegt.`,
      'infection-card-returned': ({ city }) =>
        `Die Infektionskarte ${city} kommt auf den Infektionsablagestapel.`,
    },
  },
  'sanitation-breakdown': {
    name: 'Hygienenotstand',
    description: () => 'Die Infektionsquote rückt auf ihrer Leiste ein Feld vor.',
    effects: {
      'rate-increased': ({ rate }) => `Die Infektionsquote rückt vor und liegt bei ${rate}.`,
    },
  },
  'time-runs-out': {
    name: 'Die Zeit läuft ab',
    description: ({ cardsPerDraw }) =>
      `Wer am Zug ist, zieht sofort eine weitere Spielerkarte. Bis zum nächsten Notfall werden in jedem Zug ${cardsPerDraw + 1} gezogen.`,
  },
  'widespread-panic': {
    name: 'Massenpanik',
    description: () => 'Der nächste Ausbruch zählt um eins mehr.',
  },
};
