import type { Entries } from '../../entry.js';
import { drawing, HOT_ZONE, HOT_ZONE_ONLY, hotZone } from '../../examples/scenes.js';
import { CONTINUE, go, play, refuse, restsAt, see } from '../../examples/steps.js';

export const CRISIS = {
  'crisis.draw': {
    title: 'Drawing a crisis',
    text: 'A drawn crisis is resolved. No card is drawn in its place, and it never enters a hand or the player discard.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['setup.player-deck.hot-zone'],
    examples: [
      {
        title: 'A draw with a crisis brings one card to the hand',
        position: { ...hotZone(), ...drawing('logistics-failure', 'boston') },
        steps: [
          go(),
          see({
            players: { 0: { hand: ['boston'] } },
            playerDiscard: [],
            playerDeckSize: 27,
            removed: { crises: ['logistics-failure'] },
          }),
        ],
      },
    ],
  },
  'crisis.order': {
    title: 'The order of crises and epidemics',
    text: 'A crisis resolves before an epidemic drawn with it. Of two different crises, the players choose which comes first, and nothing else is played until they have.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['hand.discard-order.hot-zone'],
    examples: [
      {
        title: 'A crisis comes first, though the epidemic was on top',
        position: { ...hotZone(), ...drawing('epidemic', 'planes-grounded'), bottomInfections: ['seattle'] },
        steps: [
          go(),
          see({ crisis: 'planes-grounded', epidemics: 0, decision: { kind: 'epidemic', player: 0 } }),
          go(),
          see({ crisis: 'planes-grounded', epidemics: 1, decision: { kind: 'intensify', player: 0 } }),
        ],
      },
      {
        title: 'The players choose between two crises',
        position: { ...hotZone({ hand: ['airlift'] }), ...drawing('logistics-failure', 'planes-grounded') },
        steps: [
          go(),
          see({
            decision: { kind: 'choose-crisis', player: 0, cards: ['logistics-failure', 'planes-grounded'] },
          }),
          refuse(CONTINUE, 'must-choose-crisis', 'crisis.order'),
          refuse({ type: 'airlift', pawn: 0, to: 'boston' }, 'must-choose-crisis', 'crisis.order'),
          refuse({ type: 'resolve-crisis', card: 'hot-spot' }, 'crisis-not-drawn', 'crisis.order'),
          play({ type: 'resolve-crisis', card: 'planes-grounded' }),
          restsAt('crisis'),
          go({ type: 'crisis-began', card: 'logistics-failure' }),
          see({ crisis: null, decision: { kind: 'infect', player: 0 } }),
        ],
      },
      {
        title: 'Two of the same crisis leave nothing to choose',
        position: {
          ...hotZone(),
          ...drawing('hot-spot', 'hot-spot'),
          bottomInfections: ['seattle', 'boston'],
        },
        steps: [
          go(),
          refuse({ type: 'resolve-crisis', card: 'hot-spot' }, 'no-crisis-choice', 'crisis.order'),
          go(),
          see({ cubes: { seattle: { red: 3 }, boston: { blue: 3 } } }),
        ],
      },
    ],
  },
  'crisis.events': {
    title: 'Events after a crisis',
    text: 'Events can be played between a crisis and the other crisis or the epidemic that was drawn with it.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['event.timing'],
    examples: [
      {
        title: 'An Airlift between two crises moves the Contamination',
        position: { ...hotZone({}, { hand: ['airlift'] }), ...drawing('planes-grounded', 'contamination') },
        steps: [
          go(),
          play({ type: 'resolve-crisis', card: 'planes-grounded' }),
          play({ type: 'airlift', pawn: 0, to: 'santo-domingo' }),
          go({ type: 'cube-placed', city: 'havana', color: 'yellow' }),
        ],
      },
      {
        title: 'An event comes between a crisis and an epidemic',
        position: { ...hotZone({ hand: ['airlift'] }), ...drawing('planes-grounded', 'epidemic') },
        steps: [go(), play({ type: 'airlift', pawn: 1, to: 'seattle' }), restsAt('epidemic')],
      },
    ],
  },
  'crisis.ongoing': {
    title: 'Ongoing crises',
    text: 'An ongoing crisis stays in force until the next crisis of any kind begins to resolve.',
    keywords: 'how long it lasts, ends, goes away',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'An immediate crisis ends an ongoing one',
        position: { ...hotZone(), ...drawing('logistics-failure', 'boston'), crisis: 'limited-options' },
        steps: [
          go({ type: 'crisis-ended', card: 'limited-options', rule: 'crisis.ongoing' }),
          see({ crisis: null, handLimit: 6 }),
        ],
      },
      {
        title: 'A new ongoing crisis replaces the old, and outlasts the turn',
        position: {
          ...hotZone(),
          ...drawing('planes-grounded', 'boston'),
          crisis: 'limited-options',
          nextInfections: ['seattle', 'havana'],
        },
        steps: [
          go(),
          go(),
          go(),
          see({ crisis: 'planes-grounded', removed: { crises: ['limited-options'] }, turn: { player: 1 } }),
        ],
      },
    ],
  },
  'crisis.set': {
    title: 'The seven crisis cards',
    text: 'Six different crises are known. The seventh card is taken to be a second Hot Spot. The crises option replaces the set of seven.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'The set has each crisis once, and Hot Spot twice',
        options: { ruleset: HOT_ZONE, seed: 1, players: 2 },
        steps: [
          see({
            crisisSet: [
              'contamination',
              'hot-spot',
              'hot-spot',
              'limited-options',
              'logistics-failure',
              'planes-grounded',
              'unacceptable-losses',
            ],
          }),
        ],
      },
      {
        title: 'The options can name another set',
        options: {
          ruleset: HOT_ZONE,
          seed: 1,
          players: 2,
          crises: ['hot-spot', 'planes-grounded', 'planes-grounded'],
        },
        steps: [see({ crisisSet: ['hot-spot', 'planes-grounded', 'planes-grounded'] })],
      },
    ],
  },
} satisfies Entries;
