import { deepEqual } from 'node:assert/strict';
import fc from 'fast-check';
import {
  canUndo,
  createGame,
  infectionRate,
  InvalidInputError,
  legalActions,
  rulesetOf,
  step,
  view,
} from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import {
  correctSetup,
  createTracker,
  ImpossibleCardError,
  nextCards,
  parseJournal,
  parseTracker,
  redoEntry,
  removeEntry,
  replaceCard,
  saveTracker,
  swapCards,
  track,
  undoEntry,
} from 'pandemic-rules/tabletop';
import { conflictText, entryText, impossibleText, questionText } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { describe, expect, test } from 'vitest';
import { damaged } from '../parsers/damage.js';
import { edited, expectRefusal, refusal } from '../parsers/refusal.js';
import { FAMILIES } from '../support/index.js';
import { dealtGames, followed, SETUP } from './journals.js';
import { trackedBy, trackedSetup } from './tracked.js';

const infected = (...cards) => cards.map((card) => ({ infected: card }));
const trackerOf = (options, entries) => entries.reduce(track, createTracker(options));
const opening = trackerOf({ players: 2 }, infected(...SETUP.revealed.slice(0, 9)));
const layered = [{ playerCards: 2 }, { epidemic: 'lima' }, ...infected('london')].reduce(track, opening);

/** Tracks a game beside its table, and gives the keys of the entries that it took. */
function trackAlongside({ options, moves }) {
  const decksOf = (each) => ({
    discard: each.infectionDiscard,
    layers: each.infectionLayers,
    removed: each.removed.infectionCards,
    epidemics: each.epidemics,
    piles: each.playerPiles.map(({ size, epidemics }) => [size, epidemics]),
    rate: infectionRate(each),
    odds: [epidemicOdds(each), infectionOdds(each, 3)],
  });
  const setup = trackedSetup(options, moves[0].before);
  let tracker = trackerOf(setup.options, setup.entries);
  deepEqual(decksOf(tracker), decksOf(moves[0].before));
  for (const entries of trackedBy(moves)) {
    tracker = entries.entries.reduce(track, tracker);
    deepEqual(decksOf(tracker), decksOf(entries.table));
  }
  deepEqual(parseTracker(JSON.stringify(saveTracker(tracker))), tracker);
  return tracker.past.flatMap(({ entry }) => Object.keys(entry));
}

test.each(FAMILIES)('a tracker of %s knows what the table knows of both decks', (family) => {
  expect(dealtGames(family, 8).flatMap(trackAlongside)).toContain('playerCards');
});

test('so does one of games that are full of cards which change the decks, and so does a journal', () => {
  const events = [
    'resource-planning',
    'infection-rumor',
    'forecast',
    'resilient-population',
    'commercial-travel-ban',
  ];
  const games = Array.from({ length: 10 }, (_, seed) => {
    const options = {
      ruleset: 'state-of-emergency',
      expansions: ['on-the-brink'],
      challenges: ['emergency-events', 'superbug'],
      events,
      seed,
      players: 2,
      difficulty: 'legendary',
      variant: { losingOutbreak: 20, cubesPerColor: 30, startingHand: { 2: 7 } },
    };
    const moves = [];
    for (
      let before = createGame(options);
      !before.outcome && before.turn.number < 12;
      before = moves.at(-1).after
    ) {
      const legal = legalActions(before);
      const action =
        legal.find(({ type }) => events.includes(type)) ??
        legal.find(({ type }) => type === 'pass') ??
        legal[before.tick % legal.length];
      const { state: after, effects } = step(before, action);
      moves.push({ before, action, effects, after });
    }
    return { options, moves };
  });
  expect([...new Set(games.flatMap(trackAlongside))]).toEqual(
    expect.arrayContaining([
      'nextPlayerCards',
      'cardsPerDraw',
      'rateSteps',
      'setAside',
      'returned',
      'removed',
      'infectionRate',
    ]),
  );
  expect(games.flatMap(({ moves }) => moves.map(({ action }) => action.type))).toContain('dismiss-rumor');
  for (const game of games) deepEqual(followed(game).table, view(game.moves.at(-1).after));
});

