import type { Rules } from '../../../translation.js';

export const crises: Rules = {
  'crisis.draw': {
    title: 'Piocher une crise',
    text: 'Une crise piochée est résolue. Aucune carte n’est piochée à sa place, et elle n’entre jamais dans une main ni dans la défausse Joueur.',
    examples: ['Une pioche avec une crise n’amène qu’une carte en main'],
  },
  'crisis.order': {
    title: 'L’ordre des crises et des épidémies',
    text: 'Une crise se résout avant une épidémie piochée avec elle. Entre deux crises différentes, les joueurs choisissent la première, et rien d’autre n’est joué d’ici là.',
    examples: [
      'Une crise vient d’abord, bien que l’épidémie ait été au-dessus',
      'Les joueurs choisissent entre deux crises',
      'Deux crises identiques ne laissent rien à choisir',
    ],
  },
  'crisis.events': {
    title: 'Les évènements après une crise',
    text: 'Des évènements peuvent être joués entre une crise et l’autre crise ou l’épidémie piochée avec elle.',
    examples: [
      'Un Pont aérien entre deux crises déplace la Contamination',
      'Un évènement vient entre une crise et une épidémie',
    ],
  },
  'crisis.ongoing': {
    title: 'Les crises durables',
    text: 'Une crise durable reste en vigueur jusqu’à ce que la crise suivante, quelle qu’elle soit, commence à se résoudre.',
    keywords: 'combien de temps, crise en cours',
    examples: [
      'Une crise immédiate met fin à une crise durable',
      'Une nouvelle crise durable remplace l’ancienne, et dure au-delà du tour',
    ],
  },
  'crisis.set': {
    title: 'Les sept cartes Crise',
    text: 'On connaît six crises différentes. On suppose que la septième carte est un second Foyer d’infection. L’option crises remplace cette série de sept.',
    examples: [
      'La série contient chaque crise une fois, et Foyer d’infection deux fois',
      'Les options peuvent donner une autre série',
    ],
  },
  'crisis.planes-grounded': {
    title: 'Avions cloués au sol',
    text: 'Durable. Personne ne peut prendre de vol direct ni de vol charteur.',
    examples: ['Dès le tour suivant, un joueur peut prendre la voiture, mais pas voler'],
  },
  'crisis.planes-grounded.exceptions': {
    title: 'Ce qu’épargne Avions cloués au sol',
    text: 'Pont aérien et les pouvoirs du Répartiteur fonctionnent encore quand les avions sont cloués au sol. La carte semblable d’un autre jeu, État d’urgence, interdit en revanche Pont aérien.',
    examples: ['Un pion prend le Pont aérien, et un autre est dépêché vers lui'],
  },
  'crisis.limited-options': {
    title: 'Options limitées',
    text: 'Durable. La limite de main est de {limit, number}, pour tous les joueurs. Ce nombre n’est pas confirmé, et une source fait défausser les joueurs dès la résolution de la carte, et non à la fin de la pioche.',
    examples: ['Un coéquipier qui a six cartes en défausse une'],
  },
  'crisis.hot-spot': {
    title: 'Foyer d’infection',
    text: 'Immédiate. Appliquez la seule étape Infection d’une épidémie, sans Accélération ni Intensification.',
    examples: ['La ville du dessous est remplie et subit une éclosion, et sa carte reste dans la défausse'],
  },
  'crisis.logistics-failure': {
    title: 'Panne logistique',
    text: 'Immédiate. Ce tour a une étape de propagation de plus. Deux de ces crises se cumulent, et Nuit tranquille ne fait sauter qu’une étape.',
    examples: [
      'À la vitesse 2, le tour infecte quatre villes',
      'Deux pannes font trois étapes, dont une est sautée par une nuit tranquille',
    ],
  },
  'crisis.contamination': {
    title: 'Contamination',
    text: 'Immédiate. Chaque ville voisine de celle du joueur actif reçoit un cube de la couleur de la ville de ce joueur. Ces cubes sont placés d’abord ; avec les éclosions qu’ils provoquent, ils comptent pour une seule carte et une seule chaîne.',
    examples: [
      'Les quatre voisines d’Atlanta reçoivent du bleu, et Atlanta rien',
      'Chaque voisine reçoit son cube avant l’éclosion d’une voisine pleine',
      'Deux voisines pleines et reliées subissent chacune une éclosion',
    ],
  },
  'crisis.unacceptable-losses': {
    title: 'Pertes inacceptables',
    text: 'Immédiate. La carte Propagation du dessous est défaussée, et trois cubes de sa couleur quittent la réserve et le jeu. S’il y en a moins de trois dans la réserve, l’équipe perd faute de cubes.',
    examples: [
      'Les trois derniers cubes de la réserve partent, et aucun n’est placé',
      'Avec deux cubes en réserve, la partie est perdue',
    ],
  },
};
