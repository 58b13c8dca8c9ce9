import type { AnyCity } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { tied, withLab } from '../../examples/lab.js';
import { emergency, EMERGENCY_ONLY, virulent, WITH_BRINK, WITH_LAB } from '../../examples/scenes.js';
import { cure, drive, play, refuse } from '../../examples/steps.js';

const MIXED: readonly AnyCity[] = ['cairo', 'lima', 'london', 'paris', 'tokyo'];

export const GENE_SPLICER = {
  'role.gene-splicer.cure': {
    title: 'Gene Splicer',
    text: 'At a research station in a city of the disease’s color, the Gene Splicer may cure with {own, plural, one {# card} other {# cards}} of that color and 1 of each other color, or else as usual. This never cures purple. Complex Molecular Structure adds a card of the disease’s color. In the Lab challenge the cost is two cards of the disease’s color less. That Sequencing Breakthrough spares any one card is a ruling.',
    keywords: 'mixed colors, different colors',
    values: ({ cureCards, colors }) => ({
      own: Math.max(0, cureCards - colors.filter((color) => color !== 'purple').length + 1),
    }),
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['cure.cards', 'lab.cure.cost'],
    examples: [
      {
        title: 'Two blue cards and one of each other color cure blue, but only in a blue city',
        position: {
          ...emergency({ role: 'gene-splicer', city: 'miami', hand: MIXED }),
          stations: ['atlanta', 'miami'],
        },
        steps: [
          refuse(cure('blue', MIXED), 'wrong-color', 'cure.cards'),
          play(drive('atlanta')),
          refuse(cure('blue', MIXED.slice(1)), 'wrong-cure-mix', 'role.gene-splicer.cure'),
          play(cure('blue', MIXED), { type: 'cure-discovered', color: 'blue' }),
        ],
      },
      {
        title: 'Sequencing Breakthrough spares the black card',
        position: {
          ...emergency({ role: 'gene-splicer', hand: [...MIXED, 'sequencing-breakthrough'] }),
          ...WITH_LAB,
        },
        steps: [play({ type: 'sequencing-breakthrough' }), play(cure('blue', MIXED.slice(1)))],
      },
      {
        title: 'Complex Molecular Structure asks for a third blue card',
        position: {
          ...emergency({ role: 'gene-splicer', hand: [...MIXED, 'essen'] }),
          ...WITH_BRINK,
          ...virulent('blue', 'complex-molecular-structure'),
        },
        steps: [
          refuse(cure('blue', MIXED), 'wrong-cure-mix', 'role.gene-splicer.cure'),
          play(cure('blue', ['cairo', 'essen', 'lima', 'london', 'paris', 'tokyo'])),
        ],
      },
      {
        title: 'In the lab, one card of each other color is enough',
        position: {
          ...emergency({ role: 'gene-splicer', hand: ['cairo', 'lima', 'tokyo'] }),
          ...WITH_LAB,
          ...withLab(tied('blue', 'blue', { blue: 4 }, 'paris', 'london')),
        },
        steps: [play(cure('blue', ['cairo', 'lima', 'tokyo']), { type: 'cure-discovered', color: 'blue' })],
      },
    ],
  },
} satisfies Entries;