test('the odds follow the layers and the piles', () => {
  expect([
    epidemicOdds(opening),
    epidemicOdds(track(opening, { playerCards: 2 })),
    epidemicOdds(layered),
  ]).toEqual([2 / 10, 2 / 8, 0]);
  expect(infectionOdds(layered, 2)).toMatchObject({ lima: 2 / 9, london: 0, cairo: 0 });
  expect(epidemicOdds(track(opening, { cardsPerDraw: 3 }))).toBe(3 / 10);
  expectRefusal(() => epidemicOdds(createTracker()), 'invalid-argument', 'players', 'given none');
});

test('an epidemic may be entered before its draw or after', () => {
  const start = track(opening, { playerCards: 9 });
  const entries = [{ playerCards: 2 }, { epidemic: 'lima' }];
  for (const order of [entries, entries.toReversed()])
    expect(order.reduce(track, start).playerPiles.slice(-2)).toEqual([
      { size: 10, epidemics: 1 },
      { size: 9, epidemics: 1 },
    ]);
});

test('known player cards are piles of their own, and must be possible', () => {
  const start = track(opening, { playerCards: 8 });
  const seen = track(start, { nextPlayerCards: ['other', 'other', 'epidemic', 'epidemic'] });
  expect([epidemicOdds(seen), epidemicOdds(track(seen, { playerCards: 2 })), seen.playerPiles[3]]).toEqual([
    0,
    1,
    { size: 8, epidemics: 0 },
  ]);
  expectRefusal(
    () => track(start, { nextPlayerCards: Array(4).fill('other') }),
    'invalid-journal',
    'entries.11.nextPlayerCards',
    '1 to 2 epidemics',
  );
  expectRefusal(
    () => track(start, { playerCards: 43 }),
    'invalid-journal',
    'entries.11.playerCards',
    'only 42 cards',
  );
});

test('the superbug cards come in after the setup, and neither is the city of an epidemic', () => {
  const options = { ruleset: 'state-of-emergency', challenges: ['superbug'] };
  const tracker = trackerOf(options, infected(...SETUP.revealed.slice(0, 9)));
  expect([tracker.infectionDiscard.at(-1), infectionOdds(tracker, 1)['superbug-1']]).toEqual([
    'superbug-2',
    1,
  ]);
  const shuffled = track(tracker, { shuffled: true });
  expectRefusal(
    () => track(shuffled, { epidemic: 'superbug-1' }),
    'invalid-journal',
    'entries.11.epidemic',
    'enter it as bottom',
  );
});

test('it never ends: the rate stays on its last space, and an empty deck is remade', () => {
  let tracker = opening;
  for (let count = 0; count < 12; count++)
    tracker = track(tracker, { epidemic: nextCards(tracker, 'bottom').options[0].value });
  for (let count = 0; count < 49; count++)
    tracker = track(tracker, { infected: nextCards(tracker).options[0].value });
  expect([tracker.epidemics, infectionRate(tracker), tracker.infectionDiscard.length]).toEqual([12, 4, 1]);
});

