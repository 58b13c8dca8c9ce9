import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Phrasebook['parts'] = {
  type: 'What will you do?',
  pawn: 'Whose pawn?',
  giver: 'Who gives the card?',
  taker: 'Who gets the card?',
  player: 'Which player?',
  color: 'Which disease?',
  role: 'Which role?',
  samples: 'Use samples?',
  to: 'Where to?',
  city: 'Which city?',
  from: 'Which research station moves?',
  card: 'Which card?',
  cards: 'Which card goes into the cure?',
  order: 'Which card is drawn next?',
  cubes: 'Which cube?',
};

export const options: OptionPhrases = {
  withSamples: 'With 3 samples',
  withoutSamples: 'With cards alone',
  newStation: 'None: build a new one',
  enough: 'No more cubes',
};
