import fs, { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, createHistory, legalActions, parseRecord, rulesetIds } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { en, formatMove } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Session } from '../../src/cli/terminal/session.js';
import { ISLES } from '../bots/other-games.js';
import { runCommand } from '../support/programs.js';

const BLUE = ['chicago', 'essen', 'london', 'madrid'];

function sessionAt(position, language = en) {
  const players = [{ role: 'scientist', hand: BLUE }, { role: 'medic' }];
  const cards = { nextPlayerCards: ['lima', 'tokyo'], nextInfections: ['cairo', 'seoul'] };
  const start = { players, cubes: { atlanta: { blue: 2 } }, ...cards, ...position };
  return new Session(createHistory({ position: start }), language, plannerBot(1, { effort: 'low' }));
}

function after(...lines) {
  const session = sessionAt();
  for (const line of lines) session.respond(line);
  return session;
}

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'pandemic-'))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('a move', () => {
  test('is told, and then what the game waits for', () => {
    expect(sessionAt().respond('Drive to MIAMI')).toBe(
      '  The Scientist drives from Atlanta to Miami.\nThe Scientist has 3 actions left.\nType a move, or press Enter for a menu.',
    );
  });

  test('can be typed and told in another language', () => {
    expect(sessionAt({}, de).respond('Direktflug London')).toContain(
      'fliegt per Direktflug von Atlanta nach London',
    );
  });

  test.each([
    ['drive chicgo', 'Did you mean Chicago?'],
    ['drive lima', 'Lima is not linked to Atlanta'],
    ['treat red', 'Atlanta has no red cubes'],
    ['hnit', '"help"'],
    ['constructor', 'is not a move'],
    ['cure red', 'red'],
    ['share lima', 'needs'],
    ['undo', 'nothing to undo'],
    ['redo', 'nothing to redo'],
    ['load no\u001b[2Jsuch\u0000file', 'Cannot load a game from no\\u001b[2Jsuch\\u0000file'],
  ])('%j explains itself and costs nothing', (line, reason) => {
    const session = sessionAt();
    const { table: state } = session;
    expect(session.respond(line)).toContain(reason);
    expect(session.table).toBe(state);
  });

  test('to treat or cure needs no more words when there is one way', () => {
    expect(after('treat').table.cubes.atlanta.blue).toBe(1);
    expect(after('cure blue').table.playerDiscard).toEqual(BLUE);
  });

  test('is never guessed when there are two ways', () => {
    const session = sessionAt({ cubes: { atlanta: { blue: 1, red: 1 } } });
    expect(session.respond('treat')).toMatch(/\n +1 {2}Blue\n +2 {2}Red$/);
    expect(session.table.tick).toBe(0);
    session.respond('red');
    expect(session.table.cubes.atlanta).toMatchObject({ blue: 1, red: 0 });
  });

  test('can be picked from menus, by number or by name', () => {
    expect(after('', 'Direct Flight', '99', 'london').table).toEqual(after('direct london').table);
    expect(after('menu', '1', '2').table).toEqual(after('drive miami').table);
    expect(after('menu', 'cancel', 'drive miami').table).toEqual(after('drive miami').table);
  });
});

describe('Enter', () => {
  test('draws, infects and shows the table of the next turn', () => {
    expect(after('pass').respond('')).toMatch(
      /draws the Lima card[^]*Seoul gains a red cube[^]*Turn 2: the Medic\n/,
    );
  });

  test('stops wherever someone could play an event', () => {
    const session = sessionAt({ nextPlayerCards: ['airlift', 'lima'], turn: { actionsLeft: 0 } });
    expect(session.respond('')).toContain('Infection card 1 of 2 is about to be revealed.');
  });
});

describe('undo and redo', () => {
  test('take back a move and make it again', () => {
    const session = after('drive miami', 'undo');
    expect(session.table.players[0].city).toBe('atlanta');
    session.respond('redo');
    expect(session.table.players[0].city).toBe('miami');
  });

  test('pass a revealed card only when told to, and then by a whole Enter', () => {
    const session = after('pass', '');
    const { table: state } = session;
    expect(session.respond('undo')).toContain('undo anyway');
    expect(session.table).toBe(state);
    session.respond('undo anyway');
    expect(session.table).toEqual(after('pass').table);
    session.respond('redo');
    expect(session.table).toEqual(state);
  });
});

describe('help', () => {
  test.each([
    ['dr', ['drive ']],
    ['drive ', ['chicago ', 'miami ', 'washington ']],
    ['Direct-flight  l', ['london ']],
    ['h', ['help ', 'hint ']],
    ['drive lim', []],
  ])('Tab after %j offers %j', (typed, words) => expect(sessionAt().complete(typed)[0]).toEqual(words));

  test('moves lists the legal moves with some words', () => {
    expect(
      sessionAt()
        .respond('moves chicago')
        .match(/^ {2}\S+/gm)
        .map((verb) => verb.trim()),
    ).toEqual(['drive', 'direct-flight', 'discover-cure']);
  });

  test('cards says what each role does', () => {
    expect(sessionAt().respond('cards')).toContain(en.describe('scientist'));
  });

  test('a hint finds the winning move, and does not play it', () => {
    const session = sessionAt({
      diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
      turn: { actionsLeft: 1 },
    });
    expect(session.respond('hint')).toContain(`discover-cure blue ${BLUE.join(' ')}`);
    expect(session.table.tick).toBe(0);
    expect(session.respond('auto')).toContain('The game is won');
    expect(['hint', 'auto', ''].map((line) => session.respond(line))).toEqual(
      Array(3).fill(en.decision(session.table)),
    );
  });
});