describe('a deck of any names', () => {
  const infectionCards = ['Jade', 'Jade', 'Jade', 'São Paulo', '__proto__'];
  const tracker = createTracker({ infectionCards });

  test('has the odds of at least one copy', () => {
    expect(Object.entries(infectionOdds(tracker, 2))).toEqual([
      ['Jade', 9 / 10],
      ['São Paulo', 2 / 5],
      ['__proto__', 2 / 5],
    ]);
    const split = [...infected('Jade'), { epidemic: 'São Paulo' }].reduce(track, tracker);
    expect(split.infectionLayers).toEqual([
      ['Jade', 'Jade', '__proto__'],
      ['Jade', 'São Paulo'],
    ]);
    expect([1, 2, 3].map((cards) => infectionOdds(split, cards).Jade)).toEqual([1 / 2, 1, 1]);
    expect(nextCards(tracker).options[0]).toEqual({ value: 'Jade', chance: expect.closeTo(3 / 5) });
  });

  test('takes a name however its accents are composed, and says a card by its name', () => {
    const drawn = track(tracker, { infected: ' São Paulo'.normalize('NFD') });
    expect(entryText(drawn.past[1])).toBe('Infected: São Paulo');
    const { message, reason } = refusal(() => track(drawn, { infected: 'São Paulo' }));
    expect([message, impossibleText(reason, de)]).toEqual([
      'infected: São Paulo is in the infection discard',
      'Die Karte São Paulo liegt im Infektionsablagestapel',
    ]);
  });
});

test.each([
  [{ infected: 'london' }, 'infected: London is in the infection discard'],
  [{ infected: 'cairo' }, 'infected: Cairo lies under at least 9 other infection cards'],
  [{ epidemic: 'lima' }, 'epidemic: Lima lies above at least 38 other infection cards'],
  [{ infected: 'Cairo' }, 'infected: "Cairo" is not an infection card that can come up now'],
  [{ removed: 'lima' }, 'removed: Lima is still in the deck'],
  [{ returned: 'london' }, 'returned: London is in the infection discard'],
  [{ forecast: ['lima', 'cairo'] }, 'forecast.1: Cairo lies under at least 9 other infection cards'],
  [{ forecast: ['lima', 'lima'] }, 'forecast.1: Lima has come up already'],
])('the impossible %j is refused with where the card is', (entry, message) => {
  const error = refusal(() => track(layered, entry));
  expect([error instanceof ImpossibleCardError, error.message]).toEqual([true, message]);
});

test('each entry has its line, and the setup asks with its cubes', () => {
  const entries = [
    { forecast: ['lima', 'milan'] },
    { bottom: 'cairo' },
    { setAside: 'osaka' },
    { returned: 'osaka' },
    { removed: 'london' },
    { shuffled: true },
    { rateSteps: 2 },
    { infectionRate: 1 },
    { infectionRate: null },
    { nextPlayerCards: ['other'] },
    { playerPiles: [{ size: 4, epidemics: 1 }] },
  ];
  const tracker = entries.reduce(track, layered);
  expect([infectionRate(tracker), epidemicOdds(tracker), tracker.infectionDiscard]).toEqual([
    3,
    1 / 2,
    ['cairo', 'osaka'],
  ]);
  expect(tracker.past.slice(9).map((step) => entryText(step))).toEqual([
    'Setup: Tehran',
    'Player cards drawn: 2',
    'Epidemic: Lima',
    'Infected: London',
    'Next infection cards: Lima, Milan',
    'From the bottom: Cairo',
    'Set aside: Osaka',
    'Back to the discard: Osaka',
    'Out of the game: London',
    'The infection deck was shuffled',
    'Extra spaces on the infection rate track: 2',
    'Infection rate: 1',
    'Infection rate: as marked',
    'Next player cards: another card',
    'Player deck: 4 cards with 1 epidemic',
  ]);
  const fourth = trackerOf({}, infected('lima', 'paris', 'cairo'));
  expect(questionText(fourth, nextCards(fourth))).toBe('Setup: 4 of 9 (2 cubes)');
  expect(rulesetOf(fourth).cities).toHaveLength(48);
});

