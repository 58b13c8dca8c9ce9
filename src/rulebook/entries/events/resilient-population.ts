import type { Entries } from '../../entry.js';
import { BASE_ONLY, drawing, infecting, team } from '../../examples/scenes.js';
import { go, play, refuse, see } from '../../examples/steps.js';

export const RESILIENT_POPULATION = {
  'event.resilient-population': {
    title: 'Resilient Population',
    text: 'Remove one card in the infection discard from the game. The city keeps its cubes, and outbreaks can still reach it.',
    keywords: 'permanently, never infected again',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Only a discarded card can be removed, and its city can still gain cubes',
        position: {
          players: team({ hand: ['resilient-population'] }),
          ...infecting('santiago'),
          infectionDiscard: ['lima', 'paris'],
          cubes: { santiago: { yellow: 3 }, lima: { yellow: 1 } },
        },
        steps: [
          refuse(
            { type: 'resilient-population', city: 'santiago' },
            'not-in-infection-discard',
            'event.resilient-population',
          ),
          play(
            { type: 'resilient-population', city: 'lima' },
            { type: 'infection-card-removed', city: 'lima' },
          ),
          see({ infectionDiscard: ['paris'], removed: { infectionCards: ['lima'] } }),
          go(),
          see({ cubes: { lima: { yellow: 2 } } }),
        ],
      },
    ],
  },
  'event.resilient-population.epidemic': {
    title: 'Resilient Population inside an epidemic',
    text: 'Played inside an epidemic, Resilient Population may take that epidemic’s own city. The event may have been drawn together with the epidemic, or be stored.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['event.inside-epidemic'],
    examples: [
      {
        title: 'A stored Resilient Population works inside an epidemic, and then is gone',
        position: {
          players: team({}, { role: 'contingency-planner', stored: 'resilient-population' }),
          ...drawing('epidemic', 'essen'),
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          play({ type: 'resilient-population', city: 'osaka' }),
          see({
            decision: { kind: 'intensify', player: 0 },
            players: { 1: { stored: null } },
            playerDiscard: [],
          }),
          go(),
          see({ decision: { kind: 'infect', player: 0 }, infectionDeckSize: 47, topLayers: [] }),
        ],
      },
      {
        title: 'Drawn with the epidemic, it takes the epidemic’s card but not its cubes',
        position: {
          players: team(),
          ...drawing('epidemic', 'resilient-population'),
          infectionDiscard: ['paris'],
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          play({ type: 'resilient-population', city: 'osaka' }),
          go(),
          see({ topLayers: [['paris']], cubes: { osaka: { red: 3 } } }),
        ],
      },
    ],
  },
} satisfies Entries;
