import type { Entries } from '../../entry.js';
import {
  BOTH_CHALLENGES,
  BRINK,
  brink,
  BRINK_ONLY,
  drawing,
  full,
  infecting,
  MUTATION,
  virulent,
} from '../../examples/scenes.js';
import { drive, go, play, see, treat } from '../../examples/steps.js';

export const PURPLE = {
  'mutation.purple': {
    title: 'The purple disease',
    text: 'The Mutation challenge adds another disease, purple, which has 12 cubes and no cities. Its supply, outbreaks, shields, treating and eradication are as for any color. While it is uncured it is not eradicated, even with no cube on the board.',
    keywords: 'how many purple cubes, ran out of purple',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Uncured purple is not eradicated with its last cube',
        position: { ...brink(), ...MUTATION, cubes: { atlanta: { purple: 1 } } },
        steps: [play(treat('purple')), see({ diseases: { purple: 'active' }, supply: { purple: 12 } })],
      },
      {
        title: 'The Medic clears cured purple, which eradicates it',
        position: {
          ...brink({ role: 'medic' }),
          ...MUTATION,
          diseases: { purple: 'cured' },
          cubes: full('purple', 'miami'),
        },
        steps: [play(drive('miami')), see({ diseases: { purple: 'eradicated' } })],
      },
      {
        title: 'A thirteenth purple cube loses the game',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('mutation-1'),
          cubes: full('purple', 'paris', 'cairo', 'tokyo', 'lagos'),
          bottomInfections: ['lima'],
        },
        steps: [go(), see({ outcome: { result: 'lost', reason: 'cubes', color: 'purple' } })],
      },
    ],
  },
  'mutation.setup': {
    title: 'Setting up the Mutation challenge',
    text: 'Two mutation cards start in the infection discard, under the cities of the first infections, so the first Intensify brings them in. Three mutation events are shuffled into the undealt player cards before the piles are cut.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['setup.player-deck'],
    examples: [
      {
        title: 'The player deck is three cards larger',
        options: {
          ruleset: BRINK,
          seed: 1,
          players: 2,
          difficulty: 'introductory',
          challenges: ['mutation'],
        },
        steps: [
          see({
            handSizes: [4, 4],
            playerPiles: [12, 13, 13, 13].map((size) => ({ size, epidemics: 1, crises: 0 })),
            firstDiscards: ['mutation-1', 'mutation-2'],
            infectionDeckSize: 39,
            supply: { purple: 12 },
          }),
        ],
      },
      {
        title: 'The first Intensify puts the mutation cards on the deck',
        position: { ...brink(), ...MUTATION, ...drawing('epidemic', 'essen'), bottomInfections: ['lima'] },
        steps: [go(), go(), see({ topLayers: [['lima', 'mutation-1', 'mutation-2']] })],
      },
    ],
  },
  'mutation.infection': {
    title: 'Purple grows where it is',
    text: 'In Infect Cities, a city that already has purple gains a purple cube as well as one of its own color, even if its own color is eradicated. An epidemic adds no purple.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['mutation.infection.order'],
    examples: [
      {
        title: 'A city with purple gains both colors, and one without gains only its own',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('santiago', 'lima'),
          cubes: { santiago: { purple: 1 } },
        },
        steps: [
          go(),
          go(),
          see({ cubes: { santiago: { yellow: 1, purple: 2 }, lima: { yellow: 1, purple: 0 } } }),
        ],
      },
      {
        title: 'An eradicated color’s city gains the purple alone, and a shielded one nothing',
        position: {
          ...brink({ role: 'quarantine-specialist' }),
          ...MUTATION,
          ...infecting('santiago', 'chicago'),
          diseases: { yellow: 'eradicated' },
          cubes: { santiago: { purple: 1 }, chicago: { purple: 1 } },
        },
        steps: [
          go(),
          go(),
          see({ cubes: { santiago: { yellow: 0, purple: 2 }, chicago: { blue: 0, purple: 1 } } }),
        ],
      },
      {
        title: 'An epidemic adds no purple',
        position: {
          ...brink(),
          ...MUTATION,
          ...drawing('epidemic', 'essen'),
          cubes: { santiago: { purple: 1 } },
          bottomInfections: ['santiago'],
        },
        steps: [go(), see({ cubes: { santiago: { yellow: 3, purple: 1 } }, outbreaks: 0 })],
      },
      {
        title: 'Chronic Effect doubles the strain’s cube, and not the purple one',
        position: {
          ...brink(),
          ...virulent('yellow', 'chronic-effect'),
          ...BOTH_CHALLENGES,
          ...infecting('santiago'),
          cubes: { santiago: { purple: 1 } },
        },
        steps: [go(), see({ cubes: { santiago: { yellow: 2, purple: 2 } } })],
      },
    ],
  },
  'mutation.infection.order': {
    title: 'Two colors from one card',
    text: 'The city’s own color goes first. That a city breaks out once for each card holds for each color separately.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['outbreak.once-per-card'],
    examples: [
      {
        title: 'One card makes a city break out in both colors',
        position: { ...brink(), ...MUTATION, ...infecting('osaka'), cubes: { osaka: { red: 3, purple: 3 } } },
        steps: [
          go({ type: 'outbreak', color: 'red' }, { type: 'outbreak', color: 'purple' }),
          see({ outbreaks: 2, cubes: { tokyo: { red: 1, purple: 1 }, taipei: { red: 1, purple: 1 } } }),
        ],
      },
      {
        title: 'If its own color loses the game, no purple is placed',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('osaka'),
          outbreaks: 7,
          cubes: { osaka: { red: 3, purple: 1 } },
        },
        steps: [
          go(),
          see({ cubes: { osaka: { purple: 1 } }, outcome: { result: 'lost', reason: 'outbreaks' } }),
        ],
      },
    ],
  },
} satisfies Entries;
