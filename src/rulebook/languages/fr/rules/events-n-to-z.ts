import type { Rules } from '../../../translation.js';

export const eventsNToZ: Rules = {
  'event.new-assignment': {
    title: 'Nouvelle affectation',
    text: 'Un joueur, le détenteur ou un autre, prend un rôle que personne n’a. Un joueur qui prend ou quitte la Généraliste pendant son tour a {actions, number} actions dans ce tour.',
    keywords: 'changer de rôle',
    examples: ['Un coéquipier prend un rôle libre', 'Une Généraliste qui change de rôle garde cinq actions'],
  },
  'event.new-assignment.actions': {
    title: 'Nouvelle affectation et l’action supplémentaire',
    text: 'Le joueur actif gagne une action chaque fois qu’il devient Généraliste pendant la phase d’actions, même après avoir passé. Après la pioche, il n’en gagne aucune. Aucune action n’est jamais retirée.',
    examples: [
      'Après avoir passé, la nouvelle Généraliste a une action',
      'Après la pioche, le tour ne se rouvre pas',
    ],
  },
  'event.new-assignment.details': {
    title: 'Les effets d’un changement de rôle',
    text: 'Le pion reste en place, et l’ancien rôle redevient libre. Un pouvoir limité à une fois par tour et déjà utilisé le reste. Un autre évènement réservé va dans la défausse Joueur, et les échantillons dans la réserve. La nouvelle limite de main, les protections et le retrait du Médecin s’appliquent aussitôt. Aucun pouvoir d’arrivée ou de début de tour ne se déclenche.',
    examples: [
      'Un évènement réservé est défaussé',
      'Une Nouvelle affectation réservée quitte le jeu comme d’habitude',
      'Les échantillons vont dans la réserve',
      'Un nouvel Agent de terrain commence sans échantillon',
      'Si l’échantillon du tour a été prélevé, un nouvel Agent de terrain n’en prélève pas',
      'Une ancienne Archiviste défausse aussitôt une huitième carte',
      'Une nouvelle Archiviste échappe à une défausse',
      'Un nouveau Médecin retire aussitôt les cubes guéris',
      'Une nouvelle Spécialiste de la quarantaine protège dès la carte suivante',
      'Une nouvelle Spécialiste du confinement ne vient pas d’arriver',
      'Une nouvelle Médiatrice ne regarde pas',
    ],
  },
  'event.one-quiet-night': {
    title: 'Nuit tranquille',
    text: 'La prochaine étape de propagation est sautée : celle de ce tour, si l’évènement est joué avant sa première carte Propagation. Les épidémies ne sont pas touchées.',
    examples: ['L’épidémie frappe quand même, et seules les infections sont sautées'],
  },
  'event.one-quiet-night.late': {
    title: 'Nuit tranquille entre les cartes Propagation',
    text: 'Jouée entre deux cartes Propagation, Nuit tranquille laisse cette étape se terminer et fait sauter celle du tour suivant.',
    examples: ['La seconde carte est quand même retournée, et le tour suivant est tranquille'],
  },
  'event.one-quiet-night.waiting': {
    title: 'Les nuits tranquilles ne se cumulent pas',
    text: 'Nuit tranquille ne peut pas être jouée tant qu’une étape attend déjà d’être sautée.',
    examples: [
      'Le Planificateur d’urgence ne peut pas la jouer deux fois avant une même étape',
      'Une position préparée avec une étape à sauter en refuse une autre',
    ],
  },
  'event.one-quiet-night.hot-zone': {
    title: 'Nuit tranquille, dans Zone rouge',
    text: 'Comme dans Pandemic, la prochaine étape de propagation est sautée, et les épidémies ne sont pas touchées.',
    examples: ['Aucune carte Propagation n’est retournée'],
  },
  'event.rapid-vaccine-deployment': {
    title: 'Vaccination rapide',
    text: 'Juste après un remède, de un à cinq cubes de cette couleur quittent le plateau. Chaque ville choisie perd un cube et, s’il y en a plusieurs, chacune est reliée à une autre d’entre elles. Ce n’est pas une action Traiter, mais cela peut éradiquer.',
    examples: [
      'Cinq cubes quittent trois villes reliées',
      'Une ville seule n’a pas besoin de liaison, et ses derniers cubes éradiquent la maladie',
    ],
  },
  'event.rapid-vaccine-deployment.pairs': {
    title: 'Vaccination rapide en deux endroits',
    text: 'Les villes choisies n’ont pas à être toutes d’un seul tenant : deux paires séparées de villes reliées conviennent.',
    examples: ['Deux paires conviennent, mais pas une paire avec une ville isolée'],
  },
  'event.rapid-vaccine-deployment.moment': {
    title: 'Le moment de Vaccination rapide',
    text: 'L’occasion s’ouvre une fois le remède achevé, avec le retrait du Médecin et une éventuelle éradication, même après une dernière action. La partie ne l’attend pas : le tour s’arrête là où il s’arrêterait de toute façon. La prochaine chose que fait quiconque met fin à l’occasion, que ce soit passer, piocher, jouer un autre évènement ou rendre un échantillon.',
    examples: [
      'Elle ne peut venir ni avant le remède ni après l’action suivante',
      'Elle peut suivre une dernière action',
      'La pioche met fin à l’occasion',
      'Passer aussi',
      'Un autre évènement aussi',
      'Un échantillon rendu aussi',
      'Le retrait du Médecin vient d’abord',
    ],
  },
  'event.remote-treatment': {
    title: 'Traitement à distance',
    text: 'Remettez dans la réserve deux cubes quelconques du plateau, tous deux de la même ville si vous voulez ; un seul, si le plateau n’en a qu’un. L’évènement ne peut pas être joué si le plateau est vide.',
    examples: [
      'Deux cubes sont retirés, et chacun doit être présent',
      'Les deux cubes peuvent venir d’une même ville, et un remède n’en ajoute aucun',
      'Il est refusé sur un plateau vide, et un cube isolé est retiré seul',
    ],
  },
  'event.remote-treatment.on-the-brink': {
    title: 'Traitement à distance, dans Au seuil de la catastrophe',
    text: 'Deux cubes de n’importe quelles couleurs quittent le plateau, d’une ville ou de deux. Ce n’est pas une action Traiter, mais cela peut éradiquer. Qu’un dernier cube isolé soit retiré seul est une interprétation.',
    examples: [
      'Entre deux cartes Propagation, il retire deux cubes et éradique une couleur',
      'L’unique cube du plateau est retiré seul',
    ],
  },
  'event.resilient-population': {
    title: 'Population résiliente',
    text: 'Retirez du jeu une carte de la défausse Propagation. La ville garde ses cubes, et les éclosions peuvent encore l’atteindre.',
    examples: ['Seule une carte défaussée peut être retirée, et sa ville peut encore recevoir des cubes'],
  },
  'event.resilient-population.epidemic': {
    title: 'Population résiliente pendant une épidémie',
    text: 'Jouée pendant une épidémie, Population résiliente peut prendre la ville de cette épidémie. L’évènement peut avoir été pioché avec l’épidémie, ou être réservé.',
    examples: [
      'Une Population résiliente réservée agit pendant une épidémie, puis disparaît',
      'Piochée avec l’épidémie, elle en prend la carte, mais pas les cubes',
    ],
  },
  'event.resource-planning': {
    title: 'Planification des ressources',
    text: 'Le détenteur voit les quatre cartes du dessus du paquet Joueur et les replace dans l’ordre de son choix. Elles n’entrent dans aucune main. Le reste est une interprétation : elle montre les cartes de toute sorte, toutes s’il en reste moins de quatre, et il lui en faut une. Toute la table les apprend, et rien d’autre n’est joué avant qu’elles soient replacées.',
    examples: [
      'L’épidémie est placée sous les trois autres cartes',
      'Un paquet trop court est montré en entier',
      'Un paquet vide n’a rien à montrer',
    ],
  },
  'event.re-examined-research': {
    title: 'Recherche réexaminée',
    text: 'Un joueur quelconque prend n’importe quelle carte Ville dans la défausse Joueur. La limite de main s’applique aussitôt.',
    examples: [
      'Un coéquipier éloigné prend une carte Ville, puis défausse',
      'Un détenteur qui a sept cartes échange l’évènement contre une ville',
    ],
  },
  'event.sample-delivery': {
    title: 'Livraison d’échantillons',
    text: 'Un joueur donne une carte Ville à n’importe quel autre, où qu’ils soient. La limite de main s’applique aussitôt.',
    examples: ['Une carte passe entre deux coéquipiers éloignés, et celui qui la reçoit défausse'],
  },
  'event.sequencing-breakthrough': {
    title: 'Percée du séquençage',
    text: 'La carte reste sur la table jusqu’au prochain remède, qui demande une carte de moins, quel qu’en soit l’auteur. Le violet demande toujours ses cartes de villes violettes. Que la réduction soit obligatoire, et s’ajoute à celle de la Scientifique, est une interprétation.',
    examples: [
      'La Scientifique découvre un remède avec trois cartes, et ne peut pas en dépenser quatre',
      'Le remède violet demande toujours la carte d’une ville violette',
    ],
  },
  'event.special-orders': {
    title: 'Ordres spéciaux',
    text: 'Un évènement de la phase d’actions. Jusqu’à la fin du tour, le joueur actif peut aussi dépenser des actions pour déplacer un coéquipier désigné. Il paie de sa propre main, comme le Répartiteur, et les pouvoirs d’arrivée du pion déplacé agissent.',
    examples: [
      'Le Médecin désigné est déplacé de quatre façons, aux frais du joueur actif',
      'Le joueur actif déplace toujours son propre pion, et les ordres prennent fin avec le tour',
      'Le Répartiteur continue de déplacer tous les pions',
      'La Spécialiste du confinement que l’on déplace retire un cube',
      'La carte est gardée quand la Médiatrice fait voler un coéquipier',
      'L’évènement ne libère personne de l’Ingérence gouvernementale',
      'L’évènement ne peut pas être rejoué pour désigner un second coéquipier',
      'Après la pioche, il est trop tard',
    ],
  },
  'event.special-orders.moves': {
    title: 'Les déplacements que permet Ordres spéciaux',
    text: 'Le coéquipier n’est déplacé qu’en voiture, par vol direct, par vol charteur ou par navette. Le pion désigné n’est jamais celui du joueur actif.',
    examples: ['L’évènement désigne un coéquipier, qui ne peut pas être dépêché vers un autre pion'],
  },
};
