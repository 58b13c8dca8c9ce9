import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createGame, gameIds, InvalidInputError, toPosition, view } from 'pandemic-rules';
import {
  addEntry,
  correctEntry,
  createJournal,
  JournalError,
  parseJournal,
  redoEntry,
  saveJournal,
  undoEntry,
} from 'pandemic-rules/tabletop';
import { describe, expect, test } from 'vitest';
import { damaged } from '../parsers/damage.js';
import { edited, expectRefusal, refusal } from '../parsers/refusal.js';
import { FAMILIES, gameOptions, play, thaw } from '../support/index.js';
import { setupOf, shownBy } from './told.js';

const go = (...revealed) => ({ action: { type: 'continue' }, revealed });
const turn = (cards, ...cities) => [
  { action: { type: 'pass' } },
  go(...cards),
  ...cities.map((city) => go(city)),
];
const position = { players: [{ role: 'medic' }, { role: 'scientist' }] };
const entries = [
  ...turn(['lima', 'paris'], 'tokyo', 'cairo'),
  ...turn(['essen', 'milan'], 'delhi', 'osaka'),
  { action: { type: 'direct-flight', to: 'lima' } },
  ...turn(['seoul', 'madrid'], 'miami', 'lagos'),
];
const journal = entries.reduce(addEntry, createJournal({ position }));

test.each(FAMILIES)('a whole game of %s is followed, saved and opened', (family) => {
  const [options] = fc.sample(gameOptions(family), { seed: 4, numRuns: 1 });
  const moves = [
    ...play({ start: { options }, choices: Array.from({ length: 99 }, (_, index) => index * 7919) }),
  ];
  const whole = moves.reduce(
    (past, { before, action, effects }) => addEntry(past, { action, revealed: shownBy(effects, before) }),
    createJournal(setupOf(options, createGame(options))),
  );
  expect(whole.table).toEqual(view(moves.at(-1).after));
  const undone = undoEntry(undoEntry(whole));
  expect(JSON.stringify(parseJournal(JSON.stringify(saveJournal(undone)), gameIds))).toBe(
    JSON.stringify(undone),
  );
});

test('undo and redo move through the entries, and stop at both ends', () => {
  const start = entries.reduce(undoEntry, journal);
  expect([start.past.length, start.table.tick, undoEntry(start), redoEntry(journal)]).toEqual([
    1,
    0,
    start,
    journal,
  ]);
  expect(entries.reduce(redoEntry, start)).toEqual(journal);
  expect(addEntry(start, entries[0]).future).toEqual([]);
});

describe('a correction', () => {
  test('of a card three turns ago is carried through', () => {
    const { table, future } = correctEntry(undoEntry(journal), 3, go('sydney'));
    expect([table.cubes.tokyo.red, table.cubes.sydney.red, table.players[0].city, future.length]).toEqual([
      0,
      1,
      'lima',
      1,
    ]);
  });

  test('may insert a forgotten action, or delete one', () => {
    const driven = correctEntry(journal, 1, [{ action: { type: 'drive', to: 'miami' } }, entries[0]]);
    expect(driven.past[1].effects.at(-1)).toMatchObject({ type: 'pawn-moved', to: 'miami' });
    expect(correctEntry(driven, 1, [])).toEqual(journal);
  });

  test.each([
    [
      2,
      go('bogota', 'paris'),
      9,
      'Entry 9 in turn 3 (Direct Flight) no longer fits: The Medic has no Lima card in hand',
    ],
    [3, go('osaka'), 8, 'Entry 8 in turn 2 (Osaka) no longer fits: Osaka is in the infection discard'],
    [2, go('lima'), 2, 'entries.2.revealed: ends too soon: a player card is still to be told'],
  ])(
    'of entry %i that a later one does not survive names the first to fail',
    (index, entry, failing, message) => {
      const saved = JSON.stringify(journal);
      const error = refusal(() => correctEntry(journal, index, entry));
      expect(error).toBeInstanceOf(JournalError);
      expect([error.index, error.message, JSON.stringify(journal)]).toEqual([failing, message, saved]);
    },
  );

  test('to a position lets the game go on after a forgotten cube and piles stacked wrongly', () => {
    const now = toPosition(journal.table);
    const [{ size }] = now.playerPiles;
    const playerPiles = [
      { size: size - 1, epidemics: 0, crises: 0 },
      { size: 2, epidemics: 1, crises: 0 },
    ];
    const mended = addEntry(journal, {
      position: { ...now, playerPiles, cubes: { ...now.cubes, lima: { yellow: 2 } } },
    });
    const { table } = turn(['epidemic', 'tokyo', 'lima']).reduce(addEntry, mended);
    expect([table.epidemics, table.outbreaks]).toEqual([1, 1]);
  });
});

