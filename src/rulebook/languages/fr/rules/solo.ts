import type { Rules } from '../../../translation.js';

export const solo: Rules = {
  'cdc.setup': {
    title: 'Mise en place du jeu en solo',
    text: 'Un joueur est aidé par le CDC, qui a une main visible, mais ni pion ni rôle. Chacun reçoit {cards, plural, one {# carte} other {# cartes}}, et le joueur commence. Le Répartiteur, la Chercheuse, l’Épidémiologiste et l’Agent de liaison sont écartés. Les quatre évènements sont tirés parmi tous, sauf Ordres spéciaux.',
    keywords: 'jouer seul, tout seul, solitaire',
    examples: ['Le joueur a quatre cartes, et commence'],
  },
  'cdc.discards': {
    title: 'Les cartes que défausse le jeu en solo',
    text: 'Avant d’ajouter les évènements, on défausse des cartes Ville au hasard : 8, 12, 14 ou 16 avec 4, 5, 6 ou 7 épidémies{board, select, custom {, nombres ramenés de 48 villes à celles de ce plateau} other {}}. Si plus de six sont d’une même couleur, on recommence. Qu’un nombre inférieur d’épidémies compte pour 4 est une interprétation, et il n’est pas confirmé que les cartes aillent dans la défausse Joueur.',
    examples: [
      'Les piles au niveau Introduction',
      'Les piles au niveau Standard',
      'Les piles au niveau Héroïque',
      'Les piles au niveau Légendaire',
    ],
  },
  'cdc.turn': {
    title: 'L’action du CDC',
    text: 'Après chaque tour du joueur, étape de propagation comprise, le CDC peut faire une action. Il n’a ni pioche ni étape de propagation à lui. Le reste est une interprétation : il agit aussi après une étape sautée. Un évènement peut précéder, et c’est encore le tour du joueur, mais les traitements de ce tour ne libèrent plus aucun pion, et Hôpital mobile est terminé. Après la dernière action du CDC, le tour suivant commence aussitôt.',
    keywords: 'solo',
    examples: [
      'Le CDC agit après la dernière carte Propagation, et peut passer',
      'Il agit aussi après une nuit tranquille',
      'Le traitement du tour ne libère plus le pion',
      'Hôpital mobile ne retire aucun cube lors du trajet du CDC',
    ],
  },
  'cdc.hand': {
    title: 'La main du CDC',
    text: 'Le CDC garde jusqu’à {handLimit, plural, one {# carte} other {# cartes}}, et ses évènements se jouent chaque fois que ceux du joueur pourraient l’être. Partager des connaissances ne l’atteint pas. Qu’aucun rôle ne change sa limite, et qu’il la respecte après toute épidémie qu’il a piochée, sont des interprétations.',
    examples: [
      'Le CDC défausse une huitième carte, même avec l’Archiviste',
      'Son évènement est joué pendant le tour du joueur',
    ],
  },
  'cdc.events': {
    title: 'Les évènements dans le jeu en solo',
    text: 'Un rôle abandonné par Nouvelle affectation ne quitte pas le jeu, et Recherche réexaminée et Sursis peuvent servir au CDC : rien de cela n’est confirmé. Que Sursis, joué quand le CDC va agir, lui donne deux actions de plus est une interprétation. De même, que l’occasion de jouer Vaccination rapide dure jusque dans le tour suivant.',
    examples: [
      'Le CDC reprend une carte, et a trois actions',
      'Le CDC rend le rôle que Nouvelle affectation a remplacé',
      'Vaccination rapide suit le remède du CDC',
    ],
  },
  'cdc.move': {
    title: 'CDC : déplacer le pion',
    text: 'Le pion prend la voiture, un vol direct, un vol charteur ou la navette, et le CDC paie de sa main. Qu’aucun rôle ne change ces déplacements ni leur coût, et que les pouvoirs d’arrivée du pion agissent, sont des interprétations.',
    keywords: 'transport du CDC',
    examples: [
      'La carte du CDC paie, même pour la Médiatrice',
      'Il conduit la Pilote',
      'La Spécialiste du confinement retire un cube en arrivant',
    ],
  },
  'cdc.reassign': {
    title: 'CDC : changer de rôle',
    text: 'Si le pion est à une station de recherche, le joueur prend un rôle inutilisé, et l’ancien quitte le jeu. Que le changement se passe pour le reste comme avec Nouvelle affectation est une interprétation.',
    keywords: 'réaffectation, solo',
    examples: ['L’ancien rôle ne peut pas revenir', 'Il faut une station'],
  },
  'cdc.exchange': {
    title: 'CDC : échanger des cartes',
    text: 'Si le pion est à une station de recherche, une carte Ville passe dans chaque sens entre le joueur et le CDC. Celle du joueur doit être de la couleur de la ville du pion. Ce n’est pas confirmé : un témoignage l’exige plutôt de la carte du CDC.',
    keywords: 'solo',
    examples: ['À Atlanta, le joueur donne une carte bleue contre n’importe quelle autre'],
  },
  'cdc.draw': {
    title: 'CDC : piocher une carte',
    text: 'Le CDC pioche une carte Joueur. Une épidémie ou un évènement Mutation se résout comme d’habitude. Que le paquet doive avoir une carte est une interprétation.',
    examples: [
      'Son épidémie se résout en entier, et aucune ville n’est infectée ensuite',
      'Il ne peut pas piocher dans un paquet vide',
    ],
  },
  'cdc.cure': {
    title: 'CDC : découvrir un remède',
    text: 'Le CDC dépense {cureCards, number} cartes Ville d’une couleur, de sa propre main, et cette maladie est guérie. Il n’a pas besoin de station. Qu’aucun rôle ne change le coût, que les cartes qui modifient un remède modifient celui du CDC, et qu’il puisse guérir le violet comme un joueur, sont des interprétations.',
    examples: [
      'Il paie cinq cartes, même avec la Scientifique et loin d’une station',
      'Avec Percée du séquençage, il guérit le violet avec quatre',
    ],
  },
  'cdc.lab': {
    title: 'Le CDC au laboratoire',
    text: 'Dans le défi Laboratoire, le CDC a une action de laboratoire à la place de son remède, ce qui n’est pas confirmé. Qu’il n’ait pas besoin de station, qu’il paie de sa main, et qu’une Subvention publique de sa main lui offre l’action de laboratoire gratuite, sont des interprétations.',
    examples: [
      'Il lie une ligne de n’importe où, et ne peut pas découvrir de remède',
      'Sa Subvention publique lui offre l’action gratuite',
    ],
  },
};
