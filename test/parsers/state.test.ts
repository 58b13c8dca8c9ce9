import { apply, createPosition, parseState, parseTable, seatView, view } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { fixture } from './fixtures.js';
import { edited, expectRefusal, thawed } from './refusal.js';

const HOT_ZONE = 'hot-zone-north-america';

/** The player deck is, from the bottom: tokyo, essen | epidemic, milan. The top infection layer is delhi alone. */
const STATE = edited(
  createPosition({
    players: [
      { role: 'medic', hand: ['lima', 'forecast'] },
      { role: 'scientist', hand: ['cairo'] },
    ],
    cubes: { paris: { blue: 2 } },
    nextPlayerCards: ['milan', 'epidemic', 'essen', 'tokyo'],
    playerDeckSize: 4,
    infectionDiscard: ['paris'],
    infectionLayers: [['osaka', 'seoul'], ['delhi']],
  }),
  {
    playerPiles: [
      { size: 2, epidemics: 0, crises: 0 },
      { size: 2, epidemics: 1, crises: 0 },
    ],
  },
);
const LOST = { result: 'lost', reason: 'cubes', color: 'blue' };

test('a state opens frozen, and its argument is neither frozen nor kept', () => {
  const input = thawed(STATE);
  const state = parseState(input);
  input.players[0].hand.pop();
  input.secret.playerDeck.pop();
  expect(state).toEqual(STATE);
  expect([state, state.players[0].hand, state.secret.rng].every(Object.isFrozen)).toBe(true);
});

describe('both parsers refuse', () => {
  test.each([
    [{ 'players.0.city': 'gotham' }, 'players.0.city', 'expected a city of Pandemic, but found "gotham"'],
    [{ 'players.0.hand.0': 'dallas' }, 'players.0.hand.0', '"dallas"'],
    [{ quietNight: undefined }, 'quietNight', 'is missing'],
    [{ 'cubes.lima': undefined }, 'cubes.lima', 'is missing'],
    [{ ruleset: undefined }, 'ruleset', 'is missing'],
    [{ ruleset: 'legacy' }, 'ruleset', 'expected a ruleset'],
    [{ tick: undefined, tcik: 0 }, 'tcik', 'is not a key'],
    [{ tick: '3' }, 'tick', 'but found "3"'],
    [{ format: 0 }, 'format', 'expected 1, but found 0'],
    [{ turn: [] }, 'turn', 'expected an object, but found a list'],
    [{ outcome: 'won' }, 'outcome', 'expected an object'],
    [{ outcome: { result: 'drawn' } }, 'outcome.result', 'won, lost'],
    [{ 'cubes.paris.blue': 4 }, 'cubes.paris.blue', 'from 0 to 3'],
    [{ 'cubes.paris.blue': 3 }, 'supply.blue', 'is 22, but the blue cubes that are out leave 21'],
    [{ 'removed.cubes.red': 3, 'supply.red': 21 }, 'removed.cubes.red', 'no cube leaves'],
    [{ 'diseases.red': 'cured' }, 'diseases.red', 'would be eradicated'],
    [{ 'diseases.blue': 'eradicated' }, 'diseases.blue', 'cubes are on the board'],
    [{ 'diseases.blue': 'cured', 'players.0.city': 'paris' }, 'cubes.paris.blue', "Medic's city"],
    [{ 'stations.1': 'atlanta' }, 'stations.1', 'is also at stations.0'],
    [{ 'players.1.role': 'medic' }, 'players.1.role', 'is also at players.0.role'],
    [{ 'players.1.hand.1': 'lima' }, 'players.1.hand.1', '"lima" is also at players.0.hand.0'],
    [{ 'settings.events.1': undefined }, 'players.0.hand.1', "not among this game's events"],
    [{ 'infectionDiscard.0': undefined }, 'infectionLayers', '"paris" is nowhere'],
    [{ 'infectionDiscard.1': 'delhi' }, 'infectionLayers.2.0', 'is also at infectionDiscard.1'],
    [{ 'infectionLayers.1': ['seoul', 'osaka'] }, 'infectionLayers.1', 'not sorted'],
    [{ 'infectionLayers.3': [] }, 'infectionLayers.3', 'a list of 1 to'],
    [{ 'playerPiles.0.size': 3 }, 'playerPiles', 'hold 4 city and event cards, but 3'],
    [{ epidemics: 1 }, 'epidemics', 'settings.epidemics is 1'],
    [{ 'turn.player': 2 }, 'turn.player', 'no seat 2'],
    [{ 'turn.actionsLeft': 5 }, 'turn.actionsLeft', 'at most 4'],
    [{ 'turn.phase': 'draw' }, 'turn.phase', 'with 4 actions left'],
    [{ 'turn.phase': 'intensify', 'turn.actionsLeft': 0 }, 'turn.phase', 'cannot be "intensify"'],
    [{ 'turn.phase': 'infect', 'turn.actionsLeft': 0, 'turn.infected': 2 }, 'turn.infected', 'cannot be 2'],
    [{ 'turn.infectSteps': 2 }, 'turn.infectSteps', 'Logistics Failure'],
    [{ 'turn.flown': true }, 'turn.flown', 'Operations Expert'],
    [{ forecast: { player: 0, cards: ['delhi'] } }, 'forecast', 'has not been played'],
    [{ outbreaks: 8 }, 'outbreaks', 'the game is over'],
    [{ outcome: { result: 'won' } }, 'outcome', 'every disease is cured'],
    [{ outcome: LOST }, 'outcome', 'in the "action" phase'],
    [{ outcome: LOST, 'turn.phase': 'infect', 'turn.actionsLeft': 0 }, 'outcome', 'have not run out'],
  ])('%j', (changes, path, cause) => {
    const { secret, ...table } = edited(STATE, changes);
    expectRefusal(() => parseState({ ...table, secret }), 'invalid-state', path, cause);
    expectRefusal(() => parseTable(table), 'invalid-table', path, cause);
  });

  test('a Forecast that shows other cards than the top six', () => {
    const open = view(apply(parseState(STATE), { type: 'forecast' }));
    expect(parseTable(thawed(open))).toEqual(open);
    expectRefusal(
      () => parseTable(edited(open, { 'forecast.cards.5': undefined })),
      'invalid-table',
      'forecast.cards',
      'top cards',
    );
  });
});

