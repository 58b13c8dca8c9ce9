// Each line holds a `record`, the `state` that it leads to, a `journal`, and a digest of the journal's table after
// each of its entries, the undone ones included.
import { parseRecord, parseState, replay } from 'pandemic-rules';
import { parseJournal, redoEntry, saveJournal } from 'pandemic-rules/tabletop';
import { describe, expect, test } from 'vitest';
import { digestOf } from './digest.js';
import { recorded } from './recorded.js';

describe.each(recorded('saves-1.1.0'))('release 1.1.0, $name', ({ state, record, journal, tables }) => {
  const open = (parse, value) => parse(JSON.stringify(value), state.ruleset);

  test('the state opens whole', () => {
    expect(JSON.stringify(open(parseState, state))).toBe(JSON.stringify(state));
  });

  test('the record replays to that state, as it was saved and once it is saved again', () => {
    const savedAgain = open(parseRecord, open(parseRecord, record));
    for (const each of [record, savedAgain]) expect(replay(each)).toEqual(state);
  });

  test('the journal gives the same tables, as it was saved and once it is saved again', () => {
    const opened = open(parseJournal, journal);
    for (const each of [opened, open(parseJournal, saveJournal(opened))]) {
      expect([...each.past, ...each.future].map(({ after }) => digestOf(after))).toEqual(tables);
      expect(digestOf(each.table)).toBe(tables.at(-1 - journal.undone));
      expect(digestOf(each.future.reduce(redoEntry, each).table)).toBe(tables.at(-1));
    }
  });
});
