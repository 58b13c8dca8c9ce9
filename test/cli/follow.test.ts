import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, step, view } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { createJournal } from 'pandemic-rules/tabletop';
import { en } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { afterAll, expect, test } from 'vitest';
import { Companion } from '../../src/cli/terminal/companion.js';
import { runCommand } from '../support/programs.js';

const folder = mkdtempSync(join(tmpdir(), 'pandemic-'));
afterAll(() => rmSync(folder, { recursive: true }));

const POSITION = {
  players: [{ role: 'scientist', hand: ['essen'] }, { role: 'medic' }],
  infectionDiscard: ['paris'],
  infectionLayers: [['cairo', 'seoul', 'milan']],
  playerPiles: [{ size: 52, epidemics: 1, crises: 0 }],
};

function after(lines: string[], language = en) {
  const companion = new Companion(
    createJournal({ position: POSITION }),
    language,
    plannerBot(1, { effort: 'low' }),
  );
  return Object.assign(companion, { said: lines.map((line) => companion.respond(line)).at(-1) });
}

const TURN = ['drive miami', 'pass', '', 'Lima, São Paulo', 'cairo', 'seoul'];

test('a turn asks for each card, lists the few that are possible, and goes on to the next turn', () => {
  expect(after(TURN.slice(0, 4)).said).toContain('Cairo, Milan, Seoul');
  const { table, said } = after(TURN);
  expect(table.players[0].hand).toEqual(['essen', 'lima', 'sao-paulo']);
  expect([table.cubes.cairo.black, table.cubes.seoul.red]).toEqual([1, 1]);
  expect(said).toContain('Turn 2: the Medic');
});

test("an impossible card is refused in the players' language, with those typed beside it", () => {
  expect(after([...TURN.slice(0, 4), 'paris']).said).toBe('Paris is in the infection discard');
  expect(after([...TURN.slice(0, 4), 'paris'], de).said).toMatch(/Paris.*[Aa]blage/);
  expect(after(['pass', '', 'lima, essen', 'tokyo', 'osaka']).table.players[0].hand).toEqual([
    'essen',
    'tokyo',
    'osaka',
  ]);
});

test('undo takes back a card, then an entry, and redo enters it again', () => {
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

test('fix mends an earlier card or move, unless a later entry would fail', () => {
  expect(after([...TURN, 'log']).said).toContain('3  continue: Lima, São Paulo');
  expect(after([...TURN, 'fix 3 lima = tokyo']).table).toEqual(after(TURN.with(3, 'tokyo, sao paulo')).table);
  expect(after([...TURN, 'fix 1 drive chicago']).table.players[0].city).toBe('chicago');
  const failed = after([...TURN, 'fix 4 cairo = seoul']);
  expect(failed.said).toBe(
    'Nothing was changed, because entry 5 would fail: Seoul is in the infection discard',
  );
  expect(failed.table).toEqual(after(TURN).table);
  for (const line of [
    'fix',
    'fix 99 a = b',
    'fix 3 paris = lima',
    'fix 0 pass',
    'cubes lima',
    'cubes lima green 1',
    'cubes lima red 4',
  ])
    expect(after([...TURN, line]).table).toEqual(failed.table);
});

test('cubes sets a forgotten cube, and the game goes on', () => {
  const { table } = after(['cubes Mexico City yellow 2', 'drive miami', 'drive mexico city', 'treat']);
  expect([table.cubes['mexico-city'].yellow, table.supply.yellow]).toEqual([1, 23]);
});

test('odds gives the chances of the next draws', () => {
  // Two cards of 52 with one epidemic, and two of a top layer of three.
  expect(after(['odds']).said).toMatch(/draw: 4%\n.*\n {2}67% each: Cairo, Milan, Seoul$/);
});

test('play --follow asks for the setup, and saves a journal', async () => {
  const file = join(folder, 'table.json');
  const dealt = createGame({ seed: 1, players: ['medic', 'scientist'] });
  const cards = [...dealt.infectionDiscard, ...dealt.players.flatMap(({ hand }) => hand)];
  const typed = `nowhere\nlima\nundo\n${cards.join(', ')}\ndrive miami\nsave ${file}\n`;
  const first = await runCommand(['play', '--follow', '--players', 'medic,scientist'], typed);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(first.stdout).toContain('"nowhere"');
  const resumed = after([`load ${file}`]);
  expect(resumed.table).toEqual(view(step(dealt, { type: 'drive', to: 'miami' }).state));
});
