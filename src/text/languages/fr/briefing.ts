import type { BriefingPhrases } from '../../phrasebook.js';
import { counted } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor }) =>
    `Les joueurs gagnent ensemble en découvrant tous les remèdes. Ils perdent à l’éclosion numéro ${losingOutbreak}, s’il faut un cube alors que les ${cubesPerColor} de sa couleur sont sortis, ou s’il est impossible de piocher deux cartes Joueur.`,
  turn: ({ actionsPerTurn, handLimit }) =>
    `À son tour, un joueur fait jusqu’à ${counted(actionsPerTurn, 'action')}, pioche deux cartes Joueur, puis retourne autant de cartes Propagation que la vitesse de propagation\u00a0: chacune de ces villes reçoit un cube de sa couleur. La main est limitée à ${counted(handLimit, 'carte')}.`,
  epidemic: ({ infectionRates }, count) =>
    `Le paquet Joueur contient ${counted(count, 'épidémie')}, à intervalles réguliers. Chacune fait avancer la vitesse de propagation sur sa piste (${infectionRates.join(', ')}) et porte à 3 cubes la ville de la carte Propagation du dessous, avec une éclosion si elle en avait déjà. La défausse Propagation est ensuite mélangée et posée sur son paquet.`,
  outbreak: () =>
    'Au lieu de recevoir un quatrième cube d’une couleur, une ville subit une éclosion\u00a0: chaque ville voisine reçoit un cube de cette couleur, et peut éclore à son tour. Chaque ville subit au plus une éclosion par carte.',
  cured: ({ eradication }) =>
    eradication
      ? 'Une maladie se propage malgré son remède, jusqu’à ce que son dernier cube quitte le plateau\u00a0: elle est alors éradiquée.'
      : 'Une maladie se propage malgré son remède.',
  moves: 'Les coups, chacun avec sa notation\u00a0:',
  drive: () => 'Pour une action, allez dans une ville voisine.',
  'direct-flight': () => 'Pour une action, défaussez une carte Ville pour aller dans cette ville.',
  'charter-flight': () => 'Pour une action, défaussez la carte de votre ville pour aller n’importe où.',
  'shuttle-flight': () => 'Pour une action, allez d’une station de recherche à une autre.',
  'build-station': ({ maxStations }) =>
    `Pour une action, défaussez la carte de votre ville pour y construire. S’il y en a déjà ${maxStations}, désignez celle à déplacer.`,
  treat: () =>
    'Pour une action, retirez un cube de votre ville, ou tous ceux de sa couleur si le remède est découvert.',
  'share-knowledge': () =>
    'Pour une action, donnez ou prenez la carte de la ville où vous vous trouvez avec un coéquipier.',
  'discover-cure': ({ cureCards }) =>
    `Pour une action, à une station de recherche, défaussez ${counted(cureCards, 'carte')} Ville d’une couleur pour en découvrir le remède.`,
  pass: () => 'Renoncez aux actions qui restent pour ce tour.',
  continue: () => 'Une fois les actions finies, faites passer la partie à l’étape suivante.',
  discard: () => 'Seulement avec trop de cartes en main, et aussitôt. Jouer un évènement convient aussi.',
  'resolve-crisis': () => 'De deux cartes piochées ensemble, choisissez celle qui passe en premier.',
  players: 'Les joueurs\u00a0:',
  events: ({ eventsBetweenInfections }) =>
    `Les évènements ne coûtent pas d’action et se jouent pendant n’importe quel tour, mais pas au milieu ${eventsBetweenInfections ? 'd’une carte' : 'd’une carte ni d’une étape de propagation'}\u00a0:`,
  crises: 'Le paquet Joueur peut contenir des crises, résolues dès qu’on les pioche\u00a0:',
  map: 'Les villes et leurs voisines\u00a0:',
};
