import type { Rules } from '../../../translation.js';

export const mutation: Rules = {
  'mutation.purple': {
    title: 'La maladie violette',
    text: 'Le défi Mutation ajoute une maladie, la violette, qui a 12 cubes et aucune ville. Sa réserve, ses éclosions, les protections, son traitement et son éradication suivent les règles de toute couleur. Tant qu’elle n’a pas de remède, elle n’est pas éradiquée, même sans cube sur le plateau.',
    keywords: 'cinquième maladie, combien de cubes violets',
    examples: [
      'Sans remède, le violet n’est pas éradiqué avec son dernier cube',
      'Le Médecin retire le violet guéri, ce qui l’éradique',
      'Un treizième cube violet fait perdre',
    ],
  },
  'mutation.setup': {
    title: 'Mise en place du défi Mutation',
    text: 'Deux cartes Mutation commencent dans la défausse Propagation, sous les villes des premières infections, si bien que la première Intensification les fait entrer en jeu. Trois évènements Mutation sont mélangés aux cartes Joueur non distribuées avant de former les piles.',
    examples: [
      'Le paquet Joueur a trois cartes de plus',
      'La première Intensification met les cartes Mutation sur le paquet',
    ],
  },
  'mutation.infection': {
    title: 'Le violet croît là où il est',
    text: 'À l’étape de propagation, une ville qui a déjà du violet reçoit un cube violet en plus de celui de sa couleur, même si sa couleur est éradiquée. Une épidémie n’ajoute pas de violet.',
    examples: [
      'Une ville qui a du violet reçoit les deux couleurs, et une autre seulement la sienne',
      'La ville d’une couleur éradiquée ne reçoit que le violet, et une ville protégée rien',
      'Une épidémie n’ajoute pas de violet',
      'Effet chronique double le cube de la souche, et pas le violet',
    ],
  },
  'mutation.infection.order': {
    title: 'Deux couleurs pour une carte',
    text: 'La couleur de la ville passe d’abord. La règle d’une seule éclosion par ville et par carte vaut pour chaque couleur séparément.',
    examples: [
      'Une carte provoque dans une ville une éclosion des deux couleurs',
      'Si sa propre couleur fait perdre, aucun violet n’est placé',
    ],
  },
  'mutation.card': {
    title: 'Les cartes Mutation',
    text: 'Quand l’étape de propagation retourne une carte Mutation, la ville de la carte Propagation du dessous reçoit un cube violet, et aucun de sa couleur. Les deux cartes sont défaussées, la carte Mutation d’abord, et comptent ensemble pour une carte de l’étape.',
    keywords: 'piocher une carte Mutation, comment le violet apparaît',
    examples: [
      'Lima reçoit du violet par le dessous, et Santiago est la seconde et dernière carte',
      'Une ville qui a trois violets subit une éclosion',
    ],
  },
  'mutation.bottom': {
    title: 'Les cartes Mutation dans le paquet Propagation',
    text: 'Population résiliente ne peut pas prendre de carte Mutation. Prévision l’ordonne comme toute autre, et ne montre rien du dessous. Celle que l’on trouve sous le paquet, même lors d’une épidémie, est défaussée sans effet, et l’on utilise la carte suivante. Chaque carte est dans la défausse avant que la suivante soit prise : si le paquet est vide, elle peut donc y être remélangée.',
    examples: [
      'Population résiliente ne peut pas en prendre, et Prévision l’ordonne',
      'Une épidémie ignore les deux, et frappe la ville suivante',
      'Une carte Mutation ignore l’autre',
      'Si les cartes de toutes les villes sont hors du jeu, elle ne place rien',
      'Dernière carte du paquet, elle est remélangée avec les autres',
    ],
  },
  'mutation.placing': {
    title: 'Comment les mutations placent des cubes',
    text: 'Les cartes et les évènements Mutation ne placent que du violet. Une fois le violet éradiqué, ils ne font rien et ne prennent aucune carte du dessous, mais une carte Mutation compte toujours dans son étape. Que les protections valent contre eux, et que les villes soient prises dans l’ordre de leurs identifiants, sont des interprétations.',
    examples: [
      'Le violet étant éradiqué, la carte du dessous reste en place',
      'La Spécialiste de la quarantaine et, une fois le violet guéri, le Médecin le repoussent',
    ],
  },
  'mutation.events': {
    title: 'Les évènements Mutation',
    text: 'Un évènement Mutation est obligatoire. Il se résout quand il est pioché et quitte le jeu, sans qu’une carte soit piochée à sa place. Il précède une épidémie piochée avec lui, dont l’Intensification prend donc les cartes qu’il a défaussées. S’il y en a deux, le joueur actif choisit le premier, même si cela ne change rien.',
    examples: ['Il se résout et quitte le jeu', 'Il précède une épidémie qui était au-dessus de lui'],
  },
  'mutation.order': {
    title: 'Les évènements autour des évènements Mutation',
    text: 'Quand deux cartes sont à résoudre, des évènements peuvent être joués entre elles, mais ni avant la première, ni pendant qu’on la choisit, ni au milieu de l’une d’elles. La limite de main attend les deux. Le Planificateur d’urgence ne peut pas réserver un évènement Mutation.',
    examples: [
      'Le joueur choisit le premier, et un Pont aérien protège du second',
      'La défausse vient après lui, et il ne peut pas être réservé',
    ],
  },
  'mutation.threatens': {
    title: 'La mutation menace',
    text: 'La ville de la carte Propagation du dessous reçoit 3 cubes violets, et la carte est défaussée. Si la ville avait déjà du violet, elle est portée à 3 et subit une seule éclosion.',
    examples: [
      'La ville du dessous reçoit trois violets, et la vitesse ne bouge pas',
      'Une ville qui a deux violets est remplie, et subit une éclosion',
    ],
  },
  'mutation.spreads': {
    title: 'La mutation se propage',
    text: 'Les villes des trois cartes Propagation du dessous reçoivent chacune un cube violet, et les cartes sont défaussées. Que chacune soit une carte Propagation à part entière, résolue avant de prendre la suivante, est une interprétation.',
    examples: [
      'Trois villes reçoivent chacune un violet, et une carte Mutation est ignorée',
      'Deux voisines pleines éclosent toutes deux pour chacune de leurs cartes',
      'Si la première carte fait perdre, aucune autre n’est prise',
    ],
  },
  'mutation.intensifies': {
    title: 'La mutation s’intensifie',
    text: 'Chaque ville qui a exactement 2 cubes violets en reçoit un troisième.',
    examples: ['Seules les villes qui ont deux violets en reçoivent un'],
  },
  'mutation.cure': {
    title: 'Guérir le violet',
    text: 'Le remède violet demande {cureCards, number} cartes Ville de n’importe quelles couleurs, dont au moins une d’une ville qui a du violet à ce moment. Les {scientist, number} de la Scientifique doivent aussi comprendre une telle carte, de même que les {withSamples, number} de l’Agent de terrain, en plus de 3 échantillons violets.',
    keywords: 'maladie violette, guérir la maladie violette',
    examples: [
      'Cinq cartes de couleurs mêlées le guérissent, si l’une est celle d’une ville violette',
      'Il en faut quatre à la Scientifique',
      'Il en faut trois à l’Agent de terrain, et les échantillons ne remplacent pas la ville violette',
    ],
  },
  'mutation.win': {
    title: 'Gagner le défi Mutation',
    text: 'L’équipe gagne à l’instant où toutes les autres maladies sont guéries et où le violet est guéri ou absent du plateau. On le vérifie après chaque remède et chaque retrait, même si le violet n’est jamais apparu.',
    examples: [
      'Quatre remèdes font gagner si le violet n’est jamais apparu',
      'Avec du violet sur le plateau, le quatrième remède s’achève comme tout autre, et le dernier cube violet fait gagner',
      'Le cinquième remède fait gagner même s’il reste du violet sur le plateau',
      'Quatre remèdes dont le violet ne font pas gagner',
      'Hôpital mobile peut retirer le cube de la victoire',
    ],
  },
  'mutation.win.removals': {
    title: 'Les retraits qui font gagner',
    text: 'Prélever un échantillon est un retrait. Les cubes d’un même évènement partent ensemble : ils ont donc tous disparu quand la partie est gagnée.',
    examples: [
      'Le dernier cube violet fait gagner comme échantillon',
      'Traitement à distance retire aussi son second cube',
    ],
  },
};
