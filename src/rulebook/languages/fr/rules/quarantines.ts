import type { Rules } from '../../../translation.js';

export const quarantines: Rules = {
  'quarantine.markers': {
    title: 'Les marqueurs de quarantaine',
    text: 'Il y a quatre marqueurs, ou six avec le Colonel. Qu’il y en ait six dès que le Colonel entre en jeu, et toujours six s’il en sort, est une interprétation.',
    keywords: 'combien de marqueurs',
    examples: [
      'Une partie avec le Colonel en a six',
      'Un nouveau Colonel en amène deux de plus',
      'Ils restent quand le Colonel s’en va',
    ],
  },
  'quarantine.place': {
    title: 'Imposer une quarantaine',
    text: 'Pour une action, et sans carte, posez un marqueur qui indique 2 sur votre ville, qui ne doit pas en avoir. Quand tous les marqueurs sont posés, et seulement alors, le joueur en choisit un à déplacer ici, qui indique de nouveau 2.',
    keywords: 'mettre une ville en quarantaine',
    examples: ['Le dernier marqueur est posé, puis l’un d’eux est déplacé'],
  },
  'quarantine.protection': {
    title: 'L’effet d’un marqueur',
    text: 'Chaque fois qu’une ville qui a un marqueur devrait recevoir des cubes ou subir une éclosion, il n’en est rien, et le marqueur passe de 2 à 1, ou de 1 à la réserve. Cela vaut pour les cartes Propagation, les épidémies, les éclosions, les urgences, les effets de la souche et le violet. L’Ingérence gouvernementale ne retient pas un pion dans une ville qui a un marqueur.',
    keywords:
      'marqueur de quarantaine, protège, la quarantaine empêche une éclosion, la quarantaine empêche les cubes, durée d’une quarantaine',
    examples: [
      'Le marqueur arrête une épidémie et la carte suivante, puis disparaît',
      'Un pion quitte une ville en quarantaine malgré l’Ingérence gouvernementale',
    ],
  },
  'quarantine.one-effect': {
    title: 'Un cran du marqueur couvre un effet',
    text: 'Un cran du marqueur couvre tous les cubes d’un même effet : les trois d’une épidémie, deux couleurs qui arrivent ensemble, et tout ce qu’une chaîne d’éclosions y enverrait. Un marqueur qui vient de partir couvre encore le reste de cet effet. Qu’un effet soit une carte avec toutes ses chaînes est une interprétation ; de même, que l’effet propre d’une carte de souche, et chaque carte de La mutation se propage, comptent à part.',
    examples: [
      'Deux éclosions d’une même chaîne coûtent un cran à Lagos',
      'Un marqueur qui part couvre encore la seconde couleur',
      'Une épidémie et l’effet de sa carte de souche coûtent un cran chacun',
    ],
  },
  'quarantine.shields': {
    title: 'Les protections passent avant les marqueurs',
    text: 'Là où la protection de la Spécialiste de la quarantaine arrête les cubes, le marqueur reste intact. Le reste est une interprétation : il en va de même pour la protection du Médecin et pour une couleur éradiquée, si aucun autre cube n’est dû. Pour Foyer caché, un marqueur compte comme une protection.',
    examples: [
      'Ni la protection de la Spécialiste de la quarantaine ni une couleur éradiquée n’use un marqueur',
      'La protection du Médecin non plus',
      'Un marqueur empêche Foyer caché de mettre fin à une éradication',
    ],
  },
};
