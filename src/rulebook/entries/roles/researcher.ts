import type { Entries } from '../../entry.js';
import { BASE_ONLY, HOT_ZONE_ONLY, hotZone, team } from '../../examples/scenes.js';
import { AIRLIFT_STAYS, play, refuse, see, share } from '../../examples/steps.js';

export const RESEARCHER = {
  'role.researcher.any-card': {
    title: 'Researcher',
    text: 'A card that leaves the Researcher’s hand by Share Knowledge may be any city card, whether it is given on the Researcher’s turn or taken on the teammate’s. The two must still be in the same city.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['role.researcher.own-turn', 'house.researcher-reaches-neighbors'],
    examples: [
      {
        title: 'Only city cards leave the Researcher freely, and none arrives freely',
        position: { players: team({ hand: ['tokyo'] }, { hand: ['lima', 'airlift'] }) },
        steps: [
          AIRLIFT_STAYS,
          refuse(share('tokyo', 0, 1), 'card-must-match', 'share.matching-card'),
          refuse(share('paris', 1, 0), 'card-not-held', 'role.researcher.any-card'),
          play(share('lima', 1, 0)),
          see({ players: { 0: { hand: ['tokyo', 'lima'] } } }),
        ],
      },
      {
        title: 'On their own turn the Researcher gives any card, but takes only the matching one',
        position: { players: team({ hand: ['tokyo'] }, { hand: ['lima'] }), turn: { player: 1 } },
        steps: [
          refuse(share('tokyo', 0, 1), 'card-must-match', 'share.matching-card'),
          play(share('lima', 1, 0)),
          see({ handSizes: [2, 0] }),
        ],
      },
    ],
  },
  'role.researcher.own-turn': {
    title: 'Researcher, in Hot Zone',
    text: 'On their own turn, Hot Zone’s Researcher may give any city card to a player in the same city. A teammate can take only the card of that city.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['role.researcher.any-card'],
    examples: [
      {
        title: 'The Researcher gives any city card',
        position: hotZone({ role: 'researcher', hand: ['seattle'] }),
        steps: [play(share('seattle', 0, 1)), see({ players: { 1: { hand: ['seattle'] } } })],
      },
      {
        title: 'A teammate takes only the matching card',
        position: hotZone({}, { role: 'researcher', hand: ['seattle', 'atlanta'] }),
        steps: [
          refuse(share('seattle', 1, 0), 'card-must-match', 'role.researcher.own-turn'),
          play(share('atlanta', 1, 0)),
          see({ players: { 0: { hand: ['atlanta'] } } }),
        ],
      },
    ],
  },
} satisfies Entries;
