import type { Entries } from '../../entry.js';
import { BASE_ONLY, drawing, FOUR_BLACK, HOT_ZONE_ONLY, hotZone, team } from '../../examples/scenes.js';
import { CURE_BLACK, go, play, see } from '../../examples/steps.js';

export const ERADICATION = {
  'eradication.moment': {
    title: 'Eradication',
    text: 'A disease is eradicated at the moment that it is both cured and off the board, whichever comes first, and it stays so.',
    keywords:
      'flip the vial, cure marker, last cube removed, no cubes left, gone for good, got rid of all before the cure',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['eradication.none'],
    examples: [
      {
        title: 'Clearing the board eradicates nothing until the cure',
        position: { players: team({ hand: FOUR_BLACK }), cubes: { atlanta: { black: 1 } } },
        steps: [
          play({ type: 'treat', color: 'black' }),
          see({ supply: { black: 24 }, diseases: { black: 'active' } }),
          play(CURE_BLACK, { type: 'disease-eradicated', color: 'black', rule: 'eradication.moment' }),
        ],
      },
      {
        title: 'A cure eradicates nothing until the last cube goes',
        position: { players: team({ hand: FOUR_BLACK }), cubes: { atlanta: { black: 1 } } },
        steps: [
          play(CURE_BLACK),
          see({ diseases: { black: 'cured' } }),
          play({ type: 'treat', color: 'black' }),
          see({ diseases: { black: 'eradicated' } }),
        ],
      },
    ],
  },
  'eradication.no-cubes': {
    title: 'An eradicated disease never returns',
    text: 'No cube of an eradicated color is placed again. Its infection cards are still drawn and discarded, and an epidemic in one of its cities still runs Increase and Intensify.',
    keywords: 'come back, draw a card of an eradicated color',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'An epidemic in an eradicated color does all but place cubes',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          diseases: { red: 'eradicated' },
          bottomInfections: ['osaka'],
        },
        steps: [
          go({
            type: 'cube-prevented',
            city: 'osaka',
            color: 'red',
            by: 'eradicated',
            player: null,
            rule: 'eradication.no-cubes',
          }),
          go({ type: 'intensified', count: 1 }),
          go({ type: 'cube-prevented', city: 'osaka', by: 'eradicated' }),
          see({
            epidemics: 1,
            supply: { red: 24 },
            infectionDiscard: ['osaka'],
            diseases: { red: 'eradicated' },
          }),
        ],
      },
    ],
  },
  'eradication.none': {
    title: 'Hot Zone has no eradication',
    text: 'In Hot Zone a cured disease is still placed, even after its last cube has left the board.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'A cured disease with no cubes comes back',
        position: {
          ...hotZone(),
          turn: { actionsLeft: 1 },
          diseases: { blue: 'cured' },
          cubes: { atlanta: { blue: 1 } },
          nextPlayerCards: ['denver', 'miami'],
          nextInfections: ['boston'],
        },
        steps: [
          play({ type: 'treat', color: 'blue' }),
          see({ supply: { blue: 16 }, diseases: { blue: 'cured' } }),
          go(),
          go(),
          see({ cubes: { boston: { blue: 1 } } }),
        ],
      },
    ],
  },
} satisfies Entries;
