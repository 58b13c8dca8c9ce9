import type { Entries } from '../../rule.js';
import { BASE_ONLY, FOUR_BLACK, full, HOT_ZONE_ONLY, hotZone, infecting, team } from '../../examples/scenes.js';
import { AIRLIFT_STAYS, CURE_BLACK, drive, go, play, refuse, see, share } from '../../examples/steps.js';

export const OTHER_ROLES: Entries<
  'role.generalist' | 'role.quarantine-specialist' | 'role.researcher' | 'role.scientist'
> = {
  'role.generalist.actions': {
    title: 'Generalist',
    text: 'The Generalist takes up to five actions a turn.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The Generalist has a fifth action and no sixth',
        position: { ...hotZone(), ...infecting('boston', 'denver') },
        steps: [
          go(),
          go({ type: 'turn-began', player: 1, actions: 5 }),
          play(drive('indianapolis')),
          play(drive('chicago')),
          play(drive('minneapolis')),
          play(drive('calgary')),
          play(drive('seattle')),
          refuse(drive('san-francisco'), 'no-actions-left', 'turn.actions'),
        ],
      },
    ],
  },
  'role.quarantine-specialist.shield': {
    title: 'Quarantine Specialist',
    text: 'The Quarantine Specialist’s city, and every city linked to it, gains no cube and does not break out. The shield moves with the pawn, works on every player’s turn and against epidemics, and removes no cubes.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['outbreak.shield', 'setup.infection'],
    examples: [
      {
        title: 'The shield covers the pawn’s city and its neighbors, and reaches no further',
        position: {
          players: team({}, { role: 'quarantine-specialist' }),
          ...infecting('atlanta', 'miami', 'bogota'),
          epidemics: 3,
          cubes: full('yellow', 'miami'),
        },
        steps: [
          go({
            type: 'cube-prevented',
            city: 'atlanta',
            by: 'quarantine-specialist',
            player: 1,
            rule: 'role.quarantine-specialist.shield',
          }),
          go({ type: 'cube-prevented', city: 'miami', color: 'yellow' }),
          go(),
          see({ outbreaks: 0, cubes: { atlanta: { blue: 0 }, miami: { yellow: 3 }, bogota: { yellow: 1 } } }),
        ],
      },
      {
        title: 'One drive brings an epidemic’s city under the shield',
        position: {
          players: team({ role: 'quarantine-specialist' }),
          turn: { actionsLeft: 1 },
          cubes: { bogota: { yellow: 1 } },
          nextPlayerCards: ['epidemic', 'essen'],
          bottomInfections: ['bogota'],
        },
        steps: [
          play(drive('miami')),
          go(),
          see({ outbreaks: 0, cubes: { bogota: { yellow: 1 } }, infectionDiscard: ['bogota'] }),
        ],
      },
    ],
  },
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
  'role.scientist.cure': {
    title: 'Scientist',
    text: 'The Scientist discovers a cure with four city cards of its color. That much is the published rule; that a fifth card may not be spent is a ruling.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['cure.cards'],
    examples: [
      {
        title: 'The Scientist cures with four cards, and cannot spend a fifth',
        position: { players: team({ hand: [...FOUR_BLACK, 'cairo'] }), cubes: { delhi: { black: 1 } } },
        steps: [
          refuse(
            { type: 'discover-cure', color: 'black', cards: [...FOUR_BLACK, 'cairo'] },
            'wrong-card-count',
            'role.scientist.cure',
          ),
          play(CURE_BLACK),
          see({ diseases: { black: 'cured' }, players: { 0: { hand: ['cairo'] } } }),
        ],
      },
    ],
  },
};