describe('parseState holds the secret against the table', () => {
  const deck = 'secret.infectionDeck';
  test.each([
    [{ 'players.1.hand': [] }, 'secret.playerDeck', '"cairo" is neither here nor anywhere else'],
    [{ 'secret.playerDeck.0': undefined }, 'secret.playerDeck', '"tokyo" is neither here nor anywhere else'],
    [{ 'secret.playerDeck.0': 'lima' }, 'secret.playerDeck.0', '"lima" is also at players.0.hand.0'],
    [{ 'secret.playerDeck.2': undefined }, 'playerPiles', 'hold 4 cards, but secret.playerDeck has 3'],
    [
      { 'secret.playerDeck': ['tokyo', 'epidemic', 'essen', 'milan'] },
      'playerPiles.0',
      'says cards: 2, epidemics: 0',
    ],
    [{ [`${deck}.46`]: undefined }, deck, 'lacks "delhi"'],
    [{ [`${deck}.47`]: 'paris' }, `${deck}.47`, 'do not put "paris"'],
    [{ [`${deck}.47`]: 'delhi' }, `${deck}.47`, `is also at ${deck}.46`],
    [
      { [`${deck}.44`]: 'delhi', [`${deck}.45`]: 'osaka', [`${deck}.46`]: 'seoul' },
      `${deck}.44`,
      'do not put "delhi"',
    ],
    [{ 'secret.rng': [0, 0, 0, 0] }, 'secret.rng', 'all zeros'],
    [{ 'secret.rng': [1, 2, 3] }, 'secret.rng', 'expected a list of 4'],
    [{ 'secret.rng.0': 2 ** 31 }, 'secret.rng.0', 'a whole number'],
  ])('%j', (changes, path, cause) =>
    expectRefusal(() => parseState(edited(STATE, changes)), 'invalid-state', path, cause),
  );
});

describe('one thing is not taken for another', () => {
  test('a view for a state, or a state for a view', () => {
    expectRefusal(() => parseState(view(STATE)), 'invalid-state', 'secret', 'parseTable');
    expectRefusal(() => parseTable(STATE), 'invalid-table', 'secret', 'view(state)');
    expect(parseTable({ ...STATE, secret: undefined })).toStrictEqual(view(STATE));
  });

  test("a record, or one seat's view, for either", () => {
    expectRefusal(() => parseState(fixture('base', 'record')), 'invalid-state', '', 'parseRecord');
    for (const seen of [seatView(STATE, 0), seatView(STATE, 0).table])
      expectRefusal(() => parseTable(seen), 'invalid-table', '', "one seat's view");
  });

  test('one ruleset for the other', () => {
    expectRefusal(
      () => parseState(STATE, HOT_ZONE),
      'invalid-state',
      'ruleset',
      `(${HOT_ZONE}), but found "base"`,
    );
    expectRefusal(() => parseTable(view(STATE), HOT_ZONE), 'invalid-table', 'ruleset', '"base"');
    expectRefusal(() => parseState(STATE, 'bass'), 'invalid-argument', 'ruleset', '"bass"');
  });

  test.each(['format', 'revision'])('a later %s for this one, whatever else is new in it', (key) => {
    const later = { ruleset: 'legacy', [key]: 2, novelty: true };
    for (const parse of [parseState, parseTable])
      expectRefusal(() => parse(later), 'upgrade-required', key, 'upgrade');
  });
});
