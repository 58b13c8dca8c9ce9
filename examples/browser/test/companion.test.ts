import { createGame, step, view, type GameId, type Position } from 'pandemic-rules';
import { greedyBot } from 'pandemic-rules/bots';
import { createJournal, parseJournal, saveJournal, type JournalEntry } from 'pandemic-rules/tabletop';
import { en } from 'pandemic-rules/text';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { isForced } from '../src/game/chronicle';
import type { Effect } from '../src/game/types';
import { button, factsOf, PHONE, savedJson, untilTick, visit, type GameState } from './browser';
import { click } from './clicks';
import { isInView, smallTargets } from './screen';

const tell = (page: Page, card: string) => button(page.locator('.ask'), en.name(card)).tap();
const journalOf = async (page: Page) => parseJournal(await savedJson(page));
const cardsOf = (effects: Effect[]): string[] =>
  effects.flatMap((effect) =>
    effect.type === 'card-drawn' ? effect.card : effect.type === 'infection-card-drawn' ? effect.city : [],
  );

test('a whole game at a real table is followed by touch, one tap for each card', async () => {
  const options = { ruleset: 'hot-zone-north-america', players: ['medic', 'researcher'] } as const;
  let state: GameState = createGame({ ...options, seed: 'table' });
  const page = await visit(PHONE);
  for (const choice of ['Follow a real table', en.name(options.ruleset), 'Standard'])
    await page.getByLabel(choice).tap();
  await page.getByLabel('Player 1').selectOption('medic');
  await page.getByLabel('Player 2').selectOption('researcher');
  await button(page, 'Start').tap();
  for (const card of state.infectionDiscard) await tell(page, card);
  await page.reload();
  for (const card of state.players.flatMap(({ hand }) => hand)) await tell(page, card);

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
  await page.locator('.review .plan').first().waitFor();
});

const AT_THE_DRAW: Position<GameId> = {
  players: [{ role: 'medic', hand: ['essen'] }, { role: 'scientist' }],
  turn: { actionsLeft: 0 },
  infectionDiscard: ['paris'],
  infectionLayers: [['lima', 'cairo', 'tokyo', 'osaka']],
  playerPiles: [
    { size: 49, epidemics: 1, crises: 0 },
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
  await tell(page, 'delhi');
  await untilTick(page, 1);
  expect((await journalOf(page)).table.players[0]?.hand).toEqual(['essen', 'milan', 'delhi']);
  expect(await offered.allInnerTexts()).toEqual(['Lima', 'Cairo', 'Osaka', 'Tokyo']);
  await page.getByLabel('The card is not listed').selectOption('paris');
  expect(await page.getByRole('alert').innerText()).toMatch(/Paris.*infection discard/);
  await tell(page, 'lima');
  expect(await page.locator('.upkeep').innerText()).toMatch(/Lima gains a yellow cube/);
});

test('a wrong card is mended from the log, unless a later entry rests on it', async () => {
  const drive = { action: { type: 'drive', to: 'miami' } } as const;
  const page = await visitTable(draw('milan', 'delhi'), draw('lima'), draw('cairo'), drive);
  const mend = async (index: number, wrong: string, right: string) => {
    await button(page, 'Mend this entry').nth(index).tap();
    await button(page.getByRole('dialog'), en.name(wrong)).tap();
    await tell(page, right);
  };
  await mend(1, 'milan', 'lagos');
  await expect
    .poll(async () => (await journalOf(page)).table.players[0]?.hand)
    .toEqual(['essen', 'lagos', 'delhi']);
  await mend(2, 'lima', 'tokyo');
  expect([await factsOf(page, 'lima'), await factsOf(page, 'tokyo')]).toEqual(['Lima', 'Tokyo, Red 1']);

  await button(page, 'Mend this entry').nth(4).tap();
  await button(page, 'It was another action').tap();
  await button(page.getByRole('dialog'), en.name('drive')).tap();
  await button(page, 'Drive to Chicago').tap();
  await expect.poll(() => factsOf(page, 'chicago')).toBe('Chicago, Scientist');

  const before = await savedJson(page);
  await mend(2, 'tokyo', 'cairo');
  expect(await page.getByRole('alert').innerText()).toMatch(/turn 1 would be impossible/);
  expect(await savedJson(page)).toEqual(before);
  await button(page, 'Go back to before it').tap();
  await untilTick(page, 1);
  expect((await journalOf(page)).future).toHaveLength(3);
});

test('the table is corrected, and the game goes on from there with a hint', async () => {
  const page = await visitTable(draw('milan', 'delhi'), draw('lima'), draw('cairo'));
  await button(page, 'Correct the table').tap();
  await page.getByLabel('City or event').selectOption('paris');
  await button(page, 'Blue +1').tap();
  await page.getByLabel('Its player card').selectOption({ label: 'Scientist' });
  await page.getByLabel('Its infection card').selectOption({ label: 'On top of the deck' });
  await page.getByRole('dialog').getByText('Player deck').last().tap();
  await button(page, 'Cards +1').first().tap();
  expect(await smallTargets(page)).toEqual([]);
  await button(page, 'Confirm').tap();
  expect(await page.getByRole('alert').innerText()).toMatch(/No game can be in that position/);
  await button(page, 'Cards −1').first().tap();
  await button(page, 'Confirm').tap();

  await expect.poll(() => factsOf(page, 'paris')).toBe('Paris, Blue 1');
  const { table } = await journalOf(page);
  expect(table.players[1]?.hand).toEqual(['paris']);
  expect(table.infectionLayers.slice(1)).toEqual([['osaka', 'tokyo'], ['paris']]);
  await button(page, 'Hint').tap();
  await button(page, 'Play the first step').first().tap();
  await untilTick(page, 1);
});
