import type { RefusalStep } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import { BOTH, drawing, FOUR_RED, hotZone, SIX_CARDS, team } from '../../examples/scenes.js';
import {
  CONTINUE,
  drive,
  go,
  mustDiscard,
  PASS,
  play,
  refuse,
  restsAt,
  see,
  share,
} from '../../examples/steps.js';

export const TURN = {
  'turn.order': {
    title: 'The order of a turn',
    text: 'A player takes their actions, draws {cardsPerDraw, plural, one {# player card} other {# player cards}}, resolves any epidemics and crises among them, obeys the hand limit, and infects cities. Then the next turn begins.',
    keywords: 'phases, steps, sequence, parts of a turn, what comes next, draw or infect first',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Actions come first, then the draw, then the infections',
        position: { players: team(), nextPlayerCards: ['essen', 'milan'], nextInfections: ['lima', 'osaka'] },
        steps: [
          refuse(CONTINUE, 'actions-remain', 'turn.order'),
          play(PASS, { type: 'actions-passed', player: 0, count: 4 }),
          restsAt('draw'),
          go(
            { type: 'card-drawn', player: 0, card: 'essen' },
            { type: 'card-drawn', player: 0, card: 'milan' },
          ),
          restsAt('infect'),
          go(),
          go({ type: 'turn-began', number: 2, player: 1, actions: 4 }),
          see({
            cubes: { lima: { yellow: 1 }, osaka: { red: 1 } },
            turn: { number: 2, player: 1, actionsLeft: 4 },
          }),
        ],
      },
      {
        title: 'The epidemic comes before the discard, and the discard before the infections',
        position: {
          ...hotZone({ hand: SIX_CARDS }),
          ...drawing('boston', 'epidemic'),
          bottomInfections: ['seattle'],
        },
        steps: [
          go(),
          restsAt('intensify'),
          go(),
          mustDiscard(0, 1),
          play({ type: 'discard', card: 'miami' }),
          restsAt('infect'),
        ],
      },
    ],
  },
  'turn.actions': {
    title: 'The actions of a turn',
    text: 'A player takes up to {actionsPerTurn, plural, one {# action} other {# actions}} a turn, in any order, repeats allowed. Only a role or an event that says so gives more. Passing gives up those that are left.',
    keywords:
      'how many actions, use all, do nothing, skip my turn, save for later, end early, fewer, same action again',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['role.generalist.actions', 'event.borrowed-time'],
    examples: [
      {
        title: 'A turn has four actions and no fifth',
        position: { players: team() },
        steps: [
          play(drive('chicago'), { type: 'action-spent', player: 0, left: 3 }),
          play(drive('montreal')),
          see({ decision: { kind: 'action', player: 0 }, turn: { actionsLeft: 2 } }),
          play(drive('new-york')),
          play(drive('london')),
          see({
            decision: { kind: 'draw', player: 0 },
            turn: { player: 0 },
            players: { 0: { city: 'london' } },
          }),
          refuse(drive('paris'), 'no-actions-left', 'turn.actions'),
        ],
      },
      {
        title: 'Actions that were given up are gone',
        position: hotZone(),
        steps: [
          play(drive('miami')),
          play(PASS, { type: 'actions-passed', count: 3 }),
          refuse(drive('havana'), 'no-actions-left', 'turn.actions'),
          refuse(PASS, 'no-actions-left', 'turn.actions'),
        ],
      },
    ],
  },
  'action.spent-cards': {
    title: 'Spent cards are discarded',
    text: 'A card that pays for an action goes to the player discard.',
    keywords: 'where used cards go, keep the card after a flight',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Cards reach the discard in the order they are spent',
        position: { players: team({ hand: ['lima', 'paris', 'tokyo'] }) },
        steps: [
          play(
            { type: 'direct-flight', to: 'tokyo' },
            { type: 'card-discarded', player: 0, card: 'tokyo', reason: 'spent' },
          ),
          play({ type: 'direct-flight', to: 'lima' }),
          see({ playerDiscard: ['tokyo', 'lima'], players: { 0: { hand: ['paris'] } } }),
        ],
      },
      {
        title: 'A cure’s four cards are discarded',
        position: hotZone({ hand: SIX_CARDS }),
        steps: [
          play({ type: 'discover-cure', color: 'red', cards: FOUR_RED }),
          see({ playerDiscard: FOUR_RED, players: { 0: { hand: ['havana', 'miami'] } } }),
        ],
      },
    ],
  },
  'action.sender': {
    title: 'Who sends an action',
    text: 'An event or a discard is its holder’s to send. The order of a Forecast belongs to whoever played it, and everything else to the player whose turn it is. A spectator sends nothing.',
    rulesets: BOTH,
    basis: 'ruling',
    related: ['event.play'],
    examples: [
      {
        title: 'Only the current player moves, but a teammate plays their own event',
        position: { players: team({}, { hand: ['one-quiet-night'] }) },
        steps: [
          { ...refuse(drive('miami'), 'wrong-seat', 'action.sender'), seat: 1 },
          { ...play(drive('miami')), seat: 0 },
          { ...refuse({ type: 'one-quiet-night' }, 'card-not-held', 'event.play'), seat: 0 },
          { ...play({ type: 'one-quiet-night' }), seat: 1 },
          see({ quietNight: true }),
        ],
      },
      {
        title: 'Nobody discards for a teammate, and a spectator does nothing',
        position: hotZone({}, { hand: [...SIX_CARDS, 'boston'] }),
        steps: [
          { ...refuse({ type: 'discard', card: 'boston' }, 'card-not-held', 'action.sender'), seat: 0 },
          { ...refuse({ type: 'discard', card: 'boston' }, 'no-seat', 'action.sender'), seat: null },
          { ...play({ type: 'discard', card: 'boston' }), seat: 1 },
          restsAt('action'),
        ],
      },
    ],
  },
  'action.consent': {
    title: 'A submitted action counts as agreed',
    text: 'Sharing a card, and moving a teammate by Airlift or as the Dispatcher, need that teammate’s consent. Asking for it is left to the host program: the library takes any submitted action as agreed.',
    keywords: 'permission, agree, refuse, say no, against their will',
    rulesets: BOTH,
    basis: 'ruling',
    examples: [
      {
        title: 'A card is taken without a question to its holder',
        position: { players: team({}, { hand: ['atlanta'] }) },
        steps: [
          { ...play(share('atlanta', 1, 0)), seat: 0 },
          see({ players: { 0: { hand: ['atlanta'] } }, decision: { kind: 'action', player: 0 } }),
        ],
      },
      {
        title: 'A pawn is driven without a question to its owner',
        position: hotZone(),
        steps: [
          { ...play({ type: 'drive', pawn: 1, to: 'miami' }), seat: 0 },
          see({ players: { 1: { city: 'miami' } }, decision: { kind: 'action', player: 0 } }),
        ],
      },
    ],
  },
  'action.well-formed': {
    title: 'An action names only what exists',
    text: 'An action has a known type and exactly that type’s fields, and names only seats, cities, colors and cards of this game. Anything else is refused, never guessed at or ignored.',
    rulesets: BOTH,
    basis: 'ruling',
    examples: [
      {
        title: 'An unknown type, a missing field, a stray field and an empty seat are all refused',
        position: { players: team({ role: 'dispatcher' }) },
        steps: [
          malformed({ type: 'teleport', to: 'lima' }),
          malformed({ type: 'drive' }),
          malformed({ type: 'drive', to: 'miami', fast: true }),
          malformed({ type: 'drive', to: 'miami', pawn: 2 }),
        ],
      },
      {
        title: 'Hot Zone has no Paris and no black disease',
        position: hotZone(),
        steps: [malformed({ type: 'drive', to: 'paris' }), malformed({ type: 'treat', color: 'black' })],
      },
    ],
  },
} satisfies Entries;

function malformed(refused: object): RefusalStep {
  return { refused, code: 'malformed-action', rule: 'action.well-formed' };
}
