import type { Entries } from '../../phrasebook/source.js';
import { bleue, bleus, counted, le, à } from './grammar.js';

const mutationCard = (): string =>
  'La ville de la carte Propagation du dessous reçoit un cube violet, ou deux en cas de panique mondiale.';

export const challenges: Entries = {
  'virulent-strain': {
    name: 'Souche virulente',
    description: () =>
      'À la première épidémie, la maladie qui a le plus de cubes sur le plateau devient la souche, et chaque épidémie l’aggrave d’une autre manière.',
    effects: {
      'strain-fixed': ({ color, tie }) =>
        `${tie ? 'Le sort a tranché\u00a0: la' : 'La'} maladie ${bleue(color)} est la souche virulente\u00a0!`,
      'strain-card-began': ({ card, lasting }) =>
        `La carte ${card} prend effet${lasting ? ', jusqu’à la fin de la partie' : ''}\u00a0!`,
    },
  },
  'chronic-effect': {
    name: 'Effet chronique',
    description: () =>
      'Désormais, à l’étape de propagation, une carte de la couleur de la souche pose 2 cubes sur une ville qui n’en a aucun de cette couleur.',
  },
  'complex-molecular-structure': {
    name: 'Structure moléculaire complexe',
    description: () => 'Désormais, le remède de la souche demande une carte de plus.',
  },
  'government-interference': {
    name: 'Ingérence gouvernementale',
    description: () =>
      'Désormais, aucun pion ne quitte une ville qui a des cubes de la souche tant qu’elle n’y a pas été traitée pendant ce tour.',
    refusals: {
      'pawn-held': ({ player, city, color }, { name }) =>
        `La carte ${name('government-interference')} retient ${le(player)} ${à(city)} tant que la maladie ${bleue(color)} n’y est pas traitée`,
    },
  },
  'hidden-pocket': {
    name: 'Foyer caché',
    description: () =>
      'Si la souche est éradiquée, chaque carte de sa couleur dans la défausse Propagation ramène un cube dans sa ville.',
    effects: {
      'disease-returned': ({ color }) =>
        `La maladie ${bleue(color)} est de retour\u00a0: son remède reste, mais elle n’est plus éradiquée\u00a0!`,
    },
  },
  'rate-effect': {
    name: 'Propagation accélérée',
    description: () =>
      'Désormais, une étape de propagation qui révèle une carte de la couleur de la souche en révèle une de plus, sauf si la souche est éradiquée.',
    effects: {
      'infection-card-added': () => 'Cette étape de propagation révèle une carte de plus.',
    },
  },
  'slippery-slope': {
    name: 'Pente glissante',
    description: () => 'Désormais, chaque éclosion de la souche compte double.',
  },
  'unacceptable-loss': {
    name: 'Lourde perte',
    description: () => 'La réserve perd définitivement jusqu’à 4 cubes de la souche.',
  },
  'uncounted-populations': {
    name: 'Populations non recensées',
    description: () => 'Chaque ville qui a exactement 1 cube de la souche en reçoit un autre.',
  },
  mutation: {
    name: 'Mutation',
    description: ({ cureCards }) =>
      `Une cinquième maladie, violette, a 12 cubes et vient des cartes Mutation. Une ville infectée qui en a déjà en reçoit un de plus. Son remède demande ${counted(cureCards, 'carte')} de n’importe quelles couleurs, dont celle d’une ville qui a du violet. Pour gagner, il faut ce remède, ou aucun cube violet sur le plateau.`,
    refusals: {
      'no-infected-city': ({ color }) =>
        `Au moins une des cartes doit être celle d’une ville qui a des cubes ${bleus(color)}`,
    },
  },
  'mutation-1': {
    name: 'Mutation 1',
    description: mutationCard,
  },
  'mutation-2': {
    name: 'Mutation 2',
    description: mutationCard,
  },
  'mutation-intensifies': {
    name: 'La mutation s’intensifie',
    description: () => 'Chaque ville qui a exactement 2 cubes violets en reçoit un troisième.',
  },
  'mutation-spreads': {
    name: 'La mutation se propage',
    description: () => 'Les villes des 3 cartes Propagation du dessous reçoivent chacune un cube violet.',
  },
  'mutation-threatens': {
    name: 'La mutation menace',
    description: () =>
      'La ville de la carte Propagation du dessous reçoit 3 cubes violets, comme lors d’une épidémie.',
  },
};
