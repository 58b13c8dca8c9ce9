import type { Entries } from '../../entry.js';
import { FINISHED_RED, pour, testLine, tied, withLab } from '../../examples/lab.js';
import {
  drawing,
  infecting,
  inTheLab,
  LAB_ONLY,
  THREE_BLACK,
  THREE_RED,
  virulent,
  type Scene,
} from '../../examples/scenes.js';
import { cure, go, play, refuse, restsAt, see } from '../../examples/steps.js';

const OUT_OF_CARDS: Partial<Scene> = {
  ...drawing(),
  challenges: ['lab'],
  playerDeckSize: 0,
  diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated' },
};

export const LAB_CURE = {
  'lab.cure': {
    title: 'Curing in the lab',
    text: 'A cure needs a line that is tied to the disease, tested and full. At any research station, for an action, the player then spends {cards, plural, one {# city card} other {# city cards}} of its color. For purple they may be of any colors, and none need name a city with purple.',
    keywords: 'how to cure in the lab challenge, how many cards',
    values: ({ cureCards }) => ({ cards: Math.max(0, cureCards - 2) }),
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['lab.cure.cost', 'lab.cure.after'],
    examples: [
      {
        title: 'The line must be tied, tested and full',
        position: {
          ...inTheLab({ role: 'medic', hand: [...THREE_RED, 'osaka', ...THREE_BLACK] }),
          ...withLab(tied('red', 'red', { red: 3 }, 'tokyo'), { centrifuge: { red: 1 } }),
        },
        steps: [
          refuse(cure('black', THREE_BLACK), 'no-line-for-disease', 'lab.cure'),
          refuse(cure('red', THREE_RED), 'line-untested', 'lab.cure'),
          play(testLine('upper', 'osaka')),
          refuse(cure('red', THREE_RED), 'line-not-full', 'lab.cure'),
          play(pour('centrifuge', 'upper')),
          play(cure('red', THREE_RED), { type: 'cure-discovered', color: 'red' }),
        ],
      },
      {
        title: 'Any three cards cure purple, even under Worldwide Panic',
        position: {
          ...inTheLab({ role: 'medic', hand: THREE_BLACK }),
          ...withLab(tied('any-red', 'purple', { blue: 1, black: 1, red: 4, purple: 2 }, 'lima', 'tokyo')),
          challenges: ['worldwide-panic', 'lab'],
          cubes: { lima: { purple: 1 } },
        },
        steps: [play(cure('purple', THREE_BLACK)), see({ diseases: { purple: 'cured' } })],
      },
    ],
  },
  'lab.cure.cost': {
    title: 'What changes the cost of a cure in the lab',
    text: 'Whatever changes the cost of a cure now changes the last {cards, plural, one {# card} other {# cards}}: the Scientist pays one fewer, Complex Molecular Structure adds one, and Sequencing Breakthrough takes one off. That the Virologist’s pairs work here, but not in Characterize or Test, is a ruling.',
    values: ({ cureCards }) => ({ cards: Math.max(0, cureCards - 2) }),
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.cure', 'role.virologist.cure'],
    examples: [
      {
        title: 'The Scientist pays two cards',
        position: { ...inTheLab({ hand: THREE_RED }), ...withLab(FINISHED_RED) },
        steps: [
          refuse(cure('red', THREE_RED), 'wrong-card-count', 'lab.cure.cost'),
          play(cure('red', ['beijing', 'manila'])),
        ],
      },
      {
        title: 'Complex Molecular Structure asks for four, and the Virologist pays one with a pair',
        position: {
          ...inTheLab({ role: 'virologist', hand: [...THREE_RED, 'lima', 'miami'] }),
          ...virulent('red', 'complex-molecular-structure'),
          ...withLab(FINISHED_RED),
          challenges: ['virulent-strain', 'lab'],
        },
        steps: [
          refuse(cure('red', THREE_RED), 'wrong-card-count', 'lab.cure.cost'),
          play(cure('red', ['beijing', 'lima', 'manila', 'miami', 'sydney'])),
        ],
      },
    ],
  },
  'lab.cure.after': {
    title: 'The line after a cure',
    text: 'The line’s sequence card and city cards are discarded, its cubes go to the supply, and a new sequence card is drawn for it, at no cost and with no choice. That a cure that wins skips all this is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.cure', 'lab.sequence'],
    examples: [
      {
        title: 'The line is emptied, and opens again',
        position: {
          ...inTheLab({ hand: ['beijing', 'manila'] }),
          ...withLab(FINISHED_RED),
          nextSequenceCards: ['blue'],
        },
        steps: [
          play(cure('red', ['beijing', 'manila'])),
          see({
            lab: { lines: { upper: { card: 'blue', color: null, cards: [] } }, discard: ['red'] },
            supply: { red: 24 },
          }),
          restsAt('action'),
        ],
      },
      {
        title: 'The last cure leaves the line as it is',
        position: {
          ...inTheLab({ hand: ['beijing', 'manila'] }),
          ...withLab(FINISHED_RED),
          diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated' },
        },
        steps: [
          play(cure('red', ['beijing', 'manila'])),
          see({ outcome: { result: 'won' }, lab: { lines: { upper: { card: 'red', tested: true } } } }),
        ],
      },
    ],
  },
  'lab.win': {
    title: 'A disease that never appeared',
    text: 'If the team would lose for want of player cards, and no uncured disease has ever had a cube in a city, it wins instead.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['ending.player-deck'],
    examples: [
      {
        title: 'Red never appeared, so the empty deck wins',
        position: { ...inTheLab(), ...OUT_OF_CARDS, lab: { neverPlaced: ['red'] } },
        steps: [go({ type: 'game-ended', rule: 'lab.win' }), see({ outcome: { result: 'won' } })],
      },
      {
        title: 'Red has been on the board, so it loses',
        position: { ...inTheLab(), ...OUT_OF_CARDS, lab: { neverPlaced: [] } },
        steps: [go(), see({ outcome: { result: 'lost', reason: 'player-deck' } })],
      },
      {
        title: 'A disease’s first cube counts for good',
        position: {
          ...inTheLab(),
          ...infecting('osaka'),
          challenges: ['lab'],
          lab: { neverPlaced: ['black', 'red'] },
        },
        steps: [go(), see({ lab: { neverPlaced: ['black'] } })],
      },
    ],
  },
} satisfies Entries;
