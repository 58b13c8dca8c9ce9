import type { Entries } from '../../entry.js';
import { FIVE_BLACK, FOUR_BLACK, inTheLab, LAB_ONLY, THREE_RED } from '../../examples/scenes.js';
import { cure, play, refuse, see } from '../../examples/steps.js';

export const VIROLOGIST = {
  'role.virologist.cure': {
    title: 'Virologist: pairs in a cure',
    text: 'In the Virologist’s cure, two city cards of any one color may stand for one needed card. Several pairs may be used, of different colors too. That no pair is of the cure’s own color, and that the purple cure takes none, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cure.cards', 'lab.cure.cost'],
    examples: [
      {
        title: 'Three red cards, a yellow pair and a blue pair cure red',
        position: {
          ...inTheLab({ role: 'virologist', hand: [...THREE_RED, 'lima', 'miami', 'london', 'paris'] }),
          cubes: { tokyo: { red: 1 } },
        },
        steps: [
          refuse(cure('red', [...THREE_RED, 'lima', 'miami']), 'wrong-cure-mix', 'role.virologist.cure'),
          play(cure('red', ['beijing', 'lima', 'london', 'manila', 'miami', 'paris', 'sydney'])),
          see({ diseases: { red: 'cured' }, players: { 0: { hand: [] } } }),
        ],
      },
      {
        title: 'Neither two colors nor the cure’s own color make a pair',
        position: inTheLab(
          { role: 'virologist', hand: [...FIVE_BLACK, 'tehran', 'lima'] },
          { hand: ['paris'] },
        ),
        steps: [
          refuse(cure('black', [...FIVE_BLACK, 'tehran']), 'wrong-card-count', 'cure.cards'),
          refuse(cure('black', [...FOUR_BLACK, 'tehran', 'lima']), 'wrong-cure-mix', 'role.virologist.cure'),
        ],
      },
    ],
  },
  'role.virologist.suppress': {
    title: 'Virologist: removing a cube anywhere',
    text: 'For an action, the Virologist spends a city card, and one cube of its color in any city goes to the supply. This is no Treat action. That there must be a cube to remove is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.virologist.cure'],
    examples: [
      {
        title: 'The Tokyo card takes a red cube off Paris',
        position: {
          ...inTheLab({ role: 'virologist', hand: ['tokyo', 'lima'] }),
          cubes: { paris: { red: 2, blue: 1 } },
        },
        steps: [
          refuse({ type: 'suppress', card: 'lima', city: 'paris' }, 'no-cubes', 'role.virologist.suppress'),
          play({ type: 'suppress', card: 'tokyo', city: 'paris' }),
          see({ cubes: { paris: { red: 1, blue: 1 } }, playerDiscard: ['tokyo'], turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
} satisfies Entries;
