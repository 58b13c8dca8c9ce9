import type { Rules } from '../../../translation.js';

export const virulentStrain: Rules = {
  'strain.cards': {
    title: 'Les cartes de souche remplacent les épidémies',
    text: 'Dans le défi Souche virulente, chaque épidémie est une carte différente, tirée au hasard et inconnue jusqu’à ce qu’on la pioche. Au seuil de la catastrophe en contient huit. Chacune est une épidémie ordinaire, avec en plus son propre effet.',
    examples: ['Une partie au niveau Légendaire en a sept différentes, et pas encore de souche'],
  },
  'strain.color': {
    title: 'Quelle maladie est la souche',
    text: 'Une fois terminée l’Infection de la première épidémie, la couleur qui a le plus de cubes sur le plateau devient définitivement la souche. Ce n’est jamais le violet, sauf si un défi le permet. Le hasard tranche une égalité, et non un joueur.',
    keywords: 'souche virulente',
    examples: [
      'Les cubes de l’épidémie font passer le rouge devant le bleu',
      'Les cubes de son éclosion comptent, mais ni le violet ni les échantillons',
      'Le hasard tranche une égalité',
      'Une première épidémie qui fait perdre ne fixe aucune souche',
      'Une épidémie ultérieure ne change pas la souche',
    ],
  },
  'strain.order': {
    title: 'Le déroulement d’une épidémie virulente',
    text: 'Accélération, Infection, désignation de la souche si c’est la première, moment de Population résiliente, effet de la carte s’il est ponctuel, puis Intensification. Que Population résiliente précède l’effet, et que deux épidémies se résolvent dans l’ordre de la pioche, sont des interprétations.',
    examples: [
      'Population résiliente prend la seule carte dont Foyer caché pouvait se servir',
      'Deux épidémies suivent l’ordre de la pioche : l’effet de la première vaut donc pour la seconde',
    ],
  },
  'strain.effects': {
    title: 'Comment agissent les effets de la souche',
    text: 'Tout effet est obligatoire et ne concerne que la souche. Un effet permanent commence après l’Intensification de sa propre épidémie, s’ajoute aux autres et survit au remède, sauf mention contraire. Que les protections valent contre eux, et que les villes soient prises dans l’ordre de leurs identifiants, sont des interprétations.',
    examples: [
      'Pente glissante ne compte pas deux fois l’éclosion de sa propre épidémie',
      'Effet chronique et Propagation accélérée se cumulent, et survivent au remède',
      'Une ville protégée est ignorée, et les autres sont prises par identifiant',
    ],
  },
  'strain.chronic-effect': {
    title: 'Effet chronique',
    text: 'Permanent. À l’étape de propagation, une carte de la couleur de la souche place 2 cubes dans une ville qui n’en a aucun de la souche. Les épidémies et les éclosions ne changent pas.',
    examples: [
      'Seule une ville de la couleur de la souche qui n’en a pas en reçoit deux',
      'Une éclosion donne toujours un cube à chaque voisine, et une protection arrête les deux',
      'Une épidémie en donne toujours trois',
      'Le second cube fait perdre si la réserve n’en a qu’un',
    ],
  },
  'strain.complex-molecular-structure': {
    title: 'Structure moléculaire complexe',
    text: 'Permanent. Le remède de la souche demande une carte de plus : {cards, number}, ou {cureCards, number} pour la Scientifique, ou {withSamples, number} pour l’Agent de terrain avec 3 échantillons.',
    examples: [
      'La souche demande six cartes',
      'Il en faut cinq à la Scientifique',
      'Il en faut quatre à l’Agent de terrain, avec trois échantillons',
      'Une autre maladie n’en demande pas plus qu’avant',
    ],
  },
  'strain.slippery-slope': {
    title: 'Pente glissante',
    text: 'Permanent. Chaque éclosion de la souche compte pour 2, même dans une chaîne. Atteindre ou dépasser {losingOutbreak, number} fait perdre, et le compte s’arrête à {losingOutbreak, number}.',
    keywords: 'Pente glissante, éclosion compte double',
    examples: [
      'Une chaîne de deux compte pour quatre, et l’éclosion d’une autre couleur pour une',
      'À six, une de plus fait perdre',
      'À sept, le compte s’arrête à huit',
    ],
  },
  'strain.government-interference': {
    title: 'Ingérence gouvernementale',
    text: 'Permanent. Un pion ne peut pas quitter une ville qui a des cubes de la souche tant que le joueur actif n’y a pas traité la souche pendant ce tour. Cela vaut pour tout déplacement, y compris ceux du Répartiteur et ceux qu’un évènement fait ou permet. Un cube retiré par Hôpital mobile compte comme traité. Ce n’est pas le cas d’un cube retiré par la Spécialiste du confinement, comme échantillon, par Traitement à distance ou par Vaccination rapide.',
    keywords: 'Ingérence gouvernementale, coincé, bloqué',
    examples: [
      'Aucun déplacement n’en sort avant que la souche elle-même soit traitée',
      'Le Répartiteur ne peut pas déplacer un coéquipier retenu, mais peut le rejoindre',
      'Hôpital mobile libère le pion s’il retire un cube de la souche',
      'Le retrait de la Spécialiste du confinement ne le libère pas',
      'Ni un échantillon, ni Traitement à distance',
      'Ni le remède, ni Vaccination rapide',
    ],
  },
  'strain.government-interference.details': {
    title: 'Précisions sur l’Ingérence gouvernementale',
    text: 'Un traitement libère, jusqu’à la fin du tour, tout pion qui est dans la ville ou qui y vient. Il le fait même s’il a précédé l’épidémie, ou la désignation de la souche. Une ville sans cube de la souche ne retient personne.',
    examples: [
      'Un traitement libère aussi un pion qui revient, mais pas au tour suivant',
      'Un traitement avant la première épidémie libère la ville après elle',
      'Un pion est libre dès que le dernier cube est parti, par quelque moyen que ce soit',
    ],
  },
  'strain.rate-effect': {
    title: 'Propagation accélérée',
    text: 'Permanent. Une étape de propagation qui retourne une carte de la couleur de la souche retourne une carte de plus, sauf si la souche est éradiquée. Une carte qu’une carte Mutation prend sous le paquet ne compte pas.',
    examples: [
      'Une carte rouge donne une étape de trois, et l’étape suivante en a de nouveau deux',
      'Une souche éradiquée n’ajoute aucune carte',
      'Une carte rouge du dessous n’en ajoute aucune',
    ],
  },
  'strain.rate-effect.details': {
    title: 'Précisions sur Propagation accélérée',
    text: 'Une étape a au plus une carte supplémentaire. Elle vient en dernier, et des évènements peuvent être joués avant elle comme avant toute autre. La carte d’une ville protégée l’amène aussi, et elle s’ajoute à l’unique carte d’une Interdiction de voyager. L’éradication s’apprécie quand chaque carte est retournée : une carte déjà due vient donc quand même.',
    examples: [
      'Trois cartes rouges donnent toujours une étape de trois',
      'Sous une Interdiction de voyager, une ville rouge protégée donne une étape de deux',
      'La carte due vient, bien que la souche soit éradiquée avant elle',
    ],
  },
  'strain.hidden-pocket': {
    title: 'Foyer caché',
    text: 'Ponctuel. Si la souche est éradiquée et qu’une carte de sa couleur est dans la défausse Propagation, la souche redevient simplement guérie, et la ville de chacune de ces cartes reçoit un cube.',
    examples: [
      'Deux cartes rouges dans la défausse font revenir le rouge',
      'Une souche qui n’est pas éradiquée ne reçoit rien',
    ],
  },
  'strain.hidden-pocket.details': {
    title: 'Précisions sur Foyer caché',
    text: 'La carte de sa propre épidémie compte. Si des protections arrêtent tous les cubes, la souche reste éradiquée.',
    examples: [
      'La ville de l’épidémie reçoit un cube, et non trois',
      'Le Médecin et la Spécialiste de la quarantaine la gardent éradiquée',
      'Une seule ville sans protection suffit à la faire revenir',
    ],
  },
  'strain.unacceptable-loss': {
    title: 'Lourde perte',
    text: 'Ponctuel. Quatre cubes de la souche quittent définitivement sa réserve, ou tous s’il y en a moins. Cela seul ne fait jamais perdre.',
    examples: [
      'Quatre cubes quittent le jeu',
      'Une réserve de trois est vidée, et la partie continue',
      'Une réserve vide ne perd rien',
    ],
  },
  'strain.uncounted-populations': {
    title: 'Populations non recensées',
    text: 'Ponctuel. Chaque ville qui a exactement 1 cube de la souche en reçoit un second.',
    examples: [
      'Les cubes rouges isolés sont doublés, dans une ville de n’importe quelle couleur',
      'Cela peut faire perdre, avant l’Intensification',
    ],
  },
  'strain.in-the-lab': {
    title: 'Deux cartes de souche de plus',
    text: 'Très contagieuse et Résistance au traitement peuvent rejoindre les huit cartes de souche d’Au seuil de la catastrophe. Avec In Vitro, elles le font toujours.',
    examples: ['Résistance au traitement est piochée comme épidémie'],
  },
  'strain.highly-contagious': {
    title: 'Très contagieuse',
    text: 'Permanent. La première éclosion de la souche dans une chaîne envoie 2 cubes par chaque liaison. Une ville voisine qui en avait 2 ou 3 finit à 3 et subit une seule éclosion. Les éclosions suivantes de la chaîne en envoient 1.',
    examples: [
      'Osaka envoie deux cubes par chaque liaison, et Tokyo un',
      'Une autre couleur se répand normalement',
    ],
  },
  'strain.resistant-to-treatment': {
    title: 'Résistance au traitement',
    text: 'Permanent. Tant que la souche n’est pas guérie, la traiter coûte deux actions, toutes deux dans le même tour. Aucun rôle n’y échappe.',
    keywords: 'Résistance au traitement',
    examples: [
      'Le Médecin paie aussi deux actions, et une dernière action ne suffit pas',
      'Une fois la souche guérie, une action suffit',
    ],
  },
};
