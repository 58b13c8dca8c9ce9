import type { Rules } from '../../../translation.js';

export const lab: Rules = {
  'lab.setup': {
    title: 'Mise en place du laboratoire',
    text: 'Le laboratoire a cinq boîtes, toutes vides : deux boîtes d’échantillons, la centrifugeuse, la boîte de séparation et la boîte de culture. Il a deux lignes de recherche, chacune ouverte tant qu’elle a une carte Séquence. Les 14 cartes Séquence sont mélangées, et celle du dessus ouvre la ligne du haut ; celle du bas commence fermée. L’Agent de terrain est écarté.',
    examples: ['La ligne du haut est ouverte et non liée, et celle du bas fermée'],
  },
  'lab.sequence-cards': {
    title: 'Les cartes Séquence',
    text: 'Sur les 14 cartes Séquence, quatre acceptent une maladie et ont 4 emplacements de sa couleur. Six acceptent une maladie parmi deux, et ont 3 emplacements de l’une de leurs couleurs, 1 de l’autre et 2 gris. Quatre acceptent toute maladie, et ont 4 emplacements d’une couleur, 1 de chacune de deux autres et 2 gris. Les emplacements reposent sur une seule lecture de photographies des cartes.',
    examples: ['Une carte pour deux maladies demande six cubes, et une carte pour toutes en demande huit'],
  },
  'lab.sample': {
    title: 'Un cube traité comme échantillon',
    text: 'Quand un traitement retire des cubes, le joueur peut en mettre un, jamais plus, dans l’une des boîtes d’échantillons plutôt que dans la réserve. Aucun autre retrait ne donne de cube au laboratoire : ni un évènement, ni le retrait gratuit du Médecin, ni le pouvoir d’un autre rôle.',
    keywords: 'envoyer des cubes au laboratoire',
    examples: ['Des trois cubes du Médecin, un va dans la boîte'],
  },
  'lab.cubes': {
    title: 'Les cubes au laboratoire',
    text: 'Les cubes du laboratoire sont hors de la réserve, et les cartes d’une ligne ne sont dans aucune pile. Ces cubes sont hors du plateau : ils ne retardent donc pas l’éradication, et peuvent encore servir après elle.',
    examples: [
      'Une couleur guérie est éradiquée quand son dernier cube part vers la boîte, et il est quand même transféré',
    ],
  },
  'lab.actions': {
    title: 'Les actions de laboratoire',
    text: 'Caractériser, Transférer, Tester et Séquencer coûtent chacune une action, et demandent que le pion soit à une station de recherche quelconque. Les lignes et les boîtes sont à tout le monde.',
    keywords: 'que faire au laboratoire',
    examples: ['Une action de laboratoire demande une station, et une action'],
  },
  'lab.free-action': {
    title: 'Une nouvelle station offre une action de laboratoire',
    text: 'Celui qui construit une station de recherche peut aussitôt faire gratuitement une action de laboratoire. Subvention publique l’offre de même à celui qui l’a jouée, même si la nouvelle station est ailleurs. Le reste est une interprétation : une station déplacée compte, le pion n’a pas besoin de station, et ce peut être le tour de n’importe qui. On fait l’action ou on y renonce avant tout évènement ou toute défausse, et elle n’entame pas l’action de laboratoire gratuite d’un rôle.',
    examples: [
      'Celui qui construit lie gratuitement une ligne, avant tout évènement',
      'La Subvention publique d’un coéquipier l’offre à ce coéquipier, loin de toute station',
      'Une station déplacée compte, et l’on peut renoncer à l’action',
    ],
  },
  'lab.roles': {
    title: 'Les rôles au laboratoire',
    text: 'Trois rôles gagnent une action de laboratoire gratuite, une fois pendant leur tour et à une station : Séquencer pour la Chercheuse, Transférer pour l’Épidémiologiste, et Caractériser ou Tester pour l’Agent de liaison. Ils gardent leurs autres pouvoirs. Que l’action gratuite serve avant une action payante est une interprétation.',
    examples: [
      'Le premier séquençage de la Chercheuse est gratuit, mais pas le second',
      'L’Épidémiologiste transfère après la dernière action, et prend quand même une carte',
      'L’Agent de liaison a gratuitement l’une des deux',
    ],
  },
  'lab.process': {
    title: 'Transférer un échantillon',
    text: 'Transférer vide une boîte. D’une boîte d’échantillons, tous les cubes d’une couleur choisie vont dans la centrifugeuse, ou un cube de chaque couleur va dans la boîte de séparation. De l’une ou l’autre de celles-ci, tous les cubes vont dans la boîte de culture. De n’importe laquelle de ces trois, les cubes qui conviennent vont sur une ligne liée. Les cubes qui n’arrivent pas vont dans la réserve, et ceux qui sont déjà à destination y restent. Que la boîte doive contenir un cube, de la couleur choisie le cas échéant, et qu’aucun n’ait besoin de convenir à la ligne, sont des interprétations.',
    examples: [
      'La centrifugeuse garde tous les cubes d’une couleur',
      'La boîte de séparation garde un cube de chaque couleur, en plus de ceux qu’elle a',
      'Les cubes qui ne conviennent à aucun emplacement vont tous dans la réserve',
    ],
  },
  'lab.growth': {
    title: 'La boîte de culture',
    text: 'Chaque cube qui arrive dans la boîte de culture en amène un second de sa couleur, pris dans la réserve. Si la réserve n’y suffit pas, l’équipe perd, par la première couleur qui manque.',
    keywords: 'multiplier les cubes',
    examples: ['Seuls les cubes qui arrivent sont doublés', 'Une réserve insuffisante fait perdre'],
  },
  'lab.spots': {
    title: 'Les emplacements d’une ligne',
    text: 'Un emplacement reçoit un cube de sa couleur, un emplacement gris un cube de la maladie de la ligne, et un emplacement dont la couleur est éradiquée n’importe quel cube. Les emplacements n’ont pas d’ordre. Le reste est une interprétation : personne ne choisit les emplacements. Chaque cube prend d’abord un emplacement de sa couleur, ou un gris qui lui convient. Ceux des couleurs éradiquées prennent ensuite ce qui reste, dans l’ordre des couleurs. Un cube placé n’est jamais délogé, même si Foyer caché met fin à une éradication.',
    examples: [
      'Le rouge remplit les emplacements gris, et il reste un cube jaune',
      'Le jaune étant éradiqué, son emplacement prend la première couleur restante',
      'Un cube garde l’emplacement d’une couleur que Foyer caché a fait revenir',
    ],
  },
  'lab.characterize': {
    title: 'Caractériser une maladie',
    text: 'Caractériser lie une ligne ouverte à une maladie que sa carte accepte. Le joueur pose sur la ligne une carte Ville de cette couleur ; pour le violet, la carte d’une ville qui en a à ce moment. Si l’autre ligne est liée à la même maladie, cette autre ligne se ferme : sa carte Séquence et ses cartes Ville sont défaussées, et ses cubes vont dans la réserve. Que la ligne doive être non liée, et la maladie sans remède, est une interprétation.',
    examples: [
      'Une carte rouge lie une ligne qui accepte le rouge, une fois',
      'L’autre ligne de cette maladie se ferme',
      'Le violet demande la carte d’une ville violette, et une maladie guérie n’en accepte aucune',
    ],
  },
  'lab.test': {
    title: 'Tester un remède',
    text: 'Tester demande une ligne liée qui porte au moins un cube. Le joueur y pose une carte Ville de la couleur de la maladie : pour le violet, n’importe quelle carte Ville, mais sous Panique mondiale celle d’une ville qui a du violet. Puis un cube de cette couleur va de n’importe quelle ville à la réserve. Ce n’est pas une action Traiter, mais cela peut faire gagner le défi Mutation. Qu’une ligne ne soit testée qu’une fois, et puisse l’être même si aucune ville n’a un tel cube, est une interprétation.',
    examples: [
      'Le test demande un cube sur la ligne, et en retire un du plateau',
      'Tester le violet avec n’importe quelle carte retire son dernier cube, et fait gagner',
      'Sous Panique mondiale, la ville de la carte doit avoir du violet',
    ],
  },
  'lab.sequence': {
    title: 'Séquencer une maladie',
    text: 'Séquencer fait piocher une carte Séquence, après avoir mélangé celles de la défausse si le paquet est vide. Le joueur la défausse, ou remplace la carte d’une ligne ouverte, ou ouvre une ligne fermée, ce qui demande au moins deux stations de recherche sur le plateau. Si la nouvelle carte accepte la maladie de la ligne, celle-ci reste liée et testée, et garde les cubes qui conviennent. Sinon, ses cartes Ville sont défaussées, ses cubes vont dans la réserve, et elle n’est plus liée. Que rien d’autre ne soit joué tant que le choix est en attente est une interprétation.',
    keywords: 'ouvrir la deuxième ligne',
    examples: [
      'Une carte qui accepte le rouge garde les cubes de la ligne',
      'Toute autre carte vide la ligne',
      'Avec deux stations, une carte est défaussée et la suivante ouvre la ligne du bas',
      'Un paquet vide est reformé avec la défausse',
    ],
  },
  'lab.cure': {
    title: 'Un remède au laboratoire',
    text: 'Un remède demande une ligne liée à la maladie, testée et pleine. À n’importe quelle station de recherche, pour une action, le joueur dépense alors {cards, plural, one {# carte Ville} other {# cartes Ville}} de la couleur de la maladie. Pour le violet, elles peuvent être de n’importe quelles couleurs, et aucune n’a à être celle d’une ville qui a du violet.',
    keywords: 'combien de cartes, In Vitro',
    examples: [
      'La ligne doit être liée, testée et pleine',
      'Trois cartes quelconques guérissent le violet, même sous Panique mondiale',
    ],
  },
  'lab.cure.cost': {
    title: 'Ce qui change le coût d’un remède au laboratoire',
    text: 'Tout ce qui change le coût d’un remède porte désormais sur {cards, plural, one {# carte finale} other {les # dernières cartes}} : la Scientifique en paie une de moins, Structure moléculaire complexe en ajoute une, et Percée du séquençage en retire une. Que les paires de la Virologue valent ici, mais pas pour Caractériser ni Tester, est une interprétation.',
    examples: [
      'La Scientifique paie deux cartes',
      'Structure moléculaire complexe en demande quatre, et la Virologue en paie une avec une paire',
    ],
  },
  'lab.cure.after': {
    title: 'La ligne après un remède',
    text: 'La carte Séquence et les cartes Ville de la ligne sont défaussées, ses cubes vont dans la réserve, et une nouvelle carte Séquence est piochée pour elle, gratuitement et sans choix. Qu’un remède qui fait gagner saute tout cela est une interprétation.',
    examples: ['La ligne est vidée, et se rouvre', 'Le dernier remède laisse la ligne telle quelle'],
  },
  'lab.win': {
    title: 'Une maladie jamais apparue',
    text: 'Si l’équipe devait perdre faute de cartes Joueur, et qu’aucune maladie sans remède n’a jamais eu de cube dans une ville, elle gagne au lieu de perdre.',
    examples: [
      'Le rouge n’est jamais apparu : le paquet vide fait gagner',
      'Le rouge a été sur le plateau : le paquet vide fait perdre',
      'Le premier cube d’une maladie compte pour toujours',
    ],
  },
};
