import type { AnyCity, AnyStrainCard } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, drawing, full, virulent, type Scene } from '../../examples/scenes.js';
import { go, see } from '../../examples/steps.js';

const ERADICATED: Partial<Scene> = { diseases: { red: 'eradicated' } };

/** All but three of the red cubes. */
const MOST_RED = full('red', 'tokyo', 'seoul', 'taipei', 'manila', 'beijing', 'jakarta', 'bangkok');

export const ONE_OFF_STRAIN_CARDS = {
  'strain.hidden-pocket': {
    title: 'Hidden Pocket',
    text: 'Once. If the strain is eradicated and a card of its color is in the infection discard, the strain is merely cured again, and the city of each such card gains one cube.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['strain.hidden-pocket.details'],
    examples: [
      {
        title: 'Two red cards in the discard bring red back',
        position: {
          ...brink(),
          ...striking('hidden-pocket', 'lima'),
          ...ERADICATED,
          infectionDiscard: ['tokyo', 'paris', 'seoul'],
        },
        steps: [
          go(),
          go(
            { type: 'strain-card-began', lasting: false, rule: 'strain.hidden-pocket' },
            { type: 'disease-returned', color: 'red', rule: 'strain.hidden-pocket' },
            { type: 'cube-placed', city: 'seoul', cause: 'hidden-pocket' },
            { type: 'cube-placed', city: 'tokyo' },
          ),
          see({ diseases: { red: 'cured' }, supply: { red: 22 }, infectionDiscard: [] }),
        ],
      },
      {
        title: 'A strain that is not eradicated gains nothing',
        position: { ...brink(), ...striking('hidden-pocket', 'lima'), infectionDiscard: ['tokyo'] },
        steps: [go(), go(), see({ diseases: { red: 'active' }, supply: { red: 24 } })],
      },
    ],
  },
  'strain.hidden-pocket.details': {
    title: 'The fine points of Hidden Pocket',
    text: 'The card of its own epidemic counts. If shields stop every cube, the strain stays eradicated.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'The epidemic’s own city gains one cube, not three',
        position: { ...brink(), ...striking('hidden-pocket', 'osaka'), ...ERADICATED },
        steps: [
          go(),
          see({ cubes: { osaka: { red: 0 } } }),
          go(),
          see({ cubes: { osaka: { red: 1 } }, diseases: { red: 'cured' } }),
        ],
      },
      {
        title: 'The Medic and the Quarantine Specialist keep it eradicated',
        position: {
          ...brink({ role: 'medic', city: 'sydney' }, { role: 'quarantine-specialist', city: 'tokyo' }),
          ...striking('hidden-pocket', 'osaka'),
          ...ERADICATED,
          infectionDiscard: ['sydney'],
        },
        steps: [go(), go(), see({ diseases: { red: 'eradicated' }, supply: { red: 24 } })],
      },
      {
        title: 'One city without a shield is enough to bring it back',
        position: {
          ...brink({ role: 'medic', city: 'osaka' }),
          ...striking('hidden-pocket', 'osaka'),
          ...ERADICATED,
          infectionDiscard: ['sydney'],
        },
        steps: [
          go(),
          go(),
          see({ diseases: { red: 'cured' }, cubes: { osaka: { red: 0 }, sydney: { red: 1 } } }),
        ],
      },
    ],
  },
  'strain.unacceptable-loss': {
    title: 'Unacceptable Loss',
    text: 'Once. Four cubes of the strain leave its supply for good, or all of them if there are fewer. This alone never loses the game.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['ending.cubes'],
    examples: [
      {
        title: 'Four cubes leave the game',
        position: { ...brink(), ...striking('unacceptable-loss', 'lima') },
        steps: [
          go(),
          go({ type: 'cubes-lost', color: 'red', count: 4 }),
          see({ supply: { red: 20, yellow: 21 }, removed: { cubes: { red: 4 } } }),
        ],
      },
      {
        title: 'A supply of three is emptied, and the game goes on',
        position: { ...brink(), ...striking('unacceptable-loss', 'lima'), cubes: MOST_RED },
        steps: [go(), go({ type: 'cubes-lost', count: 3 }), see({ supply: { red: 0 }, outcome: null })],
      },
      {
        title: 'An empty supply loses nothing',
        position: { ...brink(), ...striking('unacceptable-loss', 'osaka'), cubes: MOST_RED },
        steps: [go(), go(), see({ supply: { red: 0 }, outcome: null })],
      },
    ],
  },
  'strain.uncounted-populations': {
    title: 'Uncounted Populations',
    text: 'Once. Every city that has exactly 1 cube of the strain gains a second.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Single red cubes double, in a city of any color',
        position: {
          ...brink(),
          ...striking('uncounted-populations', 'lima'),
          cubes: { seoul: { red: 1, blue: 1 }, tokyo: { red: 2 }, 'san-francisco': { red: 1 } },
        },
        steps: [
          go(),
          go(
            { type: 'cube-placed', city: 'san-francisco', cause: 'uncounted-populations' },
            { type: 'cube-placed', city: 'seoul' },
          ),
          see({ cubes: { seoul: { red: 2, blue: 1 }, tokyo: { red: 2 }, 'san-francisco': { red: 2 } } }),
        ],
      },
      {
        title: 'It can lose the game, before Intensify',
        position: {
          ...brink(),
          ...striking('uncounted-populations', 'lima'),
          cubes: { ...MOST_RED, osaka: { red: 1 }, sydney: { red: 1 } },
        },
        steps: [
          go(),
          go(),
          see({
            cubes: { osaka: { red: 2 }, sydney: { red: 1 } },
            infectionDiscard: ['lima'],
            outcome: { result: 'lost', reason: 'cubes', color: 'red' },
          }),
        ],
      },
    ],
  },
} satisfies Entries;

/** Red is the strain, and this card is about to be drawn and to strike this city. */
function striking(card: AnyStrainCard, city: AnyCity): Partial<Scene> {
  return {
    ...virulent('red', 'complex-molecular-structure'),
    ...drawing(card, 'essen'),
    bottomInfections: [city],
  };
}
