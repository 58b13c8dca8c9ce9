import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import type { RefusalStep } from '../../examples/example.js';
import {
  drawing,
  EMERGENCIES,
  EMERGENCY,
  emergency,
  EMERGENCY_ONLY,
  SEVEN_CARDS,
  WITH_BRINK,
} from '../../examples/scenes.js';
import {
  airlift,
  choose,
  CONTINUE,
  direct,
  discard,
  go,
  mustDiscard,
  PASS,
  piles,
  play,
  refuse,
  restsAt,
  see,
} from '../../examples/steps.js';

export const EMERGENCY_DRAW = {
  'emergency.setup': {
    title: 'Setting up Emergency Events',
    text: 'As many emergencies as epidemics are taken unseen from the ten, and one is shuffled into each pile of the player deck.',
    keywords: 'how many emergency event cards',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['setup.player-deck'],
    examples: [
      piles(
        'Each of the five piles has an emergency',
        { ruleset: EMERGENCY, players: 2, challenges: ['emergency-events'] },
        [11, 11, 11, 11, 10],
        1,
      ),
    ],
  },
  'emergency.draw': {
    title: 'Drawing an emergency',
    text: 'An emergency is forced, and resolves when it is drawn. No card is drawn in its place. It is not an event, and never enters a hand.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['emergency.order'],
    examples: [
      {
        title: 'A draw with an emergency brings one card to the hand',
        position: { ...emergency(), ...EMERGENCIES, ...drawing('sanitation-breakdown', 'essen') },
        steps: [
          go(),
          see({
            players: { 0: { hand: ['essen'] } },
            playerDiscard: [],
            removed: { crises: ['sanitation-breakdown'] },
          }),
        ],
      },
    ],
  },
  'emergency.order': {
    title: 'The order of emergencies',
    text: 'An emergency comes before an epidemic or a mutation event drawn with it. Of several, the current player picks each next one. That events can be played between the cards, and that the usual hand limit waits for them all, are rulings.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['emergency.draw', 'hand.waits-for-draw'],
    examples: [
      {
        title: 'The emergency comes first, and an event can follow it',
        position: {
          ...emergency({ hand: ['airlift'] }),
          ...EMERGENCIES,
          ...drawing('epidemic', 'widespread-panic'),
          bottomInfections: ['lima'],
        },
        steps: [
          go(),
          see({ delayed: ['widespread-panic'], epidemics: 0 }),
          play(airlift(0, 'paris')),
          go(),
          see({ epidemics: 1 }),
        ],
      },
      {
        title: 'The current player picks the first of two',
        position: { ...emergency(), ...EMERGENCIES, ...drawing('widespread-panic', 'containment-failure') },
        steps: [
          go(),
          refuse(CONTINUE, 'must-choose-crisis', 'emergency.order'),
          play(choose('containment-failure')),
          go(),
          see({ delayed: ['containment-failure', 'widespread-panic'] }),
        ],
      },
      {
        title: 'It comes before a mutation event, with no choice',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          challenges: ['emergency-events', 'mutation'],
          ...drawing('mutation-threatens', 'widespread-panic'),
        },
        steps: [go({ type: 'crisis-began', card: 'widespread-panic' }), restsAt('crisis')],
      },
    ],
  },
  'emergency.ongoing': {
    title: 'Ongoing and delayed emergencies',
    text: 'An ongoing emergency ends when the next emergency of any kind has been resolved. A delayed one ends with the next outbreak, and no emergency ends it. That a mutation event ends neither, that shields and markers hold against emergencies, and that they pass over a card at the bottom that names no city, are rulings.',
    keywords: 'how long it lasts, goes away',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['emergency.draw'],
    examples: [
      {
        title: 'The next emergency ends the ongoing one, and not the delayed one',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          crisis: 'cdc-planes-grounded',
          delayed: ['widespread-panic'],
          ...drawing('sanitation-breakdown', 'essen'),
        },
        steps: [
          go({ type: 'crisis-ended', card: 'cdc-planes-grounded' }),
          see({ crisis: null, delayed: ['widespread-panic'] }),
        ],
      },
      {
        title: 'A mutation event does not end it',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          challenges: ['emergency-events', 'mutation'],
          crisis: 'cdc-planes-grounded',
          ...drawing('mutation-intensifies', 'essen'),
        },
        steps: [go(), see({ crisis: 'cdc-planes-grounded' })],
      },
    ],
  },
  'emergency.cdc-planes-grounded': {
    title: 'CDC Planes Grounded',
    text: 'Ongoing. There is no Direct, Charter or Shuttle Flight, and no Airlift. The Dispatcher still sends a pawn to a pawn, and the Operations Expert and the Pilot still have their own flights. That the moves of the First Responder and of other events are allowed too is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['emergency.ongoing'],
    examples: [
      {
        title: 'Three flights and Airlift are refused, but the Operations Expert flies',
        position: {
          ...emergency({ role: 'operations-expert', hand: ['atlanta', 'paris', 'airlift'] }),
          ...EMERGENCIES,
          crisis: 'cdc-planes-grounded',
          stations: ['atlanta', 'lima'],
        },
        steps: [
          grounded(direct('paris')),
          grounded({ type: 'charter-flight', to: 'tokyo' }),
          grounded({ type: 'shuttle-flight', to: 'lima' }),
          grounded(airlift(1, 'tokyo')),
          play({ type: 'operations-flight', to: 'tokyo', card: 'paris' }),
        ],
      },
      {
        title: 'The First Responder and Emergency Conference still move pawns',
        position: {
          ...emergency({ role: 'first-responder', hand: ['emergency-conference'] }),
          ...EMERGENCIES,
          crisis: 'cdc-planes-grounded',
          stations: ['atlanta', 'lima'],
        },
        steps: [
          play({ type: 'respond', to: 'lima' }),
          play({ type: 'emergency-conference', player: 0, pawns: [1] }),
        ],
      },
    ],
  },
  'emergency.limited-options': {
    title: 'Limited Options, in State of Emergency',
    text: 'Ongoing. The hand limit is {limit, number}, and the Archivist’s {handLimit, number}. Players above it now discard, or play events, in any order. That they do so between drawn cards too, from the current player up the seats, is a ruling.',
    values: ({ handLimit }) => ({ limit: handLimit - 1 }),
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['hand.limit', 'emergency.ongoing'],
    examples: [
      {
        title: 'A teammate discards before the epidemic of the same draw',
        position: {
          ...emergency({}, { hand: SEVEN_CARDS }),
          ...EMERGENCIES,
          ...drawing('limited-options', 'epidemic'),
        },
        steps: [
          go(),
          mustDiscard(1, 1),
          refuse(CONTINUE, 'must-discard', 'emergency.limited-options'),
          play(discard('lima')),
          see({ handLimit: 6 }),
          restsAt('epidemic'),
        ],
      },
      {
        title: 'The Archivist keeps seven cards',
        position: {
          ...emergency({}, { role: 'archivist', hand: SEVEN_CARDS }),
          ...WITH_BRINK,
          ...EMERGENCIES,
          ...drawing('limited-options', 'essen'),
        },
        steps: [go(), restsAt('infect')],
      },
    ],
  },
  'emergency.time-runs-out': {
    title: 'Time Runs Out',
    text: 'Ongoing. The current player draws one more player card now, and later turns draw {cards, number}. That the extra card joins those that still wait, in the usual order, is a ruling. So is that the team loses if it cannot be drawn, or if fewer cards are left than a later turn must draw.',
    values: ({ cardsPerDraw }) => ({ cards: cardsPerDraw + 1 }),
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['draw.together', 'emergency.ongoing'],
    examples: [
      {
        title: 'One more card comes now, and the next turn draws three',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          ...drawing('time-runs-out', 'essen', 'milan', 'paris', 'london', 'madrid'),
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          go(),
          see({ players: { 0: { hand: ['essen', 'milan'] } } }),
          go(),
          go(),
          play(PASS),
          go(),
          see({ handSizes: [2, 3] }),
        ],
      },
      {
        title: 'An emergency that it brings comes before the waiting epidemic',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          ...drawing('time-runs-out', 'epidemic', 'widespread-panic'),
        },
        steps: [
          go(),
          restsAt('crisis'),
          go(),
          see({ crisis: null, delayed: ['widespread-panic'] }),
          restsAt('epidemic'),
        ],
      },
      {
        title: 'The extra card is missing',
        position: { ...emergency(), ...EMERGENCIES, ...drawing('time-runs-out', 'essen'), playerDeckSize: 2 },
        steps: [go(), see({ outcome: { result: 'lost', reason: 'player-deck' } })],
      },
      {
        title: 'Two cards are too few for a later turn',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          crisis: 'time-runs-out',
          ...drawing('essen', 'milan'),
          playerDeckSize: 2,
        },
        steps: [go(), see({ outcome: { result: 'lost', reason: 'player-deck' } })],
      },
    ],
  },
} satisfies Entries;

function grounded(move: AnyAction): RefusalStep {
  return refuse(move, 'all-flights-grounded', 'emergency.cdc-planes-grounded');
}
