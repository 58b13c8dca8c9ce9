import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, FOUR_BLACK, MUTATION, THREE_BLACK, type Scene } from '../../examples/scenes.js';
import {
  cure,
  CURE_BLACK,
  cureWithSamples,
  drive,
  HOSPITAL,
  play,
  refuse,
  see,
  takeSample,
  treat,
  treatRemotely,
  vaccinate,
} from '../../examples/steps.js';

const OTHERS = { blue: 'eradicated', yellow: 'eradicated', red: 'eradicated' } as const;
const THREE_CURES: Partial<Scene> = { ...MUTATION, diseases: OTHERS };
const FOUR_CURES: Partial<Scene> = { ...MUTATION, diseases: { ...OTHERS, black: 'eradicated' } };
const WON = see({ outcome: { result: 'won' } });

export const MUTATION_CURE = {
  'mutation.cure': {
    title: 'Curing purple',
    text: 'The purple cure takes {cureCards, number} city cards of any colors, and at least one must name a city that has purple now. The Scientist’s {scientist, number} must include such a card too, and so must the Field Operative’s {withSamples, number}, beside 3 purple samples.',
    keywords: 'which cards, how to cure the mutation',
    values: ({ cureCards }) => ({ scientist: cureCards - 1, withSamples: cureCards - 2 }),
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['cure.station'],
    examples: [
      {
        title: 'Five cards of mixed colors cure it, if one names a purple city',
        position: {
          ...brink({ role: 'medic', hand: [...FOUR_BLACK, 'paris', 'lima'] }),
          ...MUTATION,
          cubes: { lima: { purple: 1 } },
        },
        steps: [
          refuse(cure('purple', [...FOUR_BLACK, 'paris']), 'no-infected-city', 'mutation.cure'),
          refuse(cure('purple', [...THREE_BLACK, 'lima']), 'wrong-card-count', 'mutation.cure'),
          play(cure('purple', [...THREE_BLACK, 'paris', 'lima'])),
          see({ diseases: { purple: 'cured' }, players: { 0: { hand: ['moscow'] } } }),
        ],
      },
      {
        title: 'The Scientist needs four',
        position: {
          ...brink({ hand: [...FOUR_BLACK, 'lima'] }),
          ...MUTATION,
          cubes: { lima: { purple: 1 } },
        },
        steps: [
          refuse(cure('purple', FOUR_BLACK), 'no-infected-city', 'mutation.cure'),
          play(cure('purple', [...THREE_BLACK, 'lima'])),
        ],
      },
      {
        title: 'The Field Operative needs three, and samples do not stand for the purple city',
        position: {
          ...brink({ role: 'field-operative', hand: [...THREE_BLACK, 'lima'], samples: { purple: 3 } }),
          ...MUTATION,
          cubes: { lima: { purple: 1 } },
        },
        steps: [
          refuse(cureWithSamples('purple', THREE_BLACK), 'no-infected-city', 'mutation.cure'),
          play(cureWithSamples('purple', ['algiers', 'delhi', 'lima'])),
          see({ supply: { purple: 11 } }),
        ],
      },
    ],
  },
  'mutation.win': {
    title: 'Winning the Mutation challenge',
    text: 'The team wins at the instant that every other disease is cured and purple is either cured or off the board. That is checked after every cure and every removal, even if purple has never appeared.',
    keywords: 'need to cure purple, all five cures, goal',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['ending.win', 'mutation.win.removals'],
    examples: [
      {
        title: 'Four cures win if purple has never appeared',
        position: { ...brink({ hand: FOUR_BLACK }), ...THREE_CURES },
        steps: [play(CURE_BLACK, { type: 'game-ended', outcome: { result: 'won' }, rule: 'mutation.win' })],
      },
      {
        title:
          'With purple on the board, the fourth cure is completed as any other, and the last purple cube wins',
        position: { ...brink({ hand: FOUR_BLACK }), ...THREE_CURES, cubes: { atlanta: { purple: 1 } } },
        steps: [
          play(CURE_BLACK),
          see({ diseases: { black: 'eradicated' }, outcome: null }),
          play(treat('purple')),
          WON,
        ],
      },
      {
        title: 'The fifth cure wins with purple still on the board',
        position: { ...brink({ hand: FOUR_BLACK }), ...FOUR_CURES, cubes: { delhi: { purple: 3 } } },
        steps: [play(cure('purple', FOUR_BLACK)), WON],
      },
      {
        title: 'Four cures that include purple do not win',
        position: {
          ...brink({ hand: [...FOUR_BLACK, 'rapid-vaccine-deployment'] }),
          ...THREE_CURES,
          cubes: { delhi: { purple: 1 } },
        },
        steps: [
          play(cure('purple', FOUR_BLACK)),
          play(vaccinate('purple', 'delhi')),
          see({ diseases: { purple: 'eradicated' }, outcome: null }),
        ],
      },
      {
        title: 'Mobile Hospital can take the winning cube',
        position: { ...brink({ hand: ['mobile-hospital'] }), ...FOUR_CURES, cubes: { miami: { purple: 1 } } },
        steps: [play(HOSPITAL), play(drive('miami')), WON],
      },
    ],
  },
  'mutation.win.removals': {
    title: 'Removals that win',
    text: 'Taking a sample is a removal. The cubes of one event leave together, so all of them are gone when the game is won.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'The last purple cube wins as a sample',
        position: { ...brink({ role: 'field-operative' }), ...FOUR_CURES, cubes: { atlanta: { purple: 1 } } },
        steps: [
          play(takeSample('purple')),
          see({ players: { 0: { samples: { purple: 1 } } }, supply: { purple: 11 } }),
          WON,
        ],
      },
      {
        title: 'Remote Treatment takes its second cube too',
        position: {
          ...brink({ hand: ['remote-treatment'] }),
          ...MUTATION,
          diseases: { ...OTHERS, black: 'cured' },
          cubes: { algiers: { purple: 1 }, tehran: { black: 2 } },
        },
        steps: [
          play(treatRemotely(['algiers', 'purple'], ['tehran', 'black'])),
          see({ cubes: { tehran: { black: 1 } } }),
          WON,
        ],
      },
    ],
  },
} satisfies Entries;
