// What a save or a position of the later boxes may not say.
import { createPosition, parseState } from 'pandemic-rules';
import { describe, test } from 'vitest';
import { edited, expectRefusal } from '../parsers/refusal.js';

const LAB = 'in-the-lab';
const EMERGENCY = 'state-of-emergency';
const players = [{ role: 'scientist' }, { role: 'medic' }];

describe('a save is refused', () => {
  const line = { card: 'red', color: 'red', tested: false, cubes: { red: 1 }, cards: ['tokyo'] };
  const solo = createPosition({
    ruleset: LAB,
    challenges: ['lab'],
    players: [players[0]],
    cubes: { lima: { yellow: 1 } },
    diseases: { yellow: 'cured' },
    lab: { lines: { upper: line, lower: { card: 'any-red' } } },
  });
  const emergency = createPosition({
    ruleset: EMERGENCY,
    challenges: ['superbug', 'emergency-events'],
    players,
    diseases: { purple: 'cured' },
    cubes: { lima: { purple: 1 } },
    factories: { paris: 20 },
    knownPlayerCards: ['tokyo', 'epidemic'],
  });
  const five = (value) =>
    Object.fromEntries(['cairo', 'delhi', 'lima', 'milan', 'osaka'].map((city) => [city, value]));

  test.each([
    [solo, { 'lab.discard': ['red'] }, 'lab.discard.0', 'is also at'],
    [solo, { 'secret.sequenceDeck.0': undefined }, 'secret.sequenceDeck', 'exactly the cards'],
    [solo, { 'lab.lines.upper': null, 'lab.lines.lower': null }, 'secret.playerDeck', '"tokyo" is neither'],
    [solo, { 'lab.lines.upper.color': 'blue' }, 'lab.lines.upper.color', 'does not allow blue'],
    [solo, { 'lab.lines.upper.color': null }, 'lab.lines.upper', 'is not tied'],
    [solo, { 'lab.lines.lower.color': 'red' }, 'lab.lines.lower.color', 'is also at'],
    [solo, { 'lab.lines.lower.color': 'yellow' }, 'lab.lines.lower.color', 'yellow is cured'],
    [solo, { 'lab.lines.upper.cubes.blue': 1 }, 'lab.lines.upper.cubes.blue', 'no spot'],
    [solo, { 'lab.dishes.growth.blue': 2 }, 'supply.blue', 'leave 22'],
    [solo, { 'lab.neverPlaced': ['yellow'] }, 'lab.neverPlaced.0', 'on the board'],
    [solo, { 'cdc.hand': ['tokyo'] }, 'cdc.hand.0', 'is also at'],
    [solo, { 'cdc.retired': ['scientist'] }, 'cdc.retired.0', 'is also at'],
    [solo, { 'turn.cdcActions': 1 }, 'turn.cdcActions', 'no Infect Cities step is left'],
    [solo, { 'turn.freeLabAction': { player: 3 } }, 'turn.freeLabAction.player', 'no seat 3'],
    [
      emergency,
      { 'settings.challenges': ['emergency-events', 'superbug'] },
      'settings.challenges',
      'lacks "quarantines"',
    ],
    [emergency, { quarantines: five(1) }, 'quarantines', 'only 4 markers'],
    [emergency, { markers: 5 }, 'markers', 'once the Colonel'],
    [emergency, { factories: five(0) }, 'factories', 'only 4'],
    [emergency, { stations: [...Object.keys(five()), 'atlanta'] }, 'factories', 'took the place'],
    [emergency, { 'players.0.doses': 5 }, 'factories', '25 doses'],
    [emergency, { 'diseases.purple': 'active' }, 'diseases.purple', 'must be cured'],
    [emergency, { 'turn.unsupplied': ['paris'] }, 'turn.unsupplied', 'end of a turn'],
    [
      emergency,
      { 'players.1.city': 'lima', 'players.1.doses': 1 },
      'cubes.lima.purple',
      'Medic who has a dose',
    ],
    [emergency, { 'diseases.purple': 'active', factories: { paris: 0 } }, 'diseases.purple', 'must be cured'],
    [
      emergency,
      { 'diseases.purple': 'active', factories: {}, 'players.0.doses': 1 },
      'diseases.purple',
      'must be cured',
    ],
    [emergency, { delayed: ['patient-zero'] }, 'delayed.0', 'not a delayed'],
    [emergency, { patientZero: 'lima' }, 'patientZero', 'as the crisis'],
    [emergency, { knownPlayerCards: ['epidemic', 'tokyo'] }, 'knownPlayerCards', 'not the top cards'],
    [emergency, { 'turn.planning': 0 }, 'turn.planning', 'top 4 player cards'],
    [emergency, { 'turn.rumors': 1 }, 'turn.rumors', 'Infection Rumor'],
    [emergency, { 'turn.rumor': { player: 0, cards: ['lima'] } }, 'turn.rumor', 'Infection Rumor'],
    [emergency, { 'turn.firstResponse': 'lima' }, 'turn.firstResponse', 'an epidemic'],
    [emergency, { 'turn.infectSteps': 0 }, 'turn.infectSteps', 'only while a choice'],
    [emergency, { 'players.0.hand': ['bonus-red-3'] }, 'players.0.hand.0', 'bonus cards'],
  ])('with contradiction %#', (state, changes, path, cause) =>
    expectRefusal(() => parseState(edited(state, changes)), 'invalid-state', path, cause),
  );

  test.each([
    [{ lab: { lines: { upper: null } } }, 'lab.lines', 'always open'],
    [
      { lab: { lines: { upper: { ...line, cards: ['tokyo', 'osaka'] } } } },
      'lab.lines.upper.tested',
      'card of a test',
    ],
    [{ lab: { discard: ['blue'] }, nextSequenceCards: ['blue'] }, 'nextSequenceCards.0', 'face up'],
    [{ turn: { freeLabAction: { player: 0, cdc: true } } }, 'turn.freeLabAction.cdc', 'solo game'],
    [
      { epidemics: 1, turn: { phase: 'intensify', freeLabAction: { player: 0 } } },
      'turn.phase',
      'inside an epidemic',
    ],
  ])('as is the position %j', (parts, path, cause) =>
    expectRefusal(
      () => createPosition({ ruleset: LAB, challenges: ['lab'], players, ...parts }),
      'invalid-position',
      path,
      cause,
    ),
  );
});
