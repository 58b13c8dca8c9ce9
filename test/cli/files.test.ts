import { readFileSync } from 'node:fs';
import {
  createGame,
  createHistory,
  createPosition,
  rulesetIds,
  seatView,
  toPosition,
  view,
} from 'pandemic-rules';
import { greedyBot, playGame, reviewGame } from 'pandemic-rules/bots';
import { toSvg } from 'pandemic-rules/diagram';
import { addEntry, createJournal, createTracker, saveJournal, saveTracker } from 'pandemic-rules/tabletop';
import { de } from 'pandemic-rules/text/de';
import { describe, expect, test } from 'vitest';
import { fileWriter, runHere } from './support.js';

const save = fileWriter();
const BOARD = 'examples/boards/three-isles.json';
const OPTIONS = { seed: 1, players: ['medic', 'scientist'] };
const dealt = createGame(OPTIONS);
const { record, state: last } = playGame(greedyBot(1), OPTIONS);
// The cure that would win is there to be had, and is passed up.
const BLUNDER = {
  players: [{ role: 'scientist', hand: ['chicago', 'essen', 'london', 'madrid'] }, { role: 'medic' }],
  diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
  turn: { actionsLeft: 1 },
  playerDeckSize: 2,
};
const journal = addEntry(createJournal({ position: BLUNDER }), { action: { type: 'drive', to: 'miami' } });

const FILES = {
  state: save('state.json', dealt),
  table: save('table.json', view(dealt)),
  record: save('record.json', record),
  journal: save('journal.json', saveJournal(journal)),
  tracker: save('tracker.json', saveTracker(createTracker())),
  position: save('position.json', BLUNDER),
  options: save('options.json', OPTIONS),
  variant: BOARD,
};

async function expectRefusal(args, message, status = 2) {
  const { stderr, ...rest } = await runHere(...args);
  expect(rest).toEqual({ status, stdout: '' });
  expect(stderr).toMatch(/^Error: \P{Cc}+\n$/u);
  expect(stderr).toMatch(message);
}

describe('check', () => {
  test.each(Object.entries(FILES))('knows a %s', async (kind, file) => {
    const { status, stdout } = await runHere('check', file);
    expect([status, stdout.toLowerCase().split(' · ')[0]]).toEqual([0, `${file}: ${kind}`.toLowerCase()]);
  });

  test('says where a game stands, in any language, however its file was saved', async () => {
    const file = save('utf-16.json', Buffer.from(`\uFEFF${JSON.stringify(record)}\r\n`, 'utf16le'));
    const { stdout } = await runHere('check', file, '--lang', 'de');
    expect(stdout).toContain(
      `Schritte: ${record.actions.length} · Zug ${last.turn.number} · ${de.decision(last)}`,
    );
  });

  test.each([
    [{ ...dealt, stations: ['atlanta', 'atlanta'] }, /as a state: stations\.1: /],
    [{ ...record, actions: [{ type: 'drive', to: 'lima' }] }, /as a record: actions\.0: /],
    [{ ...BLUNDER, cubes: { 'par\u001bis': {} } }, /as a position: cubes\.par\\u001bis: /],
    [{ players: 9 }, /as options: players: /],
    [{ handLimit: 0 }, /as a variant: handLimit: /],
    ['{"handLimit": 5, "handLimit": 6}', /handLimit/],
    ['{\n"handLimit": 5,\n}', /line 3/],
    ['', /JSON/],
    ['[1]', /no state, .* or variant/],
    [{ name: 'my project' }, /name: /],
  ])('names the fault of file %#', (content, message) =>
    expectRefusal(['check', save('bad.json', content)], message, 1),
  );

  test('goes on after a bad file, and fails at the end', async () => {
    const { status, stdout, stderr } = await runHere('check', 'nothing.json', FILES.state, 'docs');
    expect([status, stdout.match(/\n/g).length]).toEqual([1, 1]);
    expect(stderr).toBe('Error: nothing.json: no such file or directory\nError: docs: it is not a file\n');
  });

  test('holds a variant against the game that flags name', async () => {
    const file = save('hands.json', { startingHand: { 4: 16 } });
    expect((await runHere('check', file, '--players', '2')).status).toBe(0);
    await expectRefusal(['check', file, '--players', '4'], /startingHand/, 1);
  });
});

