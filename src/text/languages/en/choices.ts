import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Partial<Phrasebook['parts']> = {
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
  from: 'From where?',
  'build-station.from': 'Which research station moves?',
  'government-grant.from': 'Which research station moves?',
  card: 'Which card?',
  cards: 'Which card goes into the cure?',
  order: 'Which card is drawn next?',
  cubes: 'Which cube?',
};

export const options: Partial<OptionPhrases> = {
  withSamples: 'With 3 samples',
  withoutSamples: 'With cards alone',
  newStation: 'From the supply',
  noMoreCards: 'No more cards',
  none: 'None',
  enough: 'No more cubes',
};
