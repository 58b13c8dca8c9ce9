import type { Descriptions } from '../../phrasebook.js';

export const descriptions: Descriptions = {
  'contingency-planner': () =>
    'Pour une action, réserve hors de sa main un évènement de la défausse Joueur, qui quitte le jeu une fois joué.',
  dispatcher: ({ dispatcherFlies }) =>
    dispatcherFlies
      ? 'Pour une action, envoie n’importe quel pion en rejoindre un autre, ou déplace le pion d’un coéquipier comme le sien.'
      : 'Pour une action, envoie n’importe quel pion en rejoindre un autre, ou conduit le pion d’un coéquipier dans une ville voisine.',
  generalist: () => 'Fait jusqu’à 5 actions par tour.',
  medic: () =>
    'Traite tous les cubes d’une couleur à la fois, et débarrasse sa ville, sans action, des maladies dont le remède est découvert.',
  'operations-expert': () =>
    'Construit sans carte et peut, une fois par tour, défausser une carte Ville pour aller d’une station de recherche à n’importe quelle ville.',
  'quarantine-specialist': () =>
    'Empêche tout nouveau cube et toute éclosion dans sa ville et dans les villes voisines.',
  researcher: ({ takeFromResearcher }) =>
    takeFromResearcher
      ? 'Peut donner n’importe quelle carte Ville à un coéquipier de la même ville, qui peut aussi lui en prendre une pendant son tour.'
      : 'Pendant son tour, peut donner n’importe quelle carte Ville à un coéquipier de la même ville.',
  scientist: ({ cureCards }) =>
    `Découvre un remède avec seulement ${cureCards - 1} cartes de la même couleur.`,

  airlift: () => 'Déplacez n’importe quel pion vers n’importe quelle autre ville.',
  'borrowed-time': () => 'Le joueur actif gagne 2 actions pour ce tour.',
  forecast: () => 'Regardez les 6 premières cartes Propagation et replacez-les dans l’ordre de votre choix.',
  'government-grant': () => 'Construisez une station de recherche dans n’importe quelle ville, sans carte.',
  'one-quiet-night': () => 'Sautez la prochaine étape de propagation.',
  'remote-treatment': () => 'Remettez dans la réserve 2 cubes du plateau, au choix.',
  'resilient-population': () => 'Retirez du jeu une carte de la défausse Propagation.',

  contamination: () =>
    'La ville du joueur actif transmet un cube de sa propre couleur à chaque ville voisine.',
  'hot-spot': () => 'La ville de la carte Propagation du dessous reçoit 3 cubes, comme lors d’une épidémie.',
  'limited-options': () => 'Jusqu’à la prochaine crise, la main est limitée à 5 cartes.',
  'logistics-failure': () => 'Ce tour compte une étape de propagation de plus.',
  'planes-grounded': () => 'Jusqu’à la prochaine crise, il n’y a ni vol direct ni vol charteur.',
  'unacceptable-losses': () =>
    'La carte Propagation du dessous est défaussée, et la réserve perd définitivement 3 cubes de sa couleur.',

  'researcher-reaches-neighbors': () =>
    'Pendant son tour, la Chercheuse peut aussi donner n’importe quelle carte Ville à un coéquipier d’une ville voisine.',
  'medic-blocks-all-diseases': () => 'La ville du Médecin est aussi protégée des maladies sans remède.',
  'operations-flight-between-stations': () =>
    'Le vol de l’Expert aux opérations doit aboutir à une station de recherche.',
  'one-outbreak-per-city-per-turn': () =>
    'Après une éclosion, une ville est à l’abri de cette maladie jusqu’à la fin du tour.',
  'last-infection-rate-loses': () => 'La sixième épidémie fait perdre la partie.',
  'one-cube-per-city-per-chain': () => 'Une réaction en chaîne atteint chaque ville une fois au plus.',
};
