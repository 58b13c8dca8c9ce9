import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { bleu, bleus, counted, du, laCarte, le, Le, list, à } from './grammar.js';

export const roles: Entries = {
  archivist: {
    name: 'Archiviste',
    description: ({ handLimit }) =>
      `Peut garder ${handLimit + 1} cartes et, une fois par tour, pour une action, reprend la carte de sa ville dans la défausse Joueur.`,
    actions: {
      'recover-card': {
        name: 'Récupérer une carte',
        aliases: ['récupérer'],
        label: (_, { here }) => `Récupérer ${laCarte(here)} dans la défausse Joueur`,
      },
    },
  },
  'containment-specialist': {
    name: 'Spécialiste du confinement',
    description: () =>
      'En arrivant dans une ville, retire un cube de chaque couleur qui en compte 2 ou plus.',
  },
  'contingency-planner': {
    name: 'Planificateur d’urgence',
    aliases: ['Planificateur', 'Planificatrice d’urgence'],
    description: () =>
      'Pour une action, réserve hors de sa main un évènement de la défausse Joueur, qui quitte le jeu une fois joué.',
    actions: {
      'store-event': {
        name: 'Réserver un évènement',
        aliases: ['réserver'],
        label: ({ card }) => `Réserver ${laCarte(card)}`,
      },
    },
    effects: {
      'event-stored': ({ player, card }) => `${Le(player)} réserve ${laCarte(card)} pour plus tard.`,
    },
    refusals: {
      'event-already-stored': ({ card }) =>
        `${capital(laCarte(card))} est déjà réservée, et on ne peut en réserver qu’une`,
    },
  },
  dispatcher: {
    name: 'Répartiteur',
    aliases: ['Répartitrice'],
    description: ({ dispatcherFlies }) =>
      dispatcherFlies
        ? 'Pour une action, envoie n’importe quel pion en rejoindre un autre, ou déplace le pion d’un coéquipier comme le sien.'
        : 'Pour une action, envoie n’importe quel pion en rejoindre un autre, ou conduit le pion d’un coéquipier dans une ville voisine.',
    actions: {
      dispatch: {
        name: 'Dépêcher',
        label: ({ pawn, to }) => `Dépêcher ${le(pawn)} ${à(to)}`,
      },
    },
    refusals: {
      'dispatcher-drives-only': (_, { name }) =>
        `Dans ce jeu, ${le(name('dispatcher'))} déplace ses coéquipiers en voiture, pas en avion`,
      'no-pawn-there': ({ city }) => `Il n’y a aucun autre pion ${à(city)}`,
    },
  },
  epidemiologist: {
    name: 'Épidémiologiste',
    description: () =>
      'Une fois pendant son tour, sans dépenser d’action, prend n’importe quelle carte Ville à un coéquipier qui se trouve dans la même ville.',
    actions: {
      'collect-card': {
        name: 'Recueillir une carte',
        aliases: ['recueillir'],
        label: ({ card, giver }) => `Recueillir ${laCarte(card)} auprès ${du(giver)}`,
      },
    },
  },
  'field-operative': {
    name: 'Agent de terrain',
    aliases: ['Agente de terrain'],
    description: () =>
      'Une fois par tour, pour une action, garde un cube de sa ville comme échantillon\u00a0; pour un remède, 3 échantillons de la couleur de la maladie remplacent 2 cartes.',
    actions: {
      'take-sample': {
        name: 'Prélever un échantillon',
        aliases: ['prélever'],
        label: ({ color }, { here }) => `Prélever un échantillon ${bleu(color)} ${à(here)}`,
      },
      'return-sample': {
        name: 'Rendre un échantillon',
        aliases: ['rendre'],
        label: ({ color }) => `Rendre un échantillon ${bleu(color)} à la réserve`,
      },
    },
    effects: {
      'sample-taken': ({ player, color }) => `${Le(player)} garde le cube ${bleu(color)} comme échantillon.`,
      'samples-returned': ({ player, color, count }) =>
        `${Le(player)} rend ${counted(count, 'échantillon')} ${count === 1 ? bleu(color) : bleus(color)} à la réserve.`,
    },
    refusals: {
      'too-few-samples': ({ color, count }) =>
        `Il faut pour cela ${counted(count, 'échantillon')} ${count === 1 ? bleu(color) : bleus(color)}`,
      'inside-epidemic': ({ action }) => `«\u00a0${action}\u00a0» doit attendre la fin de l’épidémie`,
    },
  },
  generalist: {
    name: 'Généraliste',
    description: ({ actionsPerTurn }) => `Fait jusqu’à ${actionsPerTurn + 1} actions par tour.`,
  },
  medic: {
    name: 'Médecin',
    description: () =>
      'Traite d’un seul coup tous les cubes d’une couleur, et débarrasse sa ville, sans dépenser d’action, des maladies dont le remède est découvert.',
  },
  none: {
    name: 'Sans rôle',
    description: () => 'N’a aucun pouvoir.',
  },
  'operations-expert': {
    name: 'Expert aux opérations',
    aliases: ['Experte aux opérations'],
    description: () =>
      'Construit sans carte et peut, une fois par tour, défausser une carte Ville pour aller d’une station de recherche à n’importe quelle ville.',
    actions: {
      'operations-flight': {
        name: 'Vol de service',
        label: ({ to, card }) => `Défausser ${laCarte(card)} pour aller ${à(to)} en vol de service`,
      },
    },
    refusals: {
      'flight-used': (_, { name }) =>
        `${Le(name('operations-expert'))} a déjà pris son vol de service pendant ce tour`,
    },
  },
  'quarantine-specialist': {
    name: 'Spécialiste de la quarantaine',
    aliases: ['Spécialiste en mise en quarantaine'],
    description: () =>
      'Empêche tout nouveau cube et toute éclosion dans sa ville et dans les villes voisines.',
  },
  researcher: {
    name: 'Chercheuse',
    aliases: ['Chercheur'],
    description: ({ takeFromResearcher }) =>
      takeFromResearcher
        ? 'Peut donner n’importe quelle carte Ville à un coéquipier qui se trouve dans la même ville\u00a0; celui-ci peut aussi lui en prendre une pendant son propre tour.'
        : 'Pendant son tour, peut donner n’importe quelle carte Ville à un coéquipier qui se trouve dans la même ville.',
  },
  scientist: {
    name: 'Scientifique',
    description: ({ cureCards }) =>
      `Découvre un remède avec seulement ${counted(cureCards - 1, 'carte')} de sa couleur.`,
  },
  troubleshooter: {
    name: 'Médiatrice',
    aliases: ['Médiateur'],
    description: () =>
      'Commence son tour en regardant autant de cartes Propagation que la vitesse de propagation, et garde la carte d’un vol direct.',
    effects: {
      'card-shown': ({ player, card }) => `${Le(player)} montre ${laCarte(card)} et la garde.`,
      'infection-cards-seen': ({ player, cards }) =>
        `${Le(player)} regarde le dessus du paquet Propagation\u00a0: ${list(cards)}.`,
    },
  },
};
