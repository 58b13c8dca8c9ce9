import type { Entries } from '../../entry.js';
import { BASE_ONLY, HOT_ZONE_ONLY, hotZone, team } from '../../examples/scenes.js';
import { play, see } from '../../examples/steps.js';

export const AIRLIFT = {
  'event.airlift': {
    title: 'Airlift',
    text: 'Move any one pawn to any other city.',
    keywords: 'a teammate, myself, anywhere',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['event.airlift.hot-zone', 'action.consent'],
    examples: [
      {
        title: 'A teammate’s Airlift moves the current player, for no action',
        position: { players: team({}, { hand: ['airlift'] }) },
        steps: [
          play(
            { type: 'airlift', pawn: 0, to: 'sydney' },
            { type: 'pawn-moved', player: 0, from: 'atlanta', to: 'sydney', by: 'airlift' },
          ),
          see({
            players: { 0: { city: 'sydney' }, 1: { city: 'atlanta', hand: [] } },
            turn: { actionsLeft: 4 },
          }),
        ],
      },
    ],
  },
  'event.airlift.hot-zone': {
    title: 'Airlift, in Hot Zone',
    text: 'Hot Zone’s four events are taken to be Airlift, One Quiet Night, Borrowed Time and Remote Treatment. As in Pandemic, Airlift moves any one pawn to any other city.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['event.airlift'],
    examples: [
      {
        title: 'Airlift carries a teammate across the board',
        position: hotZone({ hand: ['airlift'] }),
        steps: [
          play({ type: 'airlift', pawn: 1, to: 'seattle' }),
          see({ players: { 1: { city: 'seattle' } }, turn: { actionsLeft: 4 } }),
        ],
      },
    ],
  },
} satisfies Entries;
