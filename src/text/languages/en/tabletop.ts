import type { EntryPhrases, FieldNames, Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { counted, the } from './grammar.js';
import { fromEngine } from './refusals.js';

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Which card did ${the(player)} get?` : 'Which player card came up?',
  'top-infection-card': () => 'Which infection card came from the top of the deck?',
  'bottom-infection-card': () => 'Which infection card came from the bottom of the deck?',
  strain: () => 'These colors tie for the most cubes. Pick one at random: which is the virulent strain?',
};

// prettier-ignore
export const impossible: Impossibilities = /* @__PURE__ */ fromEngine([
  'not-in-deck', 'left-over', 'in-hand', 'in-player-discard', 'in-infection-discard', 'out-of-game',
  'already-drawn', 'still-in-deck',
  'not-on-top', 'not-at-bottom', 'not-in-this-pile', 'none-left', 'not-dealt',
]);

export const entries: EntryPhrases = {
  setup: 'Setup',
  'starting-hand': 'Starting hand',
  draw: 'Draw',
  infect: 'Infect Cities',
  look: (role) => `The ${role}’s look`,
  cubes: (count) => counted(count, 'cube'),
  correction: 'Correction',
  unchanged: 'nothing changed',
  becomes: (from, to) => `${from} → ${to}`,
  changes: (changes) => changes.join('; '),
  yes: 'yes',
  no: 'no',
  pile: (depth) => `Pile ${depth} from the top`,
  layer: (depth) => `Layer ${depth} from the top`,
  onTop: 'On top of the deck',
  shuffled: 'The infection deck was shuffled',
  infected: 'Infected',
  bottom: 'From the bottom',
  forecast: 'Next infection cards',
  setAside: 'Set aside',
  returned: 'Back to the discard',
  rateSteps: 'Extra spaces on the infection rate track',
  playerCards: 'Player cards drawn',
  nextPlayerCards: 'Next player cards',
  other: 'another card',
  usual: 'as marked',
  cardsPerDraw: 'Cards in each draw',
  inTurn: (turn, entry) => `“${entry}” in turn ${turn}`,
  numbered: (index, entry) => `Entry ${index}, “${entry}”,`,
  conflict: (entry, why) => `${entry} does not fit. ${why}.`,
  incomplete: 'It lacks a card',
  overtaken: (part) => `This is no longer as it was when it was corrected: ${part}`,
  closed: 'By then the game is over, or a card still awaits its choice',
  contradiction: (part) => `This would contradict the rest of the table: ${part}`,
  miscounted: 'The piles of the player deck would not match the cards that are left',
};

export const fields: FieldNames = {
  actionsLeft: 'Actions left',
  player: 'Whose turn',
  number: 'Turn',
  phase: 'Step of the turn',
  action: 'Actions',
  intensify: 'Intensify',
  infected: 'Infection cards revealed',
  role: 'Role',
  city: 'Pawn',
  players: 'Players',
  cubes: 'Cubes',
  diseases: 'Disease',
  stations: 'Research station',
  size: 'Cards',
  crises: 'Crises',
  events: 'Events',
  difficulty: 'Difficulty',
  variant: 'Variant',
  outcome: 'Game over',
  bonus: 'Bonus cards',
  doses: 'Doses of vaccine',
  factories: 'Doses in the factory',
  quarantines: 'Quarantine marker',
  markers: 'Quarantine markers in the game',
  delayed: 'Waiting for an outbreak',
};
