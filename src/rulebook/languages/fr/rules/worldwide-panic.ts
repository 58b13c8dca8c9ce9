import type { Rules } from '../../../translation.js';

export const worldwidePanic: Rules = {
  'panic.setup': {
    title: 'Mise en place de Panique mondiale',
    text: 'Panique mondiale est une forme plus difficile de Mutation, dont les règles valent là où celles-ci n’en diffèrent pas. Le violet a 24 cubes. La première, la quatrième et la septième ville de la mise en place reçoivent 1, 2 et 3 cubes violets en plus des leurs.',
    examples: ['Six cubes violets commencent sur le plateau'],
  },
  'panic.card': {
    title: 'Les cartes Mutation sous Panique mondiale',
    text: 'Une carte Mutation donne 2 cubes violets à sa ville. Qu’une ville qui en avait 2 ou 3 soit portée à 3 et subisse une seule éclosion est une interprétation.',
    examples: ['Une ville vide en reçoit deux', 'Une ville qui en a deux se remplit et subit une éclosion'],
  },
  'panic.cure': {
    title: 'Guérir le violet sous Panique mondiale',
    text: 'Au moins deux cartes du remède violet doivent être celles de villes qui ont du violet à ce moment.',
    examples: ['Une seule ville violette ne suffit pas'],
  },
  'panic.strain': {
    title: 'Le violet comme souche, sous Panique mondiale',
    text: 'Le violet peut devenir la souche. La carte supplémentaire de Structure moléculaire complexe doit alors être celle d’une autre ville qui a du violet, Foyer caché ne fait rien, et une carte Mutation déclenche Propagation accélérée. Qu’aucune autre carte ne la déclenche, et qu’Effet chronique ne fasse rien, sont des interprétations.',
    examples: [
      'Le violet a le plus de cubes, et devient la souche',
      'Une carte Mutation amène la carte supplémentaire de Propagation accélérée, ce que ne fait pas la carte d’une ville violette',
      'La carte supplémentaire du remède est celle d’une troisième ville violette',
      'Effet chronique ne double rien',
    ],
  },
};
