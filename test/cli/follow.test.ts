import { join } from 'node:path';
import { createGame, rulesetIds, step, view } from 'pandemic-rules';
import { greedyBot, plannerBot } from 'pandemic-rules/bots';
import { createJournal, createTracker } from 'pandemic-rules/tabletop';
import { en, formatMove } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { describe, expect, test } from 'vitest';
import { Companion } from '../../src/cli/terminal/companion.js';
import { Setup } from '../../src/cli/terminal/setup.js';
import { Tracking } from '../../src/cli/terminal/tracking.js';
import { runCommand } from '../support/programs.js';
import { fileWriter, runHere } from './support.js';

const save = fileWriter();
const folder = join(save('empty', ''), '..');
const bot = plannerBot(1, { effort: 'low' });

const POSITION = {
  players: [{ role: 'scientist', hand: ['essen'] }, { role: 'medic' }],
  infectionDiscard: ['paris'],
  infectionLayers: [['cairo', 'seoul', 'milan']],
  playerPiles: [{ size: 52, epidemics: 1, crises: 0 }],
};

function typed(prompt, lines) {
  return Object.assign(prompt, { said: lines.map((line) => prompt.respond(line)).at(-1) });
}

function after(lines, language = en, start = { position: POSITION }) {
  return typed(new Companion(createJournal(start), language, bot), lines);
}

// The entries 1 to 5.
const TURN = ['drive miami', 'pass', '', 'Lima, São Paulo', 'cairo', 'seoul'];
const NEXT_TURN = ['pass', '', 'tokyo, osaka', 'milan', 'delhi'];

describe('a turn', () => {
  test('asks for each card, lists the few that are possible, and goes on to the next turn', () => {
    expect(after(TURN.slice(0, 4)).said).toMatch(/1 of 2.*\n {2}Cairo, Milan, Seoul$/);
    const { table, said } = after(TURN);
    expect(table.players[0].hand).toEqual(['essen', 'lima', 'sao-paulo']);
    expect([table.cubes.cairo.black, table.cubes.seoul.red]).toEqual([1, 1]);
    expect(said).toContain('Turn 2: the Medic');
  });

  test("refuses an impossible card in the players' language, with those typed beside it", () => {
    expect(after([...TURN.slice(0, 4), 'paris']).said).toBe('Paris is in the infection discard');
    expect(after([...TURN.slice(0, 4), 'paris'], de).said).toMatch(/Paris.*[Aa]blage/);
    expect(after(['pass', '', 'lima, essen', 'tokyo', 'osaka']).table.players[0].hand).toEqual([
      'essen',
      'tokyo',
      'osaka',
    ]);
  });

  test('has odds for the next draws', () => {
    // Two cards of 52 with one epidemic, and two of a top layer of three.
    expect(after(['odds']).said).toMatch(/draw: 4%\n.*\n {2}67% each · Cairo, Milan, Seoul$/);
  });
});

describe('undo', () => {
  test('takes back a card, then an entry, and redo enters it again', () => {
    expect(after(['pass', '', 'lima', 'undo', 'tokyo, osaka']).table.players[0].hand).toEqual([
      'essen',
      'tokyo',
      'osaka',
    ]);
    expect(after([...TURN.slice(0, 5), 'undo']).table).toEqual(after(TURN.slice(0, 4)).table);
    expect(after(['pass', '', 'undo']).table).toEqual(after(['pass']).table);
    expect(after([...TURN, 'undo', 'redo']).table).toEqual(after(TURN).table);
    expect(after(['undo']).said).toContain('nothing to undo');
  });

  test('leaves entries that go only after a yes, and stay when they are typed again', () => {
    const undone = ['drive miami', 'pass', 'undo', 'undo'];
    expect(after([...undone, 'drive chicago']).said).toMatch(/1 .*Miami\n +2 [^]*Drop them\? \(yes\/no\)$/);
    expect(after([...undone, 'drive chicago', 'no']).timeline).toEqual(after(undone).timeline);
    expect(after([...undone, 'drive chicago', 'yes']).timeline).toEqual(after(['drive chicago']).timeline);
    expect(after([...undone, 'drive miami']).timeline.future).toHaveLength(1);
    expect(after([...undone, 'cubes lima red 1', 'log']).said).toMatch(/Undone:\n +2 .*Miami/);
  });
});

