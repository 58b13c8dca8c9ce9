import type { BrinkEntries } from '../../rule.js';
import { drawing, full, infecting, SEVEN_CARDS } from '../../examples/scenes.js';
import { go, mustDiscard, PASS, play, refuse, see, treatRemotely } from '../../examples/steps.js';
import { BORROW, brink, BRINK_ONLY, HOSPITAL, orders, reExamine } from '../../on-the-brink/scenes.js';

const REMOTE = 'event.remote-treatment.on-the-brink';

export const EVENTS: BrinkEntries<
  | 'event.action-phase'
  | 'event.needs-target'
  | 'event.borrowed-time'
  | 'event.re-examined-research'
  | 'event.remote-treatment'
> = {
  'event.action-phase': {
    title: 'Events of the action phase',
    text: 'The action phase runs until the draw, and so includes the moment after the last action or a pass. Borrowed Time, Mobile Hospital and Special Orders can be played only then. Whoever holds them plays them, for the player whose turn it is, even if no action is left.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.timing'],
    examples: [
      {
        title: 'A teammate plays all three after the last action',
        position: {
          ...brink({}, { hand: ['borrowed-time', 'mobile-hospital', 'special-orders'] }),
          ...drawing(),
          cubes: { miami: { yellow: 1 } },
        },
        steps: [
          { action: HOSPITAL, seat: 1 },
          { action: orders(1), seat: 1 },
          { action: BORROW, seat: 1 },
          play({ type: 'drive', to: 'miami' }),
          play({ type: 'drive', pawn: 1, to: 'chicago' }),
          see({ cubes: { miami: { yellow: 0 } }, decision: { kind: 'draw', player: 0 } }),
        ],
      },
      {
        title: 'After the draw it is too late for them',
        position: { ...brink({}, { hand: ['mobile-hospital', 'special-orders'] }), ...infecting() },
        steps: [
          refuse(HOSPITAL, 'action-phase-over', 'event.action-phase'),
          refuse(orders(1), 'action-phase-over', 'event.action-phase'),
        ],
      },
    ],
  },
  'event.needs-target': {
    title: 'An event must have something to do',
    text: 'The holder makes every choice as they play the card. An event that has no legal target cannot be played, not even to shed it. Mobile Hospital and Special Orders cannot be played again while they are in force.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'With no city card discarded and no cube on the board, two events stay in hand',
        position: brink({ hand: ['re-examined-research', 'remote-treatment'] }),
        steps: [
          refuse(reExamine(0, 'paris'), 'not-in-player-discard', 'event.re-examined-research'),
          refuse(treatRemotely(['paris', 'blue']), 'board-empty', REMOTE),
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
        title: 'Nor can Special Orders name a second teammate',
        position: brink({ role: 'contingency-planner', hand: ['special-orders'] }, {}, { role: 'medic' }),
        steps: [
          play(orders(1)),
          play({ type: 'store-event', card: 'special-orders' }),
          refuse(orders(2), 'already-in-force', 'event.needs-target'),
        ],
      },
    ],
  },
  'event.borrowed-time.on-the-brink': {
    title: 'Borrowed Time, in On the Brink',
    text: 'The player whose turn it is gains two actions. Drawing the card does not reopen the turn.',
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
  'event.re-examined-research': {
    title: 'Re-examined Research',
    text: 'Any one player takes any city card from the player discard. The hand limit follows at once.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['hand.waits-for-draw'],
    examples: [
      {
        title: 'A distant teammate takes a city card, and then discards',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { city: 'sydney', hand: SEVEN_CARDS }),
          playerDiscard: ['paris', 'airlift'],
        },
        steps: [
          {
            refused: { type: 're-examined-research', player: 1, card: 'airlift' },
            code: 'not-a-city-card',
            rule: 'event.re-examined-research',
          },
          play(reExamine(1, 'paris'), { type: 'card-recovered', player: 1, card: 'paris' }),
          see({ playerDiscard: ['airlift', 're-examined-research'] }),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'A holder with seven cards swaps the event for a city',
        position: {
          ...brink({ hand: [...SEVEN_CARDS.slice(1), 're-examined-research'] }),
          playerDiscard: ['paris'],
        },
        steps: [
          play(reExamine(0, 'paris')),
          see({ handSizes: [7, 0], decision: { kind: 'action', player: 0 } }),
        ],
      },
    ],
  },
  'event.remote-treatment.on-the-brink': {
    title: 'Remote Treatment, in On the Brink',
    text: 'Two cubes of any colors leave the board, from one city or two. This is no Treat action, but it can eradicate. That a lone last cube is taken alone is a ruling.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.needs-target'],
    examples: [
      {
        title: 'Between two infection cards it takes two cubes, and eradicates a color',
        position: {
          ...brink({}, { hand: ['remote-treatment'] }),
          ...infecting('lima', 'paris'),
          diseases: { red: 'cured' },
          cubes: { paris: { blue: 3 }, tokyo: { red: 1 } },
        },
        steps: [
          go(),
          refuse(treatRemotely(['paris', 'blue']), 'wrong-cube-count', REMOTE),
          play(treatRemotely(['paris', 'blue'], ['tokyo', 'red'])),
          go(),
          see({ outbreaks: 0, cubes: full('blue', 'paris'), diseases: { red: 'eradicated' } }),
        ],
      },
      {
        title: 'The board’s only cube is taken alone',
        position: { ...brink({ hand: ['remote-treatment'] }), cubes: { paris: { blue: 1 } } },
        steps: [play(treatRemotely(['paris', 'blue'])), see({ supply: { blue: 24 } })],
      },
    ],
  },
};
