import type { Entries } from '../../phrasebook/source.js';
import { counted } from './grammar.js';

export const crises: Entries = {
  contamination: {
    name: 'Contamination',
    description: () =>
      'La ville du joueur actif fixe la couleur\u00a0: chacune de ses voisines reçoit un cube de cette couleur.',
  },
  'hot-spot': {
    name: 'Foyer d’infection',
    description: () =>
      'La ville de la carte Propagation du dessous reçoit 3 cubes, comme lors d’une épidémie.',
  },
  'limited-options': {
    name: 'Options limitées',
    description: ({ handLimit, emergencies }) =>
      `Jusqu’à la prochaine ${emergencies ? 'urgence' : 'crise'}, la main est limitée à ${counted(handLimit - 1, 'carte')}.`,
  },
  'logistics-failure': {
    name: 'Panne logistique',
    description: () => 'Le tour où elle est piochée compte une étape de propagation de plus.',
    effects: {
      'infection-step-added': () => 'Ce tour compte une étape de propagation de plus.',
    },
  },
  'planes-grounded': {
    name: 'Avions cloués au sol',
    description: () => 'Jusqu’à la prochaine crise, il n’y a ni vol direct ni vol charteur.',
    refusals: {
      'flights-grounded': () => 'Les avions sont cloués au sol\u00a0: il n’y a ni vol direct ni vol charteur',
    },
  },
  'unacceptable-losses': {
    name: 'Pertes inacceptables',
    description: () =>
      'La carte Propagation du dessous est défaussée, et la réserve perd définitivement 3 cubes de sa couleur.',
  },
};
