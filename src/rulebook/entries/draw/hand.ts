import type { Entries } from '../../entry.js';
import {
  BASE_ONLY,
  BOTH,
  drawing,
  FOUR_BLACK,
  FOUR_RED,
  HOT_ZONE_ONLY,
  hotZone,
  SEVEN_CARDS,
  SIX_CARDS,
  team,
} from '../../examples/scenes.js';
import {
  CONTINUE,
  CURE_RED,
  go,
  mustDiscard,
  PASS,
  play,
  refuse,
  restsAt,
  see,
  share,
} from '../../examples/steps.js';

export const HAND = {
  'hand.limit': {
    title: 'The hand limit',
    text: 'A hand holds at most <each>{handLimit, plural, one {# card} other {# cards}}</each>, events included. A player above the limit discards cards of their choice, or plays events, until they are at it. Until then the game does not go on.',
    keywords: 'how many cards to hold, too many, hand size, full hand, events count, more than seven',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['event.during-discard', 'crisis.limited-options'],
    examples: [
      {
        title: 'Both cards arrive before any discard, and two discards are owed',
        position: {
          players: team({ hand: [...FOUR_BLACK, 'lima', 'tokyo', 'airlift'] }),
          ...drawing('essen', 'milan'),
        },
        steps: [
          go(),
          mustDiscard(0, 2),
          refuse(CONTINUE, 'must-discard', 'hand.limit'),
          refuse(PASS, 'must-discard', 'hand.limit'),
          refuse({ type: 'discard', card: 'sydney' }, 'card-not-held', 'hand.limit'),
          play(
            { type: 'discard', card: 'milan' },
            { type: 'card-discarded', player: 0, card: 'milan', reason: 'hand-limit' },
          ),
          mustDiscard(0, 1),
          play({ type: 'airlift', pawn: 1, to: 'lima' }),
          restsAt('infect'),
        ],
      },
      {
        title: 'A seventh card is one too many in Hot Zone, and an event can be discarded unplayed',
        position: { ...hotZone({ hand: [...FOUR_RED, 'one-quiet-night'] }), ...drawing('boston', 'miami') },
        steps: [
          go(),
          mustDiscard(0, 1),
          play({ type: 'discard', card: 'one-quiet-night' }),
          see({
            handLimit: 6,
            playerDiscard: ['one-quiet-night'],
            quietNight: false,
            decision: { kind: 'infect', player: 0 },
          }),
        ],
      },
    ],
  },
  'hand.no-voluntary-discard': {
    title: 'Nobody discards at will',
    text: 'Only a player who is above the hand limit discards.',
    keywords: 'throw away, dump, get rid of unwanted cards, voluntarily, whenever I want',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'A player at the limit cannot discard',
        position: { players: team({ hand: SEVEN_CARDS }) },
        steps: [refuse({ type: 'discard', card: 'lima' }, 'no-discard-due', 'hand.no-voluntary-discard')],
      },
      {
        title: 'One player’s discard lets no teammate discard',
        position: hotZone({ hand: [...SIX_CARDS, 'boston'] }, { hand: ['toronto'] }),
        steps: [refuse({ type: 'discard', card: 'toronto' }, 'wrong-seat', 'hand.no-voluntary-discard')],
      },
    ],
  },
  'hand.after-draw': {
    title: 'The limit waits for the epidemics',
    text: 'After a draw, the hand limit is obeyed once the epidemics of that draw are finished, and before any city is infected.',
    keywords: 'when to discard down, before or after infecting, drew too many cards',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'A player with eight cards sees the epidemic through before discarding',
        position: {
          players: team({ hand: SEVEN_CARDS }),
          ...drawing('essen', 'epidemic'),
          bottomInfections: ['santiago'],
        },
        steps: [
          go(),
          refuse({ type: 'discard', card: 'essen' }, 'no-discard-due', 'hand.after-draw'),
          go(),
          mustDiscard(0, 1),
        ],
      },
      {
        title: 'No city is infected while a discard is due',
        position: { ...hotZone({ hand: SIX_CARDS }), ...drawing('boston', 'toronto') },
        steps: [go(), mustDiscard(0, 2), refuse(CONTINUE, 'must-discard', 'hand.limit')],
      },
    ],
  },
  'hand.after-share': {
    title: 'The limit after sharing',
    text: 'A player who goes above the limit by Share Knowledge obeys it at once, before any further action, whoever’s turn it is.',
    keywords: 'given too many cards, discard immediately',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'The teammate who got an eighth card discards before the draw',
        position: {
          players: team({ hand: ['atlanta', 'paris'] }, { hand: SEVEN_CARDS }),
          turn: { actionsLeft: 1 },
        },
        steps: [
          play(share('atlanta', 0, 1)),
          mustDiscard(1, 1),
          refuse({ type: 'discard', card: 'paris' }, 'wrong-seat', 'hand.no-voluntary-discard'),
          refuse(CONTINUE, 'must-discard', 'hand.limit'),
          play({ type: 'discard', card: 'lima' }),
          see({ decision: { kind: 'draw', player: 0 }, turn: { player: 0 } }),
        ],
      },
      {
        title: 'A player who takes a card too many cannot cure first',
        position: hotZone({ hand: SIX_CARDS }, { hand: ['atlanta'] }),
        steps: [
          play(share('atlanta', 1, 0)),
          refuse(CURE_RED, 'must-discard', 'hand.limit'),
          play({ type: 'discard', card: 'miami' }),
          see({ decision: { kind: 'action', player: 0 }, turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
  'hand.discard-order': {
    title: 'Several hands above the limit',
    text: 'If several players are above the limit, they obey it one by one, from the current player up the seats. In Pandemic this happens only in a position that was set up so.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['hand.discard-order.hot-zone'],
    examples: [
      {
        title: 'The current player discards first',
        position: {
          players: team(
            { hand: [...SEVEN_CARDS, 'paris'] },
            { hand: ['essen', 'milan', 'madrid', 'london', 'miami', 'lagos', 'seoul', 'sydney'] },
          ),
          turn: { player: 1 },
        },
        steps: [
          refuse({ type: 'discard', card: 'paris' }, 'wrong-seat', 'hand.discard-order'),
          play({ type: 'discard', card: 'essen' }),
          mustDiscard(0, 1),
        ],
      },
    ],
  },
  'hand.discard-order.hot-zone': {
    title: 'The limit after a crisis',
    text: 'The hand limit is obeyed once both cards of the draw are finished. Each player above it does so in turn, from the current player up the seats.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['crisis.limited-options'],
    examples: [
      {
        title: 'Discards go up the seats from the current player, and wrap',
        position: {
          ...hotZone(
            { hand: SIX_CARDS },
            {},
            { role: 'medic', hand: ['atlanta', 'boston', 'chicago', 'montreal', 'new-york', 'toronto'] },
          ),
          turn: { player: 1, actionsLeft: 0 },
          nextPlayerCards: ['limited-options', 'seattle'],
        },
        steps: [
          go(),
          mustDiscard(2, 1),
          refuse({ type: 'discard', card: 'miami' }, 'wrong-seat', 'hand.discard-order.hot-zone'),
          play({ type: 'discard', card: 'boston' }),
          mustDiscard(0, 1),
          play({ type: 'discard', card: 'miami' }),
          restsAt('infect', 1),
        ],
      },
      {
        title: 'Limited Options costs no card if the second crisis ends it at once',
        position: { ...hotZone({ hand: SIX_CARDS }), ...drawing('planes-grounded', 'limited-options') },
        steps: [
          go(),
          play({ type: 'resolve-crisis', card: 'limited-options' }),
          restsAt('crisis'),
          go(),
          see({ handSizes: [6, 0], decision: { kind: 'infect', player: 0 } }),
        ],
      },
    ],
  },
} satisfies Entries;
