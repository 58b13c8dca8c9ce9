import { SEQUENCE_CARDS } from '../../../model/boxes/lab.js';
import type { Entries } from '../../entry.js';
import {
  characterize,
  place,
  pour,
  SEQUENCE,
  testLine,
  tied,
  UNTIED_RED,
  withLab,
} from '../../examples/lab.js';
import { inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { airlift, play, refuse, see } from '../../examples/steps.js';

export const LAB_LINES = {
  'lab.characterize': {
    title: 'Characterize',
    text: 'Characterize ties an open line to a disease that its card allows. The player lays a city card of that color on the line; for purple, the card of a city that has purple now. If the other line is tied to the same disease, that line closes: its sequence card and city cards are discarded, and its cubes go to the supply. That the line must be untied, and the disease uncured, is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.actions', 'lab.test'],
    examples: [
      {
        title: 'A red card ties a line that allows red, once',
        position: { ...inTheLab({ hand: ['tokyo', 'osaka', 'paris'] }), ...withLab(UNTIED_RED) },
        steps: [
          refuse(characterize('upper', 'blue', 'paris'), 'disease-not-allowed', 'lab.characterize'),
          refuse(characterize('upper', 'red', 'paris'), 'wrong-color', 'lab.characterize'),
          refuse(characterize('lower', 'red', 'tokyo'), 'line-closed', 'lab.characterize'),
          play(characterize('upper', 'red', 'tokyo'), { type: 'line-tied', line: 'upper', color: 'red' }),
          see({ lab: { lines: { upper: { cards: ['tokyo'] } } }, playerDiscard: [] }),
          refuse(characterize('upper', 'red', 'osaka'), 'line-already-tied', 'lab.characterize'),
        ],
      },
      {
        title: 'The other line of that disease closes',
        position: {
          ...inTheLab({ hand: ['osaka'] }),
          ...withLab(tied('red', 'red', { red: 2 }, 'tokyo'), {}, { card: 'black-red' }),
          stations: ['atlanta', 'lima'],
        },
        steps: [
          play(characterize('lower', 'red', 'osaka')),
          see({
            lab: { lines: { upper: null }, discard: ['red'] },
            playerDiscard: ['tokyo'],
            supply: { red: 24 },
          }),
        ],
      },
      {
        title: 'Purple takes the card of a purple city, and a cured disease takes none',
        position: {
          ...inTheLab({ hand: ['lima', 'paris'] }),
          ...withLab({ card: 'any-red' }),
          challenges: ['mutation', 'lab'],
          diseases: { blue: 'eradicated' },
          cubes: { lima: { purple: 1 } },
        },
        steps: [
          refuse(characterize('upper', 'blue', 'paris'), 'already-cured', 'lab.characterize'),
          refuse(characterize('upper', 'purple', 'paris'), 'no-cubes', 'lab.characterize'),
          play(characterize('upper', 'purple', 'lima')),
        ],
      },
    ],
  },
  'lab.test': {
    title: 'Test',
    text: 'Test needs a tied line with at least one cube on it. The player lays a city card of the disease’s color on the line: for purple any city card, but under Worldwide Panic one whose city has purple. Then one cube of that color in any city goes to the supply. This is no Treat action, but it can win the Mutation challenge. That a line is tested once, and can be even if no city has such a cube, is a ruling.',
    keywords: 'test a cure',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.actions', 'lab.cure'],
    examples: [
      {
        title: 'The test needs a cube on the line, and takes one off the board',
        position: {
          ...inTheLab({ hand: ['osaka', 'manila'] }),
          ...withLab(tied('red', 'red', {}, 'tokyo'), { centrifuge: { red: 1 } }),
          cubes: { seoul: { red: 2 } },
        },
        steps: [
          refuse(testLine('lower', 'osaka', 'seoul'), 'line-closed', 'lab.test'),
          refuse(testLine('upper', 'osaka', 'seoul'), 'line-empty', 'lab.test'),
          play(pour('centrifuge', 'upper')),
          refuse(testLine('upper', 'osaka'), 'part-needed', 'lab.test'),
          play(
            testLine('upper', 'osaka', 'seoul'),
            { type: 'line-tested', card: 'osaka' },
            { type: 'cubes-removed', city: 'seoul', count: 1, by: 'test' },
          ),
          refuse(testLine('upper', 'manila', 'seoul'), 'line-already-tested', 'lab.test'),
        ],
      },
      {
        title: 'Testing purple with any card takes its last cube, and wins',
        position: {
          ...inTheLab({ hand: ['paris'] }),
          ...withLab(tied('any-red', 'purple', { red: 1 }, 'lima')),
          challenges: ['mutation', 'lab'],
          diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
          cubes: { lima: { purple: 1 } },
        },
        steps: [play(testLine('upper', 'paris', 'lima')), see({ outcome: { result: 'won' } })],
      },
      {
        title: 'Under Worldwide Panic the card’s city must have purple',
        position: {
          ...inTheLab({ hand: ['paris', 'tokyo'] }),
          ...withLab(tied('any-red', 'purple', { red: 1 }, 'lima')),
          challenges: ['worldwide-panic', 'lab'],
          cubes: { tokyo: { purple: 2 } },
        },
        steps: [
          refuse(testLine('upper', 'paris', 'tokyo'), 'no-cubes', 'lab.test'),
          play(testLine('upper', 'tokyo', 'tokyo')),
        ],
      },
    ],
  },
  'lab.sequence': {
    title: 'Sequence',
    text: 'Sequence draws a sequence card, after shuffling the discarded ones if the deck is empty. The player discards it, or replaces the card of an open line, or opens a closed line, which needs at least two research stations on the board. If the new card allows the line’s disease, the line stays tied and tested, and keeps the cubes that fit. Otherwise its city cards are discarded, its cubes go to the supply, and it is untied. That nothing else is played while the choice waits is a ruling.',
    keywords: 'open the second line, change the sequence card',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.actions', 'lab.spots'],
    examples: [
      {
        title: 'A card that allows red keeps the line’s cubes',
        position: {
          ...inTheLab({ hand: ['airlift'] }),
          ...withLab(tied('red', 'red', { red: 4 }, 'tokyo', 'osaka')),
          nextSequenceCards: ['black-red'],
        },
        steps: [
          refuse(place(), 'no-sequence-card', 'lab.sequence'),
          play(SEQUENCE, { type: 'sequence-card-drawn', card: 'black-red' }),
          see({ decision: { kind: 'sequence', player: 0, card: 'black-red' } }),
          refuse(airlift(0, 'paris'), 'must-place-sequence', 'lab.sequence'),
          refuse(place('lower'), 'too-few-stations', 'lab.sequence'),
          play(place('upper'), { type: 'sequence-card-placed', replaced: 'red' }),
          see({
            lab: { lines: { upper: { color: 'red', tested: true, cubes: { red: 3 } } }, discard: ['red'] },
            supply: { red: 21 },
          }),
        ],
      },
      {
        title: 'Any other card clears the line',
        position: {
          ...inTheLab(),
          ...withLab(tied('red', 'red', { red: 2 }, 'tokyo')),
          nextSequenceCards: ['blue'],
        },
        steps: [
          play(SEQUENCE),
          play(place('upper'), { type: 'line-cleared', cards: ['tokyo'] }),
          see({
            lab: { lines: { upper: { card: 'blue', color: null } } },
            playerDiscard: ['tokyo'],
            supply: { red: 24 },
          }),
        ],
      },
      {
        title: 'With two stations, one card is discarded and the next opens the lower line',
        position: {
          ...inTheLab(),
          ...withLab(UNTIED_RED),
          stations: ['atlanta', 'lima'],
          nextSequenceCards: ['blue', 'black'],
        },
        steps: [
          play(SEQUENCE),
          play(place(), { type: 'sequence-card-discarded', card: 'blue', line: null }),
          play(SEQUENCE),
          play(place('lower')),
          see({ lab: { lines: { lower: { card: 'black' } }, discard: ['blue'] } }),
        ],
      },
      {
        title: 'An empty deck is made anew from the discards',
        position: {
          ...inTheLab(),
          challenges: ['lab'],
          lab: { lines: { upper: UNTIED_RED }, discard: SEQUENCE_CARDS.filter((card) => card !== 'red') },
        },
        steps: [
          play(SEQUENCE, { type: 'sequence-deck-reshuffled', count: 13 }),
          see({ lab: { discard: [] } }),
        ],
      },
    ],
  },
} satisfies Entries;
