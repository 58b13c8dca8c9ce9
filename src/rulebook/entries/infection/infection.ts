import { BASE_IDS } from '../../../model/boxes/base.js';
import { NORTH_AMERICA_IDS } from '../../../model/boxes/hot-zone-north-america.js';
import type { Entries } from '../../entry.js';
import { BOTH, drawing, HOT_ZONE_ONLY, hotZone, infecting, team } from '../../examples/scenes.js';
import { go, see } from '../../examples/steps.js';

export const INFECTION = {
  'infection.cards': {
    title: 'Infect Cities',
    text: 'A turn ends by revealing as many infection cards as the infection rate, each finished before the next. The card’s city gains one cube of its color, or breaks out if it has three. Nothing is placed if the color is eradicated or the city is shielded. The card is discarded, and counts, in every case.',
    keywords: 'how many infection cards to reveal, end of the turn, add a cube',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['game.infection-rate', 'outbreak.spread'],
    examples: [
      {
        title: 'A card that places nothing still counts',
        position: { players: team({ role: 'quarantine-specialist' }), ...infecting('miami', 'paris') },
        steps: [
          go(),
          go({ type: 'cube-placed', city: 'paris', color: 'blue', cause: 'infection', source: 'paris' }),
          see({
            cubes: { miami: { yellow: 0 }, paris: { blue: 1 } },
            infectionDiscard: ['miami', 'paris'],
            turn: { player: 1 },
          }),
        ],
      },
      {
        title: 'The first card’s outbreak is finished before the second card is seen',
        position: {
          ...hotZone(),
          ...infecting('santo-domingo', 'havana'),
          cubes: { 'santo-domingo': { yellow: 3 }, havana: { yellow: 2 } },
        },
        steps: [
          go(),
          see({ outbreaks: 1, cubes: { havana: { yellow: 3 } }, infectionDiscard: ['santo-domingo'] }),
          go(),
          see({ outbreaks: 3 }),
        ],
      },
    ],
  },
  'infection.empty-deck': {
    title: 'An empty infection deck',
    text: 'At the moment that a card is needed from an empty infection deck, from its top or its bottom, the discard is shuffled into a new deck. With both empty, nothing is infected. In Pandemic as it comes in the box, this cannot happen with 4 to 6 epidemics.',
    keywords: 'ran out of infection cards, none left',
    rulesets: BOTH,
    basis: 'ruling',
    related: ['infection.no-loss'],
    examples: [
      {
        title: 'An epidemic remakes an empty deck to take its bottom card',
        position: { players: team(), ...drawing('epidemic', 'essen'), infectionDiscard: BASE_IDS.cities },
        steps: [
          go(
            { type: 'infection-deck-reshuffled', count: 48 },
            { type: 'infection-card-drawn', from: 'bottom' },
          ),
          see({ infectionDeckSize: 47, revealedCubes: [3] }),
        ],
      },
      {
        title: 'With no infection card left in the game, nothing is infected',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          removed: { infectionCards: BASE_IDS.cities },
        },
        steps: [
          go(),
          go(),
          go(),
          go(),
          see({ supply: { blue: 24, yellow: 24, black: 24, red: 24 }, epidemics: 1, turn: { player: 1 } }),
        ],
      },
      {
        title: 'The deck stays empty until the next card is needed',
        position: {
          ...hotZone(),
          ...infecting('boston'),
          infectionDiscard: NORTH_AMERICA_IDS.cities.filter((city) => city !== 'boston'),
        },
        steps: [
          go(),
          see({ infectionDeckSize: 0 }),
          go({ type: 'infection-deck-reshuffled', count: 24 }),
          see({ infectionDeckSize: 23 }),
        ],
      },
    ],
  },
  'infection.no-loss': {
    title: 'Running out of infection cards is no loss',
    text: 'When Hot Zone’s infection deck is exhausted, the game goes on with the reshuffled discard.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['infection.empty-deck'],
    examples: [
      {
        title: 'A turn that begins its infections with no deck ends as usual',
        position: { ...hotZone(), ...infecting(), infectionDiscard: NORTH_AMERICA_IDS.cities },
        steps: [
          go(),
          go(),
          see({ outcome: null, revealedCubes: [1, 1], infectionDeckSize: 22, turn: { player: 1 } }),
        ],
      },
    ],
  },
} satisfies Entries;
