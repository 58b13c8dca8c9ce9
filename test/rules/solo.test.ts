// Finer points of the solo game.
import { casesOf, discard, drive, finds, GO, lists, PASS, refused, treat, virulent } from './cases.js';

const holds = casesOf({ ruleset: 'in-the-lab' });
/** One `continue` skips the step, and brings the CDC's action. */
const solo = (player = {}, ...hand) => ({
  players: [{ role: 'scientist', ...player }],
  cdc: { hand },
  turn: { phase: 'infect' },
  quietNight: true,
});
const black = ['algiers', 'baghdad', 'cairo', 'delhi', 'moscow'];
const seven = [...black, 'lima', 'tokyo'];
const DRAW = { type: 'cdc-draw' };
const BORROW = { type: 'borrowed-time' };
const move = (by, to) => ({ type: 'cdc-move', by, to });
const CDC = { decision: { kind: 'cdc', player: 0 }, 'turn.number': 1 };
const NEXT_TURN = { decision: { kind: 'action', player: 0 }, 'turn.number': 2 };

holds(
  "Borrowed Time does not reopen the CDC's part after its last action",
  { ...solo({}, ...seven), nextPlayerCards: ['borrowed-time'] },
  GO,
  DRAW,
  refused(BORROW, 'draw-has-passed'),
  discard('lima'),
  finds(NEXT_TURN),
  BORROW,
  finds({ 'turn.actionsLeft': 6 }),
);

holds(
  'with actions left, the CDC resolves an epidemic, obeys its limit and acts on',
  {
    ...solo({ hand: ['borrowed-time'] }, ...seven),
    nextPlayerCards: ['epidemic', 'paris'],
    bottomInfections: ['osaka'],
  },
  GO,
  BORROW,
  DRAW,
  finds({ 'decision.kind': 'intensify', 'cubes.osaka.red': 3 }),
  GO,
  finds(CDC),
  DRAW,
  refused(DRAW, 'cdc-must-discard'),
  lists('discard', ...[...seven, 'paris'].map((card) => ({ card }))),
  discard('lima'),
  finds(CDC),
  PASS,
  finds({ ...NEXT_TURN, 'cubes.osaka.red': 3, infectionDiscard: [] }),
);

holds(
  'a mutation event that the CDC draws resolves, and the next turn starts',
  {
    ...solo(),
    challenges: ['mutation'],
    nextPlayerCards: ['mutation-threatens'],
    bottomInfections: ['lima'],
  },
  GO,
  DRAW,
  finds({ ...NEXT_TURN, 'cubes.lima.purple': 3, 'cdc.hand': [] }),
);

holds(
  "the CDC has every usual move of the Pilot's pawn, and no draw from an empty deck",
  {
    ...solo({ role: 'pilot', city: 'santiago' }, 'paris'),
    stations: ['santiago', 'tokyo'],
    playerDeckSize: 0,
  },
  GO,
  lists(
    'cdc-move',
    { by: 'drive', to: 'lima' },
    { by: 'direct-flight', to: 'paris' },
    { by: 'shuttle-flight', to: 'tokyo' },
  ),
  refused(DRAW, 'player-deck-empty'),
);

holds(
  "the CDC pays for the Troubleshooter's flight, and for a charter with the card of the pawn's city",
  solo({ role: 'troubleshooter', hand: ['borrowed-time'] }, 'paris', 'essen'),
  GO,
  BORROW,
  move('direct-flight', 'paris'),
  move('drive', 'essen'),
  move('charter-flight', 'lima'),
  finds({ ...NEXT_TURN, 'cdc.hand': [], 'players.0.city': 'lima' }),
);

holds(
  "the turn's Treats and Mobile Hospital are over when the CDC acts",
  {
    ...solo({ hand: ['mobile-hospital', 'borrowed-time', 'remote-treatment'] }),
    challenges: ['virulent-strain'],
    ...virulent('blue', 'government-interference'),
    turn: {},
    cubes: { atlanta: { blue: 3 }, miami: { yellow: 1 } },
    nextPlayerCards: ['essen', 'milan'],
  },
  { type: 'mobile-hospital' },
  treat('blue'),
  PASS,
  GO,
  GO,
  refused(move('drive', 'miami'), 'pawn-held'),
  { type: 'remote-treatment', cubes: Array(2).fill({ city: 'atlanta', color: 'blue' }) },
  move('drive', 'miami'),
  finds({ ...NEXT_TURN, 'cubes.miami.yellow': 1 }),
);

holds(
  'an Archivist who is reassigned discards first, and that role cannot be taken again',
  solo({ role: 'archivist', hand: [...seven, 'paris'] }, 'new-assignment'),
  GO,
  { type: 'cdc-reassign', role: 'generalist' },
  finds({ decision: { kind: 'discard', player: 0, count: 1 }, 'turn.number': 1 }),
  discard('paris'),
  finds({ ...NEXT_TURN, 'turn.actionsLeft': 5 }),
  refused({ type: 'new-assignment', player: 0, role: 'archivist' }, 'role-out-of-game'),
);

holds(
  'a player with no role has none to retire',
  solo({ role: 'none' }),
  GO,
  { type: 'cdc-reassign', role: 'medic' },
  finds({ 'players.0.role': 'medic', 'cdc.retired': [] }),
);

