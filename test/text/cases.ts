// One of each effect and refusal, in each form that calls for other words.
import { MESSAGES } from '../../src/engine/messages.js';

const each = (type, common, key, values) => values.map((value) => ({ type, ...common, [key]: value }));
const cube = { city: 'cairo', color: 'black' };
const lost = (reason, more) => ({ result: 'lost', reason, ...more });

export const EFFECTS = [
  { type: 'turn-began', number: 12, player: 0, actions: 4 },
  ...each('action-spent', { player: 0 }, 'left', [0, 1, 2]),
  ...each('actions-passed', { player: 1 }, 'count', [1, 2]),
  { type: 'actions-gained', player: 1, count: 2 },
  ...each('pawn-moved', { player: 1, from: 'essen', to: 'cairo' }, 'by', [
    'drive',
    'direct-flight',
    'charter-flight',
    'shuttle-flight',
    'dispatch',
    'operations-flight',
    'airlift',
  ]),
  ...each('card-drawn', { player: 0 }, 'card', [
    'lima',
    'airlift',
    'epidemic',
    'hot-spot',
    'rate-effect',
    'mutation-spreads',
    null,
  ]),
  ...each('card-discarded', { player: 0, card: 'lima' }, 'reason', ['spent', 'hand-limit']),
  ...each('card-shared', { giver: 0, taker: 1 }, 'card', ['lima', null]),
  ...each('event-played', { player: 0, card: 'forecast' }, 'stored', [false, true]),
  { type: 'event-stored', player: 0, card: 'forecast' },
  ...each('station-built', { city: 'cairo' }, 'from', [null, 'osaka']),
  { type: 'cube-placed', ...cube, cause: 'infection', source: 'cairo' },
  { type: 'cube-placed', ...cube, cause: 'outbreak', source: 'algiers' },
  ...each('cube-prevented', { ...cube, player: null }, 'by', [
    'eradicated',
    'quarantine-specialist',
    'medic',
    'already-broke-out',
    'already-reached',
  ]),
  ...each('cubes-removed', { ...cube, count: 1 }, 'by', [
    'treat',
    'medic',
    'remote-treatment',
    'containment-specialist',
    'field-operative',
    'mobile-hospital',
    'rapid-vaccine-deployment',
  ]),
  { type: 'cubes-lost', color: 'yellow', count: 3 },
  ...each('outbreak', { ...cube, count: 2 }, 'parent', [null, 'algiers']),
  { type: 'cure-discovered', player: 1, color: 'blue' },
  { type: 'disease-eradicated', color: 'blue' },
  { type: 'epidemic', count: 3, rate: 3 },
  ...each('infection-card-drawn', { city: 'cairo' }, 'from', ['top', 'bottom']),
  ...each('intensified', {}, 'count', [1, 10]),
  { type: 'infection-deck-reshuffled', count: 24 },
  { type: 'infection-card-removed', city: 'istanbul' },
  { type: 'infection-skipped' },
  { type: 'infection-step-added' },
  { type: 'forecast-shown', player: 0, cards: ['lima', 'paris', 'tokyo'] },
  { type: 'forecast-arranged', player: 0, order: ['tokyo', 'paris', 'lima'] },
  ...each('crisis-began', { card: 'planes-grounded' }, 'ongoing', [false, true]),
  { type: 'crisis-ended', card: 'planes-grounded' },
  ...['card-recovered', 'card-shown'].map((type) => ({ type, player: 0, card: 'lima' })),
  { type: 'infection-cards-seen', player: 0, cards: ['mutation-1', 'lima'] },
  { type: 'sample-taken', player: 0, color: 'purple' },
  ...each('samples-returned', { player: 0, color: 'purple' }, 'count', [1, 3]),
  { type: 'role-changed', player: 0, from: 'medic', to: 'containment-specialist' },
  { type: 'stored-event-discarded', player: 0, card: 'forecast' },
  { type: 'pawn-ordered', player: 1 },
  ...each('travel-ban-ended', {}, 'stored', [false, true]),
  ...each('strain-fixed', { color: 'red' }, 'tie', [false, true]),
  ...each('strain-card-began', { card: 'rate-effect' }, 'lasting', [false, true]),
  { type: 'disease-returned', color: 'red' },
  { type: 'infection-card-added' },
  { type: 'crisis-began', card: 'mutation-spreads', ongoing: false },
  ...each('game-ended', {}, 'outcome', [
    { result: 'won' },
    lost('outbreaks'),
    lost('cubes', { color: 'red' }),
    lost('player-deck'),
    lost('infection-rate'),
  ]),
];

/** Enough facts for any refusal but a malformed action. */
const FACTS = {
  ...cube,
  player: 0,
  role: 'scientist',
  giver: 'medic',
  taker: 'operations-expert',
  seats: [1, 2],
  count: 2,
  card: 'airlift',
  action: 'build-station',
  from: 'essen',
  to: 'cairo',
  cards: ['lima', 'paris'],
};

const malformed = (path, expected, found) => ({
  code: 'malformed-action',
  params: { path, expected, found },
});

export const REFUSALS = [
  ...Object.keys(MESSAGES)
    .filter((code) => code !== 'malformed-action')
    .map((code) => ({ code, params: FACTS })),
  malformed('', 'object', '7'),
  malformed('§', 'nothing', '7'),
  malformed('§', 'city', null),
  ...['action-type', 'city', 'color', 'seat', 'event', 'card', 'crisis', 'list', 'role', 'true'].map(
    (expected) => malformed('§', expected, '7'),
  ),
];
