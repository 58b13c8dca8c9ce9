import type { Rules } from '../../../translation.js';

export const emergencies: Rules = {
  'emergency.setup': {
    title: 'Mise en place des Évènements d’urgence',
    text: 'On tire parmi les dix, sans les voir, autant d’urgences que d’épidémies, et l’on en mélange une dans chaque pile du paquet Joueur.',
    keywords: 'combien d’urgences',
    examples: ['Chacune des cinq piles a une urgence'],
  },
  'emergency.draw': {
    title: 'Piocher une urgence',
    text: 'Une urgence est obligatoire, et se résout quand elle est piochée. Aucune carte n’est piochée à sa place. Ce n’est pas un évènement, et elle n’entre jamais dans une main.',
    keywords: 'piocher une carte d’urgence',
    examples: ['Une pioche avec une urgence n’amène qu’une carte en main'],
  },
  'emergency.order': {
    title: 'L’ordre des urgences',
    text: 'Une urgence précède une épidémie ou un évènement Mutation pioché avec elle. S’il y en a plusieurs, le joueur actif choisit chaque fois la suivante. Que des évènements puissent être joués entre les cartes, et que la limite de main habituelle les attende toutes, sont des interprétations.',
    examples: [
      'L’urgence vient d’abord, et un évènement peut la suivre',
      'Le joueur actif choisit la première des deux',
      'Elle précède un évènement Mutation, sans choix',
    ],
  },
  'emergency.ongoing': {
    title: 'Les urgences durables et différées',
    text: 'Une urgence durable prend fin quand l’urgence suivante, quelle qu’elle soit, a été résolue. Une urgence différée prend fin avec la prochaine éclosion, et aucune urgence n’y met fin. Qu’un évènement Mutation ne mette fin ni à l’une ni à l’autre, que les protections et les marqueurs résistent aux urgences, et que celles-ci ignorent une carte du dessous qui ne nomme aucune ville, sont des interprétations.',
    keywords: 'combien de temps',
    examples: [
      'L’urgence suivante met fin à l’urgence durable, et pas à l’urgence différée',
      'Un évènement Mutation n’y met pas fin',
    ],
  },
  'emergency.cdc-planes-grounded': {
    title: 'Avions du CDC cloués au sol',
    text: 'Durable. Il n’y a ni vol direct, ni vol charteur, ni navette, ni Pont aérien. Le Répartiteur dépêche toujours un pion vers un autre, et l’Expert aux opérations et la Pilote gardent leurs propres vols. Que les déplacements de la Secouriste et des autres évènements soient aussi permis est une interprétation.',
    examples: [
      'Trois vols et Pont aérien sont refusés, mais l’Expert aux opérations vole',
      'La Secouriste et Conférence d’urgence déplacent encore des pions',
    ],
  },
  'emergency.limited-options': {
    title: 'Options limitées, dans État d’urgence',
    text: 'Durable. La limite de main est de {limit, number}, et celle de l’Archiviste de {handLimit, number}. Les joueurs qui la dépassent défaussent dès maintenant, ou jouent des évènements, dans n’importe quel ordre. Qu’ils le fassent aussi entre les cartes piochées, dans l’ordre des places à partir du joueur actif, est une interprétation.',
    examples: ['Un coéquipier défausse avant l’épidémie de la même pioche', 'L’Archiviste garde sept cartes'],
  },
  'emergency.time-runs-out': {
    title: 'Le temps presse',
    text: 'Durable. Le joueur actif pioche aussitôt une carte Joueur de plus, et l’on en pioche {cards, number} aux tours suivants. Que la carte supplémentaire rejoigne celles qui attendent encore, dans l’ordre habituel, est une interprétation. De même, que l’équipe perde si elle ne peut pas être piochée, ou s’il reste moins de cartes qu’un tour ultérieur ne doit en piocher.',
    examples: [
      'Une carte de plus vient aussitôt, et le tour suivant en pioche trois',
      'Une urgence qu’elle amène précède l’épidémie en attente',
      'La carte supplémentaire manque',
      'Deux cartes ne suffisent pas pour un tour ultérieur',
    ],
  },
  'emergency.containment-failure': {
    title: 'Échec du confinement',
    text: 'Différée. La prochaine éclosion envoie 2 cubes par chaque liaison, et une ville voisine qui en avait 2 passe à 3 et subit une éclosion. Cela ne se cumule pas avec Très contagieuse. Le reste est une interprétation : les éclosions suivantes de la chaîne en envoient 1, une ville voisine qui en avait 3 subit une seule éclosion, et sous Zone interdite les villes voisines ne font que se remplir.',
    examples: [
      'Osaka envoie deux cubes par chaque liaison, et Tokyo un',
      'Très contagieuse n’ajoute rien, et sous Zone interdite Tokyo ne fait que se remplir',
    ],
  },
  'emergency.widespread-panic': {
    title: 'Panique générale',
    text: 'Différée. La prochaine éclosion compte pour une de plus. Avec Pente glissante, elle compte pour 3.',
    examples: [
      'Les deux cartes différées agissent sur une même éclosion, et prennent fin',
      'Avec Pente glissante, elle compte pour trois',
    ],
  },
  'emergency.disease-hot-spot': {
    title: 'Foyer de maladie',
    text: 'Ponctuelle. La ville de la carte Propagation du dessous reçoit 3 cubes, sauf si sa couleur est éradiquée. Si elle en avait déjà, elle est portée à 3 et subit une éclosion. La carte est défaussée, et il n’y a pas d’Intensification. Que ce ne soit pas une épidémie, ni pour une règle maison ni pour qui répond aux épidémies, est une interprétation.',
    examples: ['Santiago se remplit et subit une éclosion, et la Secouriste ne peut pas répondre'],
  },
  'emergency.disease-zones-expand': {
    title: 'Extension des zones infectées',
    text: 'Ponctuelle. Chaque ville reçoit un cube de chaque couleur qui s’y trouve, sauf la sienne et le violet, et un quatrième cube est une éclosion. Le reste est une interprétation : on fixe d’abord les villes et les couleurs concernées, et le tout compte pour une carte. Couleur par couleur, les cubes sont placés dans l’ordre des identifiants des villes, puis leurs éclosions se résolvent en une seule chaîne.',
    examples: [
      'Seul le cube noir de Madrid se multiplie',
      'Lima reçoit son propre cube avant l’éclosion de Santiago, et une ville que celle-ci atteint n’en reçoit pas d’autre',
    ],
  },
  'emergency.logistics-failure': {
    title: 'Panne logistique, dans État d’urgence',
    text: 'Ponctuelle. Ce tour a deux étapes de propagation, et Nuit tranquille en fait sauter une. Le reste est une interprétation : elle fait sauter la prochaine étape non commencée. Chaque étape a sa propre carte pour Propagation accélérée, et une Interdiction de voyager jouée pendant la première s’applique à la seconde.',
    examples: [
      'Nuit tranquille, jouée pendant la première étape, fait sauter la seconde',
      'Une Interdiction de voyager laisse une carte à la seconde étape',
    ],
  },
  'emergency.patient-zero': {
    title: 'Patient zéro',
    text: 'Durable. La carte Propagation du dessous est mise de côté, et défaussée quand cette urgence prend fin. À chaque tour, avant l’étape de propagation, sa ville reçoit un cube, même d’une couleur éradiquée. Le reste est une interprétation : l’urgence commence au tour où elle est piochée et agit une fois par tour, après la limite de main, même si ce tour n’a aucune étape de propagation ou en a deux. Des évènements peuvent la précéder et la suivre. Une maladie éradiquée le reste, mais ces cubes peuvent être traités, et leurs éclosions comptent et se répandent.',
    keywords: 'Patient zéro, patient 0',
    examples: [
      'Lima reçoit un cube dès ce tour, même lors d’une nuit tranquille',
      'Une couleur éradiquée éclôt et se répand, et reste éradiquée',
      'L’urgence suivante envoie la carte dans la défausse',
    ],
  },
  'emergency.sanitation-breakdown': {
    title: 'Effondrement sanitaire',
    text: 'Ponctuelle. Le marqueur de vitesse de propagation avance d’une case, sauf s’il est sur la dernière. Dès lors, la vitesse suit le marqueur, et non plus le nombre d’épidémies. Que ce ne soit pas une épidémie, ni pour une règle maison ni pour qui répond aux épidémies, est une interprétation.',
    examples: [
      'Après deux épidémies, il porte la vitesse à 3',
      'Atteindre ainsi la dernière case ne fait pas perdre avec la règle maison',
    ],
  },
};
