import { capital } from '../../intl.js';
import type { Events } from '../../source.js';
import { bleu, build, counted, cubesFrom, de, laCarte, le, Le, list, à } from './grammar.js';

export const events: Events = {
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
};