describe('a mend', () => {
  test.each([
    [['fix 3 lima = bogota'], TURN.with(3, 'bogota, sao paulo')],
    [['fix 3 1 = bogota'], TURN.with(3, 'bogota, sao paulo')],
    [['fix 3', 'bogota', 'lagos'], TURN.with(3, 'bogota, lagos')],
    [['fix 1 drive chicago'], TURN.with(0, 'drive chicago')],
    [['fix 1 drive', 'Chicago'], TURN.with(0, 'drive chicago')],
    [['insert 2 drive bogota'], TURN.toSpliced(1, 0, 'drive bogota')],
    [['delete 1', 'yes'], TURN.slice(1)],
    [['delete 1', 'no'], TURN],
    [['swap 4 5'], TURN.with(4, 'seoul').with(5, 'cairo')],
  ])('%j gives the game that would have been', (mend, right) => {
    expect(after([...TURN, ...NEXT_TURN, ...mend]).table).toEqual(after([...right, ...NEXT_TURN]).table);
  });

  test('swaps two cards of different turns', () => {
    const right = [...TURN.with(3, 'tokyo, sao paulo'), ...NEXT_TURN.with(2, 'lima, osaka')];
    expect(after([...TURN, ...NEXT_TURN, 'swap 3 lima, 7 tokyo']).table).toEqual(after(right).table);
  });

  test('shows through a later correction', () => {
    const { table } = after([...TURN, 'cubes lima yellow 2', 'fix 4 cairo = milan']);
    expect([table.cubes.cairo.black, table.cubes.milan.blue, table.cubes.lima.yellow]).toEqual([0, 1, 2]);
  });

  test('that a later entry does not fit names it, and changes nothing', () => {
    const failed = after([...TURN, 'fix 4 cairo = seoul']);
    expect(failed.said).toMatch(
      /^Nothing was changed, because of entry 5\. .*Seoul is in the infection discard/,
    );
    expect(failed.table).toEqual(after(TURN).table);
  });

  test.each([
    'fix',
    'fix 99 a = b',
    'fix 3 paris = lima',
    'fix 0 pass',
    'fix 1',
    'fix 0 a = b',
    'insert 0 pass',
    'insert 2',
    'delete 0',
    'delete 1 2',
    'swap 1',
    'swap 0 1',
    'swap 1 3',
    'swap 3 lima, 4 lima',
    'first p9',
    'set',
    'set atlantis',
    'cubes lima',
    'cubes lima green 1',
    'cubes lima red 4',
  ])('%j is refused on one line', (line) => {
    const { said, timeline } = after([...TURN, line]);
    expect([said, timeline]).toEqual([expect.stringMatching(/^.+$/), after(TURN).timeline]);
  });

  test('of the setup changes a role, a card or who started', () => {
    const dealt = createGame({ seed: 1, players: ['medic', 'scientist'], firstPlayer: 0 });
    const revealed = [...dealt.infectionDiscard, ...dealt.players.flatMap(({ hand }) => hand)];
    const start = { options: { players: ['medic', 'scientist'], firstPlayer: 0 }, revealed };
    const tableAfter = (line) => after([line], en, start).table;
    const rolesAfter = (line) => tableAfter(line).players.map(({ role }) => role);
    expect(rolesAfter('fix 0 p1 = Operations Expert')).toEqual(['operations-expert', 'scientist']);
    expect(rolesAfter('fix 0 medic = scientist')).toEqual(['scientist', 'medic']);
    expect(tableAfter('first scientist').turn.player).toBe(1);
    const other = dealt.infectionLayers[0].find((city) => !revealed.includes(city));
    const place = revealed.findIndex((card) => revealed.indexOf(card) === revealed.lastIndexOf(card));
    expect(tableAfter(`fix 0 ${revealed[place]} = ${other}`).infectionDiscard[place]).toBe(other);
  });
});

describe('a correction', () => {
  const numberOf = (menu, label) => new RegExp(`(\\d+) {2}${label}`).exec(menu)[1];

  test('of cubes takes one line, and the game goes on', () => {
    const { table } = after(['cubes Mexico City yellow 2', 'drive miami', 'drive mexico city', 'treat']);
    expect([table.cubes['mexico-city'].yellow, table.supply.yellow]).toEqual([1, 23]);
  });

  test('of anything else is picked from what the library lists', () => {
    const outbreaks = numberOf(after(['set counters']).said, 'Outbreaks');
    expect(after(['set counters', outbreaks, 'many', '3']).table.outbreaks).toBe(3);
    const role = numberOf(after(['set medic']).said, 'Role');
    expect(after(['set medic', role, 'researcher']).table.players[1].role).toBe('researcher');
    const station = numberOf(after(['set lima']).said, 'Research station');
    expect(after(['set lima', station]).table.stations).toEqual(['atlanta', 'lima']);
    expect(after(['set lima', 'cancel', 'pass']).table).toEqual(after(['pass']).table);
  });

  test('keeps a half-entered draw, and asks before it drops a card of one', () => {
    const half = ['drive miami', 'pass', '', 'lima'];
    expect(after([...half, 'cubes delhi red 1', 'hint', 'tokyo']).table.players[0].hand).toEqual([
      'essen',
      'lima',
      'tokyo',
    ]);
    expect(after([...TURN, 'pass', '', 'tokyo', 'fix 3 lima = tokyo']).said).toMatch(
      /drops .*Tokyo.*\(yes\/no\)/,
    );
  });
});

