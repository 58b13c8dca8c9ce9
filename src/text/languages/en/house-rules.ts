import type { Entries } from '../../phrasebook/source.js';
import { the, The } from './grammar.js';

export const houseRules = {
  'researcher-reaches-neighbors': {
    name: 'Researcher reaches neighbors',
    description: ({ name }) =>
      `On their own turn, ${the(name('researcher'))} can also give any city card to a teammate in a linked city.`,
  },
  'medic-blocks-all-diseases': {
    name: 'Medic blocks all diseases',
    description: ({ name }) => `${The(name('medic'))}’s city is shielded against uncured diseases too.`,
  },
  'operations-flight-between-stations': {
    name: 'Operations Flight between stations',
    description: ({ name }) => `${The(name('operations-expert'))}’s flight must end at a research station.`,
  },
  'one-outbreak-per-city-per-turn': {
    name: 'One outbreak per city per turn',
    description: () => 'A city that has had an outbreak is safe from that disease until the turn ends.',
  },
  'last-infection-rate-loses': {
    name: 'Last infection rate loses',
    description: ({ lastEpidemic }) => `Epidemic number ${lastEpidemic} loses the game.`,
  },
  'one-cube-per-city-per-chain': {
    name: 'One cube per city per chain',
    description: () => 'A chain of outbreaks reaches each city at most once.',
  },
} satisfies Entries;
