import { capital } from '../../intl.js';
import type { Roles } from '../../source.js';
import { counted, laCarte, le, Le, à } from './grammar.js';

export const roles: Roles = {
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
  generalist: {
    name: 'Généraliste',
    description: ({ actionsPerTurn }) => `Fait jusqu’à ${actionsPerTurn + 1} actions par tour.`,
  },
  medic: {
    name: 'Médecin',
    description: () =>
      'Traite d’un seul coup tous les cubes d’une couleur, et débarrasse sa ville, sans dépenser d’action, des maladies dont le remède est découvert.',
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
};
