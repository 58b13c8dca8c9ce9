import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, drawing, infecting } from '../../examples/scenes.js';
import { BAN, go, PASS, play, refuse, see } from '../../examples/steps.js';

const hand = ['commercial-travel-ban'] as const;

export const TRAVEL_BAN = {
  'event.commercial-travel-ban': {
    title: 'Commercial Travel Ban',
    text: 'The infection rate counts as 1 until the player whose turn it was, when the card was played, next begins a turn. Until then the card lies on the table, in no hand, store or pile. It then goes to the player discard, or leaves the game if it was stored.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.commercial-travel-ban.details'],
    examples: [
      {
        title: 'A teammate’s ban lasts for one round, and only then is discarded',
        position: {
          ...brink({}, { role: 'contingency-planner', hand }),
          ...infecting('lima', 'osaka'),
          nextPlayerCards: ['essen', 'milan'],
          epidemics: 5,
        },
        steps: [
          play(BAN),
          see({
            infectionRate: 1,
            travelBan: { player: 0, stored: false },
            handSizes: [0, 0],
            playerDiscard: [],
          }),
          go({ type: 'turn-began', player: 1 }),
          refuse(
            { type: 'store-event', card: 'commercial-travel-ban' },
            'not-in-player-discard',
            'role.contingency-planner.store',
          ),
          play(PASS),
          go(),
          go({ type: 'travel-ban-ended', stored: false, rule: 'event.commercial-travel-ban' }),
          see({ infectionRate: 4, travelBan: null, playerDiscard: hand, turn: { player: 0 } }),
        ],
      },
      {
        title: 'A stored ban leaves the game when it ends',
        position: {
          ...brink({ role: 'contingency-planner', stored: 'commercial-travel-ban' }),
          ...infecting('lima', 'osaka'),
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          play(BAN),
          see({ players: { 0: { stored: null } }, travelBan: { player: 0, stored: true } }),
          go(),
          play(PASS),
          go(),
          go({ type: 'travel-ban-ended', stored: true }),
          see({ playerDiscard: [], removed: { playerCards: hand } }),
        ],
      },
    ],
  },
  'event.commercial-travel-ban.details': {
    title: 'The fine points of the travel ban',
    text: 'Epidemics still move the rate marker. An Infect Cities step that has revealed a card keeps its count. A step that One Quiet Night skips does not make the ban last longer. The ban ends before a Troubleshooter’s look.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'An epidemic under the ban raises the rate that follows it',
        position: {
          ...brink(),
          ...drawing('epidemic', 'essen'),
          travelBan: { player: 1, stored: false },
          epidemics: 2,
          bottomInfections: ['santiago'],
        },
        steps: [
          go(),
          go(),
          see({ epidemics: 3, infectionRate: 1 }),
          go(),
          see({ infectionRate: 3, turn: { player: 1 } }),
        ],
      },
      {
        title: 'Played after the first of three cards, it shortens only the next step',
        position: {
          ...brink({ hand }),
          ...infecting('lima', 'osaka', 'cairo', 'paris'),
          nextPlayerCards: ['essen', 'milan'],
          epidemics: 3,
        },
        steps: [
          go(),
          play(BAN),
          go(),
          go({ type: 'turn-began', player: 1 }),
          play(PASS),
          go(),
          go({ type: 'turn-began', player: 0 }),
          see({ infectionDiscard: ['lima', 'osaka', 'cairo', 'paris'] }),
        ],
      },
      {
        title: 'It ends on time after a quiet night, and before the Troubleshooter looks',
        position: {
          ...brink({}, { role: 'troubleshooter' }),
          ...infecting('lima', 'osaka'),
          travelBan: { player: 1, stored: false },
          quietNight: true,
        },
        steps: [
          go(
            { type: 'infection-skipped' },
            { type: 'travel-ban-ended' },
            { type: 'infection-cards-seen', cards: ['lima', 'osaka'] },
          ),
        ],
      },
    ],
  },
} satisfies Entries;
