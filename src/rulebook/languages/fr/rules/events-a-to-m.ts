import type { Rules } from '../../../translation.js';

export const eventsAToM: Rules = {
  'event.advance-team': {
    title: 'Équipe avancée',
    text: 'Une éclosion est ignorée, si elle survient avant que le joueur actif commence son prochain tour. La carte reste sur la table jusqu’à ce qu’elle en ait empêché une ou qu’elle expire. Si plusieurs cubes étaient dus, la ville est tout de même portée à trois. Le reste est une interprétation : elle empêche, sans choix, la première éclosion qui aurait vraiment lieu, si bien qu’une protection ou un marqueur agit avant elle. Le compte n’augmente pas, rien ne se répand et les urgences différées attendent encore, mais la ville ne peut plus subir d’éclosion pour la même carte Propagation.',
    examples: [
      'Elle empêche la première éclosion, et pas la seconde',
      'La ville d’une épidémie est tout de même portée à trois',
      'Un marqueur agit avant elle, et une urgence différée lui survit',
      'Inutilisée, elle expire après un tour de table',
    ],
  },
  'event.airlift': {
    title: 'Pont aérien',
    text: 'Déplacez n’importe quel pion dans n’importe quelle autre ville.',
    examples: ['Le Pont aérien d’un coéquipier déplace le joueur actif, sans action'],
  },
  'event.airlift.hot-zone': {
    title: 'Pont aérien, dans Zone rouge',
    text: 'On suppose que les quatre évènements de Zone rouge sont Pont aérien, Nuit tranquille, Sursis et Traitement à distance. Comme dans Pandemic, Pont aérien déplace n’importe quel pion dans n’importe quelle autre ville.',
    examples: ['Pont aérien porte un coéquipier à l’autre bout du plateau'],
  },
  'event.borrowed-time': {
    title: 'Sursis',
    text: 'Le joueur actif gagne deux actions. L’évènement peut être joué jusqu’à la pioche de ce tour, même si le joueur a passé.',
    keywords: 'actions supplémentaires, temps emprunté',
    examples: [
      'Les actions vont au joueur actif, et non au détenteur',
      'Si le joueur a passé, Sursis lui donne deux actions, mais aucune de celles abandonnées',
      'Après la pioche, il doit attendre le tour suivant',
    ],
  },
  'event.borrowed-time.on-the-brink': {
    title: 'Sursis, dans Au seuil de la catastrophe',
    text: 'Un évènement de la phase d’actions. Le joueur actif gagne deux actions. Piocher la carte ne rouvre pas le tour.',
    examples: [
      'Si le joueur a passé, Sursis lui donne deux actions',
      'Celui qui vient de le piocher ne peut pas le jouer',
    ],
  },
  'event.emergency-conference': {
    title: 'Conférence d’urgence',
    text: 'Un joueur est désigné, et chaque autre pion peut aller dans sa ville. Qu’au moins un pion se déplace, et aucun qui soit retenu ou déjà sur place, est une interprétation. De même, qu’ils arrivent dans l’ordre des places à partir du joueur actif.',
    examples: ['Deux pions viennent à Lima, dans l’ordre des places à partir du joueur actif'],
  },
  'event.emergency-response': {
    title: 'Intervention d’urgence',
    text: 'Juste après une épidémie, le pion d’un joueur va dans la ville touchée, et ce joueur y traite, sans dépenser d’action.',
    examples: [
      'Le Médecin va à Lima et retire tous les cubes',
      'Dans le défi Laboratoire, ce traitement donne un échantillon',
    ],
  },
  'event.forecast': {
    title: 'Prévision',
    text: 'Regardez les six cartes du dessus du paquet Propagation, ou toutes s’il y en a moins, et replacez-les dans l’ordre de votre choix.',
    keywords: 'réarranger, réorganiser',
    examples: [
      'La première carte de l’ordre d’une Prévision est tirée la première',
      'La table retient l’ordre d’une Prévision',
      'Un paquet de deux cartes en montre deux',
    ],
  },
  'event.forecast.order': {
    title: 'Ordonner une Prévision',
    text: 'Celui qui a joué Prévision replace exactement les cartes qu’elle a montrées. D’ici là, rien d’autre ne peut être joué, pas même un évènement.',
    examples: ['La partie attend l’ordre, puis reprend où elle en était'],
  },
  'event.forecast.commit': {
    title: 'Prévision est dépensée avant que l’on regarde',
    text: 'La carte Prévision est dépensée avant que l’on voie les cartes Propagation, et ne peut pas être jouée tant que le paquet Propagation est vide.',
    examples: [
      'La carte est dans la défausse au moment où l’on voit les six',
      'Un paquet vide n’a rien à montrer',
    ],
  },
  'event.government-grant': {
    title: 'Subvention publique',
    text: 'Placez une station de recherche dans n’importe quelle ville qui n’en a pas. Cela ne coûte aucune carte Ville, et aucun pion n’a besoin de s’y trouver.',
    examples: ['Une station s’élève loin de tous les pions, mais pas dans une ville qui en a une'],
  },
  'event.government-grant.move': {
    title: 'Subvention publique quand toutes les stations sont posées',
    text: 'Quand {maxStations, plural, one {l’unique station du jeu est} other {les # stations du jeu sont toutes}} sur le plateau, et seulement alors, Subvention publique en déplace une.',
    examples: [
      'Si six sont posées, la subvention en déplace une',
      'S’il y en a moins, elle n’en déplace aucune',
    ],
  },
  'event.improved-sanitation': {
    title: 'Hygiène renforcée',
    text: 'Pendant un tour de table, chaque traitement retire de la ville un cube de plus de la même couleur, s’il y en a un. Aucun autre retrait n’est renforcé.',
    examples: [
      'Un traitement retire deux cubes, et le suivant celui qui reste',
      'Le retrait de la Virologue n’est pas renforcé',
    ],
  },
  'event.infection-rumor': {
    title: 'Rumeur d’infection',
    text: 'Juste avant l’étape de propagation, le détenteur voit autant de cartes du dessus du paquet Propagation que la vitesse de propagation, en défausse une sans effet et replace les autres. L’étape a alors une carte de moins. Qu’elles gardent leur ordre, que toute la table les apprenne et que rien d’autre ne soit joué avant le choix sont des interprétations.',
    keywords: 'démentir',
    examples: ['De Lima et d’Osaka, seule Lima est infectée'],
  },
  'event.infection-rumor.details': {
    title: 'Précisions sur Rumeur d’infection',
    text: 'Elle se joue une fois les cartes piochées résolues, même si une défausse est due, avant la première carte d’une étape qui ne doit pas être sautée. Elle ne vaut que pour cette étape. Elle demande une carte dans le paquet, ne remélange jamais, et compte une carte Mutation ou Superbactérie comme toute autre. Sous une Interdiction de voyager, elle montre une carte, et l’étape n’en a aucune.',
    examples: [
      'Il est trop tôt avant la pioche, et trop tard après la première carte',
      'Elle ne peut pas être jouée avant une nuit tranquille',
      'Un paquet vide n’est pas remélangé pour elle',
      'Sous une Interdiction de voyager, aucune ville n’est infectée',
    ],
  },
  'event.infection-zone-ban': {
    title: 'Zone interdite',
    text: 'Pendant un tour de table, une éclosion n’en déclenche aucune autre : une ville voisine ne reçoit des cubes que jusqu’à trois.',
    examples: ['Osaka subit une éclosion, mais pas Tokyo, pourtant pleine'],
  },
  'event.local-initiative': {
    title: 'Initiative locale',
    text: 'N’importe quelle ville sans marqueur est mise en quarantaine. Que la carte déplace un marqueur quand tous sont posés est une interprétation.',
    examples: ['Les quatre marqueurs étant posés, l’un d’eux va à Lima'],
  },
  'event.mobile-hospital': {
    title: 'Hôpital mobile',
    text: 'Un évènement de la phase d’actions. Jusqu’à la fin du tour, chaque trajet en voiture du pion du joueur actif retire un cube de la ville atteinte. Ce retrait suit celui de la Spécialiste du confinement. Ce n’est pas une action Traiter, mais il peut éradiquer.',
    examples: [
      'Chaque trajet en voiture retire un cube s’il y en a un, et un vol aucun',
      'La Spécialiste du confinement agit d’abord : les deux cubes partent, et la couleur est éradiquée',
      'Il prend fin avec le tour',
    ],
  },
  'event.mobile-hospital.details': {
    title: 'Précisions sur Hôpital mobile',
    text: 'Le retrait est obligatoire, et suit aussi celui du Médecin. Il ne prend qu’un cube, même d’une couleur guérie. Il ignore tous les autres pions.',
    examples: [
      'Le Médecin retire d’abord la couleur guérie, puis un autre cube part',
      'Le trajet du Répartiteur lui-même retire un cube guéri, et aucun autre déplacement n’en retire',
    ],
  },
  'event.mobile-hospital.choice': {
    title: 'Hôpital mobile face à plusieurs couleurs',
    text: 'Si la ville a des cubes de plusieurs couleurs, le joueur actif en choisit un, avant que rien d’autre ne soit joué.',
    examples: ['Même après la dernière action, le choix vient d’abord'],
  },
  'event.commercial-travel-ban': {
    title: 'Interdiction de voyager',
    text: 'La vitesse de propagation vaut 1 jusqu’à ce que le joueur qui était actif au moment où la carte a été jouée commence son prochain tour. D’ici là, la carte reste sur la table : elle n’est ni en main, ni réservée, ni dans une pile. Elle va ensuite dans la défausse Joueur, ou quitte le jeu si elle était réservée.',
    keywords: 'combien de temps',
    examples: [
      'L’interdiction d’un coéquipier dure un tour de table, et n’est défaussée qu’ensuite',
      'Une interdiction réservée quitte le jeu quand elle prend fin',
    ],
  },
  'event.commercial-travel-ban.details': {
    title: 'Précisions sur l’Interdiction de voyager',
    text: 'Les épidémies font toujours avancer le marqueur de vitesse. Une étape de propagation qui a retourné une carte garde son nombre de cartes. Une étape sautée par Nuit tranquille ne prolonge pas l’interdiction. Celle-ci prend fin avant l’aperçu d’une Médiatrice.',
    examples: [
      'Une épidémie sous l’interdiction augmente la vitesse qui suivra',
      'Jouée après la première de trois cartes, elle ne raccourcit que l’étape suivante',
      'Elle prend fin à l’heure après une nuit tranquille, et avant que la Médiatrice regarde',
    ],
  },
};
