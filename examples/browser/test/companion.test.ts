import { createGame, isForced, step, view, type GameId, type Position } from 'pandemic-rules';
import { greedyBot } from 'pandemic-rules/bots';
import { createJournal, parseJournal, saveJournal, type JournalEntry } from 'pandemic-rules/tabletop';
import { en } from 'pandemic-rules/text';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Effect } from '../src/game/types';
import { button, factsOf, PHONE, savedJson, tell, untilTick, visit, type GameState } from './browser';
import { click } from './clicks';
import { isInView, smallTargets } from './screen';

const journalOf = async (page: Page) => parseJournal(await savedJson(page));
const cardsOf = (effects: Effect[]): string[] =>
  effects.flatMap((effect) =>
    effect.type === 'card-drawn' ? effect.card : effect.type === 'infection-card-drawn' ? effect.city : [],
  );

test('a whole game at a real table is followed by touch, one tap for each card', async () => {
  const options = { ruleset: 'hot-zone-north-america', players: ['medic', 'researcher'] } as const;
  let state: GameState = createGame({ ...options, firstPlayer: 1, seed: 'table' });
  const page = await visit(PHONE);
  for (const choice of ['Follow a real table', en.name(options.ruleset), 'Standard'])
    await page.getByLabel(choice).tap();
  await page.getByLabel('Player 2').selectOption('medic');
  await page.getByLabel('Player 1').selectOption('researcher');
  await page.getByLabel('Player 1').selectOption('medic');
  await page.getByLabel('Who starts').selectOption({ label: 'Player 2' });
  await button(page, 'Close').tap();
  await page.reload();
  await button(page, 'Menu').tap();
  await button(page, 'New game').tap();
  await button(page, 'Start').tap();
  expect(await page.getByRole('status').innerText()).toMatch(/1 of 6.*3 cubes/);
  for (const card of state.infectionDiscard) await tell(page, card);
  await page.reload();
  for (const card of state.players.flatMap(({ hand }) => hand)) await tell(page, card);

  await button(page, 'Undo').tap();
  await tell(page, state.players[1]!.hand.at(-1)!);
  for (const role of ['dispatcher', 'medic']) {
    await mend(page, 0);
    await page.getByLabel('Player 1').selectOption(role);
    await expect.poll(async () => (await journalOf(page)).table.players[0]?.role).toBe(role);
  }

  const bot = greedyBot(1);
  while (!state.outcome) {
    const action = bot.choose(state);
    const next = step(state, action);
    const cards = cardsOf(next.effects);
    if (cards.length > 0 || !isForced(state)) await untilTick(page, state.tick);
    if (cards.length === 0 && !isForced(state)) await click(page, state, action, 'tap');
    for (const card of cards) await tell(page, card);
    state = next.state;
  }
  await untilTick(page, state.tick);
  expect((await journalOf(page)).table).toEqual(view(state));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, 'Review the game').tap();
  await page.getByText(/cost most|finds no turn/).waitFor();
});

const AT_THE_DRAW: Position<GameId> = {
  players: [
    { role: 'medic', hand: ['essen'] },
    { role: 'scientist', hand: ['one-quiet-night'] },
  ],
  turn: { actionsLeft: 0 },
  infectionDiscard: ['paris'],
  infectionLayers: [['lima', 'cairo', 'tokyo', 'osaka']],
  playerPiles: [
    { size: 48, epidemics: 1, crises: 0 },
    { size: 5, epidemics: 1, crises: 0 },
  ],
};
const draw = (...revealed: string[]) => ({ action: { type: 'continue' }, revealed }) as const;

function visitTable(...entries: JournalEntry<GameId>[]): Promise<Page> {
  const saved = saveJournal(createJournal({ position: AT_THE_DRAW }));
  return visit({ ...PHONE, saved: JSON.stringify({ ...saved, entries: [...saved.entries, ...entries] }) });
}

