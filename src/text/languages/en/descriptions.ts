import type { Descriptions } from '../../phrasebook.js';

export const descriptions: Descriptions = {
  'contingency-planner': () =>
    'For an action, stores one event from the player discard, outside the hand; once played, it leaves the game.',
  dispatcher: ({ dispatcherFlies }) =>
    dispatcherFlies
      ? 'For an action, sends any pawn to a city with another pawn, or moves a teammate’s pawn like their own.'
      : 'For an action, sends any pawn to a city with another pawn, or drives a teammate’s pawn to a linked city.',
  generalist: () => 'Takes up to 5 actions a turn.',
  medic: () =>
    'Treats all cubes of a color at once, and keeps their city free of cured diseases without an action.',
  'operations-expert': () =>
    'Builds without a card, and once a turn can spend any city card to fly from a research station to any city.',
  'quarantine-specialist': () => 'Prevents new cubes and outbreaks in their city and in every linked city.',
  researcher: ({ takeFromResearcher }) =>
    takeFromResearcher
      ? 'Can give any city card to a teammate in the same city, who can also take one on their own turn.'
      : 'On their own turn, can give any city card to a teammate in the same city.',
  scientist: ({ cureCards }) => `Discovers a cure with only ${cureCards - 1} cards of its color.`,

  airlift: () => 'Move any one pawn to any other city.',
  'borrowed-time': () => 'The current player gains 2 actions this turn.',
  forecast: () => 'Look at the top 6 infection cards and put them back in any order.',
  'government-grant': () => 'Build a research station in any city, without a card.',
  'one-quiet-night': () => 'Skip the next Infect Cities step.',
  'remote-treatment': () => 'Return any 2 cubes on the board to the supply.',
  'resilient-population': () => 'Remove one card in the infection discard from the game.',

  contamination: () =>
    'Each city linked to the current player’s gains a cube in the color of that player’s city.',
  'hot-spot': () => 'The city of the bottom infection card is infected with 3 cubes, as in an epidemic.',
  'limited-options': () => 'Until the next crisis, the hand limit is 5.',
  'logistics-failure': () => 'This turn has an extra Infect Cities step.',
  'planes-grounded': () => 'Until the next crisis, there are no direct or charter flights.',
  'unacceptable-losses': () =>
    'The bottom infection card is discarded, and 3 cubes of its color leave the supply for good.',

  'researcher-reaches-neighbors': () =>
    'On their own turn, the Researcher can also give any city card to a teammate in a linked city.',
  'medic-blocks-all-diseases': () => 'The Medic’s city is shielded against uncured diseases too.',
  'operations-flight-between-stations': () =>
    'The Operations Expert’s flight must end at a research station.',
  'one-outbreak-per-city-per-turn': () =>
    'A city that has had an outbreak is safe from that disease until the turn ends.',
  'last-infection-rate-loses': () => 'The sixth epidemic loses the game.',
  'one-cube-per-city-per-chain': () => 'A chain of outbreaks reaches each city at most once.',
};
