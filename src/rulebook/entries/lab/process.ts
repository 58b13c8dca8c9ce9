import type { Entries } from '../../entry.js';
import { pour, tied, UNTIED_RED, withLab } from '../../examples/lab.js';
import { full, inTheLab, LAB_ONLY, virulent } from '../../examples/scenes.js';
import { cure, play, refuse, see } from '../../examples/steps.js';

export const LAB_PROCESS = {
  'lab.process': {
    title: 'Process',
    text: 'Process empties one dish. From a sample dish, all cubes of one chosen color go to the centrifuge, or one cube of each color goes to the separator. From either of those, every cube goes to the growth dish. From any of those three, the cubes that fit go to one tied line. Cubes that do not arrive go to the supply, and those already at the destination stay. That the dish must have a cube, of the chosen color if there is one, and that none need fit the line, are rulings.',
    keywords: 'move cubes in the lab, process a sample',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.growth', 'lab.spots'],
    examples: [
      {
        title: 'The centrifuge keeps all cubes of one color',
        position: { ...inTheLab(), ...withLab(UNTIED_RED, { 'sample-1': { blue: 2, red: 1 } }) },
        steps: [
          refuse(pour('sample-1', 'growth'), 'no-such-route', 'lab.process'),
          refuse(pour('sample-2', 'separator'), 'dish-empty', 'lab.process'),
          refuse(pour('sample-1', 'centrifuge'), 'part-needed', 'lab.process'),
          refuse(pour('sample-1', 'centrifuge', 'black'), 'dish-lacks-color', 'lab.process'),
          play(pour('sample-1', 'centrifuge', 'blue')),
          see({
            lab: { dishes: { 'sample-1': { blue: 0, red: 0 }, centrifuge: { blue: 2, red: 0 } } },
            supply: { red: 24 },
          }),
        ],
      },
      {
        title: 'The separator keeps one cube of each color, beside those that it has',
        position: {
          ...inTheLab(),
          ...withLab(UNTIED_RED, { 'sample-1': { blue: 2, red: 1 }, separator: { blue: 1 } }),
        },
        steps: [
          refuse(pour('sample-1', 'separator', 'blue'), 'part-unwanted', 'lab.process'),
          play(pour('sample-1', 'separator')),
          see({ lab: { dishes: { separator: { blue: 2, red: 1 } } }, supply: { blue: 22 } }),
          refuse(pour('separator', 'upper'), 'line-untied', 'lab.process'),
          refuse(pour('separator', 'lower'), 'line-closed', 'lab.process'),
        ],
      },
      {
        title: 'Cubes that fit no spot all go to the supply',
        position: { ...inTheLab(), ...withLab(tied('red', 'red', {}, 'tokyo'), { centrifuge: { blue: 2 } }) },
        steps: [
          play(pour('centrifuge', 'upper'), {
            type: 'lab-cubes-moved',
            color: 'blue',
            count: 2,
            to: 'supply',
          }),
        ],
      },
    ],
  },
  'lab.growth': {
    title: 'The growth dish',
    text: 'Each cube that arrives in the growth dish brings a second of its color from the supply. If the supply cannot pay for that, the team loses, by the first color that is short.',
    keywords: 'double the cubes',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['lab.process', 'ending.cubes'],
    examples: [
      {
        title: 'Only the arriving cubes are doubled',
        position: {
          ...inTheLab(),
          ...withLab(UNTIED_RED, { separator: { blue: 1, red: 1 }, growth: { red: 2 } }),
        },
        steps: [
          play(pour('separator', 'growth')),
          see({ lab: { dishes: { growth: { blue: 2, red: 4 } } }, supply: { blue: 22, red: 20 } }),
        ],
      },
      {
        title: 'A short supply loses the game',
        position: {
          ...inTheLab(),
          ...withLab(UNTIED_RED, { centrifuge: { red: 3 } }),
          cubes: {
            ...full('red', 'tokyo', 'osaka', 'seoul', 'beijing', 'taipei', 'manila'),
            sydney: { red: 1 },
          },
        },
        steps: [
          play(pour('centrifuge', 'growth'), { type: 'game-ended', rule: 'lab.growth' }),
          see({ outcome: { result: 'lost', reason: 'cubes', color: 'red' } }),
        ],
      },
    ],
  },
  'lab.spots': {
    title: 'The spots of a line',
    text: 'A spot takes one cube of its own color, a gray spot one of the line’s disease, and a spot whose color is eradicated any cube. Spots have no order. The rest is a ruling: nobody chooses spots. Each cube first takes a spot of its own color, or a gray one that it fits. The spots of eradicated colors then take what is left, in the order of the colors. A seated cube is never displaced, even if Hidden Pocket ends an eradication.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.sequence-cards'],
    examples: [
      {
        title: 'Red fills the gray spots, and a yellow cube is left over',
        position: {
          ...inTheLab(),
          ...withLab(tied('yellow-red', 'red', {}, 'tokyo'), { growth: { yellow: 2, red: 4 } }),
        },
        steps: [
          play(pour('growth', 'upper')),
          see({
            lab: { lines: { upper: { cubes: { yellow: 1, red: 4 } } } },
            supply: { yellow: 23, red: 20 },
          }),
        ],
      },
      {
        title: 'With yellow eradicated, its spot takes the first color that is left over',
        position: {
          ...inTheLab(),
          ...withLab(tied('yellow-red', 'red', {}, 'tokyo'), { growth: { blue: 2, black: 2, red: 2 } }),
          diseases: { yellow: 'eradicated' },
        },
        steps: [
          play(pour('growth', 'upper')),
          see({ lab: { lines: { upper: { cubes: { blue: 1, black: 0, red: 2 } } } } }),
        ],
      },
      {
        title: 'A cube keeps the spot of a color that Hidden Pocket has brought back',
        position: {
          ...inTheLab({ hand: ['beijing', 'manila'] }),
          ...virulent('yellow', 'hidden-pocket'),
          ...withLab(tied('yellow-red', 'red', { blue: 1, red: 5 }, 'tokyo', 'osaka')),
          challenges: ['virulent-strain', 'lab'],
          diseases: { yellow: 'cured' },
          cubes: { lima: { yellow: 1 } },
        },
        steps: [play(cure('red', ['beijing', 'manila']), { type: 'cure-discovered', color: 'red' })],
      },
    ],
  },
} satisfies Entries;
