import type { AnyAction } from '../../../model/wide.js';
import type { BrinkEntries } from '../../rule.js';
import { drawing, infecting, SEVEN_CARDS } from '../../examples/scenes.js';
import { drive, go, mustDiscard, play, refuse, restsAt, see } from '../../examples/steps.js';
import { airlift, brink, BRINK_ONLY, orders } from '../../on-the-brink/scenes.js';

const RECOVER: AnyAction = { type: 'recover-card' };

export const ROLES: BrinkEntries<'role.archivist' | 'role.containment-specialist' | 'role.generalist'> = {
  'role.archivist.hand': {
    title: 'Archivist: a larger hand',
    text: 'The Archivist holds up to 8 cards. Like anyone else, they discard only when they are above their limit.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['hand.limit', 'hand.no-voluntary-discard'],
    examples: [
      {
        title: 'Of nine cards the Archivist discards one, and no more',
        position: { ...brink({ role: 'archivist', hand: SEVEN_CARDS }), ...drawing('essen', 'milan') },
        steps: [
          go(),
          mustDiscard(0, 1),
          refuse({ type: 'continue' }, 'must-discard', 'role.archivist.hand'),
          play({ type: 'discard', card: 'lima' }),
          refuse({ type: 'discard', card: 'tokyo' }, 'no-discard-due', 'hand.no-voluntary-discard'),
          see({ handSizes: [8, 0], decision: { kind: 'infect', player: 0 } }),
        ],
      },
    ],
  },
  'role.archivist.recover': {
    title: 'Archivist: recovering a card',
    text: 'Once a turn, for an action, the Archivist takes the card of the city they are in from the player discard. If that is a ninth card, they obey the hand limit at once.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The card of a Direct Flight comes back, but only one card a turn',
        position: { ...brink({ role: 'archivist', hand: ['paris'] }), playerDiscard: ['london'] },
        steps: [
          refuse(RECOVER, 'not-in-player-discard', 'role.archivist.recover'),
          play({ type: 'direct-flight', to: 'paris' }),
          play(RECOVER, { type: 'card-recovered', player: 0, card: 'paris' }),
          see({ players: { 0: { hand: ['paris'] } }, playerDiscard: ['london'], turn: { actionsLeft: 2 } }),
          play(drive('london')),
          refuse(RECOVER, 'power-used', 'role.archivist.recover'),
        ],
      },
      {
        title: 'A ninth card forces a discard before the next action',
        position: {
          ...brink({ role: 'archivist', hand: [...SEVEN_CARDS, 'paris'] }),
          playerDiscard: ['atlanta'],
        },
        steps: [restsAt('action'), play(RECOVER), mustDiscard(0, 1)],
      },
      {
        title: 'Nobody else recovers a card, and the Archivist can again in their next turn',
        position: {
          ...brink({}, { role: 'archivist' }),
          turn: { actionsLeft: 1, recovered: true },
          playerDiscard: ['atlanta'],
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          refuse(RECOVER, 'role-required', 'role.archivist.recover'),
          play({ type: 'pass' }),
          go(),
          go(),
          go(),
          play(RECOVER),
        ],
      },
    ],
  },
  'role.containment-specialist.arrival': {
    title: 'Containment Specialist',
    text: 'Whenever the Containment Specialist arrives in a city, each color that has 2 or 3 cubes there loses one. This is forced and free, whoever moved the pawn. Cubes that come while the pawn stands there stay.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Each color with two or three cubes loses one, at every arrival',
        position: {
          ...brink({ role: 'containment-specialist' }),
          cubes: { chicago: { blue: 3, yellow: 2, red: 1 } },
        },
        steps: [
          play(
            drive('chicago'),
            { type: 'cubes-removed', color: 'blue', count: 1, by: 'containment-specialist' },
            { type: 'cubes-removed', color: 'yellow', count: 1 },
          ),
          see({ cubes: { chicago: { blue: 2, yellow: 1, red: 1 } }, turn: { actionsLeft: 3 } }),
          play(drive('atlanta')),
          play(drive('chicago')),
          see({ cubes: { chicago: { blue: 1, yellow: 1, red: 1 } }, supply: { blue: 23 } }),
        ],
      },
      {
        title: 'It works by dispatch and by Airlift, and not for another pawn',
        position: {
          ...brink({ role: 'dispatcher', hand: ['airlift'] }, { role: 'containment-specialist' }),
          cubes: { miami: { yellow: 3 }, tokyo: { red: 2 } },
        },
        steps: [
          play(drive('miami')),
          see({ cubes: { miami: { yellow: 3 } } }),
          play({ type: 'dispatch', pawn: 1, to: 'miami' }),
          play(airlift(1, 'tokyo')),
          see({ cubes: { miami: { yellow: 2 }, tokyo: { red: 1 } } }),
        ],
      },
      {
        title: 'It works under Special Orders, and a cube that comes later stays',
        position: {
          ...brink({ hand: ['special-orders'] }, { role: 'containment-specialist' }),
          turn: { actionsLeft: 1 },
          cubes: { miami: { yellow: 2 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['miami', 'osaka'],
        },
        steps: [
          play(orders(1)),
          play({ type: 'drive', pawn: 1, to: 'miami' }),
          see({ cubes: { miami: { yellow: 1 } } }),
          go(),
          go(),
          go(),
          see({ cubes: { miami: { yellow: 2 } }, turn: { player: 1 } }),
        ],
      },
    ],
  },
  'role.generalist.actions.on-the-brink': {
    title: 'Generalist, in On the Brink',
    text: 'As in Hot Zone, the Generalist takes up to five actions a turn.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.new-assignment.actions'],
    examples: [
      {
        title: 'The Generalist’s turn begins with five actions',
        position: { ...brink({}, { role: 'generalist' }), ...infecting('lima', 'osaka') },
        steps: [go(), go({ type: 'turn-began', player: 1, actions: 5 })],
      },
    ],
  },
};
