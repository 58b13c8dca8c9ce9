import type { Rules } from '../../../translation.js';

export const rolesGToZ: Rules = {
  'role.generalist.actions': {
    title: 'Généraliste',
    text: 'La Généraliste fait jusqu’à {actions, number} actions par tour.',
    examples: ['La Généraliste a une cinquième action, et pas de sixième'],
  },
  'role.generalist.actions.on-the-brink': {
    title: 'Généraliste, dans Au seuil de la catastrophe',
    text: 'Comme dans Zone rouge, la Généraliste fait jusqu’à {actions, number} actions par tour.',
    examples: ['Le tour de la Généraliste commence avec cinq actions'],
  },
  'role.gene-splicer.cure': {
    title: 'Généticienne',
    text: 'À une station de recherche dans une ville de la couleur de la maladie, la Généticienne peut découvrir le remède avec {own, plural, one {# carte} other {# cartes}} de cette couleur et 1 de chaque autre couleur, ou bien de la façon habituelle. Cela ne guérit jamais le violet. Structure moléculaire complexe ajoute une carte de la couleur de la maladie. Dans le défi Laboratoire, il faut deux cartes de cette couleur en moins. Que Percée du séquençage épargne n’importe laquelle des cartes est une interprétation.',
    examples: [
      'Deux cartes bleues et une de chaque autre couleur guérissent le bleu, mais seulement dans une ville bleue',
      'Percée du séquençage épargne la carte noire',
      'Structure moléculaire complexe demande une troisième carte bleue',
      'Au laboratoire, une carte de chaque autre couleur suffit',
    ],
  },
  'role.local-liaison.send': {
    title: 'Agent de liaison',
    text: 'Une fois par tour, pour une action, l’Agent de liaison donne une carte Ville à un coéquipier, si cette carte et les villes des deux pions sont de la même couleur. Les pions n’ont pas à se rencontrer, et l’Agent de liaison ne prend jamais de carte ainsi. Que la limite de main s’applique aussitôt est une interprétation.',
    keywords: 'expédier',
    examples: [
      'La carte et les deux villes doivent être bleues, et une seule carte part',
      'Une main pleine défausse aussitôt',
    ],
  },
  'role.medic.treat': {
    title: 'Médecin : traiter',
    text: 'L’action Traiter du Médecin retire de la ville tous les cubes de la couleur choisie, guérie ou non.',
    examples: [
      'Les cubes traités retournent à la réserve : un pour un coéquipier, tous pour le Médecin',
      'Le Médecin traite une couleur à la fois',
    ],
  },
  'role.medic.clear': {
    title: 'Médecin : retirer les maladies guéries',
    text: 'Les cubes des couleurs guéries quittent gratuitement la ville du Médecin, pendant le tour de n’importe qui : quand il y arrive, par quelque moyen que ce soit, et quand quelqu’un découvre ce remède.',
    keywords: 'automatiquement, sans action, en traversant',
    examples: [
      'Arrivé par Pont aérien, le Médecin retire une couleur guérie et l’éradique',
      'Le remède d’un coéquipier vide la ville du Médecin, qui reste ensuite saine',
      'Conduit par le Répartiteur, le Médecin retire deux couleurs guéries, mais le Répartiteur aucune',
    ],
  },
  'role.medic.shield': {
    title: 'Médecin : repousser les maladies guéries',
    text: 'La ville du Médecin est protégée de toute couleur guérie : elle n’en reçoit aucun cube et n’en subit aucune éclosion.',
    examples: ['Le Médecin écarte une couleur guérie d’une ville, mais pas de ses voisines'],
  },
  'role.medic.shield.hot-zone': {
    title: 'Médecin : repousser les maladies guéries, dans Zone rouge',
    text: 'Comme dans Pandemic, la ville du Médecin ne reçoit aucun cube d’une couleur guérie et n’en subit aucune éclosion.',
    examples: ['Une épidémie d’une couleur guérie ne place rien chez le Médecin'],
  },
  'role.operations-expert.build': {
    title: 'Expert aux opérations : construire',
    text: 'L’Expert aux opérations construit une station de recherche sans dépenser de carte. Cela coûte toujours une action.',
    examples: ['L’Expert aux opérations garde la carte de la ville, et peut construire sans elle'],
  },
  'role.operations-expert.flight': {
    title: 'Expert aux opérations : voler',
    text: 'Une fois par tour, pour une action, l’Expert aux opérations va d’une station de recherche à n’importe quelle ville en dépensant n’importe quelle carte Ville.',
    keywords: 'vol de service',
    examples: [
      'Le vol part d’une station et coûte une carte Ville de la main',
      'Un second vol doit attendre le tour suivant',
    ],
  },
  'role.pharmacist.treat': {
    title: 'Pharmacienne : traiter de loin',
    text: 'Pour une action, la Pharmacienne montre une carte Ville, la garde et traite dans cette ville, aussi souvent qu’elle le veut.',
    examples: ['La carte Lima traite Lima deux fois, et reste en main'],
  },
  'role.pharmacist.dispense': {
    title: 'Pharmacienne : retirer un cube guéri',
    text: 'Pour une action, la Pharmacienne remet dans la réserve un cube d’une couleur guérie de n’importe quelle ville, aussi souvent qu’elle le veut. Ce n’est pas une action Traiter.',
    keywords: 'délivrer un médicament',
    examples: ['Un cube guéri part, mais aucun cube sans remède'],
  },
  'role.pilot.flight': {
    title: 'Pilote : voler',
    text: 'Pour une action, la Pilote va dans une ville située à trois liaisons au plus, et peut emmener un pion de la ville qu’elle quitte. Que les deux pions n’entrent que dans la destination est une interprétation.',
    keywords: 'distance, vol piloté',
    examples: [
      'Tokyo est à trois liaisons, et Osaka à quatre',
      'Le Médecin passager ne vide que la destination',
      'La Pilote peut voler seule',
    ],
  },
  'role.pilot.limits': {
    title: 'Pilote : ni autre déplacement ni construction',
    text: 'La Pilote n’a ni voiture, ni vol direct, ni vol charteur, ni navette, et ne construit pas. Le reste est une interprétation : celui qui peut déplacer un coéquipier déplace le pion de la Pilote par les moyens habituels, et jamais par le vol piloté. Pont aérien fonctionne, de même qu’un évènement qui permet à la Pilote de déplacer un coéquipier.',
    examples: [
      'Les déplacements habituels et la construction sont refusés, mais Pont aérien fonctionne',
      'Le Répartiteur conduit la Pilote, et ne peut pas utiliser le vol piloté',
    ],
  },
  'role.quarantine-specialist.shield': {
    title: 'Spécialiste de la quarantaine',
    text: 'La ville de la Spécialiste de la quarantaine et toutes ses voisines ne reçoivent aucun cube et ne subissent aucune éclosion. La protection suit le pion, agit pendant le tour de chaque joueur et contre les épidémies, et ne retire aucun cube.',
    keywords: 'spécialiste en mise en quarantaine, empêche les cubes, portée',
    examples: [
      'La protection couvre la ville du pion et ses voisines, sans aller plus loin',
      'Un trajet en voiture place la ville d’une épidémie sous la protection',
    ],
  },
  'role.researcher.any-card': {
    title: 'Chercheuse',
    text: 'Une carte qui quitte la main de la Chercheuse par un partage de connaissances peut être n’importe quelle carte Ville, qu’elle soit donnée pendant son tour ou prise pendant celui du coéquipier. Les deux doivent toujours être dans la même ville.',
    examples: [
      'Seules les cartes Ville quittent librement la Chercheuse, et aucune ne lui arrive librement',
      'Pendant son tour, la Chercheuse donne n’importe quelle carte, mais ne prend que celle de la ville',
    ],
  },
  'role.researcher.own-turn': {
    title: 'Chercheuse, dans Zone rouge',
    text: 'Pendant son tour, la Chercheuse de Zone rouge peut donner n’importe quelle carte Ville à un joueur dans la même ville. Un coéquipier ne peut prendre que la carte de cette ville.',
    examples: [
      'La Chercheuse donne n’importe quelle carte Ville',
      'Un coéquipier ne prend que la carte de la ville',
    ],
  },
  'role.scientist.cure': {
    title: 'Scientifique',
    text: 'La Scientifique découvre un remède avec {cards, plural, one {# carte Ville} other {# cartes Ville}} de sa couleur. Telle est la règle publiée ; qu’elle ne puisse pas en dépenser davantage est une interprétation.',
    keywords: 'combien de cartes',
    examples: [
      'La Scientifique découvre un remède avec quatre cartes, et ne peut pas en dépenser une cinquième',
    ],
  },
  'role.troubleshooter.look': {
    title: 'Médiatrice : regarder à l’avance',
    text: 'Au début de son tour, la Médiatrice voit autant de cartes du dessus du paquet Propagation que la vitesse de propagation. Leur ordre ne change pas. Ni Propagation accélérée ni une carte Mutation n’en montre davantage.',
    keywords: 'regarder les cartes Propagation',
    examples: [
      'À la vitesse 3, elle voit trois cartes',
      'Une carte de la souche et une carte Mutation ne montrent rien de plus',
    ],
  },
  'role.troubleshooter.look.details': {
    title: 'Médiatrice : précisions sur l’aperçu',
    text: 'L’aperçu est automatique, y compris au premier tour de la partie, et toute la table apprend ce qu’il montre. Sous une Interdiction de voyager, il est d’une carte. Un paquet trop court n’est pas remélangé pour lui.',
    examples: [
      'Une Médiatrice qui commence la partie regarde aussitôt',
      'Si elle ne commence pas, elle n’a pas encore regardé',
      'Sous une Interdiction de voyager, elle voit une carte',
      'Un paquet d’une carte en montre une',
      'Un paquet vide reste vide',
    ],
  },
  'role.troubleshooter.flight': {
    title: 'Médiatrice : voler gratuitement',
    text: 'Pour un vol direct, la Médiatrice montre la carte et la garde, aussi souvent qu’elle le veut. Cela vaut aussi quand un évènement lui permet de faire voler un coéquipier. Un coéquipier qui fait voler le pion de la Médiatrice paie normalement.',
    examples: [
      'Les vols directs gardent leurs cartes, et un vol charteur en dépense une',
      'Le Répartiteur paie pour faire voler la Médiatrice',
    ],
  },
  'role.virologist.cure': {
    title: 'Virologue : des paires dans un remède',
    text: 'Dans un remède de la Virologue, deux cartes Ville d’une même couleur quelconque peuvent remplacer une carte requise. Plusieurs paires peuvent servir, même de couleurs différentes. Qu’aucune paire ne soit de la couleur du remède, et que le remède violet n’en accepte pas, sont des interprétations.',
    examples: [
      'Trois cartes rouges, une paire jaune et une paire bleue guérissent le rouge',
      'Ni deux couleurs ni la couleur du remède ne font une paire',
    ],
  },
  'role.virologist.suppress': {
    title: 'Virologue : retirer un cube n’importe où',
    text: 'Pour une action, la Virologue dépense une carte Ville, et un cube de cette couleur va de n’importe quelle ville à la réserve. Ce n’est pas une action Traiter. Qu’il faille un cube à retirer est une interprétation.',
    keywords: 'enrayer',
    examples: ['La carte Tokyo retire un cube rouge de Paris'],
  },
  'role.free-power': {
    title: 'Quand utiliser le pouvoir gratuit d’un rôle',
    text: 'Un pouvoir dont un rôle dispose gratuitement une fois pendant son tour peut servir jusqu’à la pioche, même après la dernière action ou après avoir passé, mais pas tant qu’une défausse ou un autre choix est dû. Chacun de ces pouvoirs se compte à part.',
    examples: [
      'Le Directeur de terrain conduit un coéquipier après la dernière action',
      'Après la pioche, il est trop tard',
    ],
  },
};
