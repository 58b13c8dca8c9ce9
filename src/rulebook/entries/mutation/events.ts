import type { AnyCity, AnyCrisis } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import {
  brink,
  BRINK_ONLY,
  drawing,
  full,
  MUTATION,
  SEVEN_CARDS,
  type Scene,
} from '../../examples/scenes.js';
import { airlift, CONTINUE, go, mustDiscard, play, refuse, restsAt, see } from '../../examples/steps.js';

export const MUTATION_EVENTS = {
  'mutation.events': {
    title: 'Mutation events',
    text: 'A mutation event is forced. It resolves when it is drawn, and leaves the game, and no card is drawn in its place. It comes before an epidemic drawn with it, whose Intensify therefore takes the cards that it discarded. Of two, the current player chooses which comes first, even if it makes no difference.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['mutation.order'],
    examples: [
      {
        title: 'It resolves and leaves the game',
        position: mutating('mutation-intensifies'),
        steps: [
          go({
            type: 'crisis-began',
            card: 'mutation-intensifies',
            ongoing: false,
            rule: 'mutation.intensifies',
          }),
          see({
            players: { 0: { hand: ['essen'] } },
            playerDiscard: [],
            removed: { crises: ['mutation-spreads', 'mutation-threatens', 'mutation-intensifies'] },
          }),
        ],
      },
      {
        title: 'It comes before an epidemic that lay above it',
        position: {
          ...brink(),
          ...MUTATION,
          ...drawing('epidemic', 'mutation-threatens'),
          bottomInfections: ['lima', 'osaka'],
        },
        steps: [
          go(),
          see({ cubes: full('purple', 'lima'), epidemics: 0, decision: { kind: 'epidemic', player: 0 } }),
          go(),
          go(),
          see({ topLayers: [['lima', 'mutation-1', 'mutation-2', 'osaka']] }),
        ],
      },
    ],
  },
  'mutation.order': {
    title: 'Events around mutation events',
    text: 'When two cards must be resolved, events can be played between them, but not before the first, nor while it is being chosen, nor within one. The hand limit waits for both. The Contingency Planner cannot store a mutation event.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['mutation.events', 'hand.waits-for-draw'],
    examples: [
      {
        title: 'The player chooses the first, and an Airlift shields against the second',
        position: {
          ...brink({ hand: ['airlift'] }, { role: 'quarantine-specialist' }),
          ...MUTATION,
          ...drawing('mutation-intensifies', 'mutation-spreads'),
          cubes: { lima: { purple: 1 }, tokyo: { purple: 2 } },
          bottomInfections: ['lima', 'paris', 'cairo'],
        },
        steps: [
          refuse({ type: 'resolve-crisis', card: 'mutation-spreads' }, 'no-crisis-choice', 'mutation.order'),
          go(),
          see({
            decision: {
              kind: 'choose-crisis',
              player: 0,
              cards: ['mutation-intensifies', 'mutation-spreads'],
            },
          }),
          refuse(CONTINUE, 'must-choose-crisis', 'mutation.order'),
          refuse(airlift(1, 'lima'), 'must-choose-crisis', 'mutation.order'),
          refuse(
            { type: 'resolve-crisis', card: 'mutation-threatens' },
            'crisis-not-drawn',
            'mutation.order',
          ),
          play({ type: 'resolve-crisis', card: 'mutation-spreads' }),
          play(airlift(1, 'tokyo')),
          restsAt('crisis'),
          go(),
          see({ cubes: { lima: { purple: 3 }, tokyo: { purple: 2 } } }),
        ],
      },
      {
        title: 'The discard comes after it, and it cannot be stored',
        position: {
          ...mutating('mutation-threatens', 'santiago'),
          ...brink({ role: 'contingency-planner', hand: SEVEN_CARDS }),
        },
        steps: [
          go(),
          see({ cubes: full('purple', 'santiago') }),
          mustDiscard(0, 1),
          {
            refused: { type: 'store-event', card: 'mutation-threatens' },
            code: 'malformed-action',
            rule: 'action.well-formed',
          },
        ],
      },
    ],
  },
  'mutation.threatens': {
    title: 'The Mutation Threatens',
    text: 'The city of the bottom infection card gains 3 purple cubes, and the card is discarded. If the city had any purple, it is filled to 3 and breaks out once.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['mutation.placing'],
    examples: [
      {
        title: 'The bottom city gains three purple, and the rate does not move',
        position: mutating('mutation-threatens', 'lima'),
        steps: [
          go(),
          see({
            cubes: { lima: { yellow: 0, purple: 3 } },
            epidemics: 0,
            infectionDiscard: ['mutation-1', 'mutation-2', 'lima'],
          }),
        ],
      },
      {
        title: 'A city with two purple is filled, and breaks out once',
        position: { ...mutating('mutation-threatens', 'lima'), cubes: { lima: { purple: 2 } } },
        steps: [
          go(),
          see({
            outbreaks: 1,
            cubes: {
              lima: { purple: 3 },
              bogota: { purple: 1 },
              'mexico-city': { purple: 1 },
              santiago: { purple: 1 },
            },
          }),
        ],
      },
    ],
  },
  'mutation.spreads': {
    title: 'The Mutation Spreads',
    text: 'The cities of the three bottom infection cards gain one purple cube each, and the cards are discarded. That each is an infection card of its own, finished before the next is taken, is a ruling.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['mutation.placing', 'outbreak.once-per-card'],
    examples: [
      {
        title: 'Three cities gain one purple each, and a mutation card is passed over',
        position: {
          ...mutating('mutation-spreads'),
          bottomInfections: ['lima', 'mutation-1', 'osaka', 'paris'],
        },
        steps: [
          go(),
          see({
            cubes: { lima: { purple: 1 }, osaka: { purple: 1 }, paris: { purple: 1 } },
            infectionDiscard: ['mutation-2', 'lima', 'mutation-1', 'osaka', 'paris'],
          }),
        ],
      },
      {
        title: 'Two full neighbors both break out for each of their cards',
        position: {
          ...mutating('mutation-spreads', 'santiago', 'lima', 'miami'),
          cubes: full('purple', 'santiago', 'lima'),
        },
        steps: [
          go(),
          see({
            outbreaks: 4,
            cubes: { bogota: { purple: 2 }, 'mexico-city': { purple: 2 }, miami: { purple: 1 } },
          }),
        ],
      },
      {
        title: 'If the first card loses the game, no other is taken',
        position: {
          ...mutating('mutation-spreads', 'santiago', 'paris'),
          outbreaks: 7,
          cubes: full('purple', 'santiago'),
        },
        steps: [
          go(),
          see({
            infectionDiscard: ['mutation-1', 'mutation-2', 'santiago'],
            outcome: { result: 'lost', reason: 'outbreaks' },
          }),
        ],
      },
    ],
  },
  'mutation.intensifies': {
    title: 'The Mutation Intensifies',
    text: 'Every city that has exactly 2 purple cubes gains a third.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['mutation.placing'],
    examples: [
      {
        title: 'Only the cities with two purple gain one',
        position: {
          ...mutating('mutation-intensifies'),
          cubes: { lima: { purple: 1 }, osaka: { purple: 2 }, cairo: { purple: 2 }, paris: { purple: 3 } },
        },
        steps: [
          go({ type: 'cube-placed', city: 'cairo' }, { type: 'cube-placed', city: 'osaka' }),
          see({ cubes: { lima: { purple: 1 }, ...full('purple', 'cairo', 'osaka', 'paris') }, outbreaks: 0 }),
        ],
      },
    ],
  },
} satisfies Entries;

/** This event is about to be drawn, with these cities at the bottom of the infection deck. */
function mutating(event: AnyCrisis, ...bottomInfections: AnyCity[]): Scene {
  return { ...brink(), ...MUTATION, ...drawing(event, 'essen'), bottomInfections };
}