test('only possible cards are offered, likeliest first, and half a draw survives a reload', async () => {
  const page = await visitTable();
  const offered = page.locator('.ask button');
  expect(await offered.first().innerText()).toBe('Epidemic');
  expect(await isInView(offered.first())).toBe(true);
  expect(await offered.allInnerTexts()).not.toContain('Essen');
  expect(await smallTargets(page)).toEqual([]);
  // Two cards out of a pile of five that holds one epidemic, and two out of a layer of four.
  expect(await page.locator('.decks').innerText()).toMatch(/draw: 40%[^]*Layer 1 \(4\) · 50% each/);

  await tell(page, 'delhi');
  await button(page, 'Undo').tap();
  await tell(page, 'milan');
  await page.reload();
  await tell(page, 'osaka');
  await button(page, 'Undo').tap();
  await tell(page, 'delhi');
  await untilTick(page, 1);
  expect((await journalOf(page)).table.players[0]?.hand).toEqual(['essen', 'milan', 'delhi']);
  expect(await offered.allInnerTexts()).toEqual(['Lima', 'Cairo', 'Osaka', 'Tokyo']);
  await page.getByLabel('The card is not listed').selectOption('paris');
  expect(await page.getByRole('alert').innerText()).toMatch(/Paris.*infection discard/);
  await tell(page, 'lima');
  expect(await page.locator('.upkeep').innerText()).toMatch(/Lima gains a yellow cube/);
});

async function mend(page: Page, entry: number, ...taps: string[]): Promise<void> {
  await button(page, 'Log').tap();
  await button(page, 'Mend this entry').nth(entry).tap();
  for (const name of taps) await button(page.getByRole('dialog'), name).tap();
}

async function addBlueCube(page: Page, city: string): Promise<void> {
  await button(page, 'Correct the table').tap();
  await page.getByLabel('City or card').selectOption(city);
  await page.getByRole('button', { name: /Blue.* \+1/ }).tap();
  expect(await smallTargets(page)).toEqual([]);
  await button(page, 'Confirm').tap();
}

test('behind a correction, a card is mended, two are swapped, and an action is changed and inserted', async () => {
  const drive = { action: { type: 'drive', to: 'miami' } } as const;
  const page = await visitTable(draw('milan', 'delhi'), draw('lima'), draw('cairo'), drive);
  await addBlueCube(page, 'paris');
  expect(await page.getByRole('log').innerText()).toMatch(/Correction.*Paris.*0 → 1/);

  await mend(page, 2, 'Lima', 'Tokyo');
  expect(await Promise.all(['lima', 'tokyo', 'paris'].map((id) => factsOf(page, id)))).toEqual([
    'Lima',
    'Tokyo, Red 1',
    'Paris, Blue 1',
  ]);
  await mend(page, 2, 'Tokyo', 'Cairo');
  expect(await page.getByRole('alert').innerText()).toMatch(/Cairo.*turn 1 does not fit/);
  await button(page, 'The two cards were swapped').tap();
  await mend(page, 4, 'It was another action', en.name('drive'), 'Drive to Chicago');
  await mend(page, 4, 'An action is missing before it', en.name('drive'), 'Drive to Miami');
  expect(await page.getByRole('alert').innerText()).toMatch(/Drive to Chicago.*turn 2 does not fit/);
  await button(page, 'Close').tap();
  await mend(page, 5, 'An action is missing before it', en.name('drive'), 'Drive to Montréal');

  const { table } = await journalOf(page);
  expect(table.infectionDiscard).toEqual(['paris', 'cairo', 'tokyo']);
  expect(table.players[1]?.city).toBe('montreal');
  expect(table.cubes.paris?.blue).toBe(1);
});

test('half a draw survives a correction, a hint and an event', async () => {
  const page = await visitTable();
  await tell(page, 'milan');
  await addBlueCube(page, 'paris');
  await button(page, 'Hint').tap();
  await page.locator('.hint li').first().waitFor();
  await button(page.locator('.players'), 'One Quiet Night').tap();
  await page.locator('.picker .primary').tap();
  await tell(page, 'delhi');
  await expect
    .poll(async () => (await journalOf(page)).table.players[0]?.hand)
    .toEqual(['essen', 'milan', 'delhi']);
});

test('undone entries are dropped only with leave, and a game is replaced before its cards are asked for', async () => {
  const page = await visitTable(draw('milan', 'delhi'), draw('lima'), draw('cairo'));
  await mend(page, 2, 'Go back to before it');
  await tell(page, 'osaka');
  await button(page.getByRole('dialog', { name: 'Drop the undone entries?' }), 'Back').tap();
  expect((await journalOf(page)).future).toHaveLength(2);

  for (const name of ['Menu', 'New game']) await button(page, name).tap();
  await page.getByLabel('Follow a real table').tap();
  for (const name of ['Start', 'Replace it']) await button(page, name).tap();
  expect(await page.getByRole('status').innerText()).toMatch(/Setup/);
});
