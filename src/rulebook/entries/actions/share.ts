import type { Entries } from '../../entry.js';
import { BOTH, hotZone, team } from '../../examples/scenes.js';
import { AIRLIFT_STAYS, drive, play, refuse, see, share } from '../../examples/steps.js';

export const SHARE = {
  'share.together': {
    title: 'Share Knowledge',
    text: 'For an action, one card passes between you and another player who is in your city, in either direction.',
    keywords:
      'give a card, take a card from a teammate, hand over, same city, far apart, whose action, whose turn, take a card from me on their turn',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['hand.after-share', 'house.researcher-reaches-neighbors'],
    examples: [
      {
        title: 'A card can be given and taken back, for an action each',
        position: { players: team({ hand: ['atlanta'] }, { role: 'medic' }) },
        steps: [
          play(share('atlanta', 0, 1), { type: 'card-shared', card: 'atlanta', giver: 0, taker: 1 }),
          see({ players: { 0: { hand: [] }, 1: { hand: ['atlanta'] } } }),
          play(share('atlanta', 1, 0)),
          see({ players: { 0: { hand: ['atlanta'] }, 1: { hand: [] } }, turn: { actionsLeft: 2 } }),
        ],
      },
      {
        title: 'Sharing takes two players, and the current player is one of them',
        position: { players: team({ hand: ['lima'] }, { hand: ['atlanta'] }, { role: 'medic' }) },
        steps: [
          refuse(share('atlanta', 1, 2), 'share-without-current-player', 'share.together'),
          refuse(share('lima', 0, 0), 'share-with-self', 'share.together'),
        ],
      },
      {
        title: 'A neighboring city is not close enough',
        position: hotZone({ hand: ['atlanta'] }, { city: 'miami' }),
        steps: [refuse(share('atlanta', 0, 1), 'not-together', 'share.together')],
      },
    ],
  },
  'share.matching-card': {
    title: 'The shared card matches the city',
    text: 'The card that is shared must be that of the city in which the two players stand. Only the Researcher is free of this.',
    keywords: 'give any card, which card can I give or take',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['role.researcher.any-card', 'role.researcher.own-turn'],
    examples: [
      {
        title: 'In Atlanta, only the Atlanta card passes, and only from its holder',
        position: { players: team({ hand: ['paris'] }, { role: 'medic' }) },
        steps: [
          refuse(share('paris', 0, 1), 'card-must-match', 'share.matching-card'),
          refuse(share('atlanta', 1, 0), 'card-not-held', 'share.matching-card'),
        ],
      },
      {
        title: 'The Miami card passes in Miami',
        position: hotZone({ hand: ['miami'] }),
        steps: [
          refuse(share('miami', 0, 1), 'card-must-match', 'share.matching-card'),
          play(drive('miami')),
          play({ type: 'drive', pawn: 1, to: 'miami' }),
          play(share('miami', 0, 1)),
          see({ players: { 1: { hand: ['miami'] } } }),
        ],
      },
    ],
  },
  'share.city-cards-only': {
    title: 'Events never change hands',
    text: 'Only city cards can be shared. An event stays with whoever drew it, even the Researcher.',
    keywords: 'give an event, take an event',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Not even the Researcher gives an event away',
        position: { players: team({}, { hand: ['airlift'] }), turn: { player: 1 } },
        steps: [AIRLIFT_STAYS],
      },
      {
        title: 'An event cannot be taken either',
        position: hotZone({}, { hand: ['airlift'] }),
        steps: [AIRLIFT_STAYS],
      },
    ],
  },
} satisfies Entries;
