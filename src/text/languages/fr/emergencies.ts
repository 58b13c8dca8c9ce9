import type { Entries } from '../../phrasebook/source.js';
import { de } from './grammar.js';

export const emergencies: Entries = {
  'emergency-events': {
    name: 'Évènements d’urgence',
    description: () =>
      'Chaque pile du paquet Joueur contient une urgence, tirée face cachée parmi 10. Elle est résolue dès qu’on la pioche, et agit aussitôt, jusqu’à la prochaine urgence, ou à la prochaine éclosion.',
    steps: {
      emergency: () => 'Résoudre l’urgence suivante',
    },
    decisions: {
      emergency: () => 'L’urgence suivante va être résolue.',
    },
    table: {
      pastEmergencies: 'Urgences passées',
    },
  },
  'cdc-planes-grounded': {
    name: 'Avions du CDC cloués au sol',
    description: ({ name }) =>
      `Jusqu’à la prochaine urgence, il n’y a ni vol direct, ni vol charteur, ni navette, ni ${name('airlift')}.`,
    refusals: {
      'all-flights-grounded': () =>
        'Les avions sont cloués au sol\u00a0: ce vol est impossible jusqu’à la prochaine urgence',
    },
  },
  'containment-failure': {
    name: 'Échec du confinement',
    description: () => 'La prochaine éclosion envoie 2 cubes à chaque ville voisine.',
  },
  'disease-hot-spot': {
    name: 'Foyer de maladie',
    description: () =>
      'La ville de la carte Propagation du dessous reçoit 3 cubes, comme lors d’une épidémie.',
  },
  'disease-zones-expand': {
    name: 'Extension des zones infectées',
    description: () =>
      'Chaque ville reçoit un cube de chaque couleur qui s’y trouve, sauf la sienne et le violet.',
  },
  'patient-zero': {
    name: 'Patient zéro',
    description: () =>
      'La carte Propagation du dessous est mise de côté. Jusqu’à la prochaine urgence, sa ville reçoit un cube à chaque tour, même d’une maladie éradiquée.',
    steps: {
      'patient-zero': ({ name }) => `Placer le cube de la carte ${name('patient-zero')}`,
    },
    decisions: {
      'patient-zero': ({ name }) => `La carte ${name('patient-zero')} va infecter sa ville.`,
    },
    effects: {
      'infection-card-set-aside': ({ city }) => `La carte Propagation ${de(city)} est mise de côté.`,
      'infection-card-returned': ({ city }) => `La carte Propagation ${de(city)} rejoint la défausse.`,
    },
  },
  'sanitation-breakdown': {
    name: 'Effondrement sanitaire',
    description: () => 'La vitesse de propagation avance d’une case sur sa piste.',
    effects: {
      'rate-increased': ({ rate }) =>
        `La vitesse de propagation avance sur sa piste\u00a0: elle est de ${rate}.`,
    },
  },
  'time-runs-out': {
    name: 'Le temps presse',
    description: ({ cardsPerDraw }) =>
      `Le joueur actif pioche aussitôt une carte Joueur de plus. Jusqu’à la prochaine urgence, on en pioche ${cardsPerDraw + 1} par tour.`,
  },
  'widespread-panic': {
    name: 'Panique générale',
    description: () => 'La prochaine éclosion compte pour une de plus.',
  },
};
