import type { Entries } from '../../entry.js';
import {
  brink,
  BRINK_ONLY,
  drawing,
  FOUR_BLACK,
  full,
  infecting,
  SEVEN_CARDS,
  THREE_BLACK,
} from '../../examples/scenes.js';
import {
  cure,
  cureWithSamples,
  go,
  mustDiscard,
  play,
  refuse,
  restsAt,
  returnSample,
  see,
  takeSample,
} from '../../examples/steps.js';

const role = 'field-operative';

export const FIELD_OPERATIVE = {
  'role.field-operative.sample': {
    title: 'Field Operative: taking a sample',
    text: 'Once a turn, for an action, the Field Operative takes one cube in their city as a sample. A sample is neither on the board nor in the supply.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['role.field-operative.details'],
    examples: [
      {
        title: 'One cube a turn leaves the board, and the supply does not grow',
        position: { ...brink({ role }), cubes: { atlanta: { blue: 2 } } },
        steps: [
          refuse(takeSample('red'), 'no-cubes', 'role.field-operative.sample'),
          play(
            takeSample('blue'),
            { type: 'cubes-removed', count: 1, by: role },
            { type: 'sample-taken', player: 0, color: 'blue' },
          ),
          see({
            players: { 0: { samples: { blue: 1 } } },
            cubes: { atlanta: { blue: 1 } },
            supply: { blue: 22 },
            turn: { actionsLeft: 3 },
          }),
          refuse(takeSample('blue'), 'power-used', 'role.field-operative.sample'),
        ],
      },
      {
        title: 'No other role takes a sample',
        position: { ...brink({}, { role }), cubes: { atlanta: { blue: 2 } } },
        steps: [refuse(takeSample('blue'), 'role-required', 'role.field-operative.sample')],
      },
    ],
  },
  'role.field-operative.cure': {
    title: 'Field Operative: curing with samples',
    text: 'In the Field Operative’s cure, 3 samples of its color may stand for exactly 2 of the cards. They then go to the supply.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['cure.cards', 'role.field-operative.details'],
    examples: [
      {
        title: 'Three cards and three samples cure, and two samples do not',
        position: {
          ...brink({ role, hand: FOUR_BLACK, samples: { black: 2, red: 1 } }),
          cubes: { atlanta: { black: 2 } },
        },
        steps: [
          refuse(cureWithSamples('black', THREE_BLACK), 'too-few-samples', 'role.field-operative.cure'),
          play(takeSample('black')),
          refuse(cureWithSamples('black', FOUR_BLACK), 'wrong-card-count', 'role.field-operative.cure'),
          refuse(cure('black', THREE_BLACK), 'wrong-card-count', 'cure.cards'),
          play(cureWithSamples('black', THREE_BLACK), { type: 'samples-returned', color: 'black', count: 3 }),
          see({
            diseases: { black: 'cured' },
            players: { 0: { hand: ['moscow'], samples: { black: 0, red: 1 } } },
            supply: { black: 23 },
          }),
        ],
      },
      {
        title: 'Five cards still cure, and the samples are kept',
        position: brink({ role, hand: [...FOUR_BLACK, 'cairo'], samples: { black: 3 } }),
        steps: [
          play(cure('black', [...FOUR_BLACK, 'cairo'])),
          see({ players: { 0: { samples: { black: 3 } } } }),
        ],
      },
      {
        title: 'A teammate cannot use the samples',
        position: brink({ role: 'medic', hand: THREE_BLACK }, { role, samples: { black: 3 } }),
        steps: [refuse(cureWithSamples('black', THREE_BLACK), 'role-required', 'role.field-operative.cure')],
      },
    ],
  },
  'role.field-operative.return': {
    title: 'Field Operative: returning samples',
    text: 'On anyone’s turn, for no action, the Field Operative may return any number of samples to the supply.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['role.field-operative.details'],
    examples: [
      {
        title: 'A sample goes back on a teammate’s turn, just before the supply is needed',
        position: {
          ...brink({}, { role, samples: { red: 1 } }),
          ...infecting('lima', 'sydney'),
          cubes: {
            ...full('red', 'tokyo', 'osaka', 'seoul', 'taipei', 'manila', 'beijing', 'jakarta'),
            bangkok: { red: 2 },
          },
        },
        steps: [
          go(),
          see({ supply: { red: 0 } }),
          { refused: returnSample('red'), seat: 0, code: 'wrong-seat', rule: 'action.sender' },
          {
            action: returnSample('red'),
            seat: 1,
            effects: [{ type: 'samples-returned', player: 1, count: 1 }],
          },
          refuse(returnSample('red'), 'too-few-samples', 'role.field-operative.return'),
          go(),
          see({ cubes: { sydney: { red: 1 } }, outcome: null }),
        ],
      },
      {
        title: 'It costs no action',
        position: brink({ role, samples: { red: 2 } }),
        steps: [
          play(returnSample('red')),
          play(returnSample('red')),
          see({ supply: { red: 24 }, turn: { actionsLeft: 4 } }),
        ],
      },
      {
        title: 'Without a Field Operative there is nothing to return',
        position: brink(),
        steps: [refuse(returnSample('red'), 'role-required', 'role.field-operative.return')],
      },
    ],
  },
  'role.field-operative.details': {
    title: 'Field Operative: the fine points of samples',
    text: 'Samples can be returned wherever any event could be played, and so not inside an epidemic. They are off the board, so they delay neither eradication nor a win. A cured color still gives only one cube as a sample. A cure takes samples once at most.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.timing'],
    examples: [
      {
        title: 'A sample is returned between two epidemics, and not inside one',
        position: {
          ...brink({}, { role, samples: { red: 1 } }),
          ...drawing('epidemic', 'epidemic'),
          bottomInfections: ['lima', 'paris'],
        },
        steps: [
          go(),
          refuse(returnSample('red'), 'inside-epidemic', 'role.field-operative.details'),
          go(),
          play(returnSample('red')),
          restsAt('epidemic'),
        ],
      },
      {
        title: 'It is returned while a discard is due, and not while a Forecast is open',
        position: {
          ...brink({ hand: SEVEN_CARDS }, { role, hand: ['forecast'], samples: { red: 2 } }),
          ...drawing('essen', 'milan'),
        },
        steps: [
          go(),
          play(returnSample('red')),
          mustDiscard(0, 2),
          play({ type: 'forecast' }),
          refuse(returnSample('red'), 'must-arrange-forecast', 'event.forecast.order'),
        ],
      },
      {
        title: 'A cured color gives one cube',
        position: { ...brink({ role }), diseases: { blue: 'cured' }, cubes: full('blue', 'atlanta') },
        steps: [play(takeSample('blue')), see({ cubes: { atlanta: { blue: 2 } } })],
      },
      {
        title: 'Taking the last cube of a cured color eradicates it',
        position: { ...brink({ role }), diseases: { blue: 'cured' }, cubes: { atlanta: { blue: 1 } } },
        steps: [play(takeSample('blue')), see({ diseases: { blue: 'eradicated' }, supply: { blue: 23 } })],
      },
      {
        title: 'Six samples do not stand for four cards',
        position: brink({ role, hand: THREE_BLACK, samples: { black: 6 } }),
        steps: [
          refuse(cureWithSamples('black', ['algiers']), 'wrong-card-count', 'role.field-operative.cure'),
          play(cureWithSamples('black', THREE_BLACK)),
          see({ diseases: { black: 'eradicated' }, players: { 0: { samples: { black: 3 } } } }),
        ],
      },
    ],
  },
} satisfies Entries;
