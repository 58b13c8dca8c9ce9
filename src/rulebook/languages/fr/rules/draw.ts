import type { Rules } from '../../../translation.js';

export const draw: Rules = {
  'draw.together': {
    title: 'Les cartes se piochent ensemble',
    text: 'Après ses actions, le joueur pioche {cardsPerDraw, plural, one {# carte Joueur} other {# cartes Joueur}} d’un coup. Une carte Ville ou Évènement est donc en main avant que soit résolue une épidémie piochée avec elle.',
    keywords: 'combien de cartes piocher, une par une',
    examples: [
      'La carte sous une épidémie est en main pendant que l’épidémie se résout',
      'Une seule pioche prend les deux cartes',
    ],
  },
  'epidemic.increase': {
    title: 'Épidémie : Accélération',
    text: 'Une épidémie fait d’abord avancer d’une case le marqueur de vitesse de propagation. La nouvelle vitesse vaut déjà pour les infections de ce tour.',
    keywords: 'piocher une carte Épidémie, augmente, quand on pioche une épidémie, la vitesse monte',
    examples: [
      'Après la troisième épidémie, ce même tour infecte trois villes',
      'La première épidémie de Zone rouge avance le marqueur, mais laisse la vitesse à 2',
    ],
  },
  'epidemic.infect': {
    title: 'Épidémie : Infection',
    text: 'La ville de la carte Propagation du dessous est portée à trois cubes de sa couleur. Si elle en avait déjà, elle subit aussi une éclosion, une seule. Rien n’est placé si la couleur est éradiquée ou la ville protégée. La carte est défaussée dans tous les cas.',
    keywords: 'piocher une carte Épidémie, quand on pioche une épidémie, résoudre une épidémie',
    examples: [
      'Une épidémie porte une ville infectée à trois cubes et y provoque une éclosion',
      'Une ville pleine subit aussi une seule éclosion, et non trois',
      'Une ville sans cube de sa couleur en reçoit trois, sans éclosion',
    ],
  },
  'epidemic.intensify': {
    title: 'Épidémie : Intensification',
    text: 'Enfin, la défausse Propagation, avec la carte qui vient d’y entrer, est mélangée à part et posée sur le paquet Propagation.',
    keywords: 'mélanger la défausse',
    examples: [
      'Les villes défaussées reviennent sur le dessus, sans se mêler aux autres',
      'Si la défausse était vide, la ville de l’épidémie est la prochaine infectée',
    ],
  },
  'epidemic.double': {
    title: 'Deux épidémies',
    text: 'Deux épidémies piochées ensemble se résolvent en entier, l’une après l’autre. Une épidémie résolue quitte le jeu, et aucune carte n’est piochée à sa place.',
    keywords:
      'en même temps, d’un coup, repiocher, deux épidémies de suite, d’affilée, à la suite, coup sur coup',
    examples: [
      'Deux épidémies se résolvent en entier, avec un évènement entre elles',
      'Aucune de ces épidémies n’est remplacée ni défaussée',
    ],
  },
  'hand.limit': {
    title: 'La limite de main',
    text: 'Une main compte au plus <each>{handLimit, plural, one {# carte} other {# cartes}}</each>, évènements compris. Un joueur qui dépasse la limite défausse des cartes de son choix, ou joue des évènements, jusqu’à y revenir. D’ici là, la partie ne continue pas.',
    keywords: 'combien de cartes en main, trop de cartes, garder',
    examples: [
      'Les deux cartes arrivent avant toute défausse, et il faut en défausser deux',
      'Dans Zone rouge, une septième carte est de trop, et un évènement peut être défaussé sans être joué',
    ],
  },
  'hand.no-voluntary-discard': {
    title: 'Personne ne défausse à volonté',
    text: 'Seul un joueur qui dépasse la limite de main défausse.',
    keywords: 'volontairement, se débarrasser d’une carte',
    examples: [
      'Un joueur à la limite ne peut pas défausser',
      'La défausse d’un joueur ne permet à aucun coéquipier de défausser',
    ],
  },
  'hand.after-draw': {
    title: 'La limite attend les épidémies',
    text: 'Après une pioche, la limite de main s’applique une fois les épidémies de cette pioche terminées, et avant qu’une ville soit infectée.',
    keywords: 'quand défausser',
    examples: [
      'Un joueur qui a huit cartes résout l’épidémie avant de défausser',
      'Aucune ville n’est infectée tant qu’une défausse est due',
    ],
  },
  'hand.after-share': {
    title: 'La limite après un partage',
    text: 'Un joueur qui dépasse la limite en partageant des connaissances y revient aussitôt, avant toute autre action, quel que soit le joueur actif.',
    examples: [
      'Le coéquipier qui a reçu une huitième carte défausse avant la pioche',
      'Un joueur qui prend une carte de trop ne peut pas d’abord découvrir un remède',
    ],
  },
  'hand.discard-order': {
    title: 'Plusieurs mains au-dessus de la limite',
    text: 'Si plusieurs joueurs dépassent la limite, ils y reviennent un par un, dans l’ordre des places à partir du joueur actif. Dans Pandemic, cela n’arrive que dans une position préparée ainsi.',
    examples: ['Le joueur actif défausse le premier'],
  },
  'hand.discard-order.hot-zone': {
    title: 'La limite après une crise',
    text: 'La limite de main s’applique une fois les deux cartes piochées résolues. Chaque joueur qui la dépasse y revient à son tour, dans l’ordre des places à partir du joueur actif.',
    examples: [
      'On défausse en faisant le tour de la table à partir du joueur actif',
      'Options limitées ne coûte aucune carte si la seconde crise y met fin aussitôt',
    ],
  },
  'hand.waits-for-draw': {
    title: 'Même immédiate, la limite attend la fin de la pioche',
    text: 'Quand une carte dit que la limite de main s’applique aussitôt, celle-ci attend tout de même tant qu’il reste à résoudre une épidémie, un évènement Mutation ou une urgence de la pioche.',
    examples: [
      'Une huitième carte obtenue entre deux épidémies est défaussée après les deux',
      'La limite attend aussi un second évènement Mutation',
      'Entre les cartes Propagation, rien ne la fait attendre',
      'Une carte livrée est défaussée après l’épidémie en attente',
    ],
  },
};
