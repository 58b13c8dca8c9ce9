import {
  canRedo,
  canUndo,
  createHistory,
  createPosition,
  isForced,
  stepHistory,
  toRecord,
} from 'pandemic-rules';
import {
  createTracker,
  isAutomatic,
  isJournal,
  isTracker,
  parseTimeline,
  questionOf,
  redoEntry,
  saveTimeline,
  tableOf,
  track,
  undoEntry,
  withCard,
} from 'pandemic-rules/tabletop';
import { questionText } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../parsers/refusal.js';
import { act, go, journalOf, SETUP } from './journals.js';

const players = [{ role: 'medic' }, { role: 'scientist' }];
const position = { players, nextPlayerCards: ['epidemic', 'lima'], bottomInfections: ['cairo'] };
// The draw brings an epidemic, and its Intensify is forced and takes no card.
const entries = [act('pass'), go('epidemic', 'lima', 'cairo'), go()];
const history = entries.reduce(
  (past, { action }) => stepHistory(past, action).history,
  createHistory({ position }),
);
const journal = journalOf(entries, { position });
const tracker = track(createTracker(), { infected: 'lima' });
const TO_CHOICE = { toChoice: true, pastReveal: true };

test('telling a card is a choice at a real table, and drawing one is none in a dealt game', () => {
  expect([history, journal, tracker].map((each) => undoEntry(each, TO_CHOICE).future.length)).toEqual([
    3, 2, 1,
  ]);
  for (const each of [history, journal, tracker])
    expect(redoEntry(undoEntry(each, TO_CHOICE), TO_CHOICE)).toEqual(each);
  expect([history, journal].map((each) => [isForced(tableOf(each)), isAutomatic(each)])).toEqual([
    [true, true],
    [true, false],
  ]);
  expect([history, journal].map((each) => canUndo(each, { toChoice: true }))).toEqual([false, true]);
});

test('each kind is saved with what is undone, and opened as itself', () => {
  for (const each of [history, journal, tracker]) {
    const undone = undoEntry(each);
    const opened = parseTimeline(JSON.stringify(saveTimeline(undone)));
    expect([opened, canRedo(opened), isJournal(opened), isTracker(opened)]).toEqual([
      undone,
      true,
      each === journal,
      each === tracker,
    ]);
  }
  expect(saveTimeline(history)).toEqual(toRecord(history));
  expectRefusal(
    () => parseTimeline({ ...toRecord(history), undone: 4 }),
    'invalid-record',
    'undone',
    'from 0 to 3',
  );
  expectRefusal(() => parseTimeline(history.state), 'invalid-record', '', 'parseState');
  expectRefusal(() => undoEntry(null), 'invalid-argument', '', 'a history, a journal or a tracker');
});

describe('a question says what it is for and how far it is', () => {
  const asked = (table, entry) => questionText(table ?? entry.options, questionOf(table, entry));
  const brink = (more) =>
    createPosition({
      ruleset: 'on-the-brink',
      challenges: ['virulent-strain', 'mutation'],
      players: [{ role: 'medic', hand: ['forecast'] }, { role: 'troubleshooter' }],
      ...more,
    });

  test('at setup', () => {
    const options = { ruleset: 'on-the-brink', players: ['troubleshooter', 'scientist'] };
    expect(
      [0, 8, 9, 14, 17].map((count) => asked(null, { options, revealed: SETUP.revealed.slice(0, count) })),
    ).toEqual([
      'Setup: 1 of 9 (3 cubes)',
      'Setup: 9 of 9 (1 cube)',
      'Starting hand: 1 of 4',
      'Starting hand: 2 of 4',
      'The Troubleshooter’s look: 1 of 2',
    ]);
    expect(questionOf(null, SETUP)).toBeNull();
  });

  test('in the solo game with the lab', () => {
    const options = {
      ruleset: 'in-the-lab',
      challenges: ['lab'],
      players: ['medic'],
      difficulty: 'introductory',
      variant: { setupCubes: [] },
    };
    const revealed = [];
    const headings = [];
    for (
      let question;
      (question = questionOf(null, { options, revealed }));
      revealed.push(question.options.at(-1).value)
    )
      if (question.number === 1) headings.push(questionText(options, question));
    expect(headings).toEqual(['Player discard: 1 of 8', 'Starting hand: 1 of 4', 'CDC: 1 of 4', 'Setup']);
  });

  test('in play, with epidemics before the cities', () => {
    const drawing = brink({ turn: { phase: 'draw' }, nextPlayerCards: ['rate-effect'] });
    const infecting = brink({
      turn: { phase: 'infect', infected: 1 },
      infectionLayers: [['lima', 'mutation-1']],
    });
    expect([
      asked(drawing, go('lima')),
      asked(drawing, go('lima', 'rate-effect')),
      asked(infecting, go()),
      asked(infecting, go('mutation-1')),
      asked(infecting, go('lima', 'mutation-1')),
      asked(infecting, { ...act('forecast'), revealed: ['lima'] }),
    ]).toEqual([
      'Draw: 2 of 2',
      'Epidemic',
      'Infect Cities: 2 of 2',
      'Mutation 1',
      'The Troubleshooter’s look: 2 of 2',
      'Forecast: 2 of 6',
    ]);
    expect(questionOf(drawing, go()).options[0].value).toBe('chronic-effect');
  });
});

test('withCard keeps the later cards as far as they can still come up', () => {
  const table = journal.past[2].before;
  expect(withCard(table, entries[1], 1, 'paris')).toEqual(go('epidemic', 'paris', 'cairo'));
  expect(withCard(table, entries[1], 0, 'paris')).toEqual(go('paris', 'lima'));
  expectRefusal(
    () => withCard(table, entries[1], 1, 'epidemic'),
    'impossible-card',
    'revealed.1',
    'cannot come',
  );
});