test.each([
  [{ options: { players: ['medic', 'scientist'] }, revealed: [] }, 'options', 'can only begin'],
  [{ position: { ...position, ruleset: 'on-the-brink' } }, 'position.ruleset', 'this journal is of "base"'],
  [{ position: { ...position, outbreaks: -1 } }, 'position.outbreaks', 'from 0 to 8'],
  [{ ...go(), position }, '', 'exactly one'],
  [{ action: { type: 'pass' }, revealed: [7] }, 'revealed.0', 'id of a card'],
])('the entry %j is refused', (entry, path, cause) =>
  expectRefusal(
    () => addEntry(journal, entry),
    'invalid-journal',
    ['entries.14', path].filter(Boolean).join('.'),
    cause,
  ),
);

test('a copy of a journal goes on, unless its table was edited', () => {
  expect(addEntry(thaw(journal), entries[0])).toEqual(addEntry(journal, entries[0]));
  expectRefusal(
    () => undoEntry(edited(journal, { 'table.outbreaks': 1 })),
    'invalid-argument',
    'table',
    'add a position',
  );
});

describe('parseJournal', () => {
  const saved = saveJournal(journal);
  const text = JSON.stringify(saved, null, 2);

  test('opens format 1 as it was first written', () => {
    const opened = parseJournal(readFileSync(new URL('../fixtures/format-1/journal.json', import.meta.url)));
    expect(opened).toMatchObject({
      table: { tick: 2, infectionDiscard: ['lima', 'paris', 'cairo'], outbreaks: 2 },
      future: { length: 1 },
    });
    expect(opened.table.players.map(({ hand }) => hand)).toEqual([['essen', 'tokyo', 'milan'], ['osaka']]);
  });

  test('reads text as people save it', () => {
    const { entries: all, ...rest } = saved;
    for (const input of [
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      { entries: all, ...rest },
    ])
      expect(parseJournal(input)).toEqual(journal);
  });

  test.each([
    [{ format: 3 }, 'upgrade-required', 'format', 'upgrade'],
    [{ undone: 14 }, 'invalid-journal', 'undone', 'only 13'],
    [{ entries: [] }, 'invalid-journal', 'entries', 'a list of 1 to'],
    [{ entries: Array(200_000).fill(0) }, 'input-too-large', 'entries', 'more than'],
    [{ 'entries.0': entries[0] }, 'invalid-journal', 'entries.0.action', 'cannot begin'],
    [{ kind: 'tracker' }, 'invalid-journal', '', 'parseTracker'],
    [{ entries: undefined, actions: [] }, 'invalid-journal', '', 'parseRecord'],
  ])('refuses %#', (changes, code, path, cause) =>
    expectRefusal(() => parseJournal(edited(saved, changes)), code, path, cause),
  );

  test('refuses a damaged journal with its own error, or opens it', () => {
    const fates = fc.sample(damaged([saved]), { seed: 1, numRuns: 120 }).map((value) => {
      try {
        return parseJournal(value).past.length > 0;
      } catch (error) {
        return error instanceof InvalidInputError ? 'refused' : error;
      }
    });
    expect(new Set(fates)).toEqual(new Set([true, 'refused']));
  });
});
