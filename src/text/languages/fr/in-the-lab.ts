import type { Entries } from '../../phrasebook/source.js';
import { au, bleue, counted, de, laCarte, le, Le, à } from './grammar.js';

export const inTheLab: Entries = {
  'field-director': {
    name: 'Directeur de terrain',
    aliases: ['Directrice de terrain'],
    description: () =>
      'Peut traiter dans une ville voisine et, une fois pendant son tour, sans action, déplace en voiture un coéquipier qui se trouve dans sa ville ou une ville voisine.',
    actions: {
      'field-drive': {
        name: 'Trajet guidé',
        aliases: ['guider'],
        label: ({ pawn, to }) => `Guider ${le(pawn)} ${à(to)}`,
      },
    },
    refusals: {
      'not-nearby': ({ player }, { name }) =>
        `${Le(player)} n’est ni dans la même ville que ${le(name('field-director'))} ni dans une ville voisine`,
    },
  },
  'local-liaison': {
    name: 'Agent de liaison',
    description: () =>
      'Une fois par tour, pour une action, donne à distance une carte Ville à un coéquipier, si la carte et les villes des deux pions sont de la même couleur.',
    actions: {
      'send-card': {
        name: 'Expédier une carte',
        aliases: ['expédier'],
        label: ({ card, taker }) => `Expédier ${laCarte(card)} ${au(taker)}`,
      },
    },
  },
  pilot: {
    name: 'Pilote',
    description: () =>
      'Ne peut ni prendre la voiture ou les vols habituels, ni construire\u00a0; pour une action, franchit jusqu’à 3 liaisons et peut emmener un pion.',
    actions: {
      'pilot-flight': {
        name: 'Vol piloté',
        aliases: ['piloter'],
        label: ({ to, passenger }) =>
          `Piloter l’avion pour aller ${à(to)}${passenger ? ` avec ${le(passenger)}` : ''}`,
      },
    },
    refusals: {
      'not-for-pilot': ({ action }, { name }) =>
        `«\u00a0${action}\u00a0» n’est pas permis ${au(name('pilot'))}`,
      'too-far': ({ city, count }) => `${city} est à plus de ${counted(count, 'liaison')}`,
    },
    parts: {
      passenger: 'Qui emmener\u00a0?',
    },
    options: {
      noPassenger: 'Personne',
    },
  },
  virologist: {
    name: 'Virologue',
    description: () =>
      'Dans un remède, 2 cartes Ville d’une autre couleur, la même pour les deux, remplacent une carte\u00a0; pour une action, défausse une carte Ville pour retirer un cube de sa couleur de n’importe quelle ville.',
    actions: {
      suppress: {
        name: 'Enrayer',
        label: ({ card, city }) => `Défausser ${laCarte(card)} pour retirer un cube ${de(city)}`,
      },
    },
  },
  'improved-sanitation': {
    name: 'Hygiène renforcée',
    description: () => 'Jusqu’au prochain tour du joueur actif, chaque traitement retire un cube de plus.',
    label: ({ type }) => `Jouer ${type}`,
    effects: {
      'event-ended': ({ card, stored }) => `La carte ${card} expire${stored ? ' et quitte le jeu' : ''}.`,
    },
  },
  'infection-zone-ban': {
    name: 'Zone interdite',
    description: () =>
      'Jusqu’au prochain tour du joueur actif, une éclosion n’en déclenche aucune autre\u00a0: les villes voisines s’arrêtent à 3 cubes.',
    label: ({ type }) => `Jouer ${type}`,
  },
  'sequencing-breakthrough': {
    name: 'Percée du séquençage',
    aliases: ['percée'],
    description: () => 'Le prochain remède demande une carte de moins.',
    label: ({ type }) => `Jouer ${type}`,
  },
  'highly-contagious': {
    name: 'Très contagieuse',
    description: () =>
      'Désormais, la première éclosion de la souche dans une chaîne envoie 2 cubes à chaque ville voisine.',
  },
  'resistant-to-treatment': {
    name: 'Résistance au traitement',
    description: () => 'Tant que la souche est sans remède, la traiter coûte 2 actions.',
    refusals: {
      'too-few-actions': ({ color, count }) =>
        `Traiter la maladie ${bleue(color)} coûte ${counted(count, 'action')}`,
    },
  },
  'worldwide-panic': {
    name: 'Panique mondiale',
    description: ({ cureCards }) =>
      `Une Mutation plus dure\u00a0: le violet a 24 cubes, commence sur le plateau, et une carte Mutation en place 2. Son remède demande ${counted(cureCards, 'carte')} de n’importe quelles couleurs, dont deux de villes qui ont du violet. Pour gagner, il faut ce remède, ou aucun cube violet sur le plateau.`,
  },
};
