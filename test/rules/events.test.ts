// Finer points of State of Emergency's events.
import { casesOf, finds, GO, refused, team } from './cases.js';
import { infecting } from './scenes.js';

const holds = casesOf({ ruleset: 'state-of-emergency', challenges: ['superbug'] });
const holding = (...hand) => ({ players: team({ hand }, { city: 'lima' }) });
const arrange = (...order) => ({ type: 'arrange-player-cards', order });

holds(
  'Infection Rumor shows as many cards as the rate, a superbug card among them',
  { ...holding('infection-rumor'), ...infecting('superbug-1', 'lima', 'osaka', 'cairo'), epidemics: 3 },
  { type: 'infection-rumor' },
  finds({ 'decision.cards': ['superbug-1', 'lima', 'osaka'] }),
  { type: 'dismiss-rumor', card: 'lima' },
  GO,
  GO,
  finds({ 'cubes.osaka.purple': 1, 'cubes.cairo.black': 1, 'turn.player': 1 }),
);

holds(
  'Resource Planning puts back exactly the cards that it showed',
  { ...holding('resource-planning'), nextPlayerCards: ['essen', 'milan'], playerDeckSize: 2 },
  { type: 'resource-planning' },
  refused(arrange('essen', 'essen'), 'wrong-player-cards'),
  refused(arrange('essen', 'milan', 'paris'), 'wrong-player-cards'),
);

holds(
  'Emergency Conference names a pawn once, and Sample Delivery a card that someone holds',
  holding('emergency-conference', 'sample-delivery'),
  refused({ type: 'emergency-conference', player: 0, pawns: [1, 1] }, 'wrong-conference-pawns'),
  refused({ type: 'sample-delivery', card: 'paris', taker: 1 }, 'no-giver'),
);

holds(
  'the marker that Local Initiative moves leaves its city',
  { ...holding('local-initiative'), quarantines: { cairo: 1, lima: 1, osaka: 1, paris: 1 } },
  { type: 'local-initiative', city: 'essen', from: 'lima' },
  finds({ quarantines: { cairo: 1, essen: 2, osaka: 1, paris: 1 } }),
);
