import type { Entries } from '../../entry.js';
import { infecting, inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { go, PASS, play, see } from '../../examples/steps.js';

export const ONE_ROUND = {
  'event.one-round': {
    title: 'Events that last for one round',
    text: 'An event that lasts for one round lies on the table, in no hand, store or pile. It ends when the player whose turn it was, as the card was played, next begins a turn. It then goes to the player discard, or leaves the game if it was stored. The cards name only “the player”, and some take that for the holder.',
    keywords: 'how long it lasts, expires',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['event.improved-sanitation', 'event.infection-zone-ban'],
    examples: [
      {
        title: 'A teammate’s card outlasts the start of that teammate’s turn',
        position: {
          ...inTheLab({}, { hand: ['infection-zone-ban'] }),
          ...infecting('lima', 'osaka', 'cairo', 'paris'),
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          play({ type: 'infection-zone-ban' }),
          go(),
          go(),
          see({ infectionZoneBan: { player: 0 }, playerDiscard: [] }),
          play(PASS),
          go(),
          go(),
          go({ type: 'event-ended', card: 'infection-zone-ban' }),
          see({ infectionZoneBan: null, playerDiscard: ['infection-zone-ban'] }),
        ],
      },
    ],
  },
} satisfies Entries;
