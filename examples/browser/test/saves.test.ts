import { readFile } from 'node:fs/promises';
import { parseRecord } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { de } from '../src/labels/de';
import {
  button,
  city,
  factsOf,
  importFile,
  recordOf,
  savedState,
  stored,
  untilTick,
  upload,
  visit,
} from './browser';

const START = recordOf({
  players: [{ role: 'medic' }, { role: 'scientist' }],
  nextPlayerCards: ['lima', 'paris'],
});
const IN_MIAMI = { ...START, actions: [{ type: 'drive', to: 'miami' }] } as const;

test('a reload resumes the game, with its log and its undo; another tab follows', async () => {
  const page = await visit({ saved: START });
  await city(page, 'miami').click();
  await button(page, 'Drive to Miami').click();
  await untilTick(page, 1);
  await page.reload();
  expect(await factsOf(page, 'miami')).toBe('Miami, Medic');
  expect(await page.getByRole('log').innerText()).toMatch(/Atlanta to Miami/);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Undo').click();
  await untilTick(page, 0);
});

test('undo asks before it takes back a revealed card, and both undo and redo skip forced steps', async () => {
  const page = await visit({ saved: IN_MIAMI });
  await button(page, 'Pass').click();
  // The pass, the draw and two infection cards.
  await untilTick(page, 5);
  await button(page, 'Undo').click();
  await button(page, 'Undo anyway').click();
  await untilTick(page, 1);
  await button(page, 'Undo').click();
  await untilTick(page, 0);
  await button(page, 'Redo').click();
  await button(page, 'Redo').click();
  await untilTick(page, 5);
  expect(await button(page, 'Redo').isDisabled()).toBe(true);
});

test('a record is exported and imported, and a bad file leaves the game as it was', async () => {
  const page = await visit({ saved: IN_MIAMI });
  await button(page, 'Menu').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the game').click(),
  ]);
  const exported = await readFile(await download.path(), 'utf8');
  expect(parseRecord(exported)).toEqual(IN_MIAMI);
  await button(page, 'Close').click();

  const before = await savedState(page);
  for (const [file, reason] of [
    [exported.slice(0, 40), /line 1, column/],
    [exported.replace('miami', 'tokyo'), /actions\.0/],
    [exported.replace('miami', '<b>x</b>'), /<b>x<\/b>/],
    [exported.replace('"format":1', '"format":99'), /upgrade/i],
    [' '.repeat(5_000_001), /larger than/],
  ] as const) {
    await importFile(page, file);
    expect(await page.getByRole('alert').textContent()).toMatch(reason);
    expect(await factsOf(page, 'miami')).toBe('Miami, Medic');
  }
  expect(await savedState(page)).toEqual(before);

  await importFile(page, START);
  await button(page, 'Replace it').click();
  await untilTick(page, 0);
  await importFile(page, `\uFEFF${exported}\r\n`);
  await untilTick(page, 1);
});

test('a stored game that cannot be read is reported, and kept', async () => {
  const saved = JSON.stringify({ ...START, format: 99 });
  const page = await visit({ saved });
  expect(await page.getByRole('alert').textContent()).toMatch(/could not be opened.*upgrade/i);
  expect(await stored(page, 'unread-game')).toBe(saved);
});

test('what can be redone survives a reload', async () => {
  const page = await visit({ saved: IN_MIAMI });
  await button(page, 'Undo').click();
  await untilTick(page, 0);
  await page.reload();
  await untilTick(page, 0);
  await button(page, 'Redo').click();
  await untilTick(page, 1);
});

test('the first deal survives a reload before any move', async () => {
  const page = await visit();
  await button(page, 'Close').click();
  const hands = await page.locator('.players').innerText();
  await page.reload();
  expect(await page.locator('.players').innerText()).toBe(hands);
});

test('the first form imports a game', async () => {
  const page = await visit();
  await upload(page, JSON.stringify(IN_MIAMI), 'Import a game');
  await untilTick(page, 1);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a new game or a file asks before it replaces a game under way', async () => {
  const page = await visit({ saved: IN_MIAMI });
  await importFile(page, START);
  await button(page, 'Keep playing').click();
  await button(page, 'Menu').click();
  await button(page, 'New game').click();
  await button(page, 'Start').click();
  await page.getByRole('dialog', { name: 'Replace this game?' }).waitFor();
  expect(await factsOf(page, 'miami')).toBe('Miami, Medic');
  await button(page, 'Replace it').click();
  await untilTick(page, 0);
});

test('a wrong file is explained in the player’s language, and the message goes by itself', async () => {
  const page = await visit({ saved: START, locale: 'de' });
  await page.clock.install();
  await importFile(page, 'Einkaufsliste', de);
  const shown = await page.getByRole('alert').innerText();
  expect(shown).toMatch(/^Diese Datei ist kein gespeichertes Spiel/);
  expect(shown).not.toMatch(/JSON|line/);
  await page.clock.fastForward(10_000);
  await page.getByRole('alert').waitFor({ state: 'detached' });
});
