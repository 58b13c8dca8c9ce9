import type { Entries } from '../../rule.js';
import { drawing, full, HOT_ZONE_ONLY, hotZone, infecting } from '../../examples/scenes.js';
import { go, PASS, play, refuse, see, treatRemotely } from '../../examples/steps.js';

export const HOT_ZONE_EVENTS: Entries<'event.borrowed-time' | 'event.remote-treatment'> = {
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
  'event.remote-treatment': {
    title: 'Remote Treatment',
    text: 'Return any two cubes on the board to the supply, both from one city if wished; one, if the board has only one. The event cannot be played on an empty board.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'Two cubes are taken, and each must be there',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }),
          cubes: { boston: { blue: 1 }, seattle: { red: 2 } },
        },
        steps: [
          refuse(treatRemotely(['boston', 'blue']), 'wrong-cube-count', 'event.remote-treatment'),
          refuse(
            treatRemotely(['boston', 'blue'], ['boston', 'blue']),
            'only-one-cube',
            'event.remote-treatment',
          ),
          refuse(treatRemotely(['boston', 'red'], ['seattle', 'red']), 'no-cubes', 'event.remote-treatment'),
          play(treatRemotely(['seattle', 'red'], ['boston', 'blue'])),
          see({ cubes: { boston: { blue: 0 }, seattle: { red: 1 } }, supply: { blue: 16, red: 15 } }),
        ],
      },
      {
        title: 'Both cubes can come from one city, and a cure adds none',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }),
          diseases: { red: 'cured' },
          cubes: full('red', 'seattle'),
        },
        steps: [
          play(treatRemotely(['seattle', 'red'], ['seattle', 'red'])),
          see({ cubes: { seattle: { red: 1 } } }),
        ],
      },
      {
        title: 'An empty board refuses it, and a lone cube is taken alone',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }, { role: 'medic', city: 'seattle' }),
          ...infecting('boston', 'seattle'),
          diseases: { red: 'cured' },
        },
        steps: [
          refuse(treatRemotely(['boston', 'blue']), 'board-empty', 'event.remote-treatment'),
          go(),
          go(),
          play(treatRemotely(['boston', 'blue']), {
            type: 'cubes-removed',
            city: 'boston',
            count: 1,
            by: 'remote-treatment',
          }),
        ],
      },
    ],
  },
};
