import type { AnyAction, AnyCity } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { allBut, drawing, emergency, EMERGENCY_ONLY, infecting, WITH_BRINK } from '../../examples/scenes.js';
import { airlift, BAN, go, play, refuse, restsAt, see } from '../../examples/steps.js';

const RUMOR: AnyAction = { type: 'infection-rumor' };

export const INFECTION_RUMOR = {
  'event.infection-rumor': {
    title: 'Infection Rumor',
    text: 'Just before Infect Cities, the holder sees as many cards from the top of the infection deck as the infection rate, discards one without effect, and puts the rest back. The step then has one card less. That they keep their order, that the whole table learns them, and that nothing else is played until the choice is made, are rulings.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['infection.cards', 'event.infection-rumor.details'],
    examples: [
      {
        title: 'Of Lima and Osaka, only Lima is infected',
        position: {
          ...emergency({ hand: ['airlift'] }, { hand: ['infection-rumor'] }),
          ...infecting('lima', 'osaka', 'paris'),
        },
        steps: [
          refuse(dismiss('lima'), 'no-rumor-open', 'event.infection-rumor'),
          play(RUMOR, { type: 'rumor-shown', cards: ['lima', 'osaka'] }),
          see({ decision: { kind: 'rumor', player: 1, cards: ['lima', 'osaka'] } }),
          refuse(airlift(0, 'lima'), 'must-dismiss-rumor', 'event.infection-rumor'),
          refuse(dismiss('paris'), 'card-not-rumored', 'event.infection-rumor'),
          play(dismiss('osaka'), { type: 'rumor-dismissed', card: 'osaka' }),
          go(),
          see({ infectionDiscard: ['osaka', 'lima'], cubes: { osaka: { red: 0 }, lima: { yellow: 1 } } }),
          restsAt('action', 1),
        ],
      },
    ],
  },
  'event.infection-rumor.details': {
    title: 'The fine points of Infection Rumor',
    text: 'It is played once the drawn cards are resolved, even while a discard is owed, before the first card of a step that is not to be skipped. It serves that step alone. It needs a card in the deck, never reshuffles, and counts a mutation or superbug card like any other. Under a travel ban it shows one card, and the step has none.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['event.infection-rumor'],
    examples: [
      {
        title: 'It is too early before the draw, and too late after the first card',
        position: {
          ...emergency({ hand: ['infection-rumor'] }),
          ...drawing('essen', 'milan'),
          nextInfections: ['lima'],
        },
        steps: [
          refuse(RUMOR, 'not-before-infection', 'event.infection-rumor'),
          go(),
          go(),
          refuse(RUMOR, 'not-before-infection', 'event.infection-rumor'),
        ],
      },
      {
        title: 'It cannot be played before a quiet night',
        position: { ...emergency({ hand: ['infection-rumor'] }), ...infecting(), quietNight: true },
        steps: [refuse(RUMOR, 'not-before-infection', 'event.infection-rumor')],
      },
      {
        title: 'An empty deck is not reshuffled for it',
        position: { ...emergency({ hand: ['infection-rumor'] }), ...infecting(), infectionDiscard: allBut() },
        steps: [refuse(RUMOR, 'no-rumor-cards', 'event.infection-rumor')],
      },
      {
        title: 'Under a travel ban no city is infected',
        position: {
          ...emergency({ hand: ['infection-rumor', 'commercial-travel-ban'] }),
          ...WITH_BRINK,
          ...infecting('lima'),
        },
        steps: [
          play(BAN),
          play(RUMOR, { type: 'rumor-shown', cards: ['lima'] }),
          play(dismiss('lima')),
          go(),
          see({ infectionDiscard: ['lima'], supply: { yellow: 24 } }),
          restsAt('action', 1),
        ],
      },
    ],
  },
} satisfies Entries;

function dismiss(card: AnyCity): AnyAction {
  return { type: 'dismiss-rumor', card };
}
