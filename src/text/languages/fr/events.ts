import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import {
  au,
  bleu,
  bleus,
  build,
  counted,
  cubes,
  cubesFrom,
  de,
  du,
  laCarte,
  le,
  Le,
  list,
  à,
} from './grammar.js';

export const events: Entries = {
  airlift: {
    name: 'Pont aérien',
    description: () => 'Déplacez n’importe quel pion vers n’importe quelle autre ville.',
    label: ({ type, pawn, to }) => `Jouer ${type}\u00a0: envoyer ${le(pawn)} ${à(to)}`,
  },
  'borrowed-time': {
    name: 'Sursis',
    aliases: ['Temps emprunté'],
    description: () => 'Le joueur actif gagne 2 actions pour ce tour.',
    label: ({ type }) => `Jouer ${type}`,
    refusals: {
      'draw-has-passed': (_, { name }) =>
        `La carte ${name('borrowed-time')} se joue avant de piocher les cartes Joueur du tour`,
    },
  },
  'commercial-travel-ban': {
    name: 'Interdiction de voyager',
    description: () => 'La vitesse de propagation est de 1 jusqu’au prochain tour du joueur actif.',
    label: ({ type }) => `Jouer ${type}`,
    effects: {
      'travel-ban-ended': ({ stored }, { name }) =>
        `La carte ${name('commercial-travel-ban')} expire${stored ? ' et quitte le jeu' : ''}.`,
    },
  },
  forecast: {
    name: 'Prévision',
    aliases: ['Prévisions'],
    description: () =>
      'Regardez les 6 premières cartes Propagation et replacez-les dans l’ordre de votre choix.',
    label: ({ type }) => `Jouer ${type}`,
    actions: {
      'arrange-forecast': {
        name: 'Ordonner la Prévision',
        label: ({ order }) => `Replacer les cartes, de haut en bas\u00a0: ${list(order)}`,
      },
    },
    effects: {
      'forecast-shown': ({ cards }, { name }) =>
        `La carte ${name('forecast')} révèle, de haut en bas\u00a0: ${list(cards)}.`,
      'forecast-arranged': ({ player, order }) =>
        `${Le(player)} fixe le nouvel ordre, de haut en bas\u00a0: ${list(order)}.`,
    },
    refusals: {
      'must-arrange-forecast': ({ player }, { name }) =>
        `${Le(player)} doit d’abord ordonner ce que la carte ${name('forecast')} a révélé`,
      'no-forecast-open': (_, { name }) =>
        `Il n’y a rien à ordonner\u00a0: aucune carte ${name('forecast')} n’est en cours`,
      'infection-deck-empty': (_, { name }) =>
        `Le paquet Propagation est vide\u00a0: la carte ${name('forecast')} n’aurait rien à révéler`,
      'wrong-forecast-cards': ({ cards }) =>
        `L’ordre doit citer une fois chaque carte révélée\u00a0: ${list(cards)}`,
    },
  },
  'government-grant': {
    name: 'Subvention publique',
    aliases: ['Subvention', 'Subvention gouvernementale'],
    description: () => 'Construisez une station de recherche dans n’importe quelle ville, sans carte.',
    label: ({ type, city, from }) => `Jouer ${type}\u00a0: ${build(city, from)}`,
  },
  'mobile-hospital': {
    name: 'Hôpital mobile',
    description: () =>
      'Jusqu’à la fin du tour, le joueur actif retire un cube de chaque ville où il arrive en voiture.',
    label: ({ type }) => `Jouer ${type}`,
    actions: {
      'remove-cube': {
        name: 'Retirer un cube',
        aliases: ['retirer'],
        label: ({ color }, { here }) => `Retirer un cube ${bleu(color)} ${de(here)}`,
      },
    },
    refusals: {
      'must-choose-cube': ({ player }, { name }) =>
        `${Le(player)} doit d’abord choisir le cube que retire ${laCarte(name('mobile-hospital'))}`,
      'no-cube-choice': (_, { name }) =>
        `Il n’y a aucun cube à choisir pour ${laCarte(name('mobile-hospital'))}`,
    },
  },
  'new-assignment': {
    name: 'Nouvelle affectation',
    description: () => 'Un joueur change de rôle, pour en prendre un que personne n’a.',
    label: ({ type, player, role }) => `Jouer ${type}\u00a0: ${le(player)} devient ${role}`,
    effects: {
      'role-changed': ({ player, to }) => `${Le(player)} devient ${to}.`,
      'stored-event-discarded': ({ player, card }) => `${Le(player)} défausse sa carte réservée, ${card}.`,
    },
    refusals: {
      'role-taken': ({ role }) => `Le rôle ${role} est déjà pris`,
    },
  },
  'one-quiet-night': {
    name: 'Nuit tranquille',
    aliases: ['Par une nuit tranquille', 'Une nuit tranquille'],
    description: () => 'Sautez la prochaine étape de propagation.',
    label: ({ type }) => `Jouer ${type}`,
    effects: {
      'infection-skipped': () => 'La nuit est tranquille\u00a0: aucune ville n’est infectée.',
    },
    refusals: {
      'quiet-night-waiting': () => 'Une nuit tranquille est déjà en attente',
    },
  },
  'rapid-vaccine-deployment': {
    name: 'Vaccination rapide',
    description: () =>
      'Juste après la découverte d’un remède, retirez jusqu’à 5 cubes de sa couleur, dans une ville ou dans des villes dont chacune est reliée à une autre d’entre elles.',
    label: ({ type, cubes }) => `Jouer ${type}\u00a0: retirer ${cubesFrom(cubes)}`,
    refusals: {
      'no-cure-just-made': (_, { name }) =>
        `La carte ${name('rapid-vaccine-deployment')} ne se joue que juste après la découverte d’un remède`,
      'wrong-vaccine-count': ({ count }, { name }) =>
        `La carte ${name('rapid-vaccine-deployment')} doit viser de 1 à ${count} cubes`,
      'wrong-vaccine-color': ({ color }) =>
        `Il ne faut que des cubes ${bleus(color)}, la couleur du remède tout juste découvert`,
      'too-few-cubes': ({ city, color, count }) => `Il y a seulement ${cubes(count, color)} ${à(city)}`,
      'isolated-city': ({ city }) => `Aucune autre des villes choisies n’est reliée ${à(city)}`,
    },
  },
  're-examined-research': {
    name: 'Recherche réexaminée',
    description: () => 'Un joueur prend n’importe quelle carte Ville dans la défausse Joueur.',
    label: ({ type, player, card }) => `Jouer ${type}\u00a0: donner ${laCarte(card)} ${au(player)}`,
  },
  'remote-treatment': {
    name: 'Traitement à distance',
    description: () => 'Remettez dans la réserve 2 cubes du plateau, au choix.',
    label: ({ type, cubes }) => `Jouer ${type}\u00a0: retirer ${cubesFrom(cubes)}`,
    refusals: {
      'only-one-cube': ({ city, color }) => `Il n’y a qu’un cube ${bleu(color)} ${à(city)}`,
      'board-empty': () => 'Il n’y a aucun cube sur le plateau',
      'wrong-cube-count': ({ count }, { name }) =>
        `La carte ${name('remote-treatment')} doit viser exactement ${counted(count, 'cube')}`,
    },
  },
  'resilient-population': {
    name: 'Population résiliente',
    aliases: ['Population résistante'],
    description: () => 'Retirez du jeu une carte de la défausse Propagation.',
    label: ({ type, city }) => `Jouer ${type}\u00a0: retirer du jeu la carte Propagation ${de(city)}`,
    effects: {
      'infection-card-removed': ({ city }) => `La carte Propagation ${de(city)} quitte le jeu.`,
    },
    refusals: {
      'not-in-infection-discard': ({ city }) =>
        `${capital(laCarte(city))} n’est pas dans la défausse Propagation`,
    },
  },
  'special-orders': {
    name: 'Ordres spéciaux',
    description: () =>
      'Jusqu’à la fin du tour, le joueur actif peut déplacer le pion d’un coéquipier comme le sien.',
    label: ({ type, pawn }) => `Jouer ${type}\u00a0: diriger ${le(pawn)}`,
    effects: {
      'pawn-ordered': ({ player }, { current }) =>
        `${Le(current)} peut aussi déplacer ${le(player)} pendant ce tour.`,
    },
    refusals: {
      'own-pawn': ({ player }, { name }) =>
        `C’est le tour ${du(player)}\u00a0: la carte ${name('special-orders')} doit désigner un coéquipier`,
      'other-pawn-ordered': ({ player }, { name }) =>
        `La carte ${name('special-orders')} permet seulement de déplacer ${le(player)}`,
    },
  },
};
