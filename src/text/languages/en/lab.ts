import { capital, lower } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { counted, cubes, disease, into, list, place, the, The, theCard } from './grammar.js';

export const lab = {
  lab: {
    name: 'Lab',
    description: ({ name, labCureCards }) =>
      `Cures are made in the lab. A treatment can put one cube in a sample dish. At a research station, actions tie a line to a disease, process cubes onto it and test it. Once it is tested and full, ${counted(labCureCards, 'card')} of the color cure the disease. For purple they are any city cards. A new station gives one lab action free. So do three roles, once in their turn: ${the(name('researcher'))} sequences, ${the(name('epidemiologist'))} processes, and ${the(name('local-liaison'))} characterizes or tests.`,
    actions: {
      characterize: {
        name: 'Characterize a Disease',
        aliases: ['characterise', 'tie'],
        description: () =>
          'For an action at a research station, lay a card of a disease’s color on an open line whose sequence card allows it. Purple takes the card of a city that has purple.',
        label: ({ line, color, card }) => `Tie ${place(line)} to ${disease(color)} with ${theCard(card)}`,
      },
      process: {
        name: 'Process a Sample',
        description: () =>
          'For an action at a research station, empty a dish: a sample dish into the centrifuge, which keeps one color, or the separator, which keeps one cube of each; either of those into the growth dish, which doubles them; or any of those three onto a tied line. Cubes that are not kept go to the supply.',
        label: ({ purple, from, to, color }) =>
          `${purple ? `Add the waiting cube to ${place(purple)}, and empty` : 'Empty'} ${place(from)} ${into(to)}${color ? `, keeping ${lower(color)}` : ''}`,
      },
      test: {
        name: 'Test a Cure',
        description: () =>
          'For an action at a research station, lay a card of its disease’s color on a tied line that has a cube, and remove a cube of that disease from any city.',
        label: ({ line, card, city }) =>
          `Test ${place(line)} with ${theCard(card)}${city ? `, and remove a cube from ${city}` : ''}`,
      },
      sequence: {
        name: 'Sequence a Disease',
        description: () => 'For an action at a research station, draw a sequence card.',
        label: () => 'Draw a sequence card',
      },
      'place-sequence': {
        name: 'Place the Sequence Card',
        aliases: ['place'],
        description: () =>
          'Put the drawn sequence card on a line, or name none to discard it. A line keeps its disease only if the new card allows it, and a closed line opens only with 2 research stations on the board.',
        label: ({ line }) => (line ? `Put the sequence card ${into(line)}` : 'Discard the sequence card'),
      },
      decline: {
        name: 'Decline',
        description: () => 'Give up the free lab action for a new research station.',
        label: () => 'Decline the free lab action',
      },
    },
    effects: {
      'lab-cubes-moved': ({ from, color, to, count }) =>
        from.id === 'beside'
          ? `The waiting ${lower(color)} cube goes ${into(to)}.`
          : `${cubes(count, color)} ${count === 1 ? 'goes' : 'go'} from ${place(from)} ${into(to)}.`,
      'line-tied': ({ player, line, color, card }) =>
        `${The(player)} ties ${place(line)} to ${disease(color)} with ${theCard(card)}.`,
      'line-tested': ({ player, line, card }) => `${The(player)} tests ${place(line)} with ${theCard(card)}.`,
      'line-cleared': ({ line, cards }) =>
        `${capital(place(line))} is cleared${cards.length > 0 ? `, and its cards are discarded: ${list(cards)}` : ''}.`,
      'sequence-card-drawn': ({ card }) => `The sequence card is ${card}.`,
      'sequence-card-placed': ({ card, replaced, line }) =>
        `The sequence card ${card} ${replaced ? `replaces ${replaced} on` : 'opens'} ${place(line)}.`,
      'sequence-card-discarded': ({ card, line }) =>
        `The sequence card ${card} ${line ? `leaves ${place(line)}` : 'is discarded'}.`,
      'sequence-deck-reshuffled': ({ count }) =>
        `The sequence deck is empty, so its discard (${counted(count, 'card')}) is shuffled into a new one.`,
      'lab-action-free': ({ player, by }) =>
        `${The(player)} takes a free lab action${by === 'station' ? ' for the new research station' : ''}.`,
      'lab-action-declined': ({ player }) => `${The(player)} declines the free lab action.`,
    },
    decisions: {
      sequence: ({ player, card }) => `${The(player)} must place or discard the sequence card ${card}.`,
      'free-lab-action': ({ player }) =>
        `${The(player)} may take a free lab action for the new research station.`,
    },
    parts: {
      line: 'Which line?',
      dish: 'Where does one of the cubes go?',
      purple: 'Does the waiting purple cube go in a dish first?',
      'process.from': 'Which dish is emptied?',
      'process.color': 'Which color stays?',
    },
    options: {
      noDish: 'Back to the supply',
      noPurple: 'Let it wait',
      noLine: 'None: discard the card',
    },
    table: {
      closed: 'closed',
      untied: 'not tied',
      tiedTo: (color) => `tied to ${lower(color)}`,
      tested: 'tested',
      untested: 'not tested',
      allows: 'Can cure',
      onLine: 'Holds',
      needs: 'Still needs',
      full: 'no cube',
      graySpots: (count) => `${counted(count, 'cube')} of its disease`,
      anySpots: (count) => `${counted(count, 'cube')} of any color`,
      neverPlaced: 'Never on the board',
    },
  },
} satisfies Entries;
