import type { Disputes } from '../../translation.js';

export const disputes: Disputes = {
  'give-any-card': {
    question: 'Puis-je donner n’importe quelle carte à un coéquipier ?',
    answer:
      'Non : seulement la carte de la ville où vous êtes tous les deux, sauf si elle quitte la main de la Chercheuse. Les évènements ne changent jamais de main.',
  },
  'researcher-takes': {
    question: 'La Chercheuse peut-elle prendre n’importe quelle carte ?',
    answer:
      'Non. Les cartes la quittent librement, et lui arrivent selon la règle habituelle. Dans Zone rouge, elles ne la quittent librement que pendant son tour.',
  },
  'cure-before-discard': {
    question:
      'J’ai pris une carte au-delà de ma limite de main. Puis-je découvrir un remède avant de défausser ?',
    answer: 'Non. Vous défaussez, ou jouez un évènement, avant toute autre action.',
  },
  'epidemic-before-discard': {
    question: 'J’ai pioché une épidémie, et une carte au-delà de ma limite de main. Par quoi commencer ?',
    answer: 'Par l’épidémie, en entier. Vous défaussez ensuite, avant qu’une ville soit infectée.',
  },
  'station-color': {
    question: 'Faut-il découvrir un remède à une station de sa couleur ?',
    answer: 'Non. Toute station de recherche convient.',
  },
  'cure-stops-spread': {
    question: 'Un remède empêche-t-il une maladie de se propager ?',
    answer:
      'Non. Seule l’éradication le fait ; elle demande le remède, et qu’aucun cube de cette couleur ne soit sur le plateau. Zone rouge n’a pas d’éradication.',
  },
  'show-cards': {
    question: 'Pouvons-nous nous montrer nos cartes ?',
    answer:
      'Vous pouvez toujours dire ce que vous avez en main. <each>{openHands, select, always {Les mains sont visibles.} never {Les mains sont cachées.} other {Les mains sont visibles au niveau Introduction, et cachées aux autres.}}</each>',
  },
  'epidemic-on-cubes': {
    question: 'Une épidémie frappe une ville qui a des cubes. Combien d’éclosions cela fait-il ?',
    answer:
      'Une, si l’un des cubes est de la couleur de la ville : elle est portée à trois, et subit une seule éclosion.',
  },
  'endless-chain': {
    question: 'Deux villes pleines peuvent-elles se déclencher l’une l’autre sans fin ?',
    answer:
      'Non. Chacune subit une éclosion par carte Propagation. La carte suivante peut les déclencher de nouveau, même pendant ce tour.',
  },
  'two-cubes-from-chain': {
    question: 'Une ville peut-elle recevoir deux cubes d’une même chaîne ?',
    answer: 'Oui, un de chaque voisine qui subit une éclosion.',
  },
  'outbreak-color': {
    question: 'Quelle couleur une éclosion répand-elle ?',
    answer: 'Celle qui a éclos, même dans les villes d’une autre couleur. Chaque couleur se compte à part.',
  },
  'eradicated-epidemic': {
    question: 'Une épidémie d’une couleur éradiquée a-t-elle un effet ?',
    answer:
      'Oui. Elle ne place aucun cube, mais le marqueur de vitesse avance quand même, et la défausse revient sur le paquet.',
  },
  'replace-epidemic': {
    question: 'Pioche-t-on une autre carte à la place d’une épidémie ?',
    answer: 'Non.',
  },
  'medic-cured-cubes': {
    question: 'Le Médecin dépense-t-il une action pour les cubes guéris ?',
    answer:
      'Non. Ils partent dès qu’il arrive, par quelque moyen et pendant quelque tour que ce soit, et aucun nouveau n’y est placé.',
  },
  'quarantine-epidemic': {
    question: 'La Spécialiste de la quarantaine empêche-t-elle une épidémie ?',
    answer:
      'Ses cubes et son éclosion, oui, dans sa ville ou une ville voisine. L’Accélération et l’Intensification ont quand même lieu. Les cubes de la mise en place ne sont jamais empêchés.',
  },
  'dispatcher-pays': {
    question: 'Quelles cartes paient quand le Répartiteur fait voler un coéquipier ?',
    answer:
      'Celles du Répartiteur. Un vol charteur demande la carte de la ville que quitte le coéquipier, et une navette aucune.',
  },
  'replay-stored-event': {
    question: 'Le Planificateur d’urgence peut-il rejouer sans cesse le même évènement ?',
    answer: 'Non. Un évènement réservé quitte le jeu une fois joué.',
  },
  'archivist-discards': {
    question: 'L’Archiviste peut-elle défausser une carte pour la reprendre plus tard ?',
    answer: 'Non. Personne ne défausse à volonté, et l’Archiviste seulement au-delà de sa propre limite.',
  },
  'samples-and-eradication': {
    question: 'Les échantillons de l’Agent de terrain empêchent-ils l’éradication d’une maladie ?',
    answer: 'Non. Les échantillons sont hors du plateau. Ils manquent toutefois à la réserve.',
  },
  'event-after-reveal': {
    question: 'Peut-on jouer un évènement après avoir vu une carte Propagation, pour l’arrêter ?',
    answer:
      'Non. Dans Pandemic, vous pouvez en jouer un avant la carte suivante ; dans Zone rouge, pas avant la fin de l’étape.',
  },
  'resilient-epidemic': {
    question: 'Population résiliente peut-elle retirer la ville que l’épidémie vient de frapper ?',
    answer:
      'Oui, entre l’Infection et l’Intensification, même si l’évènement a été pioché avec cette épidémie. Les cubes restent.',
  },
  'quiet-epidemic': {
    question: 'Nuit tranquille empêche-t-elle une épidémie ?',
    answer: 'Non. Elle ne fait sauter qu’une étape de propagation.',
  },
  'event-for-discard': {
    question: 'Puis-je jouer un évènement au lieu de défausser ?',
    answer: 'Oui, et cela compte pour la limite comme une défausse.',
  },
  'travel-ban-epidemic': {
    question: 'L’Interdiction de voyager empêche-t-elle la vitesse de propagation d’augmenter ?',
    answer:
      'Non. Une épidémie fait quand même avancer le marqueur, et la nouvelle vitesse compte dès la fin de l’interdiction.',
  },
  'strain-changes': {
    question: 'Une autre couleur peut-elle devenir la souche virulente plus tard ?',
    answer: 'Non. La première épidémie fixe définitivement la souche.',
  },
  'purple-needs-cure': {
    question: 'Faut-il guérir le violet pour gagner le défi Mutation ?',
    answer:
      'Non. Si toutes les autres maladies sont guéries, il suffit qu’aucun cube violet ne soit sur le plateau.',
  },
  'purple-epidemic': {
    question: 'Dans le défi Mutation, une épidémie ajoute-t-elle du violet à une ville qui en a ?',
    answer: 'Non. Le violet ne croît ainsi qu’à l’étape de propagation.',
  },
  'lab-samples': {
    question: 'Le Médecin peut-il envoyer plusieurs cubes à la fois au laboratoire ?',
    answer: 'Non. Un traitement donne un échantillon au plus, et le retrait gratuit aucun.',
  },
  'test-full-line': {
    question: 'Une ligne de recherche doit-elle être pleine pour être testée ?',
    answer: 'Non. Un cube suffit. Elle doit être pleine pour le remède.',
  },
  'marker-and-epidemic': {
    question: 'Une épidémie use-t-elle tout un marqueur de quarantaine ?',
    answer: 'Non. Un cran couvre tous ses cubes.',
  },
  'superbug-cure-wins': {
    question: 'Suffit-il de guérir la superbactérie ?',
    answer: 'Non. Le violet doit aussi être éradiqué.',
  },
  'clear-the-board': {
    question: 'Faut-il vider le plateau pour gagner ?',
    answer: 'Non. Le dernier remède fait gagner aussitôt.',
  },
  'last-cube': {
    question: 'Nous avons placé le dernier cube d’une couleur. Avons-nous perdu ?',
    answer: 'Pas encore. Vous perdez quand il en faut un de plus.',
  },
  'last-player-card': {
    question: 'Nous avons pioché la dernière carte Joueur. Avons-nous perdu ?',
    answer:
      'Pas encore. Le joueur suivant fait encore ses actions, et peut gagner. Vous perdez quand il doit piocher.',
  },
  'last-infection-rate': {
    question: 'Perd-on quand la vitesse de propagation atteint le bout de sa piste ?',
    answer: 'Non, sauf si vous jouez avec cette règle maison.',
  },
};
