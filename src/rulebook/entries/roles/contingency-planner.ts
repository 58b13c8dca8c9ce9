import type { Entries } from '../../entry.js';
import { BASE_ONLY, SEVEN_CARDS, team } from '../../examples/scenes.js';
import { mustDiscard, play, refuse, see } from '../../examples/steps.js';

export const CONTINGENCY_PLANNER = {
  'role.contingency-planner.store': {
    title: 'Contingency Planner: storing an event',
    text: 'For an action, the Contingency Planner takes one event from the player discard and stores it. It is outside the hand, and does not count toward the hand limit.',
    keywords: 'reuse, recover, pick up, get back a used event',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'A discarded event is stored beside a full hand',
        position: {
          players: team({ role: 'contingency-planner', hand: SEVEN_CARDS }),
          playerDiscard: ['airlift', 'paris'],
        },
        steps: [
          refuse(
            { type: 'store-event', card: 'forecast' },
            'not-in-player-discard',
            'role.contingency-planner.store',
          ),
          play(
            { type: 'store-event', card: 'airlift' },
            { type: 'event-stored', player: 0, card: 'airlift' },
          ),
          see({
            players: { 0: { stored: 'airlift' } },
            playerDiscard: ['paris'],
            decision: { kind: 'action', player: 0 },
            turn: { actionsLeft: 3 },
          }),
        ],
      },
      {
        title: 'No other role stores an event',
        position: { players: team(), playerDiscard: ['airlift'] },
        steps: [
          refuse({ type: 'store-event', card: 'airlift' }, 'role-required', 'role.contingency-planner.store'),
        ],
      },
    ],
  },
  'role.contingency-planner.one-event': {
    title: 'Contingency Planner: one event at a time',
    text: 'The Contingency Planner can store an event only while none is stored.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'A second event is stored once the first is played',
        position: {
          players: team({ role: 'contingency-planner', stored: 'one-quiet-night' }),
          playerDiscard: ['airlift'],
        },
        steps: [
          refuse(
            { type: 'store-event', card: 'airlift' },
            'event-already-stored',
            'role.contingency-planner.one-event',
          ),
          play({ type: 'one-quiet-night' }),
          play({ type: 'store-event', card: 'airlift' }),
          see({ players: { 0: { stored: 'airlift' } } }),
        ],
      },
    ],
  },
  'role.contingency-planner.kept': {
    title: 'Contingency Planner: a stored event stays until played',
    text: 'A stored event cannot be swapped for another, nor discarded.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'A stored event neither pays nor lessens a discard',
        position: {
          players: team({
            role: 'contingency-planner',
            hand: [...SEVEN_CARDS, 'paris'],
            stored: 'one-quiet-night',
          }),
        },
        steps: [
          refuse(
            { type: 'discard', card: 'one-quiet-night' },
            'card-not-held',
            'role.contingency-planner.kept',
          ),
          play({ type: 'one-quiet-night' }),
          mustDiscard(0, 1),
        ],
      },
    ],
  },
  'role.contingency-planner.play': {
    title: 'Contingency Planner: playing a stored event',
    text: 'A stored event is played like any other, on anyone’s turn. It then leaves the game instead of being discarded.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'An event is played twice, and never a third time',
        position: { players: team({ role: 'contingency-planner', hand: ['airlift'] }) },
        steps: [
          play({ type: 'airlift', pawn: 1, to: 'lima' }, { type: 'event-played', stored: false }),
          play({ type: 'store-event', card: 'airlift' }),
          play(
            { type: 'airlift', pawn: 1, to: 'paris' },
            { type: 'event-played', player: 0, card: 'airlift', stored: true },
          ),
          see({ removed: { playerCards: ['airlift'] }, playerDiscard: [], players: { 0: { stored: null } } }),
          refuse(
            { type: 'store-event', card: 'airlift' },
            'not-in-player-discard',
            'role.contingency-planner.store',
          ),
        ],
      },
    ],
  },
} satisfies Entries;
