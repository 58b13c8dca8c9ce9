import type { BriefingPhrases } from '../../phrasebook/phrasebook.js';
import { counted, playerCards } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor, cardsPerDraw }) =>
    `Les joueurs gagnent ensemble en découvrant tous les remèdes. Ils perdent à l’éclosion numéro ${losingOutbreak}, s’il faut un cube alors que les ${cubesPerColor} de sa couleur sont sortis, ou s’il est impossible de piocher ${playerCards(cardsPerDraw)}.`,
  turn: ({ actionsPerTurn, handLimit, cardsPerDraw }) =>
    `À son tour, un joueur fait jusqu’à ${counted(actionsPerTurn, 'action')}, pioche ${playerCards(cardsPerDraw)}, puis retourne autant de cartes Propagation que la vitesse de propagation\u00a0: chacune de ces villes reçoit un cube de sa couleur. La main est limitée à ${counted(handLimit, 'carte')}.`,
  epidemic: ({ infectionRates }, count) =>
    `Le paquet Joueur contient ${counted(count, 'épidémie')}, à intervalles réguliers. Chacune fait avancer la vitesse de propagation sur sa piste (${infectionRates.join(', ')}) et porte à 3 cubes la ville de la carte Propagation du dessous, avec une éclosion si elle en avait déjà. La défausse Propagation est ensuite mélangée et posée sur son paquet.`,
  outbreak: () =>
    'Au lieu de recevoir un quatrième cube d’une couleur, une ville subit une éclosion\u00a0: chaque ville voisine reçoit un cube de cette couleur, et peut éclore à son tour. Chaque ville subit au plus une éclosion par carte.',
  cured: ({ eradication }) =>
    eradication
      ? 'Une maladie se propage malgré son remède, jusqu’à ce que son dernier cube quitte le plateau\u00a0: elle est alors éradiquée.'
      : 'Une maladie se propage malgré son remède.',
  moves: 'Les coups, chacun avec sa notation\u00a0:',
  players: 'Les joueurs\u00a0:',
  events: ({ eventsBetweenInfections }) =>
    `Les évènements ne coûtent pas d’action et se jouent pendant n’importe quel tour, mais pas au milieu ${eventsBetweenInfections ? 'd’une carte' : 'd’une carte ni d’une étape de propagation'}\u00a0:`,
  crises: 'Le paquet Joueur peut contenir des crises, résolues dès qu’on les pioche\u00a0:',
  otherCards: 'Les cartes des défis\u00a0:',
  map: 'Les villes et leurs voisines\u00a0:',
  otherRoles: 'Les rôles qu’un joueur peut prendre\u00a0:',
  pickedEvents: (count) => `Seuls ${count} d’entre eux sont en jeu, et personne ne sait lesquels.`,
};