test('it has undo and mends, as a journal has', () => {
  expect([canUndo(createTracker()), redoEntry(undoEntry(layered))]).toEqual([false, layered]);
  expect(redoEntry(structuredClone(undoEntry(layered)))).toEqual(layered);
  expect(replaceCard(layered, { entry: 2, card: 0 }, 'cairo').infectionLayers[1]).toContain('cairo');
  expect(swapCards(opening, { entry: 1, card: 0 }, { entry: 9, card: 0 }).infectionDiscard[0]).toBe('tehran');
  expect(correctSetup(layered, { difficulty: 'heroic' }).playerPiles).toHaveLength(6);
  const error = refusal(() => removeEntry(layered, 11));
  expect([error.message, conflictText(error.conflict)]).toEqual([
    'Entry 11 (infected london) no longer fits: London is in the infection discard',
    'Entry 11, “Infected: London”, does not fit. London is in the infection discard.',
  ]);
  expectRefusal(
    () => track(edited(layered, { epidemics: 3 }), { shuffled: true }),
    'invalid-argument',
    '',
    'not what its entries lead to',
  );
});

test.each([
  [{ seed: 1 }, 'seed', 'no use'],
  [{ players: 9 }, 'players', 'from 1 to 5'],
  [{ dificulty: 'heroic' }, 'dificulty', 'is not a key'],
  [{ infectionCards: [] }, 'infectionCards', 'a list of 1 to 500'],
  [{ infectionCards: ['a\u001b[2J'] }, 'infectionCards.0', 'printable'],
  [[], '', 'an object'],
])('the options %j are refused', (options, path, cause) =>
  expectRefusal(() => createTracker(options), 'invalid-options', path, cause),
);

describe('parseTracker', () => {
  const saved = saveTracker(undoEntry(layered));

  test('opens format 1 as it was first written', () => {
    const text =
      '\uFEFF{"kind":"tracker","format":1,"revision":1,\r\n"entries":[{"options":{"players":2}},{"infected":"lima"},{"playerCards":2},{"epidemic":"cairo"},{"infected":"lima"}],"undone":1}';
    expect(parseTracker(text)).toMatchObject({
      epidemics: 1,
      infectionLayers: { 1: ['cairo', 'lima'] },
      future: { length: 1 },
    });
  });

  test.each([
    [{ format: 2 }, 'upgrade-required', 'format', 'upgrade'],
    [{ kind: undefined }, 'invalid-journal', '', 'parseJournal'],
    [{ entries: Array(10_001).fill(0) }, 'input-too-large', 'entries', 'the limit is 10000'],
    [
      { 'entries.1': { infected: 'lima', removed: 'lima' } },
      'invalid-journal',
      'entries.1',
      'exactly one key',
    ],
    [{ 'entries.2.infected': 'london' }, 'invalid-journal', 'entries.2.infected', 'in the infection discard'],
    [{ 'entries.0.options.players': 0 }, 'invalid-journal', 'entries.0.options.players', 'from 1 to 5'],
  ])('refuses %#', (changes, code, path, cause) =>
    expectRefusal(() => parseTracker(edited(saved, changes)), code, path, cause),
  );

  test('opens only the game that is asked for, and parseJournal none', () => {
    expectRefusal(
      () => parseTracker(saved, 'on-the-brink'),
      'invalid-journal',
      'entries.0.options.ruleset',
      'on-the-brink',
    );
    expectRefusal(() => parseJournal(saved), 'invalid-journal', '', 'parseTracker');
  });

  test('refuses a damaged tracker with its own error, or opens it', () => {
    const fates = fc.sample(damaged([saved]), { seed: 1, numRuns: 150 }).map((value) => {
      try {
        return parseTracker(value).past.length > 0;
      } catch (error) {
        return error instanceof InvalidInputError ? 'refused' : error;
      }
    });
    expect(new Set(fates)).toEqual(new Set([true, 'refused']));
  });

  test('opens the largest tracker that can be made', () => {
    const names = Array.from({ length: 100 }, (_, index) => `${'語'.repeat(97)}${index}`);
    let tracker = createTracker({ infectionCards: names });
    const error = refusal(() => {
      for (;;) tracker = track(tracker, { forecast: names });
    });
    expect([
      error.code,
      parseTracker(Buffer.from(JSON.stringify(saveTracker(tracker), null, 2))).past.length,
    ]).toEqual(['input-too-large', tracker.past.length]);
  });
});
