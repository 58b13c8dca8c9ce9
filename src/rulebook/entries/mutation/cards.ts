import type { Entries } from '../../entry.js';
import { allBut, brink, BRINK_ONLY, drawing, full, infecting, MUTATION } from '../../examples/scenes.js';
import { go, play, restsAt, see } from '../../examples/steps.js';

export const MUTATION_CARDS = {
  'mutation.card': {
    title: 'Mutation cards',
    text: 'When Infect Cities reveals a mutation card, the city of the bottom infection card gains one purple cube, and none of its own color. Both cards are discarded, the mutation card first, and together they use up one card of the step.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['mutation.bottom', 'mutation.placing'],
    examples: [
      {
        title: 'Lima gains purple from the bottom, and Santiago is the second and last card',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('mutation-1', 'santiago'),
          cubes: { santiago: { purple: 1 } },
          bottomInfections: ['lima'],
        },
        steps: [
          go({ type: 'cube-placed', city: 'lima', color: 'purple', cause: 'mutation' }),
          go(),
          see({
            cubes: { lima: { yellow: 0, purple: 1 }, santiago: { yellow: 1, purple: 2 } },
            infectionDiscard: ['mutation-2', 'mutation-1', 'lima', 'santiago'],
            turn: { player: 1 },
          }),
        ],
      },
      {
        title: 'A city with three purple breaks out',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('mutation-2'),
          cubes: full('purple', 'osaka'),
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          see({ outbreaks: 1, cubes: { tokyo: { purple: 1 }, taipei: { purple: 1 }, osaka: { red: 0 } } }),
        ],
      },
    ],
  },
  'mutation.bottom': {
    title: 'Mutation cards in the infection deck',
    text: 'Resilient Population cannot take a mutation card. Forecast orders it like any other, and shows nothing from the bottom. One that is met at the bottom, by an epidemic too, is discarded with no effect, and the next card is used. Each card is in the discard before the next is taken, so an empty deck may shuffle it back in.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['infection.empty-deck'],
    examples: [
      {
        title: 'Resilient Population cannot take one, and Forecast orders it',
        position: {
          ...brink({ hand: ['resilient-population', 'forecast'] }),
          ...MUTATION,
          nextInfections: ['mutation-1', 'lima', 'osaka', 'paris', 'cairo', 'delhi'],
        },
        steps: [
          {
            refused: { type: 'resilient-population', city: 'mutation-2' },
            code: 'malformed-action',
            rule: 'action.well-formed',
          },
          play(
            { type: 'forecast' },
            { type: 'forecast-shown', cards: ['mutation-1', 'lima', 'osaka', 'paris', 'cairo', 'delhi'] },
          ),
          play({
            type: 'arrange-forecast',
            order: ['lima', 'osaka', 'paris', 'cairo', 'delhi', 'mutation-1'],
          }),
          see({ topLayers: [['lima'], ['osaka'], ['paris'], ['cairo'], ['delhi'], ['mutation-1']] }),
        ],
      },
      {
        title: 'An epidemic passes over both, and strikes the next city',
        position: {
          ...brink(),
          ...MUTATION,
          ...drawing('epidemic', 'essen'),
          bottomInfections: ['mutation-1', 'mutation-2', 'lima'],
        },
        steps: [
          go(),
          see({
            cubes: full('yellow', 'lima'),
            supply: { purple: 12 },
            infectionDiscard: ['mutation-1', 'mutation-2', 'lima'],
          }),
        ],
      },
      {
        title: 'One mutation card passes over the other',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('mutation-1'),
          bottomInfections: ['mutation-2', 'lima'],
        },
        steps: [go(), see({ cubes: { lima: { purple: 1 } }, supply: { purple: 11 } }), restsAt('infect')],
      },
      {
        title: 'With every city’s card out of the game, it places nothing',
        position: {
          ...brink(),
          ...MUTATION,
          ...infecting('mutation-1'),
          removed: { infectionCards: allBut() },
        },
        steps: [go(), see({ supply: { purple: 12 } }), restsAt('infect')],
      },
      {
        title: 'As the deck’s last card, it is shuffled back in with the rest',
        position: {
          ...brink({ role: 'medic' }),
          ...MUTATION,
          ...infecting('mutation-1'),
          infectionDiscard: allBut(),
        },
        steps: [go({ type: 'infection-deck-reshuffled', count: 50 }), see({ supply: { purple: 11 } })],
      },
    ],
  },
  'mutation.placing': {
    title: 'How mutations place cubes',
    text: 'Mutation cards and events place only purple. Once purple is eradicated they do nothing, and take no card from the bottom, though a mutation card still counts in its step. That shields hold against them, and that cities are taken in the order of their ids, are rulings.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['outbreak.shield'],
    examples: [
      {
        title: 'With purple eradicated, the bottom card stays where it is',
        position: {
          ...brink(),
          ...MUTATION,
          ...drawing('mutation-threatens', 'mutation-spreads'),
          diseases: { purple: 'eradicated' },
          nextInfections: ['mutation-1', 'lima'],
        },
        steps: [
          go(),
          play({ type: 'resolve-crisis', card: 'mutation-spreads' }),
          go(),
          go(),
          go(),
          see({
            supply: { purple: 12 },
            infectionDiscard: ['mutation-2', 'mutation-1', 'lima'],
            turn: { player: 1 },
          }),
        ],
      },
      {
        title: 'The Quarantine Specialist and, once purple is cured, the Medic keep it out',
        position: {
          ...brink({ role: 'quarantine-specialist' }, { role: 'medic', city: 'lima' }),
          ...MUTATION,
          ...drawing('mutation-spreads', 'essen'),
          diseases: { purple: 'cured' },
          cubes: { paris: { purple: 1 } },
          bottomInfections: ['miami', 'lima', 'paris'],
        },
        steps: [go(), see({ cubes: { miami: { purple: 0 }, lima: { purple: 0 }, paris: { purple: 2 } } })],
      },
    ],
  },
} satisfies Entries;
