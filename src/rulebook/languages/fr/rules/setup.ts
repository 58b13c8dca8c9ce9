import type { Rules } from '../../../translation.js';

export const setup: Rules = {
  'game.team': {
    title: 'Une seule équipe',
    text: 'Les joueurs gagnent ou perdent ensemble. Ils sont de <each>{fewestPlayers, number} à {mostPlayers, number}</each>.',
    keywords: 'combien de joueurs, nombre de joueurs, coopératif',
    examples: [
      'Le dernier remède d’un joueur met fin à la partie pour les quatre',
      'Un joueur qui ne peut pas piocher fait perdre toute l’équipe',
    ],
  },
  'game.board': {
    title: 'Les villes et leurs cartes',
    text: 'Chaque ville a une carte Joueur et une carte Propagation. <each>Le plateau compte {cities, plural, one {# ville} other {# villes}}, soit par couleur : {citiesByColor}.</each>',
    keywords: 'combien de villes, régions',
    examples: [
      'Sans les évènements, chaque paquet a une carte pour chacune des 48 villes',
      'Sans les évènements, chaque paquet a une carte pour chacune des 24 villes',
    ],
  },
  'game.board.hot-zone': {
    title: 'Trois liaisons du plateau de Zone rouge',
    text: '{board, select, custom {Un plateau personnalisé a ses propres liaisons. Trois de celles du plateau de la boîte reposent sur une seule source.} other {La Nouvelle-Orléans est reliée à Dallas et à Monterrey, et La Havane à Mexico. Deux sources s’accordent sur les 35 autres liaisons ; une seule donne ces trois-là.}}',
    examples: ['Un pion peut suivre en voiture chacune des trois liaisons'],
  },
  'game.components': {
    title: 'Ce que contient le jeu',
    text: 'Une carte ou un pouvoir n’existe que dans un jeu qui le contient. <each>Le jeu a {cubesPerColor, plural, one {# cube} other {# cubes}} de chaque couleur, {maxStations, plural, one {# station de recherche} other {# stations de recherche}}, {roles, number} rôles et {events, number} évènements.</each>',
    keywords: 'combien de cubes, matériel, contenu de la boîte',
    examples: [
      'Pandemic a 24 cubes par couleur et cinq évènements, mais pas Sursis',
      'Zone rouge a 16 cubes par couleur et quatre évènements, mais pas Prévision',
    ],
  },
  'game.infection-rate': {
    title: 'La vitesse de propagation',
    text: 'La vitesse de propagation suit une piste, à raison d’une case par épidémie, et ne change plus à partir de la dernière case. <each>La piste indique {infectionRates}.</each>',
    keywords: 'taux d’infection, vitesse maximale',
    examples: [
      'Les deux premières épidémies laissent la vitesse à 2',
      'La troisième épidémie porte la vitesse à 3',
      'La vitesse est de 4 à partir de la cinquième épidémie',
      'La deuxième épidémie porte la vitesse à 3, et la troisième à 4',
    ],
  },
  'game.cubes-per-city': {
    title: 'Trois cubes de chaque couleur',
    text: 'Une ville contient jusqu’à trois cubes de chaque couleur. Les couleurs se comptent séparément.',
    keywords: 'maximum par ville, couleurs différentes, plusieurs maladies',
    examples: [
      'Trois cubes noirs n’empêchent pas un troisième bleu d’arriver à Paris',
      'Trois cubes bleus n’empêchent pas un jaune d’arriver à Miami',
    ],
  },
  'setup.start': {
    title: 'Départ pour tous : {start}',
    text: '{start} accueille une station de recherche et tous les pions. Deux joueurs n’ont jamais le même rôle, et les rôles sont connus de tous.',
    keywords: 'ville de départ, distribuer les rôles',
    examples: [
      'Les pions et la première station sont à Atlanta',
      'Le quatrième joueur reçoit le seul rôle restant',
    ],
  },
  'setup.infection': {
    title: 'Les premières infections',
    text: 'Les premiers cubes viennent de cartes Propagation, chacun de la couleur de sa ville. Les cartes sont défaussées, et aucun rôle n’empêche ces cubes. <each>{setupCards, plural, =0 {Aucune carte n’est retournée.} one {# carte est retournée, et le nombre de cubes qu’elle place est {setupCubes}.} other {# cartes sont retournées et placent {setupCubes} cubes.}}</each>',
    keywords: 'mise en place, combien de cubes au début',
    examples: [
      'Neuf villes sont infectées, dont Atlanta, bien que la Spécialiste de la quarantaine s’y trouve',
      'Six villes sont infectées',
    ],
  },
  'setup.hands': {
    title: 'Les mains de départ',
    text: 'Les cartes Ville et Évènement sont mélangées et distribuées. <each>À {playerCounts} joueurs, chacun reçoit {startingHands} cartes.</each>',
    keywords: 'combien de cartes au début',
    examples: [
      'Deux joueurs reçoivent quatre cartes chacun',
      'Trois joueurs reçoivent trois cartes chacun',
      'Quatre joueurs reçoivent deux cartes chacun',
      'Deux joueurs reçoivent trois cartes chacun',
      'Trois joueurs reçoivent deux cartes chacun',
      'Quatre joueurs reçoivent aussi deux cartes chacun',
    ],
  },
  'setup.open-hands': {
    title: 'Ce qui est visible',
    text: 'Chacun peut consulter les deux défausses, et les joueurs peuvent toujours dire ce qu’ils ont en main. <each>{openHands, select, always {Les mains sont visibles.} never {Les mains sont cachées.} other {Les mains sont visibles au niveau Introduction, et cachées aux autres.}}</each>',
    keywords:
      'montrer ses cartes, secret, regarder la défausse, parler, révéler sa main aux autres, jouer à découvert, communiquer',
    examples: [
      'Les mains sont visibles au niveau Introduction',
      'Les mains sont cachées au niveau Standard',
      'Dans Zone rouge, les mains sont visibles même au niveau Héroïque',
    ],
  },
  'setup.table-knowledge': {
    title: 'L’équipe connaît toutes les mains',
    text: 'Puisque les joueurs peuvent toujours dire ce qu’ils ont en main, toutes les mains font partie de ce que sait l’équipe. La table que voit un bot les contient toutes ; un hôte qui garde les mains cachées montre à chaque place sa propre vue.',
    examples: ['La table donne une main que cache la vue de l’autre place'],
  },
  'setup.player-deck': {
    title: 'Former le paquet Joueur',
    text: 'Une partie a 4 épidémies au niveau Introduction, 5 au niveau Standard et 6 au niveau Héroïque. Les cartes non distribuées sont réparties en autant de piles, dont les tailles diffèrent d’une carte au plus. On mélange une épidémie dans chacune, puis on les empile, les plus grandes dessus.',
    keywords:
      'difficulté, combien de cartes Épidémie, débutant, facile, difficile, mise en place, rendre le jeu plus dur',
    examples: [
      'Deux joueurs ont quatre piles au niveau Introduction',
      'Quatre joueurs ont cinq piles égales au niveau Standard',
      'Deux joueurs ont six piles au niveau Héroïque',
      'Trois joueurs ont quatre piles égales au niveau Introduction',
      'À trois joueurs au niveau Standard, la petite pile est dessous',
      'À trois joueurs au niveau Héroïque, les deux grandes piles sont dessus',
    ],
  },
  'setup.player-deck.hot-zone': {
    title: 'Former le paquet Joueur de Zone rouge',
    text: 'Il y a toujours trois piles, les plus grandes dessus, chacune avec une épidémie. Le niveau Introduction n’ajoute aucune crise, le niveau Standard une par pile et le niveau Héroïque deux. Elles sont tirées sans être vues parmi les sept, et les autres restent hors du jeu, sans être vues non plus.',
    keywords: 'difficulté, combien de crises',
    examples: [
      'Le niveau Introduction n’a aucune crise',
      'Le niveau Standard a une crise par pile',
      'Le niveau Héroïque a deux crises par pile',
    ],
  },
  'setup.first-player': {
    title: 'Qui commence',
    text: 'Celui qui a la carte de la ville la plus peuplée commence. On joue ensuite dans l’ordre des places, la première suivant la dernière.',
    keywords: 'premier joueur, population, sens horaire',
    examples: [
      'New York, avec 20,5 millions d’habitants, l’emporte sur Mexico, qui en a 19,5',
      'Après la dernière place vient la première',
    ],
  },
  'setup.first-player.tie': {
    title: 'Égalité pour commencer',
    text: 'Si les plus grandes villes distribuées ont la même population, la place qui vient en premier commence.{board, select, custom {} other { Les cartes donnent la même population à Chicago et à Lima.}}',
    examples: ['Chicago commence, sa place venant en premier', 'Lima commence, sa place venant en premier'],
  },
  'setup.first-player.hot-zone': {
    title: 'Les populations de Zone rouge',
    text: '{board, select, custom {Les populations qui désignent le premier joueur sont celles que donne le plateau personnalisé.} other {Les populations qui désignent le premier joueur sont des chiffres approximatifs des agglomérations, et non ceux des cartes.}} Pour suivre une partie sur table, indiquez le premier joueur dans les options.',
    examples: [
      'New York commence, avec 20 millions',
      'Un premier joueur indiqué dans les options commence à sa place',
    ],
  },
  'setup.five-players': {
    title: 'Jusqu’à cinq joueurs',
    text: 'Un cinquième joueur peut participer. Cinq joueurs reçoivent {cards, plural, one {# carte} other {# cartes}} chacun, et les rôles sont tirés parmi les <each>{roles, number}</each>. L’Expert aux opérations révisé de la première édition d’Au seuil de la catastrophe est déjà celui du jeu de base.',
    keywords: 'jouer à cinq',
    examples: ['Cinq joueurs ont deux cartes chacun', 'Après la cinquième place, la première rejoue'],
  },
  'setup.picked-events': {
    title: 'Deux évènements par joueur',
    text: 'Avant la distribution, deux évènements par joueur sont tirés au hasard parmi les <each>{events, number}</each> et mélangés aux cartes Ville. Personne n’apprend lesquels sont écartés. L’option events permet de fixer plutôt les évènements du paquet.',
    keywords: 'combien d’évènements, extension',
    examples: [
      'Deux joueurs ont quatre évènements',
      'Cinq joueurs en ont dix',
      'Les options peuvent fixer exactement les évènements',
      'Trois joueurs en ont six',
    ],
  },
  'setup.legendary': {
    title: 'Légendaire',
    text: 'Une partie au niveau Légendaire a 7 épidémies. À tous les niveaux, le paquet Joueur est formé comme dans le jeu de base, mais sa taille dépend désormais du nombre de joueurs.',
    keywords: 'difficulté maximale',
    examples: [
      'Deux joueurs au niveau Légendaire',
      'Trois joueurs au niveau Légendaire',
      'Cinq joueurs au niveau Légendaire',
      'Deux joueurs au niveau Introduction',
      'Trois joueurs au niveau Héroïque',
      'Quatre joueurs au niveau Standard',
      'La septième épidémie laisse la vitesse à 4',
    ],
  },
  'setup.challenges': {
    title: 'Les défis',
    text: 'Souche virulente et Mutation sont facultatifs et peuvent se jouer ensemble. Le troisième défi d’Au seuil de la catastrophe, le Bioterroriste, n’est pas pris en charge.',
    examples: ['Sans défi, il n’y a ni carte de souche ni violet', 'Les deux défis se jouent ensemble'],
  },
  'setup.in-the-lab': {
    title: 'Ce qu’ajoute In Vitro',
    text: 'In Vitro s’appuie sur Au seuil de la catastrophe. Ses quatre rôles et ses trois évènements rejoignent les autres, et il y a toujours deux évènements par joueur. Ses défis et son jeu en solo sont facultatifs, et un rôle que l’un d’eux écarte ne peut pas être pris plus tard. Le jeu par équipes n’est pas pris en charge.',
    keywords: 'extension In Vitro',
    examples: [
      'Trois joueurs ont toujours six évènements',
      'Le défi Laboratoire écarte définitivement l’Agent de terrain',
    ],
  },
  'setup.state-of-emergency': {
    title: 'Ce qu’ajoute État d’urgence',
    text: 'Les rôles et les évènements d’État d’urgence rejoignent les autres en usage. Les quarantaines, les Évènements d’urgence et la Superbactérie sont facultatifs et peuvent se combiner. Le Colonel et Initiative locale ne servent qu’avec les quarantaines. L’Arrière-pays et son Vétérinaire ne sont pas pris en charge. L’absence de jeu en solo est une interprétation.',
    examples: ['Sans quarantaines, il n’y a pas d’Initiative locale', 'Les trois défis se jouent ensemble'],
  },
  'setup.expansions': {
    title: 'Combiner les extensions',
    text: 'État d’urgence se joue avec le jeu de base seul, avec Au seuil de la catastrophe, ou avec In Vitro, qui amène Au seuil de la catastrophe. Les rôles, évènements, défis et règles d’une boîte ajoutée s’appliquent tous.',
    examples: ['In Vitro amène les rôles et le cinquième joueur d’Au seuil de la catastrophe'],
  },
};
