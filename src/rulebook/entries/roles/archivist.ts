import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, drawing, SEVEN_CARDS } from '../../examples/scenes.js';
import { drive, go, mustDiscard, play, refuse, restsAt, see } from '../../examples/steps.js';

const RECOVER: AnyAction = { type: 'recover-card' };

export const ARCHIVIST = {
  'role.archivist.hand': {
    title: 'Archivist: a larger hand',
    text: 'The Archivist holds up to {limit, number} cards. Like anyone else, they discard only when they are above their limit.',
    values: ({ handLimit }) => ({ limit: handLimit + 1 }),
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
    text: 'Once a turn, for an action, the Archivist takes the card of the city they are in from the player discard. If that takes them above their hand limit, they obey it at once.',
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
} satisfies Entries;
