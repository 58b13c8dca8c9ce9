import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { drawing, emergency, EMERGENCY_ONLY } from '../../examples/scenes.js';
import { CONTINUE, go, play, refuse, see } from '../../examples/steps.js';

const PLAN: AnyAction = { type: 'resource-planning' };

export const RESOURCE_PLANNING = {
  'event.resource-planning': {
    title: 'Resource Planning',
    text: 'The holder sees the top four player cards, and puts them back in any order. They never join a hand. The rest is a ruling: it shows cards of every kind, all if fewer than four are left, and needs one. The whole table learns them, and nothing else is played until they are back.',
    keywords: 'peek at the player deck, delay an epidemic, reorder',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['event.forecast'],
    examples: [
      {
        title: 'The epidemic is put under the other three cards',
        position: {
          ...emergency({ hand: ['resource-planning'] }),
          ...drawing('epidemic', 'essen', 'milan', 'lima'),
        },
        steps: [
          refuse(
            { type: 'arrange-player-cards', order: ['essen'] },
            'no-planning-open',
            'event.resource-planning',
          ),
          play(PLAN, { type: 'player-cards-shown', cards: ['epidemic', 'essen', 'milan', 'lima'] }),
          refuse(CONTINUE, 'must-arrange-player-cards', 'event.resource-planning'),
          refuse(
            { type: 'arrange-player-cards', order: ['lima', 'milan', 'essen'] },
            'wrong-player-cards',
            'event.resource-planning',
          ),
          play({ type: 'arrange-player-cards', order: ['lima', 'milan', 'essen', 'epidemic'] }),
          go(),
          see({ players: { 0: { hand: ['lima', 'milan'] } }, knownPlayerCards: ['essen', 'epidemic'] }),
        ],
      },
      {
        title: 'A short deck is shown whole',
        position: {
          ...emergency({ hand: ['resource-planning'] }),
          nextPlayerCards: ['essen', 'milan'],
          playerDeckSize: 2,
        },
        steps: [
          play(PLAN),
          see({ decision: { kind: 'resource-planning', player: 0, cards: ['essen', 'milan'] } }),
        ],
      },
      {
        title: 'An empty deck has nothing to show',
        position: { ...emergency({ hand: ['resource-planning'] }), playerDeckSize: 0 },
        steps: [refuse(PLAN, 'player-deck-empty', 'event.resource-planning')],
      },
    ],
  },
} satisfies Entries;
