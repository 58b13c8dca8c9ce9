import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, drawing, HOT_ZONE_ONLY, hotZone } from '../../examples/scenes.js';
import { BORROW, go, PASS, play, refuse, see } from '../../examples/steps.js';

export const BORROWED_TIME = {
  'event.borrowed-time': {
    title: 'Borrowed Time',
    text: 'The current player gains two actions. The event can be played until that turn’s draw, even after a pass.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'The actions go to the current player, not to the holder',
        position: hotZone({}, { hand: ['borrowed-time'] }),
        steps: [
          play({ type: 'borrowed-time' }, { type: 'actions-gained', player: 0, count: 2 }),
          see({ turn: { player: 0, actionsLeft: 6 } }),
        ],
      },
      {
        title: 'After a pass it gives two actions, and none of those given up',
        position: hotZone({ hand: ['borrowed-time'] }),
        steps: [
          play(PASS),
          play({ type: 'borrowed-time' }),
          see({ turn: { actionsLeft: 2 }, decision: { kind: 'action', player: 0 } }),
        ],
      },
      {
        title: 'After the draw it must wait for the next turn',
        position: {
          ...hotZone(),
          ...drawing('borrowed-time', 'boston'),
          nextInfections: ['seattle', 'havana'],
        },
        steps: [
          go(),
          refuse({ type: 'borrowed-time' }, 'draw-has-passed', 'event.borrowed-time'),
          go(),
          go(),
          play({ type: 'borrowed-time' }),
          see({ turn: { player: 1, actionsLeft: 7 } }),
        ],
      },
    ],
  },
  'event.borrowed-time.on-the-brink': {
    title: 'Borrowed Time, in On the Brink',
    text: 'An event of the action phase. The player whose turn it is gains two actions. Drawing the card does not reopen the turn.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.action-phase'],
    examples: [
      {
        title: 'After a pass it gives two actions',
        position: brink({}, { hand: ['borrowed-time'] }),
        steps: [
          play(PASS),
          play(BORROW, { type: 'actions-gained', player: 0, count: 2 }),
          see({ turn: { actionsLeft: 2 } }),
        ],
      },
      {
        title: 'It cannot be played by whoever has just drawn it',
        position: { ...brink(), ...drawing('borrowed-time', 'essen') },
        steps: [go(), refuse(BORROW, 'draw-has-passed', 'event.borrowed-time.on-the-brink')],
      },
    ],
  },
} satisfies Entries;
