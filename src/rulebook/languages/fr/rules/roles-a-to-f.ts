import type { Rules } from '../../../translation.js';

export const rolesAToF: Rules = {
  'role.archivist.hand': {
    title: 'Archiviste : une main plus grande',
    text: 'L’Archiviste garde jusqu’à {limit, number} cartes. Comme tout le monde, elle ne défausse que si elle dépasse sa limite.',
    examples: ['Sur neuf cartes, l’Archiviste en défausse une, pas plus'],
  },
  'role.archivist.recover': {
    title: 'Archiviste : récupérer une carte',
    text: 'Une fois par tour, pour une action, l’Archiviste prend dans la défausse Joueur la carte de la ville où elle se trouve. Si elle dépasse alors sa limite de main, elle y revient aussitôt.',
    examples: [
      'La carte d’un vol direct revient, mais une seule carte par tour',
      'Une neuvième carte oblige à défausser avant l’action suivante',
      'Personne d’autre ne récupère de carte, et l’Archiviste le peut de nouveau à son prochain tour',
    ],
  },
  'role.colonel.arrival': {
    title: 'Colonel : renouveler un marqueur',
    text: 'Quand le Colonel arrive dans une ville dont le marqueur indique 1, celui-ci est retourné sur 2. Que ce soit obligatoire et gratuit, quel que soit le joueur qui a déplacé le pion, est une interprétation.',
    examples: [
      'Le Répartiteur conduit le Colonel sur un marqueur entamé',
      'Un marqueur intact reste tel quel',
    ],
  },
  'role.colonel.quarantine': {
    title: 'Colonel : la quarantaine à distance',
    text: 'Pour une action, le Colonel dépense n’importe quelle carte Ville pour mettre n’importe quelle ville en quarantaine. Que la règle habituelle de pose d’un marqueur s’applique est une interprétation.',
    keywords: 'Colonel',
    examples: ['La carte Paris met Lima en quarantaine, mais pas une ville qui a un marqueur'],
  },
  'role.containment-specialist.arrival': {
    title: 'Spécialiste du confinement',
    text: 'Chaque fois que la Spécialiste du confinement arrive dans une ville, chaque couleur qui y compte 2 ou 3 cubes en perd un. C’est obligatoire et gratuit, quel que soit le joueur qui a déplacé le pion. Les cubes qui arrivent pendant que le pion s’y trouve restent.',
    examples: [
      'Chaque couleur à deux ou trois cubes en perd un, à chaque arrivée',
      'Cela vaut pour un pion dépêché et par Pont aérien, mais pas pour un autre pion',
      'Un cube arrivé plus tard reste',
    ],
  },
  'role.contingency-planner.store': {
    title: 'Planificateur d’urgence : réserver un évènement',
    text: 'Pour une action, le Planificateur d’urgence prend un évènement dans la défausse Joueur et le réserve. Celui-ci est hors de sa main et ne compte pas dans la limite de main.',
    keywords: 'récupérer un évènement',
    examples: [
      'Un évènement défaussé est réservé à côté d’une main pleine',
      'Aucun autre rôle ne réserve d’évènement',
    ],
  },
  'role.contingency-planner.one-event': {
    title: 'Planificateur d’urgence : un évènement à la fois',
    text: 'Le Planificateur d’urgence ne peut réserver un évènement que si aucun n’est réservé.',
    examples: ['Un second évènement est réservé une fois le premier joué'],
  },
  'role.contingency-planner.kept': {
    title: 'Planificateur d’urgence : l’évènement reste jusqu’à être joué',
    text: 'Un évènement réservé ne peut être ni échangé contre un autre ni défaussé.',
    examples: ['Un évènement réservé ne règle ni ne réduit une défausse'],
  },
  'role.contingency-planner.play': {
    title: 'Planificateur d’urgence : jouer un évènement réservé',
    text: 'Un évènement réservé se joue comme tout autre, pendant le tour de n’importe qui. Il quitte ensuite le jeu au lieu d’être défaussé.',
    examples: ['Un évènement est joué deux fois, jamais une troisième'],
  },
  'role.dispatcher.gather': {
    title: 'Répartiteur : réunir des pions',
    text: 'Pour une action, le Répartiteur dépêche n’importe quel pion, y compris le sien, dans une ville où se trouve un autre pion.',
    examples: [
      'Un coéquipier en rejoint un autre, et le Répartiteur les suit',
      'Seul le Répartiteur dépêche, et seulement pendant son tour',
    ],
  },
  'role.dispatcher.move': {
    title: 'Répartiteur : déplacer un coéquipier',
    text: 'Pour une action, le Répartiteur déplace le pion d’un coéquipier en voiture, par vol direct, par vol charteur ou par navette. Il paie de sa propre main, et un vol charteur demande la carte de la ville que quitte le pion déplacé. Le vol de l’Expert aux opérations ne peut pas servir ainsi.',
    keywords: 'déplacer les autres pions, pion d’un autre joueur',
    examples: [
      'Le Répartiteur paie le vol charteur d’un coéquipier avec la carte de la ville de ce pion',
      'Un coéquipier prend la voiture et la navette gratuitement, et un vol direct avec la carte du Répartiteur',
      'Le Répartiteur ne peut pas emprunter le vol de l’Expert aux opérations',
      'Aucun autre rôle ne déplace un coéquipier',
    ],
  },
  'role.dispatcher.drive-only': {
    title: 'Répartiteur : conduire un coéquipier, dans Zone rouge',
    text: 'Pour une action, le Répartiteur de Zone rouge conduit le pion d’un coéquipier le long d’une liaison. Il ne peut pas le faire voler.',
    examples: [
      'Un coéquipier peut être conduit, mais pas prendre un vol, alors que le Répartiteur vole toujours',
    ],
  },
  'role.epidemiologist.collect': {
    title: 'Épidémiologiste',
    text: 'Une fois pendant son tour, sans dépenser d’action, l’Épidémiologiste peut prendre n’importe quelle carte Ville à un coéquipier qui se trouve dans la même ville. Elle ne donne jamais de carte ainsi.',
    keywords: 'recueillir',
    examples: [
      'Une carte Ville est gratuite, mais pas une seconde',
      'La carte vient d’un coéquipier dans la même ville',
      'Cela ne marche pas pendant le tour d’un coéquipier',
    ],
  },
  'role.epidemiologist.moment': {
    title: 'Épidémiologiste : quand prendre la carte',
    text: 'La carte peut être prise jusqu’à la pioche, même après la dernière action ou après avoir passé, mais pas tant qu’une défausse ou un autre choix est dû. La limite de main s’applique aussitôt.',
    examples: [
      'Après avoir passé, elle prend une huitième carte et en défausse une avant la pioche',
      'Après la pioche, il est trop tard',
      'Cela n’épargne pas une défausse à un coéquipier',
    ],
  },
  'role.field-director.treat': {
    title: 'Directeur de terrain : traiter à côté',
    text: 'Le Directeur de terrain peut traiter dans une ville voisine comme dans la sienne. Que cela libère de l’Ingérence gouvernementale la ville traitée, et non la sienne, est une interprétation.',
    examples: [
      'Une ville voisine est à portée, mais pas la suivante',
      'Le traitement libère le coéquipier d’à côté, et non le Directeur de terrain',
    ],
  },
  'role.field-director.drive': {
    title: 'Directeur de terrain : conduire un coéquipier',
    text: 'Une fois pendant son tour, sans dépenser d’action, le Directeur de terrain peut déplacer en voiture un coéquipier dont le pion est dans sa ville ou dans une ville voisine, mais jamais la Pilote. Que le pion puisse suivre n’importe laquelle de ses liaisons, et que ses pouvoirs d’arrivée agissent, sont des interprétations.',
    keywords: 'trajet guidé',
    examples: [
      'Le Médecin d’à côté est conduit plus loin, une fois',
      'Ni un coéquipier éloigné, ni la Pilote, ni le pion du Directeur de terrain',
    ],
  },
  'role.field-operative.sample': {
    title: 'Agent de terrain : prélever un échantillon',
    text: 'Une fois par tour, pour une action, l’Agent de terrain prend un cube de sa ville comme échantillon. Un échantillon n’est ni sur le plateau ni dans la réserve.',
    examples: [
      'Un cube par tour quitte le plateau, et la réserve ne grandit pas',
      'Aucun autre rôle ne prélève d’échantillon',
    ],
  },
  'role.field-operative.cure': {
    title: 'Agent de terrain : un remède avec des échantillons',
    text: 'Dans un remède de l’Agent de terrain, 3 échantillons de la couleur de la maladie peuvent remplacer exactement 2 des cartes. Ils vont ensuite dans la réserve.',
    examples: [
      'Trois cartes et trois échantillons donnent le remède, mais pas deux échantillons',
      'Cinq cartes le donnent toujours, et les échantillons sont gardés',
      'Un coéquipier ne peut pas utiliser les échantillons',
    ],
  },
  'role.field-operative.return': {
    title: 'Agent de terrain : rendre des échantillons',
    text: 'Pendant le tour de n’importe qui, sans dépenser d’action, l’Agent de terrain peut rendre à la réserve autant d’échantillons qu’il veut.',
    examples: [
      'Un échantillon est rendu pendant le tour d’un coéquipier, juste avant que la réserve ne serve',
      'Cela ne coûte aucune action',
      'Sans Agent de terrain, il n’y a rien à rendre',
    ],
  },
  'role.field-operative.details': {
    title: 'Agent de terrain : précisions sur les échantillons',
    text: 'Les échantillons peuvent être rendus chaque fois que n’importe quel évènement pourrait être joué, donc pas au milieu d’une épidémie. Ils sont hors du plateau, et ne retardent donc ni l’éradication ni la victoire. Une couleur guérie ne donne, elle aussi, qu’un cube comme échantillon. Un remède utilise des échantillons une fois au plus.',
    examples: [
      'Un échantillon est rendu entre deux épidémies, mais pas au milieu de l’une d’elles',
      'Il est rendu pendant qu’une défausse est due, mais pas pendant une Prévision',
      'Une couleur guérie donne un cube',
      'Prendre le dernier cube d’une couleur guérie l’éradique',
      'Six échantillons ne remplacent pas quatre cartes',
    ],
  },
  'role.first-responder.station': {
    title: 'Secouriste : rejoindre une station',
    text: 'Pour une action, la Secouriste va dans n’importe quelle ville qui a une station de recherche.',
    keywords: 'intervenir',
    examples: ['Le déplacement demande une station à l’arrivée, mais pas au départ'],
  },
  'role.first-responder.epidemic': {
    title: 'Secouriste : répondre à une épidémie',
    text: 'Juste après une épidémie, pendant le tour de n’importe qui, la Secouriste peut aller dans la ville touchée et y traiter, sans dépenser d’action.',
    keywords: 'premiers secours',
    examples: [
      'Pendant le tour d’un coéquipier, la Secouriste va à Lima et y traite',
      'Aucun autre rôle ne le peut',
    ],
  },
};
