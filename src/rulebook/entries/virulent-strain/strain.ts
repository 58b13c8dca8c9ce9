import type { Entries } from '../../entry.js';
import { BOTH_CHALLENGES, BRINK, brink, BRINK_ONLY, drawing, full, virulent } from '../../examples/scenes.js';
import { go, play, restsAt, see } from '../../examples/steps.js';

export const STRAIN = {
  'strain.cards': {
    title: 'Strain cards stand for the epidemics',
    text: 'In the Virulent Strain challenge each epidemic is a different card, picked at random, and unknown until it is drawn. On the Brink has eight such cards. Each is an epidemic as usual, and has an effect of its own as well.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['strain.order'],
    examples: [
      {
        title: 'A Legendary game has seven different ones, and no strain yet',
        options: {
          ruleset: BRINK,
          seed: 1,
          players: 2,
          difficulty: 'legendary',
          challenges: ['virulent-strain'],
        },
        steps: [see({ strainCardCount: 7, strain: { color: null, cards: [] } })],
      },
    ],
  },
  'strain.color': {
    title: 'Which disease is the strain',
    text: 'When the first epidemic’s Infect is complete, the color with the most cubes on the board becomes the strain for good. It is never purple, unless a challenge says that it can be. Chance settles a tie, not a player.',
    keywords: 'which color is the virulent strain, how to choose, change',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The epidemic’s own cubes take red past blue',
        position: {
          ...brink(),
          ...virulent(null),
          ...drawing('uncounted-populations', 'essen'),
          cubes: {
            ...full('blue', 'paris', 'london'),
            madrid: { blue: 1 },
            tokyo: { red: 3 },
            seoul: { red: 1 },
            beijing: { red: 1 },
          },
          bottomInfections: ['osaka'],
        },
        steps: [
          go({ type: 'strain-fixed', color: 'red', tie: false, rule: 'strain.color' }),
          go(),
          see({
            cubes: { seoul: { red: 2 }, beijing: { red: 2 }, madrid: { blue: 1 } },
            strain: { color: 'red', cards: ['uncounted-populations'] },
          }),
        ],
      },
      {
        title: 'The cubes of its outbreak count, and purple and samples do not',
        position: {
          ...brink({ role: 'field-operative', samples: { blue: 3 } }),
          ...virulent(null),
          ...BOTH_CHALLENGES,
          ...drawing('rate-effect', 'essen'),
          cubes: {
            ...full('purple', 'lima', 'cairo'),
            paris: { blue: 3 },
            london: { blue: 1 },
            osaka: { red: 1 },
          },
          bottomInfections: ['osaka'],
        },
        steps: [go({ type: 'strain-fixed', color: 'red', tie: false })],
      },
      {
        title: 'Chance settles a tie',
        position: {
          ...brink(),
          ...virulent(null),
          ...drawing('rate-effect', 'essen'),
          cubes: full('blue', 'paris'),
          bottomInfections: ['osaka'],
        },
        steps: [go({ type: 'strain-fixed', tie: true }), restsAt('intensify')],
      },
      {
        title: 'A first epidemic that loses the game fixes no strain',
        position: {
          ...brink(),
          ...virulent(null),
          ...drawing('rate-effect', 'essen'),
          outbreaks: 7,
          cubes: { osaka: { red: 1 } },
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          see({
            strain: { color: null, cards: ['rate-effect'] },
            outcome: { result: 'lost', reason: 'outbreaks' },
          }),
        ],
      },
      {
        title: 'A later epidemic does not change the strain',
        position: {
          ...brink(),
          ...virulent('blue', 'rate-effect'),
          ...drawing('slippery-slope', 'essen'),
          bottomInfections: ['osaka'],
        },
        steps: [go(), see({ strain: { color: 'blue', cards: ['rate-effect', 'slippery-slope'] } })],
      },
    ],
  },
  'strain.order': {
    title: 'The order of a virulent epidemic',
    text: 'Increase, Infect, the fixing of the strain if it is the first, the moment for Resilient Population, the card’s effect if it happens once, and Intensify. That Resilient Population comes before the effect, and that two epidemics run in the order drawn, are rulings.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.inside-epidemic'],
    examples: [
      {
        title: 'Resilient Population takes the only card that Hidden Pocket could use',
        position: {
          ...brink({ hand: ['resilient-population'] }),
          ...virulent('red', 'rate-effect'),
          ...drawing('hidden-pocket', 'essen'),
          diseases: { red: 'eradicated' },
          infectionDiscard: ['tokyo'],
          bottomInfections: ['lima'],
        },
        steps: [
          go(),
          play({ type: 'resilient-population', city: 'tokyo' }),
          go(),
          see({ diseases: { red: 'eradicated' }, supply: { red: 24 } }),
        ],
      },
      {
        title: 'Two run in the order drawn, so the first one’s effect holds for the second',
        position: {
          ...brink(),
          ...virulent(null),
          ...drawing('slippery-slope', 'chronic-effect'),
          cubes: { santiago: { yellow: 1 } },
          bottomInfections: ['lagos', 'santiago'],
        },
        steps: [
          go(),
          see({ strain: { color: 'yellow', cards: ['slippery-slope'] } }),
          go(
            {
              type: 'strain-card-began',
              card: 'slippery-slope',
              lasting: true,
              rule: 'strain.slippery-slope',
            },
            { type: 'intensified' },
          ),
          go(),
          see({ outbreaks: 2, strain: { color: 'yellow', cards: ['slippery-slope', 'chronic-effect'] } }),
        ],
      },
    ],
  },
  'strain.effects': {
    title: 'How the strain’s effects work',
    text: 'Every effect is forced, and concerns only the strain. A lasting one begins after its own epidemic’s Intensify, adds to the others, and outlives a cure unless it says otherwise. That shields hold against them, and that cities are taken in the order of their ids, are rulings.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['outbreak.shield'],
    examples: [
      {
        title: 'Slippery Slope does not count its own epidemic’s outbreak twice',
        position: {
          ...brink(),
          ...virulent('yellow', 'chronic-effect'),
          ...drawing('slippery-slope', 'essen'),
          cubes: { santiago: { yellow: 1 } },
          bottomInfections: ['santiago'],
        },
        steps: [go(), see({ outbreaks: 1 }), go(), go(), see({ outbreaks: 3 })],
      },
      {
        title: 'Chronic Effect and Rate Effect add up, and outlive the cure',
        position: {
          ...brink(),
          ...virulent('red', 'chronic-effect', 'rate-effect'),
          turn: { phase: 'infect' },
          diseases: { red: 'cured' },
          cubes: { sydney: { red: 1 } },
          nextInfections: ['seoul', 'tokyo', 'osaka'],
        },
        steps: [
          go(),
          go(),
          go(),
          see({ cubes: { seoul: { red: 2 }, tokyo: { red: 2 }, osaka: { red: 2 } }, turn: { player: 1 } }),
        ],
      },
      {
        title: 'A shielded city is passed over, and the others are taken by id',
        position: {
          ...brink({}, { role: 'quarantine-specialist', city: 'osaka' }),
          ...virulent('red', 'rate-effect'),
          ...drawing('uncounted-populations', 'essen'),
          cubes: { sydney: { red: 1 }, tokyo: { red: 1 }, beijing: { red: 1 } },
          bottomInfections: ['lima'],
        },
        steps: [
          go(),
          go(
            { type: 'cube-placed', city: 'beijing' },
            { type: 'cube-placed', city: 'sydney' },
            { type: 'cube-prevented', city: 'tokyo' },
          ),
        ],
      },
    ],
  },
} satisfies Entries;
