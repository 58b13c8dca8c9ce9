import type { AnyAction, AnyCity } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, drawing, SEVEN_CARDS } from '../../examples/scenes.js';
import { go, mustDiscard, PASS, play, refuse, restsAt, see, share } from '../../examples/steps.js';

const COLLECT = 'role.epidemiologist.collect';

export const EPIDEMIOLOGIST = {
  'role.epidemiologist.collect': {
    title: 'Epidemiologist',
    text: 'Once in their own turn, for no action, the Epidemiologist may take any city card from a teammate in the same city. They never give a card this way.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['role.epidemiologist.moment', 'action.consent'],
    examples: [
      {
        title: 'One city card comes for free, and a second does not',
        position: brink({ role: 'epidemiologist' }, { role: 'medic', hand: ['lima', 'tokyo', 'airlift'] }),
        steps: [
          {
            refused: { type: 'collect-card', card: 'airlift', giver: 1 },
            code: 'not-a-city-card',
            rule: COLLECT,
          },
          refuse(collect('paris', 1), 'card-not-held', COLLECT),
          play(collect('lima', 1), { type: 'card-shared', card: 'lima', giver: 1, taker: 0 }),
          see({
            players: { 0: { hand: ['lima'] }, 1: { hand: ['tokyo', 'airlift'] } },
            turn: { actionsLeft: 4 },
          }),
          refuse(collect('tokyo', 1), 'power-used', COLLECT),
          refuse(share('lima', 0, 1), 'card-must-match', 'share.matching-card'),
        ],
      },
      {
        title: 'The giver is a teammate in the same city',
        position: brink({ role: 'epidemiologist', hand: ['paris'] }, { city: 'miami', hand: ['lima'] }),
        steps: [
          refuse(collect('lima', 1), 'not-together', COLLECT),
          refuse(collect('paris', 0), 'share-with-self', COLLECT),
        ],
      },
      {
        title: 'It does not work on a teammate’s turn',
        position: brink({ hand: ['paris'] }, { role: 'epidemiologist', hand: ['lima'] }),
        steps: [
          refuse(collect('paris', 0), 'role-required', COLLECT),
          refuse(collect('lima', 1), 'role-required', COLLECT),
        ],
      },
    ],
  },
  'role.epidemiologist.moment': {
    title: 'Epidemiologist: when a card can be taken',
    text: 'The card can be taken until the draw, even after the last action or a pass, but not while a discard or another choice is owed. The hand limit follows at once.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.action-phase'],
    examples: [
      {
        title: 'After a pass an eighth card is taken, and one is discarded before the draw',
        position: brink({ role: 'epidemiologist', hand: SEVEN_CARDS }, { hand: ['paris'] }),
        steps: [
          play(PASS),
          play(collect('paris', 1)),
          mustDiscard(0, 1),
          play({ type: 'discard', card: 'lima' }),
          restsAt('draw'),
        ],
      },
      {
        title: 'After the draw it is too late',
        position: { ...brink({ role: 'epidemiologist' }, { hand: ['paris'] }), ...drawing('essen', 'milan') },
        steps: [go(), refuse(collect('paris', 1), 'action-phase-over', 'role.epidemiologist.moment')],
      },
      {
        title: 'It cannot spare a teammate a discard',
        position: brink({ role: 'epidemiologist', hand: ['atlanta'] }, { hand: SEVEN_CARDS }),
        steps: [play(share('atlanta', 0, 1)), refuse(collect('lima', 1), 'must-discard', 'hand.limit')],
      },
    ],
  },
} satisfies Entries;

function collect(card: AnyCity, giver: number): AnyAction {
  return { type: 'collect-card', card, giver };
}
