import { choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { au, bleue, de, laCarte, le, Le, list, quarantine, sampling, à } from './grammar.js';

export const stateOfEmergency: Entries = {
  colonel: {
    name: 'Colonel',
    description: () =>
      'En arrivant sur un marqueur de quarantaine à 1, le remet à 2\u00a0; pour une action, défausse n’importe quelle carte Ville pour mettre n’importe quelle ville en quarantaine.',
    actions: {
      'remote-quarantine': {
        name: 'Quarantaine à distance',
        label: ({ card, city, from }) => `Défausser ${laCarte(card)} pour ${quarantine(city, from)}`,
      },
    },
    effects: {
      'markers-added': ({ count }) => `Il y a désormais ${count} marqueurs de quarantaine.`,
    },
    parts: {
      'remote-quarantine.from': 'Quel marqueur déplacer\u00a0?',
    },
  },
  'first-responder': {
    name: 'Secouriste',
    description: () =>
      'Pour une action, va à n’importe quelle station de recherche\u00a0; juste après une épidémie, pendant n’importe quel tour, peut aller dans la ville touchée et y traiter sans action.',
    actions: {
      respond: {
        name: 'Intervenir',
        label: ({ to }) => `Intervenir à la station de recherche ${de(to)}`,
      },
      'first-response': {
        name: 'Premiers secours',
        label: ({ color, dish }) =>
          `Accourir dans la ville de l’épidémie${color ? ` et traiter la maladie ${bleue(color)}` : ''}${sampling(dish)}`,
      },
    },
    refusals: {
      'no-epidemic-to-answer': () => 'Ce n’est possible que juste après une épidémie, et une seule fois',
    },
    table: {
      answerable: 'Épidémie à laquelle on peut encore répondre',
    },
  },
  'gene-splicer': {
    name: 'Généticienne',
    aliases: ['Généticien'],
    description: () =>
      'À une station de recherche dans une ville de la couleur d’une maladie, peut aussi en découvrir le remède avec 2 cartes de cette couleur et une de chacune des trois autres. Avec le laboratoire, ces trois-là suffisent.',
  },
  pharmacist: {
    name: 'Pharmacienne',
    aliases: ['Pharmacien'],
    description: () =>
      'Pour une action, montre une carte Ville pour traiter dans cette ville, ou retire de n’importe quelle ville un cube d’une maladie dont le remède est découvert.',
    actions: {
      dispense: {
        name: 'Délivrer un médicament',
        aliases: ['délivrer'],
        label: ({ color, city }) => `Délivrer un médicament contre la maladie ${bleue(color)} ${à(city)}`,
      },
    },
  },
  'advance-team': {
    name: 'Équipe avancée',
    description: () =>
      'La prochaine éclosion est ignorée, si elle survient avant le prochain tour du joueur actif.',
    label: ({ type }) => `Jouer ${type}`,
    effects: {
      'outbreak-stopped': ({ color, city }, { name }) =>
        `La carte ${name('advance-team')} empêche l’éclosion de la maladie ${bleue(color)} ${à(city)}.`,
    },
  },
  'emergency-conference': {
    name: 'Conférence d’urgence',
    aliases: ['conférence'],
    description: () => 'Les autres pions de votre choix rejoignent la ville d’un joueur.',
    label: ({ type, player, pawns }) =>
      `Jouer ${type}\u00a0: ${le(player)} fait venir ${list(pawns.map(le))}`,
    refusals: {
      'wrong-conference-pawns': (_, { name }) =>
        `La carte ${name('emergency-conference')} doit désigner au moins un pion, et chacun une seule fois`,
    },
    parts: {
      pawns: 'Quel pion vient\u00a0?',
    },
    options: {
      noMorePawns: 'Pas d’autre pion',
    },
  },
  'emergency-response': {
    name: 'Intervention d’urgence',
    description: () =>
      'Juste après une épidémie, un pion va dans la ville touchée, et son joueur y traite sans action.',
    label: ({ type, pawn, color, dish }) =>
      `Jouer ${type}\u00a0: envoyer ${le(pawn)}${color ? ` traiter la maladie ${bleue(color)}` : ''}${sampling(dish)}`,
  },
  'infection-rumor': {
    name: 'Rumeur d’infection',
    aliases: ['rumeur'],
    description: () =>
      'Juste avant l’étape de propagation, regardez ses cartes et défaussez-en une sans effet. L’étape compte une carte de moins.',
    label: ({ type }) => `Jouer ${type}`,
    actions: {
      'dismiss-rumor': {
        name: 'Démentir une rumeur',
        aliases: ['démentir'],
        label: ({ card }) => `Écarter sans effet la carte Propagation ${card}`,
      },
    },
    effects: {
      'rumor-shown': ({ cards }, { name }) =>
        `La carte ${name('infection-rumor')} révèle, de haut en bas\u00a0: ${list(cards)}.`,
      'rumor-dismissed': ({ player, card }) =>
        `${Le(player)} défausse sans effet la carte Propagation ${card}.`,
    },
    decisions: {
      rumor: ({ player, cards }) =>
        `${Le(player)} doit défausser sans effet une carte Propagation\u00a0: ${choiceIn('fr', cards)}.`,
    },
    refusals: {
      'not-before-infection': (_, { name }) =>
        `La carte ${name('infection-rumor')} ne se joue que juste avant une étape de propagation qui aura lieu`,
      'no-rumor-cards': (_, { name }) =>
        `Le paquet Propagation est vide\u00a0: la carte ${name('infection-rumor')} n’aurait rien à révéler`,
      'must-dismiss-rumor': ({ player }) =>
        `${Le(player)} doit d’abord écarter une des cartes Propagation révélées`,
      'no-rumor-open': () => 'Aucune rumeur n’attend d’être démentie',
      'card-not-rumored': ({ card }) => `${card} n’est pas parmi les cartes Propagation révélées`,
    },
  },
  'local-initiative': {
    name: 'Initiative locale',
    description: () => 'Mettez en quarantaine n’importe quelle ville sans marqueur.',
    label: ({ type, city, from }) => `Jouer ${type}\u00a0: ${quarantine(city, from)}`,
    parts: {
      'local-initiative.from': 'Quel marqueur déplacer\u00a0?',
    },
  },
  'resource-planning': {
    name: 'Planification des ressources',
    aliases: ['planification'],
    description: () => 'Regardez les 4 cartes Joueur du dessus et replacez-les dans l’ordre de votre choix.',
    label: ({ type }) => `Jouer ${type}`,
    actions: {
      'arrange-player-cards': {
        name: 'Ordonner les cartes Joueur',
        label: ({ order }) => `Replacer les cartes Joueur, de haut en bas\u00a0: ${list(order)}`,
      },
    },
    effects: {
      'player-cards-shown': ({ cards }, { name }) =>
        `La carte ${name('resource-planning')} révèle, de haut en bas\u00a0: ${list(cards)}.`,
      'player-cards-arranged': ({ player, order }) =>
        `${Le(player)} replace les cartes Joueur, de haut en bas\u00a0: ${list(order)}.`,
    },
    decisions: {
      'resource-planning': ({ player, cards }) =>
        `${Le(player)} doit ordonner ces cartes Joueur\u00a0: ${list(cards)}.`,
    },
    refusals: {
      'must-arrange-player-cards': ({ player }) =>
        `${Le(player)} doit d’abord ordonner les cartes Joueur révélées`,
      'no-planning-open': () => 'Aucune carte Joueur n’attend d’être ordonnée',
      'wrong-player-cards': ({ cards }) =>
        `L’ordre doit contenir exactement ces cartes Joueur\u00a0: ${list(cards)}`,
    },
    table: {
      knownCards: 'Cartes connues, de haut en bas',
    },
  },
  'sample-delivery': {
    name: 'Livraison d’échantillons',
    aliases: ['livraison'],
    description: () => 'Un joueur donne une carte Ville à un autre, où qu’ils soient.',
    label: ({ type, card, taker }) => `Jouer ${type}\u00a0: donner ${laCarte(card)} ${au(taker)}`,
    refusals: {
      'no-giver': ({ card }) => `On ne voit ${laCarte(card)} chez aucun autre joueur`,
    },
  },
};