holds(
  "the CDC's limit is seven beside an Archivist, and follows Re-examined Research at once",
  {
    ...solo({ role: 'archivist', hand: ['re-examined-research', 'paris'] }, ...black, 'lima', 'airlift'),
    turn: {},
    playerDiscard: ['forecast', 'osaka'],
  },
  lists('re-examined-research', { player: 0, card: 'osaka' }, { player: 'cdc', card: 'osaka' }),
  { type: 're-examined-research', player: 'cdc', card: 'osaka' },
  finds({ decision: { kind: 'discard', player: 0, count: 1, cdc: true } }),
  refused(drive('miami'), 'cdc-must-discard'),
  refused(discard('paris'), 'cdc-lacks-card'),
  { type: 'airlift', pawn: 0, to: 'lima' },
  finds({ 'decision.kind': 'action', 'turn.actionsLeft': 4 }),
);

holds(
  "Re-examined Research from the CDC's hand can serve the player",
  { ...solo({}, 're-examined-research'), playerDiscard: ['osaka'] },
  { type: 're-examined-research', player: 0, card: 'osaka' },
  finds({ 'players.0.hand': ['osaka'], 'cdc.hand': [] }),
);

holds(
  "Sequencing Breakthrough serves the CDC's cure, and Rapid Vaccine Deployment follows in the next turn",
  {
    ...solo({ hand: ['sequencing-breakthrough', 'rapid-vaccine-deployment'] }, ...black.slice(1)),
    cubes: { cairo: { black: 1 } },
  },
  GO,
  lists('cdc-cure'),
  { type: 'sequencing-breakthrough' },
  { type: 'cdc-cure', color: 'black', cards: black.slice(1) },
  finds(NEXT_TURN),
  { type: 'rapid-vaccine-deployment', cubes: [{ city: 'cairo', color: 'black' }] },
  finds({ 'diseases.black': 'eradicated' }),
);

holds(
  "the CDC's purple cure needs a purple city, as a player's does",
  { ...solo({}, ...black, 'lima'), challenges: ['mutation'], cubes: { lima: { purple: 1 } } },
  GO,
  refused({ type: 'cdc-cure', color: 'purple', cards: black }, 'no-infected-city'),
  { type: 'cdc-cure', color: 'purple', cards: [...black.slice(1), 'lima'] },
  finds({ 'diseases.purple': 'cured' }),
);

holds(
  "an event for one round that is played before the CDC's action ends with the turn",
  solo({}, 'infection-zone-ban'),
  GO,
  { type: 'infection-zone-ban' },
  finds(CDC),
  PASS,
  finds({ infectionZoneBan: null, playerDiscard: ['infection-zone-ban'] }),
);

const lab = { challenges: ['lab'], lab: { lines: { upper: { card: 'red' } } } };
const grant = { type: 'government-grant', city: 'lima' };

holds(
  "the player's Government Grant gives the player the free lab action, and the CDC still has its own",
  { ...solo({ hand: ['government-grant', 'tokyo'] }, 'osaka'), ...lab },
  GO,
  grant,
  lists('characterize', { line: 'upper', color: 'red', card: 'tokyo' }),
  { type: 'sequence' },
  { type: 'place-sequence' },
  finds(CDC),
  lists('characterize', { line: 'upper', color: 'red', card: 'osaka' }),
  { type: 'sequence' },
  finds({ 'decision.kind': 'sequence', 'turn.number': 1 }),
  { type: 'place-sequence' },
  finds(NEXT_TURN),
);

holds(
  "the CDC's gives it to the CDC, in the player's action phase too",
  { ...solo({ hand: ['tokyo'] }, 'government-grant', 'osaka'), ...lab, turn: {} },
  grant,
  lists('characterize', { line: 'upper', color: 'red', card: 'osaka' }),
  { type: 'characterize', line: 'upper', color: 'red', card: 'osaka' },
  finds({ 'cdc.hand': [], 'turn.actionsLeft': 4 }),
);

holds(
  'the CDC exchanges only at a station, and only cards that are held',
  solo({ city: 'chicago', hand: ['paris', 'borrowed-time'] }, ...seven),
  GO,
  refused(drive('atlanta'), 'cdc-must-act'),
  refused({ type: 'cdc-exchange', give: 'paris', take: 'lima' }, 'no-station'),
  BORROW,
  move('drive', 'atlanta'),
  refused({ type: 'cdc-exchange', give: 'essen', take: 'lima' }, 'card-not-held'),
);

holds(
  "the CDC's cure can win",
  { ...solo({}, ...black), diseases: { blue: 'eradicated', yellow: 'eradicated', red: 'eradicated' } },
  GO,
  { type: 'cdc-cure', color: 'black', cards: black },
  finds({ outcome: { result: 'won' }, 'turn.number': 1 }),
);

holds(
  'the CDC has no cure in the Lab challenge, even with a finished line',
  {
    ...solo({}, ...black),
    challenges: ['lab'],
    lab: { lines: { upper: { card: 'black', color: 'black', tested: true, cubes: { black: 4 } } } },
  },
  GO,
  lists('cdc-cure'),
);