test('quit asks before it leaves entries unsaved', () => {
  expect(after(['quit']).finished).toBe(true);
  expect(after(['pass', 'quit'])).toMatchObject({ finished: false, said: 'Leave without saving? (yes/no)' });
  expect(after(['pass', 'quit', 'quit']).finished).toBe(true);
  expect(after(['pass', `save ${join(folder, 'left.json')}`, 'quit']).finished).toBe(true);
});

test.each(rulesetIds)('a whole game of %s can be followed, from its setup on', (ruleset) => {
  const players = createGame({ ruleset, seed: 1, players: 2 }).players.map(({ role }) => role);
  let companion;
  const prompt = new Setup(
    { ruleset, players },
    en,
    (journal) => (companion = new Companion(journal, en, bot)),
  );
  const greedy = greedyBot(1);
  for (let line = 0; !companion?.table.outcome; line++) {
    expect(line).toBeLessThan(2000);
    const { answers } = (companion ? companion.waiting : prompt.reveal) ?? {};
    prompt.respond(
      answers ? answers[(line * 7) % answers.length] : formatMove(greedy.choose(companion.table)),
    );
  }
  expect(prompt.respond('log').split('\n')).toHaveLength(companion.timeline.past.length);
});

test('follow asks for the setup, and saves a journal that --load resumes', async () => {
  const file = join(folder, 'table.json');
  const dealt = createGame({ seed: 1, players: ['medic', 'scientist'] });
  const cards = [...dealt.infectionDiscard, ...dealt.players.flatMap(({ hand }) => hand)];
  const input = `nowhere\nlima\nundo\n${cards.join(', ')}\ndrive miami\nsave ${file}\n`;
  const first = await runCommand(['follow', '--players', 'medic,scientist'], input);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(first.stdout).toContain('"nowhere"');
  expect(after([`load ${file}`]).table).toEqual(view(step(dealt, { type: 'drive', to: 'miami' }).state));
  expect((await runCommand(['play', '--follow', '--load', file], 'log')).stdout).toMatch(/ 1 .*Miami/);
  expect((await runHere('follow', '--players', '2')).stderr).toContain('name the role in each seat');
});

describe('follow --decks', () => {
  const SETUP = 'lima, paris, cairo, tokyo, milan, delhi, seoul, lagos, essen';
  const tracked = (lines, options = { players: 2 }) => typed(new Tracking(createTracker(options), en), lines);

  test('knows what comes next after an epidemic', () => {
    expect(tracked(['lima']).said).toContain('2 of 9');
    // The ten cards of the discard go back on top, and two of them are drawn.
    expect(tracked([SETUP, 'draw', 'Epidemic São Paulo']).said).toMatch(
      /20% each · Cairo, .*São Paulo, Seoul, Tokyo$/,
    );
    expect(tracked([SETUP, 'lima']).said).toBe('Lima is in the infection discard');
  });

  test('is mended as a journal is', () => {
    const discard = (lines) =>
      tracked([SETUP, 'miami', 'osaka', ...lines]).timeline.infectionDiscard.slice(9);
    expect(discard(['fix 10 miami = bogota'])).toEqual(['bogota', 'osaka']);
    expect(discard(['insert 11 bogota'])).toEqual(['miami', 'bogota', 'osaka']);
    expect(discard(['swap 10 11'])).toEqual(['osaka', 'miami']);
    expect(discard(['delete 10', 'y'])).toEqual(['osaka']);
    expect(discard(['undo', 'bogota', 'no', 'redo'])).toEqual(['miami', 'osaka']);
    expect(discard(['undo', 'bogota', 'yes'])).toEqual(['miami', 'bogota']);
  });

  test('takes any deck of names from a file', async () => {
    const deck = save('deck.txt', '\uFEFFNew Ulm\r\nNew Ulm\r\n\r\nDraw\r\nÅre\r\n');
    const { stdout, stderr } = await runCommand(['follow', '--infection-cards', deck], 'are\ndraw\ntable\n');
    expect(stderr).toBe('');
    expect(stdout).toMatch(/Åre, Draw\n.*\n {2}100% each · New Ulm\n/);
  });
});