describe('save and load', () => {
  test('resume a game, with its past', () => {
    const file = join(folder, 'my game.json');
    const saved = after('drive miami', `save ${file}`, 'pass', `save ${file}`);
    const resumed = after(`load ${file}`);
    expect(resumed.table).toEqual(saved.table);
    expect(resumed.respond('undo')).toContain('Taken back');
    expect(readdirSync(folder)).toEqual(['my game.json']);
  });

  test.each(['"', "'"])('a name may stand in %s', (mark) => {
    const typed = `${mark}${join(folder, 'my game.json')}${mark}`;
    after('drive miami', `save ${typed}`);
    expect(readdirSync(folder)).toEqual(['my game.json']);
    expect(after(`load ${typed}`).table.players[0].city).toBe('miami');
  });

  test('a save in UTF-16 opens, and one in Latin-1 is refused, not taken for another game', () => {
    const options = { seed: 'café', players: 2 };
    const text = JSON.stringify({ format: 1, revision: 1, options, actions: [] });
    const file = join(folder, 'game.json');
    writeFileSync(file, `\uFEFF${text}`, 'utf16le');
    expect(after(`load ${file}`).table).toEqual(createGame(options));
    writeFileSync(file, text, 'latin1');
    expect(sessionAt().respond(`load ${file}`)).toContain('save the file as UTF-8');
  });

  test('another game is replaced, and an unsaved one dropped, only after a yes', () => {
    const file = join(folder, 'game.json');
    after('drive miami', `save ${file}`);
    const cityIn = (session) => session.table.players[0].city;
    after('drive chicago', `save ${file}`, 'no');
    expect(cityIn(after('drive chicago', `load ${file}`, 'no'))).toBe('chicago');
    expect(cityIn(after('drive chicago', `load ${file}`, 'yes'))).toBe('miami');
    after('drive chicago', `save ${file}`, 'yes', 'drive montreal', 'save');
    expect(cityIn(after(`load ${file}`))).toBe('montreal');
  });

  test('a full disk leaves the earlier save whole', () => {
    const file = join(folder, 'game.json');
    const session = after('drive miami', `save ${file}`, 'pass');
    const write = vi.spyOn(fs, 'writeSync').mockImplementationOnce((descriptor, text) => {
      write.mockRestore();
      fs.writeSync(descriptor, text.slice(0, 20));
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });
    expect(session.respond(`save ${file}`)).toContain('no space left on device');
    expect(parseRecord(readFileSync(file, 'utf8')).actions).toEqual([{ type: 'drive', to: 'miami' }]);
    expect(readdirSync(folder)).toEqual(['game.json']);
  });

  test('what is no save is neither loaded nor overwritten', () => {
    const [notes, directory] = ['notes.txt', 'directory'].map((name) => join(folder, name));
    writeFileSync(notes, 'my notes');
    mkdirSync(directory);
    const session = after('drive miami');
    const { table: state } = session;
    for (const path of [notes, directory]) {
      expect(session.respond(`load ${path}`)).toContain('Cannot load');
      expect(session.respond(`save ${path}`)).toContain('Not saved');
    }
    expect(session.respond(`save ${join(folder, 'no', 'game.json')}`)).toContain('no such file or directory');
    expect(session.table).toBe(state);
    expect(readFileSync(notes, 'utf8')).toBe('my notes');
  });
});

const GAMES = [
  ...rulesetIds.map((ruleset) => ({ ruleset })),
  { ruleset: 'in-the-lab', players: 1, challenges: ['lab', 'worldwide-panic', 'virulent-strain'] },
  {
    ruleset: 'state-of-emergency',
    expansions: ['in-the-lab'],
    challenges: ['superbug', 'emergency-events', 'lab'],
  },
  { ruleset: 'custom', variant: ISLES, players: ['none', 'none'] },
];

test.each(GAMES)('a whole game of $ruleset $challenges can be typed or picked, saved and loaded', (game) => {
  const history = createHistory({ options: { seed: 5, players: 3, ...game } });
  const session = new Session(history, en, plannerBot(1, { effort: 'low' }));
  expect(session.respond('hint')).toContain('would play');
  let answer;
  for (let move = 0; !session.table.outcome; move++) {
    const { tick } = session.table;
    const legal = legalActions(session.table);
    answer = session.respond(move % 2 ? formatMove(legal[(move * 7) % legal.length]) : 'menu');
    for (let depth = 0; session.table.tick === tick; depth++) {
      const numbers = answer.match(/\d+(?= {2}\S)/g);
      expect(numbers, answer).not.toBeNull();
      answer = session.respond(numbers[(move * 5 + depth) % numbers.length]);
    }
  }
  expect(answer).toMatch(/The game is (won|lost).*$/);
  expect(session.respond('cards')).toContain(en.name(session.table.players[0].role));
  const file = join(folder, 'game.json');
  session.respond(`save ${file}`);
  expect(after(`load ${file}`).table).toEqual(session.table);
});

test('play reads lines until quit, and --load resumes what it saved', async () => {
  const file = join(folder, 'game.json');
  const typed = `drive miami\r\nsave ${file}\r\nquit\r\ndrive bogota\r\n`;
  const first = await runCommand(['play', '--seed', '1', '--players', 'medic,scientist'], typed);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(first.stdout).not.toContain('to Bogotá');
  const second = await runCommand(['play', '--load', file]);
  expect(second.status).toBe(0);
  expect(second.stdout).toMatch(/in Miami[^]*3 actions left/);
});

test('play answers a last line that the input ends in', async () => {
  const { status, stdout, stderr } = await runCommand(['play', '--seed', '1'], 'help');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Tab completes it');
});
