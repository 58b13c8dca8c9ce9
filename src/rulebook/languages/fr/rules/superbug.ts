import type { Rules } from '../../../translation.js';

export const superbug: Rules = {
  'superbug.setup': {
    title: 'Mise en place de la Superbactérie',
    text: 'La Superbactérie demande les quarantaines, et exclut Mutation et Panique mondiale. Le violet a 24 cubes, et il y a 24 doses de vaccin et 4 usines. Dans la première, la quatrième et la septième ville de la mise en place, l’un des cubes est remplacé par un violet. Des deux cartes Superbactérie, l’une va ensuite sur la défausse Propagation, et l’autre sur le paquet.',
    examples: ['Trois cubes sont violets, et une carte Superbactérie vient en premier'],
  },
  'superbug.bonus-cards': {
    title: 'Les cartes Bonus',
    text: 'Il y a huit cartes Bonus. On en tire, sans les voir, autant que d’épidémies, et l’on en mélange une dans chaque pile. Une carte Bonus compte comme une carte Ville de sa couleur dans un remède, et pour partager des connaissances dans toute ville de cette couleur ; la Chercheuse la donne n’importe où. Qu’elle compte dans la limite de main, ne nomme aucune ville et ne soit une carte Ville pour rien d’autre est une interprétation. Il n’est pas confirmé qu’il y en ait deux de chaque couleur habituelle : l’option bonusCards les remplace.',
    examples: [
      'Une carte Bonus est partagée dans une ville de sa couleur, et aide à un remède',
      'La Chercheuse la donne n’importe où, et elle compte dans la limite',
      'Elle ne paie pas le vol de l’Expert aux opérations',
    ],
  },
  'superbug.untreatable': {
    title: 'La superbactérie ne peut pas être traitée',
    text: 'Traiter ne retire jamais de violet, et l’Agent de terrain ne peut pas en prélever comme échantillon. Les autres pouvoirs et évènements qui retirent des cubes le peuvent. Les protections, les marqueurs, les éclosions et la réserve suivent les règles de toute couleur.',
    examples: ['Ni un traitement ni un échantillon ne retire de violet, mais Traitement à distance le fait'],
  },
  'superbug.infection': {
    title: 'La superbactérie croît là où elle est',
    text: 'Chaque fois qu’est tirée la carte Propagation d’une ville qui a du violet, cette ville reçoit un cube violet en plus de l’effet de la carte, ou subit une éclosion violette si elle en a trois. Cela vaut aussi pour les épidémies et les urgences, et pour une carte d’une couleur éradiquée. Que la couleur de la ville passe d’abord, et que la carte de Patient zéro ne le fasse qu’une fois, quand elle est mise de côté, sont des interprétations.',
    examples: [
      'Une épidémie ajoute aussi un cube violet',
      'La carte d’une couleur éradiquée déclenche une éclosion violette',
      'La carte de Patient zéro n’ajoute du violet que lorsqu’elle est mise de côté',
    ],
  },
  'superbug.card': {
    title: 'Les cartes Superbactérie',
    text: 'À l’étape de propagation, une carte Superbactérie est défaussée et ne compte pas dans la vitesse. Si la ville de la carte suivante n’a pas de violet et que sa couleur n’est pas éradiquée, elle reçoit un cube violet au lieu du sien. Sinon, cette carte agit normalement. Deux cartes Superbactérie de suite agissent comme une seule. Une fois le violet éradiqué, chacune quitte le jeu quand elle est tirée à cette étape. Qu’aucun évènement ne précède la carte suivante, qu’un cube violet arrêté ne soit pas remplacé, et que la couleur de la carte déclenche quand même Propagation accélérée, sont des interprétations.',
    examples: [
      'Séoul reçoit du violet au lieu du rouge, et Essen ses deux couleurs',
      'Deux de suite agissent comme une seule, et un cube qu’un marqueur arrête n’est pas remplacé',
      'Une carte d’une couleur éradiquée n’amène pas de violet',
      'Une fois le violet éradiqué, la carte quitte le jeu',
    ],
  },
  'superbug.card.deck': {
    title: 'Les cartes Superbactérie dans le paquet Propagation',
    text: 'Prévision et la Médiatrice comptent une carte Superbactérie comme une carte, et n’en voient aucune de plus. Population résiliente ne peut pas la prendre. Celle que l’on trouve sous le paquet est défaussée sans effet, et l’on utilise la carte suivante.',
    examples: [
      'Une épidémie ignore une carte Superbactérie du dessous',
      'Prévision la montre parmi ses six cartes',
    ],
  },
  'superbug.win': {
    title: 'Gagner contre la Superbactérie',
    text: 'L’équipe gagne à l’instant où toutes les maladies sont guéries et où le violet est éradiqué. Que la victoire du défi Laboratoire pour une maladie jamais apparue demande aussi l’éradication du violet est une interprétation.',
    keywords: 'vaincre la superbactérie',
    examples: [
      'Le dernier remède ne fait pas gagner, mais la dernière dose, si',
      'Au laboratoire, du violet sur le plateau empêche la victoire par le paquet vide',
    ],
  },
  'superbug.cure': {
    title: 'Guérir la superbactérie',
    text: 'Le remède violet demande {cureCards, number} cartes Ville de n’importe quelles couleurs, dont au moins deux de villes qui ont du violet à ce moment. La station de recherche quitte le jeu, et une usine avec une dose la remplace. Qu’un remède moins cher demande toujours ses deux villes violettes est une interprétation.',
    examples: ['Le remède de la Scientifique demande deux villes violettes, et change la station en usine'],
  },
  'superbug.factory': {
    title: 'Construire une usine',
    text: 'Une fois le violet guéri, pour une action, la station de recherche de votre ville quitte le jeu, et une usine avec une dose la remplace. Il y a 4 usines. Une station partie est une station de moins à construire. Qu’une nouvelle usine ne reçoive pas de dose d’une réserve vide est une interprétation.',
    keywords: 'usine de vaccins',
    examples: [
      'Aucune usine n’est construite avant le remède',
      'La quatrième usine est la dernière, et laisse deux stations en jeu',
    ],
  },
  'superbug.hub': {
    title: 'À quoi sert une usine',
    text: 'Une usine tient lieu de station de recherche pour les navettes, et pour les déplacements de l’Expert aux opérations et de la Secouriste. Elle n’en tient pas lieu pour les remèdes, ni au laboratoire. Que sa ville puisse recevoir une nouvelle station, mais pas une seconde usine, est une interprétation.',
    examples: [
      'Une navette atteint l’usine, où seule une nouvelle station permet un remède',
      'L’Expert aux opérations s’envole d’une usine',
    ],
  },
  'superbug.collect': {
    title: 'Prendre des vaccins',
    text: 'Pour une action, prenez une ou plusieurs doses à l’usine de votre ville.',
    keywords: 'récupérer',
    examples: ['Deux des trois doses sont prises'],
  },
  'superbug.distribute': {
    title: 'Distribuer le vaccin',
    text: 'Pour une action, rendez une de vos doses à la réserve, et tous les cubes violets quittent votre ville.',
    keywords:
      'vacciner, retirer la superbactérie, se débarrasser des cubes de la superbactérie, utiliser une dose',
    examples: ['Une dose vide une ville'],
  },
  'superbug.doses': {
    title: 'La réserve de doses',
    text: 'À la fin de chaque tour, après les infections, chaque usine gagne une dose. Si la réserve n’y suffit pas, le joueur actif choisit lesquelles. Un joueur peut rendre des doses à la réserve à tout moment ; que cela signifie chaque fois que n’importe quel évènement pourrait être joué est une interprétation.',
    keywords: 'produire, fabriquer des vaccins, approvisionner',
    examples: [
      'Chaque usine gagne une dose à la fin du tour',
      'Un coéquipier rend une dose, et le joueur actif choisit son usine',
      'Sans dose dans la réserve, on ne demande rien à personne',
      'Deux doses vont à deux usines sur trois',
    ],
  },
  'superbug.roles': {
    title: 'Les rôles et le vaccin',
    text: 'Une fois le violet guéri, la ville du Médecin en est protégée comme d’habitude. Son retrait gratuit dépense une dose, et a lieu dès qu’il en a une dans une ville qui a du violet. Le Directeur de terrain peut distribuer dans une ville voisine. La Pharmacienne peut distribuer dans la ville d’une carte qu’elle montre, en dépensant une dose, et retire sans dose, un par un, des cubes violets guéris. En montrant une carte Bonus, elle retire un cube de la couleur de la carte de n’importe quelle ville de cette couleur ; que ce ne soit pas une action Traiter est une interprétation.',
    examples: [
      'Le Médecin ne retire le violet qu’avec une dose, dès qu’il en a une',
      'Le Directeur de terrain distribue à côté',
      'La Pharmacienne utilise une carte montrée, le remède et une carte Bonus',
    ],
  },
  'superbug.strain': {
    title: 'La superbactérie comme souche',
    text: 'Le violet peut devenir la souche. Effet chronique et Propagation accélérée n’agissent alors que lorsqu’une carte Superbactérie rend un cube violet. La carte supplémentaire de Structure moléculaire complexe doit être celle d’une autre ville qui a du violet, et Foyer caché et Résistance au traitement ne font rien.',
    examples: [
      'Un cube devenu violet est doublé, et amène une carte supplémentaire',
      'Le violet qui ne fait que croître ne fait ni l’un ni l’autre',
      'Foyer caché laisse le violet éradiqué',
    ],
  },
  'superbug.lab': {
    title: 'La superbactérie au laboratoire',
    text: 'Dans le défi Laboratoire, un cube violet de la réserve attend à côté du laboratoire, et peut être mis dans l’une des boîtes d’échantillons juste avant un transfert. C’est le seul que le laboratoire recevra. Pour le violet, Caractériser et Tester demandent chacune la carte d’une ville qui en a, et le remède accepte des cartes Ville de n’importe quelles couleurs. Une carte Bonus peut caractériser ou tester sa propre couleur.',
    examples: [
      'Un cube violet est mis de côté au début',
      'L’unique cube violet entre avec un transfert',
      'Une carte Bonus lie sa propre couleur, et tester le violet demande une ville violette',
    ],
  },
};
