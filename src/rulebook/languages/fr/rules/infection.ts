import type { Rules } from '../../../translation.js';

export const infection: Rules = {
  'infection.cards': {
    title: 'L’étape de propagation',
    text: 'Un tour finit en retournant autant de cartes Propagation que la vitesse de propagation, chacune résolue avant la suivante. La ville de la carte reçoit un cube de sa couleur, ou subit une éclosion si elle en a trois. Rien n’est placé si la couleur est éradiquée ou la ville protégée. Dans tous les cas, la carte est défaussée et compte.',
    keywords: 'infecter les villes, combien de cartes Propagation',
    examples: [
      'Une carte qui ne place rien compte quand même',
      'L’éclosion de la première carte se termine avant que l’on voie la seconde',
    ],
  },
  'infection.empty-deck': {
    title: 'Un paquet Propagation vide',
    text: 'Au moment où il faut une carte d’un paquet Propagation vide, du dessus ou du dessous, la défausse est mélangée pour en former un nouveau. Si les deux sont vides, rien n’est infecté. Dans Pandemic tel qu’il sort de la boîte, cela ne peut pas arriver avec 4 à 6 épidémies.',
    examples: [
      'Une épidémie reforme un paquet vide pour en prendre la carte du dessous',
      'Sans carte Propagation en jeu, rien n’est infecté',
      'Le paquet reste vide jusqu’à ce qu’il faille une carte',
    ],
  },
  'infection.no-loss': {
    title: 'Manquer de cartes Propagation ne fait pas perdre',
    text: 'Quand le paquet Propagation de Zone rouge est épuisé, la partie continue avec la défausse remélangée.',
    examples: ['Un tour dont les infections commencent sans paquet finit normalement'],
  },
  'outbreak.spread': {
    title: 'Une éclosion',
    text: 'Une ville qui devrait recevoir un quatrième cube d’une couleur subit à la place une éclosion. Le compte des éclosions augmente de un, puis chaque ville voisine reçoit un cube de la couleur de l’éclosion, quelle que soit la sienne.',
    keywords: 'déjà trois cubes, ajouter un cube, ville pleine',
    examples: ['Une éclosion répand sa propre couleur', 'L’éclosion de Seattle atteint ses deux voisines'],
  },
  'outbreak.chain': {
    title: 'Les réactions en chaîne',
    text: 'Une ville voisine qui a déjà trois cubes de la couleur de l’éclosion en subit une à son tour, une fois l’éclosion en cours terminée.',
    keywords: 'éclosions en cascade',
    examples: [
      'La chaîne du livret : Alger déclenche Le Caire',
      'Une ville subit une éclosion d’une couleur qui n’est pas la sienne',
    ],
  },
  'outbreak.once-per-card': {
    title: 'Une fois par carte Propagation',
    text: 'Une ville subit au plus une éclosion par carte Propagation, y compris celle d’une épidémie, et ne reçoit ensuite plus aucun cube de cette carte. Toute autre ville peut recevoir un cube de chacune des éclosions de la chaîne.',
    keywords: 'éclore deux fois, plusieurs fois, boucle infinie',
    examples: [
      'Trois villes pleines en anneau subissent chacune une éclosion',
      'Une ville peut subir une nouvelle éclosion à la carte suivante du même tour',
      'Une ville remplie par une éclosion est déclenchée par la suivante de la même chaîne',
    ],
  },
  'outbreak.once-per-card.hot-zone': {
    title: 'Une fois par carte Propagation, dans Zone rouge',
    text: 'Comme dans Pandemic, une ville subit au plus une éclosion par carte, et toute autre ville peut recevoir un cube de chacune des éclosions de la chaîne. Trois autres implémentations font de même. Le résumé publié, pris à la lettre, dit autre chose, ce qui est proposé comme règle maison.',
    examples: ['Boston subit une éclosion, et New York reçoit un cube des deux éclosions'],
  },
  'outbreak.order': {
    title: 'L’ordre d’une chaîne',
    text: 'Les éclosions d’une chaîne se résolvent dans l’ordre où elles sont déclenchées, et chacune atteint ses voisines dans l’ordre alphabétique de leurs identifiants. L’ordre ne change que le journal, et l’endroit où s’arrête une partie perdue.',
    examples: [
      'Les deux voisines d’Osaka éclosent avant la ville que déclenche la première',
      'Les voisines de Miami sont atteintes dans l’ordre alphabétique',
    ],
  },
  'outbreak.shield': {
    title: 'Les villes protégées',
    text: 'Une ville protégée d’une couleur n’en reçoit aucun cube et n’en subit aucune éclosion. La Spécialiste de la quarantaine protège sa ville et toutes ses voisines de toutes les couleurs, et le Médecin la sienne des couleurs guéries.',
    examples: ['Une ville pleine et protégée arrête une chaîne'],
  },
  'eradication.moment': {
    title: 'L’éradication',
    text: 'Une maladie est éradiquée dès qu’elle est à la fois guérie et absente du plateau, dans n’importe quel ordre, et elle le reste.',
    keywords: 'différence entre guérie et éradiquée, éliminer une maladie pour de bon, disparaître',
    examples: [
      'Vider le plateau n’éradique rien avant le remède',
      'Un remède n’éradique rien avant le départ du dernier cube',
    ],
  },
  'eradication.no-cubes': {
    title: 'Une maladie éradiquée ne revient jamais',
    text: 'Aucun cube d’une couleur éradiquée n’est plus placé. Ses cartes Propagation sont toujours tirées et défaussées, et une épidémie dans l’une de ses villes garde son Accélération et son Intensification.',
    keywords: 'revenir, piocher la carte d’une maladie éradiquée',
    examples: ['Une épidémie d’une couleur éradiquée fait tout, sauf placer des cubes'],
  },
  'eradication.none': {
    title: 'Zone rouge n’a pas d’éradication',
    text: 'Dans Zone rouge, on continue de placer les cubes d’une maladie guérie, même après que son dernier cube a quitté le plateau.',
    examples: ['Une maladie guérie et sans cubes revient'],
  },
};
