import type { Entries } from '../../phrasebook/source.js';
import { titled } from './grammar.js';

export const crises: Entries = {
  contamination: {
    name: 'Kontamination',
    description: () =>
      'Die Stadt des Spielers am Zug bestimmt die Farbe: Jede ihrer Nachbarstädte erhält einen Würfel dieser Farbe.',
  },
  'hot-spot': {
    name: 'Brennpunkt',
    description: () =>
      'Die Stadt der untersten Infektionskarte wird wie bei einer Epidemie mit 3 Würfeln infiziert.',
  },
  'limited-options': {
    name: 'Begrenzte Mittel',
    description: ({ handLimit, emergencies }) =>
      `Bis ${emergencies ? 'zum nächsten Notfall' : 'zur nächsten Krise'} liegt das Handkartenlimit bei ${handLimit - 1}.`,
  },
  'logistics-failure': {
    name: 'Logistikausfall',
    description: () => 'Der Zug, in dem sie gezogen wird, hat eine zusätzliche Infektionsphase.',
    effects: {
      'infection-step-added': () => 'In diesem Zug gibt es eine zusätzliche Infektionsphase.',
    },
  },
  'planes-grounded': {
    name: 'Flugverbot',
    description: () => 'Bis zur nächsten Krise gibt es weder Direkt- noch Charterflüge.',
    refusals: {
      'flights-grounded': (_, { name }) =>
        `Solange ${titled(name('planes-grounded'))} gilt, gibt es weder Direkt- noch Charterflüge`,
    },
  },
  'unacceptable-losses': {
    name: 'Untragbare Verluste',
    description: () =>
      'Die unterste Infektionskarte wird abgelegt, und 3 Würfel ihrer Farbe kommen vom Vorrat aus dem Spiel.',
  },
};
