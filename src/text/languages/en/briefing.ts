import type { BriefingPhrases } from '../../phrasebook/phrasebook.js';
import { counted, playerCards } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor, cardsPerDraw }) =>
    `The players win together by curing every disease. They lose at outbreak number ${losingOutbreak}, when a cube is needed and all ${cubesPerColor} of its color are gone, or when ${playerCards(cardsPerDraw)} cannot be drawn.`,
  turn: ({ actionsPerTurn, handLimit, cardsPerDraw }) =>
    `In a turn a player takes up to ${counted(actionsPerTurn, 'action')}, draws ${playerCards(cardsPerDraw)}, and infects cities: as many infection cards as the infection rate are revealed, and each city gains a cube of its color. The hand limit is ${handLimit}.`,
  epidemic: ({ infectionRates }, count) =>
    `The player deck holds ${counted(count, 'epidemic')}, spread through it. Each moves the infection rate along its track (${infectionRates.join(', ')}), fills the city of the bottom infection card to 3 cubes, with an outbreak if it had any, and shuffles the infection discard onto the top of its deck.`,
  outbreak: () =>
    'A city that would gain a fourth cube of a color breaks out: each linked city gains a cube of that color, and may break out in turn. A city breaks out at most once for each card.',
  cured: ({ eradication }) =>
    eradication
      ? 'A cured disease still spreads, until its last cube leaves the board and it is eradicated.'
      : 'A cured disease still spreads.',
  moves: 'Moves, each with its notation:',
  players: 'Players:',
  events: ({ eventsBetweenInfections }) =>
    `Events cost no action. Their holder plays them on any turn, but not while ${eventsBetweenInfections ? 'a card' : 'a card or an Infect Cities step'} is being resolved:`,
  crises: 'Crises may be in the player deck, and are resolved when drawn:',
  otherCards: 'Cards that the challenges bring:',
  map: 'Cities and their links:',
  otherRoles: 'Roles that a player can change to:',
  pickedEvents: (count) => `Only ${count} of these are in the game, and nobody knows which.`,
};
