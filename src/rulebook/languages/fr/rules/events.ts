import type { Rules } from '../../../translation.js';

export const events: Rules = {
  'event.play': {
    title: 'Jouer un évènement',
    text: 'Un évènement ne coûte aucune action. Son détenteur le joue pendant le tour de n’importe qui, et il va dans la défausse Joueur.',
    keywords: 'carte Évènement, hors de son tour, tour d’un autre, utiliser un évènement',
    examples: [
      'L’évènement d’un coéquipier ne change ni les actions restantes ni l’ordre des tours',
      'Un évènement se joue une fois',
    ],
  },
  'event.timing': {
    title: 'Quand jouer un évènement',
    text: 'Les évènements peuvent se jouer avant, entre et après les actions d’un tour, entre deux épidémies piochées ensemble, et avant l’étape de propagation. Aucun ne peut se jouer entre le tirage d’une carte et sa résolution, ni au milieu d’une chaîne d’éclosions.',
    keywords: 'à tout moment, n’importe quand, carte Évènement',
    examples: [
      'Un évènement est joué après la dernière action, mais aucun entre une épidémie et ses cubes',
      'Un évènement tout juste pioché peut être joué avant les infections',
    ],
  },
  'event.inside-epidemic': {
    title: 'Les évènements pendant une épidémie',
    text: 'Entre l’Infection et l’Intensification d’une épidémie, seule Population résiliente peut être jouée. Un jeu sans cette carte, comme Zone rouge, n’y permet aucun évènement.',
    examples: [
      'Population résiliente peut être jouée avant l’Intensification, et Prévision seulement après',
      'Pont aérien attend l’Intensification',
    ],
  },
  'event.between-infections': {
    title: 'Les évènements entre les cartes Propagation',
    text: 'Tout évènement peut être joué avant chaque carte Propagation. Une fois une carte retournée, il est trop tard pour elle.',
    examples: [
      'Pont aérien ne peut pas empêcher l’éclosion de la première carte, mais peut empêcher celle de la seconde',
    ],
  },
  'event.inside-infect-step': {
    title: 'Pas d’évènement entre les cartes Propagation de Zone rouge',
    text: 'Dans Zone rouge, aucun évènement ne peut être joué entre les cartes d’une même étape de propagation. Entre deux étapes, on peut en jouer.',
    examples: ['Un évènement est refusé pendant une étape, et permis avant l’étape supplémentaire'],
  },
  'event.during-discard': {
    title: 'Les évènements quand une défausse est due',
    text: 'Tant que quelqu’un doit défausser, chacun peut jouer un évènement. S’il vient de la main qui dépasse la limite, il compte comme l’une de ses défausses.',
    examples: [
      'L’évènement d’un coéquipier laisse la défausse due, et celui du joueur la règle',
      'Un évènement pioché comme septième carte est joué au lieu de défausser',
    ],
  },
  'event.action-phase': {
    title: 'Les évènements de la phase d’actions',
    text: 'La phase d’actions dure jusqu’à la pioche, et comprend donc le moment qui suit la dernière action ou le fait de passer. Un évènement de la phase d’actions ne peut être joué qu’alors. Son détenteur le joue pour le joueur actif, même s’il ne reste aucune action.',
    examples: ['Un coéquipier en joue deux après la dernière action', 'Après la pioche, il est trop tard'],
  },
  'event.needs-target': {
    title: 'Un évènement doit pouvoir agir',
    text: 'Le détenteur fait tous les choix en jouant la carte. Un évènement sans cible valable ne peut pas être joué, même pour s’en débarrasser. Un évènement qui dure jusqu’à la fin du tour ne peut pas être rejoué tant qu’il est en vigueur.',
    keywords: 'sans effet',
    examples: [
      'Sans carte Ville défaussée ni cube sur le plateau, deux évènements restent en main',
      'Le Planificateur d’urgence ne peut pas répéter Hôpital mobile dans le même tour',
      'Si tous les pions sont dans la même ville, Conférence d’urgence reste en main',
    ],
  },
  'event.one-round': {
    title: 'Les évènements qui durent un tour de table',
    text: 'Un évènement qui dure un tour de table reste sur la table : il n’est ni en main, ni réservé, ni dans une pile. Il prend fin quand le joueur qui était actif au moment où la carte a été jouée commence son prochain tour. Il va alors dans la défausse Joueur, ou quitte le jeu s’il était réservé. Les cartes ne parlent que du « joueur », et certains y voient le détenteur.',
    keywords: 'combien de temps',
    examples: ['La carte d’un coéquipier dure au-delà du début du tour de ce coéquipier'],
  },
  'event.after-epidemic': {
    title: 'Le moment qui suit une épidémie',
    text: '« Après une épidémie » signifie une fois son Intensification faite, et avant l’étape de propagation. Le reste est une interprétation. Chaque épidémie donne une occasion à la Secouriste et une à Intervention d’urgence ; cette occasion survit aux défausses et aux autres évènements, et prend fin quand commence la carte ou l’étape suivante. Le pion peut être déjà sur place, s’il peut traiter ; un pion retenu ne peut pas venir. Les pouvoirs d’arrivée agissent d’abord. Le traitement est celui de ce joueur, porte sur n’importe quelle couleur présente, est obligatoire s’il est possible, et reste entier même sous Résistance au traitement.',
    examples: [
      'Le rôle et l’évènement répondent chacun une fois, après un autre évènement',
      'La première carte Propagation met fin à l’occasion',
      'L’arrivée du Médecin ne laisse rien à traiter',
      'Un pion retenu ne peut pas venir, et Résistance au traitement n’en arrête aucun autre',
    ],
  },
};
