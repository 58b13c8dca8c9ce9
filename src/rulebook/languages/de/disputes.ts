import type { Disputes } from '../../translation.js';

export const disputes: Disputes = {
  'last-cube': {
    question: 'Wir haben den letzten Würfel einer Farbe gelegt. Haben wir verloren?',
    answer: 'Noch nicht. Ihr verliert, wenn ein weiterer gebraucht wird.',
  },
};