describe('draw', () => {
  const { past } = createHistory(record);
  const variant = JSON.parse(readFileSync(BOARD, 'utf8'));

  test.each([
    [[FILES.state], () => toSvg(dealt)],
    [[FILES.options], () => toSvg(dealt)],
    [['--seed', '1', '--players', 'medic,scientist'], () => toSvg(dealt)],
    [[FILES.record], () => toSvg(last)],
    [[FILES.record, '--step', '3'], () => toSvg(past[2].after)],
    [[FILES.record, '--turn', '3'], () => toSvg(past.find(({ after }) => after.turn.number === 3).after)],
    [[FILES.journal], () => toSvg(journal.table)],
    [[FILES.journal, '--step', '0'], () => toSvg(createPosition(BLUNDER))],
    [[FILES.position], () => toSvg(createPosition(BLUNDER))],
    [[BOARD], () => toSvg({ ruleset: 'custom', variant })],
    [[FILES.table, '--seat', '2'], () => toSvg(seatView(dealt, 1).table)],
    [[FILES.table, '--seat', 'Medic'], () => toSvg(seatView(dealt, 0).table)],
    [[FILES.state, '--crop', 'São Paulo,lima'], () => toSvg(dealt, { crop: ['sao-paulo', 'lima'] })],
    [
      [FILES.state, ...'--highlight Mailand --crop --lang de --theme dark --no-hands --no-status'.split(' ')],
      () =>
        toSvg(dealt, {
          highlight: ['milan'],
          crop: true,
          language: de,
          theme: 'dark',
          players: false,
          status: false,
        }),
    ],
  ])('gives picture %#', async (args, picture) => {
    expect(await runHere('draw', ...args)).toEqual({ status: 0, stdout: `${picture()}\n`, stderr: '' });
  });

  test.each(rulesetIds)('draws the board and a position of %s', async (ruleset) => {
    const state = createGame({ ruleset, seed: 1, players: 2 });
    expect((await runHere('draw', '--ruleset', ruleset)).stdout).toBe(`${toSvg(ruleset)}\n`);
    expect((await runHere('draw', save('any.json', toPosition(state)))).stdout).toBe(`${toSvg(state)}\n`);
  });

  test.each([
    [[FILES.state, '--turn', '2'], /--turn needs a record/],
    [[FILES.record, '--turn', '99'], /turns 1 to /],
    [[FILES.record, '--step', '9999'], /steps 0 to /],
    [[FILES.state, '--seat', '0'], /--seat: .*1 \(medic\), 2 \(scientist\)/],
    [[FILES.state, '--crop', 'atlantis'], /--crop: "atlantis"/],
    [[FILES.state, '--players', '3'], /--players has no use/],
    [[BOARD, '--seat', '1'], /no players/],
    [[FILES.tracker], /no table/],
  ])('refuses mistake %#', (args, message) => expectRefusal(['draw', ...args], message));
});

describe('review', () => {
  const actions = [{ type: 'drive', to: 'miami' }, { type: 'continue' }];
  const lost = { format: 1, revision: 1, position: BLUNDER, actions };

  test('finds the cure that was passed up, in a record and in a journal', async () => {
    const { secret } = createPosition(BLUNDER);
    const whole = addEntry(journal, { action: actions[1], revealed: secret.playerDeck });
    for (const file of [save('lost.json', lost), save('lost-table.json', saveJournal(whole))]) {
      const { stdout } = await runHere('review', file, '--effort', 'low');
      expect(stdout).toMatch(
        /Turn 1 · Scientist\n {2}Played.*\n {4}drive miami .*\n {2}Better · 100% to win.*\n {4}discover-cure blue/,
      );
    }
  });

  test('prints as JSON what reviewGame gives', async () => {
    const { stdout } = await runHere('review', save('lost.json', lost), '--effort', 'low', '--json');
    expect(JSON.parse(stdout)).toEqual(reviewGame(lost, { effort: 'low' }));
  });

  test('refuses what has no turns', () => expectRefusal(['review', FILES.state], /record or a journal/));
});
