import type { Rules } from '../../../translation.js';

export const ending: Rules = {
  'ending.win': {
    title: 'La victoire',
    text: 'L’équipe gagne dès que toutes les maladies sont guéries, ce qui demande <each>{colors, plural, one {# remède} other {# remèdes}}</each>. Il peut rester des cubes sur le plateau.',
    keywords: 'but du jeu, tout éradiquer pour gagner, fin de partie',
    examples: [
      'Le quatrième remède fait gagner, quoi qu’il y ait sur le plateau',
      'Le troisième remède fait gagner dans Zone rouge',
    ],
  },
  'ending.outbreaks': {
    title: 'La défaite par les éclosions',
    text: 'L’éclosion numéro <each>{losingOutbreak, number}</each> fait perdre la partie, avant de placer le moindre cube.',
    keywords: 'combien d’éclosions, piste des éclosions, fin de partie, fini, terminé, trop d’éclosions',
    examples: [
      'La partie s’arrête à la huitième éclosion, même avec trois remèdes',
      'Zone rouge survit à une troisième éclosion, mais pas à une quatrième',
    ],
  },
  'ending.cubes': {
    title: 'La défaite faute de cubes',
    text: 'Les cubes se placent un par un, et l’équipe perd quand il en faut un qui n’est pas dans la réserve. Une réserve vide ne fait pas perdre à elle seule, pas plus qu’un cube empêché.',
    keywords: 'plus de cubes, plus assez de cubes, manque de cubes, fin de partie, à court de cubes',
    examples: [
      'Le dernier cube peut être placé, et le suivant fait perdre',
      'Un cube empêché n’est pas nécessaire',
      'Une épidémie place les cubes qui restent, puis fait perdre',
    ],
  },
  'ending.player-deck': {
    title: 'La défaite par le paquet Joueur',
    text: 'L’équipe perd quand il faut piocher et que le paquet Joueur {cardsPerDraw, plural, one {est vide} other {a moins de # cartes}}. Les actions qui précèdent cette pioche sont tout de même jouées, et peuvent faire gagner.',
    keywords: 'pioche vide, plus de cartes à piocher, fin de partie, mélanger la défausse des cartes Joueur',
    examples: [
      'Une carte ne suffit pas, et n’est pas piochée',
      'Le tour qui suit les deux dernières cartes peut encore faire gagner',
    ],
  },
  'ending.final': {
    title: 'La première fin est définitive',
    text: 'La partie s’arrête à la première fin, même au milieu d’une chaîne, et c’est cette fin qui est retenue. Plus rien ne peut être joué ensuite, pas même un évènement.',
    examples: [
      'Une huitième éclosion au sein d’une chaîne arrête la chaîne',
      'Le manque de cubes met fin à la partie avant l’éclosion en attente',
    ],
  },
};
