// Finer points of markers, and of the later cards that change an outbreak or an Infect Cities step.
import { casesOf, finds, GO, PASS, refused, team, virulent } from './cases.js';
import { drawing, infecting, NO_INFECTION_CITIES } from './scenes.js';

const holds = casesOf({
  ruleset: 'state-of-emergency',
  expansions: ['in-the-lab'],
  challenges: ['emergency-events', 'quarantines'],
});
const also = (...challenges) => ({ challenges: ['emergency-events', 'quarantines', ...challenges] });
const strain = (color, ...cards) => ({ ...also('virulent-strain'), ...virulent(color, ...cards) });
const RUMOR = { type: 'infection-rumor' };
const dismiss = (card) => ({ type: 'dismiss-rumor', card });

holds(
  'Advance Team lets a city fill, and leaves the delayed emergencies waiting',
  {
    advanceTeam: { player: 0 },
    delayed: ['widespread-panic'],
    ...drawing('epidemic', 'essen'),
    bottomInfections: ['lima'],
    cubes: { lima: { yellow: 1 } },
  },
  GO,
  finds({ 'cubes.lima.yellow': 3, outbreaks: 0, delayed: ['widespread-panic'], advanceTeam: null }),
);

holds(
  'a city whose outbreak was stopped gains nothing more from that card, and the next outbreak is the first',
  {
    ...strain('blue', 'highly-contagious'),
    advanceTeam: { player: 0 },
    ...drawing('disease-zones-expand', 'tokyo'),
    cubes: { osaka: { blue: 3 }, taipei: { blue: 3 } },
  },
  GO,
  finds({ outbreaks: 1, 'cubes.tokyo.blue': 0, 'cubes.manila.blue': 2 }),
);

holds(
  'Containment Failure does not add to Highly Contagious, and Widespread Panic adds to Slippery Slope',
  {
    ...strain('yellow', 'highly-contagious', 'slippery-slope'),
    delayed: ['containment-failure', 'widespread-panic'],
    ...infecting('santiago'),
    cubes: { santiago: { yellow: 3 } },
  },
  GO,
  finds({ outbreaks: 3, 'cubes.lima.yellow': 2 }),
);

holds(
  'Highly Contagious leaves the other colors alone',
  { ...strain('red', 'highly-contagious'), ...infecting('santiago'), cubes: { santiago: { yellow: 3 } } },
  GO,
  finds({ 'cubes.lima.yellow': 1 }),
);

holds(
  "under an Infection Zone Ban linked cities only fill, and a full one's marker is not touched",
  {
    infectionZoneBan: { player: 0 },
    delayed: ['containment-failure'],
    ...infecting('osaka'),
    quarantines: { taipei: 2 },
    cubes: { osaka: { red: 3 }, tokyo: { red: 2 }, taipei: { red: 3 } },
  },
  GO,
  finds({ outbreaks: 1, 'cubes.tokyo.red': 3, quarantines: { taipei: 2 } }),
);

holds(
  'a marker that has just left covers the purple cube of the same card',
  { ...also('mutation'), ...infecting('lima'), quarantines: { lima: 1 }, cubes: { lima: { purple: 1 } } },
  GO,
  finds({ quarantines: {}, 'cubes.lima.yellow': 0, 'cubes.lima.purple': 1 }),
);

holds(
  "a strain card's own effect takes a step of its own",
  {
    ...strain('yellow', 'slippery-slope'),
    ...drawing('uncounted-populations', 'essen'),
    bottomInfections: ['lima'],
    quarantines: { lima: 2 },
    cubes: { lima: { yellow: 1 } },
  },
  GO,
  GO,
  finds({ quarantines: {}, 'cubes.lima.yellow': 1 }),
);

holds(
  'a marker that stops all of Hidden Pocket keeps the strain eradicated',
  {
    ...strain('yellow', 'slippery-slope'),
    ...drawing('hidden-pocket', 'essen'),
    bottomInfections: ['lima'],
    quarantines: { lima: 2 },
    diseases: { yellow: 'eradicated' },
  },
  GO,
  finds({ quarantines: { lima: 2 } }),
  GO,
  finds({ quarantines: { lima: 1 }, 'diseases.yellow': 'eradicated' }),
);

holds(
  'Infection Rumor serves one of two steps',
  {
    ...drawing('logistics-failure', 'essen'),
    nextInfections: ['lima', 'osaka', 'cairo', 'paris'],
    players: team({ hand: ['infection-rumor'] }),
  },
  GO,
  RUMOR,
  dismiss('osaka'),
  GO,
  GO,
  finds({ 'turn.player': 0 }),
  GO,
  finds({ infectionDiscard: ['osaka', 'lima', 'cairo', 'paris'], 'cubes.osaka.red': 0, 'turn.player': 1 }),
);

holds(
  'a travel ban after Infection Rumor leaves an empty step, and its dismissed card triggers nothing',
  {
    ...strain('red', 'rate-effect'),
    ...infecting('osaka', 'tokyo'),
    players: team({ hand: ['infection-rumor', 'commercial-travel-ban'] }),
  },
  RUMOR,
  dismiss('osaka'),
  { type: 'commercial-travel-ban' },
  GO,
  finds({ infectionDiscard: ['osaka'], 'infectionLayers.1': ['tokyo'], 'turn.player': 1 }),
);

holds(
  "a travel ban in Logistics Failure's first step binds the second, which has its own Rate Effect card",
  {
    ...strain('red', 'rate-effect'),
    ...drawing('logistics-failure', 'essen'),
    nextInfections: ['osaka', 'lima', 'cairo', 'tokyo', 'paris'],
    players: team({ hand: ['commercial-travel-ban'] }),
  },
  GO,
  GO,
  { type: 'commercial-travel-ban' },
  GO,
  GO,
  GO,
  finds({ 'turn.player': 0 }),
  GO,
  finds({ 'infectionDiscard.length': 5, 'turn.player': 1 }),
);

holds(
  'Resource Planning shows every kind of card, and all of a short deck',
  {
    ...also('superbug'),
    nextPlayerCards: ['bonus-red-1', 'limited-options', 'epidemic'],
    playerDeckSize: 3,
    players: team({ hand: ['resource-planning'] }),
  },
  { type: 'resource-planning' },
  { type: 'arrange-player-cards', order: ['limited-options', 'bonus-red-1', 'epidemic'] },
  PASS,
  GO,
  finds({
    knownPlayerCards: ['epidemic'],
    playerPiles: [{ size: 1, epidemics: 1, crises: 0, bonus: 0 }],
    'players.0.hand': ['bonus-red-1'],
  }),
  refused({ type: 'arrange-player-cards', order: ['epidemic'] }, 'no-planning-open'),
);

holds(
  'a superbug card with no city card left to follow it does nothing',
  {
    ...also('superbug'),
    ...infecting('superbug-1'),
    ...NO_INFECTION_CITIES,
  },
  GO,
  finds({ infectionDiscard: ['superbug-2', 'superbug-1'], 'supply.purple': 24 }),
);
