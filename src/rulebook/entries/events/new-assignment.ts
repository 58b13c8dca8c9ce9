import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, infecting, SEVEN_CARDS } from '../../examples/scenes.js';
import {
  assign,
  go,
  mustDiscard,
  PASS,
  play,
  refuse,
  restsAt,
  see,
  takeSample,
} from '../../examples/steps.js';

const hand = ['new-assignment'] as const;

export const NEW_ASSIGNMENT = {
  'event.new-assignment': {
    title: 'New Assignment',
    text: 'One player, the holder or another, changes to a role that nobody has. A player who gains or loses the Generalist in their own turn has {actions, number} actions in that turn.',
    values: ({ actionsPerTurn }) => ({ actions: actionsPerTurn + 1 }),
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.new-assignment.actions', 'event.new-assignment.details'],
    examples: [
      {
        title: 'A teammate takes a free role',
        position: brink({ hand }, { city: 'lima' }),
        steps: [
          refuse(assign(1, 'scientist'), 'role-taken', 'event.new-assignment'),
          refuse(assign(1, 'researcher'), 'role-taken', 'event.new-assignment'),
          play(assign(1, 'generalist'), {
            type: 'role-changed',
            player: 1,
            from: 'researcher',
            to: 'generalist',
          }),
          see({ players: { 1: { city: 'lima' } }, turn: { actionsLeft: 4 } }),
        ],
      },
      {
        title: 'A Generalist who changes role keeps five actions',
        position: brink({ role: 'generalist', hand }),
        steps: [play(assign(0, 'medic')), see({ turn: { actionsLeft: 5 } })],
      },
    ],
  },
  'event.new-assignment.actions': {
    title: 'New Assignment and the extra action',
    text: 'The current player gains one action whenever they become the Generalist in the action phase, even after a pass. After the draw they gain none. No action is ever taken away.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'After a pass the new Generalist has one action',
        position: brink({ hand }),
        steps: [
          play(PASS),
          play(assign(0, 'generalist'), { type: 'actions-gained', player: 0, count: 1 }),
          see({ turn: { actionsLeft: 1 } }),
          restsAt('action'),
        ],
      },
      {
        title: 'After the draw the turn does not reopen',
        position: { ...brink({ hand }), ...infecting() },
        steps: [play(assign(0, 'generalist')), restsAt('infect')],
      },
    ],
  },
  'event.new-assignment.details': {
    title: 'What a change of role does',
    text: 'The pawn stays, and the old role is free again. A once-a-turn power that was used stays used. Another stored event goes to the player discard, and samples to the supply. The new hand limit, shields and the Medic’s clearing apply at once. No power of arrival, or of the start of a turn, is set off.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'A stored event is discarded',
        position: brink({ hand }, { role: 'contingency-planner', stored: 'airlift' }),
        steps: [
          play(assign(1, 'medic'), { type: 'stored-event-discarded', player: 1, card: 'airlift' }),
          see({ players: { 1: { stored: null } }, playerDiscard: ['new-assignment', 'airlift'] }),
        ],
      },
      {
        title: 'A stored New Assignment leaves the game as usual',
        position: brink({ role: 'contingency-planner', stored: 'new-assignment' }),
        steps: [play(assign(0, 'medic')), see({ playerDiscard: [], removed: { playerCards: hand } })],
      },
      {
        title: 'Samples go to the supply',
        position: brink({ hand }, { role: 'field-operative', samples: { blue: 2, red: 1 } }),
        steps: [
          play(
            assign(1, 'medic'),
            { type: 'samples-returned', color: 'blue', count: 2 },
            { type: 'samples-returned', color: 'red', count: 1 },
          ),
          see({ supply: { blue: 24, red: 24 } }),
        ],
      },
      {
        title: 'A new Field Operative starts with no samples',
        position: { ...brink({ hand }), cubes: { atlanta: { blue: 1 } } },
        steps: [
          play(assign(0, 'field-operative')),
          play(takeSample('blue')),
          see({ players: { 0: { samples: { blue: 1, red: 0 } } } }),
        ],
      },
      {
        title: 'Where this turn’s sample has been taken, a new Field Operative takes none',
        position: { ...brink({ hand }), turn: { sampled: true }, cubes: { atlanta: { blue: 1 } } },
        steps: [
          play(assign(0, 'field-operative')),
          refuse(takeSample('blue'), 'power-used', 'role.field-operative.sample'),
        ],
      },
      {
        title: 'A former Archivist discards an eighth card at once',
        position: brink({ hand }, { role: 'archivist', hand: [...SEVEN_CARDS, 'paris'] }),
        steps: [play(assign(1, 'medic')), mustDiscard(1, 1)],
      },
      {
        title: 'A new Archivist is spared a discard',
        position: brink({ hand }, { hand: [...SEVEN_CARDS, 'paris'] }),
        steps: [mustDiscard(1, 1), play(assign(1, 'archivist')), restsAt('action')],
      },
      {
        title: 'A new Medic clears cured cubes at once',
        position: {
          ...brink({ hand }),
          diseases: { blue: 'cured' },
          cubes: { atlanta: { blue: 2, red: 2 } },
        },
        steps: [
          play(assign(1, 'medic')),
          see({ cubes: { atlanta: { blue: 0, red: 2 } }, diseases: { blue: 'eradicated' } }),
        ],
      },
      {
        title: 'A new Quarantine Specialist shields the very next card',
        position: { ...brink({ hand }), ...infecting('lima', 'miami') },
        steps: [
          go(),
          play(assign(1, 'quarantine-specialist')),
          go(),
          see({ cubes: { miami: { yellow: 0 } } }),
        ],
      },
      {
        title: 'A new Containment Specialist has not arrived',
        position: { ...brink({ hand }), cubes: { atlanta: { blue: 3 } } },
        steps: [play(assign(0, 'containment-specialist')), see({ cubes: { atlanta: { blue: 3 } } })],
      },
      {
        title: 'A new Troubleshooter does not look',
        position: brink({ hand }),
        steps: [play(assign(0, 'troubleshooter')), see({ seenInfections: 0 })],
      },
    ],
  },
} satisfies Entries;
