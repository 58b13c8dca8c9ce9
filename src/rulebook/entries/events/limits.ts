import type { Entries } from '../../entry.js';
import { brink, BRINK, BRINK_ONLY, drawing, emergency, EMERGENCY, infecting } from '../../examples/scenes.js';
import { BORROW, HOSPITAL, play, reExamine, refuse, see, treatRemotely } from '../../examples/steps.js';

export const EVENT_LIMITS = {
  'event.action-phase': {
    title: 'Events of the action phase',
    text: 'The action phase runs until the draw, and so includes the moment after the last action or a pass. An event of the action phase can be played only then. Whoever holds it plays it, for the player whose turn it is, even if no action is left.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.timing'],
    examples: [
      {
        title: 'A teammate plays two of them after the last action',
        position: {
          ...brink({}, { hand: ['borrowed-time', 'mobile-hospital'] }),
          ...drawing(),
          cubes: { miami: { yellow: 1 } },
        },
        steps: [
          { action: HOSPITAL, seat: 1 },
          { action: BORROW, seat: 1 },
          play({ type: 'drive', to: 'miami' }),
          play({ type: 'drive', to: 'atlanta' }),
          see({ cubes: { miami: { yellow: 0 } }, decision: { kind: 'draw', player: 0 } }),
        ],
      },
      {
        title: 'After the draw it is too late',
        position: { ...brink({}, { hand: ['mobile-hospital'] }), ...infecting() },
        steps: [refuse(HOSPITAL, 'action-phase-over', 'event.action-phase')],
      },
    ],
  },
  'event.needs-target': {
    title: 'An event must have something to do',
    text: 'The holder makes every choice as they play the card. An event that has no legal target cannot be played, not even to shed it. An event that lasts for the rest of the turn cannot be played again while it is in force.',
    rulesets: [BRINK, EMERGENCY],
    basis: 'ruling',
    examples: [
      {
        title: 'With no city card discarded and no cube on the board, two events stay in hand',
        position: brink({ hand: ['re-examined-research', 'remote-treatment'] }),
        steps: [
          refuse(reExamine(0, 'paris'), 'not-in-player-discard', 'event.re-examined-research'),
          refuse(treatRemotely(['paris', 'blue']), 'board-empty', 'event.remote-treatment.on-the-brink'),
        ],
      },
      {
        title: 'The Contingency Planner cannot repeat Mobile Hospital in the same turn',
        position: brink({ role: 'contingency-planner', hand: ['mobile-hospital'] }),
        steps: [
          play(HOSPITAL),
          play({ type: 'store-event', card: 'mobile-hospital' }),
          refuse(HOSPITAL, 'already-in-force', 'event.needs-target'),
        ],
      },
      {
        title: 'With every pawn in one city, Emergency Conference stays in hand',
        position: emergency({ hand: ['emergency-conference'] }),
        steps: [
          refuse({ type: 'emergency-conference', player: 0, pawns: [1] }, 'already-there', 'move.elsewhere'),
        ],
      },
    ],
  },
} satisfies Entries;
