import type { Rules } from '../../../translation.js';

export const actions: Rules = {
  'move.drive': {
    title: 'Voiture ou bateau',
    text: 'Pour une action, suivez une liaison jusqu’à une ville voisine.',
    keywords: 'se déplacer, ferry, transbordeur, bord du plateau',
    examples: [
      'Un trajet en voiture suit une liaison, même à travers le Pacifique',
      'Sur le plateau de Zone rouge, Chicago est à deux trajets d’Atlanta',
    ],
  },
  'move.direct-flight': {
    title: 'Vol direct',
    text: 'Pour une action, dépensez la carte d’une ville et allez dans cette ville.',
    keywords: 'quelle carte défausser pour voler, prendre un vol',
    examples: [
      'La carte de la destination paie, et doit être dans la main du joueur',
      'La carte Seattle envoie un pion à Seattle',
    ],
  },
  'move.charter-flight': {
    title: 'Vol charteur',
    text: 'Pour une action, dépensez la carte de la ville où vous êtes et allez dans n’importe quelle autre ville.',
    keywords: 'quelle carte défausser pour voler, prendre un vol, ville actuelle',
    examples: [
      'La carte de la ville quittée paie, et celle de la destination ne convient pas',
      'La carte Atlanta envoie un pion d’Atlanta n’importe où',
    ],
  },
  'move.shuttle-flight': {
    title: 'Navette',
    text: 'Pour une action, allez d’une ville qui a une station de recherche à n’importe quelle autre qui en a une. Cela ne coûte aucune carte.',
    keywords: 'voler entre deux stations',
    examples: ['Une navette demande une station à chaque bout'],
  },
  'move.elsewhere': {
    title: 'Un déplacement mène ailleurs',
    text: 'Aucun déplacement ne finit dans la ville où il a commencé. Un vol ne permet donc pas de se débarrasser d’une carte en restant sur place.',
    keywords: 'même ville',
    examples: [
      'Aucun vol ne va d’Atlanta à Atlanta',
      'Un pion n’est ni conduit ni dépêché dans sa propre ville',
    ],
  },
  'station.build': {
    title: 'Construire une station de recherche',
    text: 'Pour une action, dépensez la carte de la ville où vous êtes et placez-y une station de recherche. Une ville en a une au plus.',
    examples: ['Construire demande la carte d’une ville sans station'],
  },
  'station.limit': {
    title: 'Le nombre de stations',
    text: 'Le jeu a {maxStations, plural, one {# station de recherche} other {# stations de recherche}}. Quand il n’en reste aucune à placer, et seulement alors, celui qui construit en choisit une sur le plateau et la déplace dans la nouvelle ville.',
    keywords: 'combien de stations, plus de stations, toutes construites',
    examples: [
      'La septième station déplace l’une des six',
      'La sixième station ne peut pas être une station déplacée',
    ],
  },
  'station.fixed': {
    title: '{start} est la seule station de Zone rouge',
    text: 'Zone rouge n’a ni action Construire ni navette. Son unique station de recherche ne quitte jamais {start}.',
    examples: ['La carte Miami ne construit rien à Miami'],
  },
  'treat.cube': {
    title: 'Traiter une maladie',
    text: 'Pour une action, remettez dans la réserve un cube de votre ville, de n’importe quelle couleur.',
    keywords:
      'retirer un cube, retirer des cubes du plateau, se débarrasser des cubes, combattre une maladie',
    examples: [
      'Toute couleur présente dans la ville peut être traitée, et aucune autre',
      'Une action traite un cube',
    ],
  },
  'treat.cured': {
    title: 'Traiter une maladie guérie',
    text: 'Une fois le remède d’une maladie découvert, une seule action Traiter, de n’importe quel joueur, retire tous ses cubes de la ville.',
    keywords: 'à quoi sert un remède, remède trouvé, ce qui change, avantage',
    examples: [
      'Chacun traite en une action tous les cubes d’une couleur guérie',
      'Un remède n’accélère que le traitement de sa propre couleur',
    ],
  },
  'share.together': {
    title: 'Partager des connaissances',
    text: 'Pour une action, une carte passe entre vous et un autre joueur qui se trouve dans votre ville, dans un sens ou dans l’autre.',
    keywords: 'donner une carte, prendre une carte, coéquipier, même ville',
    examples: [
      'Une carte peut être donnée puis reprise, pour une action chaque fois',
      'Il faut deux joueurs pour partager, dont le joueur actif',
      'Une ville voisine n’est pas assez proche',
    ],
  },
  'share.matching-card': {
    title: 'La carte partagée est celle de la ville',
    text: 'La carte partagée doit être celle de la ville où se trouvent les deux joueurs. Seule la Chercheuse en est dispensée.',
    keywords: 'donner une carte',
    examples: [
      'À Atlanta, seule la carte Atlanta passe, et seulement de celui qui l’a',
      'La carte Miami passe à Miami',
    ],
  },
  'share.city-cards-only': {
    title: 'Les évènements ne changent jamais de main',
    text: 'Seules les cartes Ville peuvent être partagées. Un évènement reste à celui qui l’a pioché, même à la Chercheuse.',
    keywords: 'donner une carte Évènement',
    examples: ['Même la Chercheuse ne donne pas d’évènement', 'Un évènement ne peut pas non plus être pris'],
  },
  'cure.station': {
    title: 'Découvrir un remède',
    text: 'Un remède se découvre, pour une action, à n’importe quelle station de recherche. La couleur de la ville n’a pas d’importance.',
    keywords: 'trouver un remède, trouver un vaccin, où guérir',
    examples: [
      'Un remède demande une station, et éradique une couleur absente du plateau',
      'Dans Zone rouge, les remèdes se découvrent à Atlanta',
    ],
  },
  'cure.cards': {
    title: 'Les cartes d’un remède',
    text: 'Un remède demande exactement <each>{cureCards, number}</each> cartes Ville de sa couleur, toutes de la main du joueur. Celui qui en a davantage choisit lesquelles dépenser.',
    keywords:
      'combien de cartes pour un remède, mettre en commun, trouver un vaccin, combien de cartes pour un vaccin, même couleur, réunir des cartes',
    examples: [
      'Cinq cartes de la couleur la guérissent : ni quatre, ni six, ni d’une autre couleur',
      'Quatre cartes suffisent dans Zone rouge, et un évènement n’en fait pas partie',
    ],
  },
  'cure.once': {
    title: 'Un seul remède par maladie',
    text: 'Seule une maladie qui n’a pas encore de remède peut être guérie.',
    examples: [
      'Une maladie éradiquée ne peut pas être guérie de nouveau',
      'Une maladie guérie ne peut pas l’être de nouveau',
    ],
  },
  'cure.still-spreads': {
    title: 'Une maladie guérie se propage encore',
    text: 'Un remède ne retire aucun cube. Tant qu’elle n’est pas éradiquée, une maladie guérie continue de placer des cubes et de provoquer des éclosions.',
    keywords: 'malgré le remède, après le remède, remède déjà trouvé, encore des cubes',
    examples: [
      'Une maladie éclôt pendant le tour même de son remède',
      'La carte Propagation d’une maladie guérie place un cube',
    ],
  },
  'cure.sequence': {
    title: 'Ce qui suit un remède',
    text: 'Le dernier remède fait gagner aussitôt, avant toute autre chose. Après tout autre, les cubes de cette couleur quittent la ville du Médecin, et l’éradication n’est vérifiée qu’ensuite.',
    examples: [
      'Un remède éradique une maladie dont les derniers cubes sont chez le Médecin',
      'Le dernier remède fait gagner avant que le Médecin n’agisse',
    ],
  },
};
