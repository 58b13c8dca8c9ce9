import { advance, apply, createGame, createPosition, replay, rulesetIds, rulesetOf } from 'pandemic-rules';
import { greedyBot } from 'pandemic-rules/bots';
import { en } from 'pandemic-rules/text';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Action } from '../src/game/types';
import {
  button,
  city,
  factsOf,
  importFile,
  recordOf,
  savedState,
  untilTick,
  visit,
  type GameState,
} from './browser';
import { click } from './clicks';
import { EXPANSION_SCENES } from './expansion-scenes';
import { SCENES } from './scenes';
import { isInView } from './screen';

/** Clicks an action, and waits for the page to play it and any forced steps after it. */
async function play(page: Page, state: GameState, action: Action): Promise<GameState> {
  await click(page, state, action);
  const next = advance(apply(state, action)).state;
  await untilTick(page, next.tick);
  return next;
}

test('a whole game is played by clicks, from the form to its end', async () => {
  const page = await visit();
  await page.getByLabel(en.name('hot-zone-north-america')).check();
  await page.getByLabel('Standard').check();
  await page.getByLabel('Player 1').selectOption('medic');
  await page.getByText('More options').click();
  await page.getByLabel('Seed').fill('clicks');
  await button(page, 'Start').click();

  const bot = greedyBot(1);
  let state: GameState = createGame({
    ruleset: 'hot-zone-north-america',
    seed: 'clicks',
    players: ['medic', 'random'],
  });
  while (!state.outcome) state = await play(page, state, bot.choose(state));

  await expect.poll(() => savedState(page)).toEqual(state);
  expect(await page.locator('#decision').textContent()).toBe(en.decision(state));
  await button(page, 'New game').click();
  await button(page, 'Start').click();
  await untilTick(page, 0);
});

test('the scenes hold every type of action', () => {
  const scenes = [...SCENES, ...EXPANSION_SCENES];
  const games = [...rulesetIds, ...scenes.map(([position]) => createPosition(position))];
  expect(new Set(scenes.flatMap(([, actions]) => actions.map(({ type }) => type)))).toEqual(
    new Set(games.flatMap((game) => rulesetOf(game).actions)),
  );
});

test.each([
  ['the first three games', SCENES],
  ['the later expansions', EXPANSION_SCENES],
])('every action and event of %s can be played', async (_, scenes) => {
  const page = await visit({
    saved: {
      ...recordOf({ players: [{ role: 'medic' }, { role: 'scientist' }] }),
      actions: [{ type: 'drive', to: 'miami' }],
    },
  });
  for (const [position, actions] of scenes) {
    await importFile(page, recordOf(position));
    await button(page, 'Replace it').click();
    let state = replay(recordOf(position));
    for (const action of actions) state = await play(page, state, action);
    await expect.poll(() => savedState(page)).toEqual(state);
  }
});

test('inside an epidemic Resilient Population is played, and Airlift is refused with the reason', async () => {
  const saved = recordOf({
    players: [{ role: 'medic', hand: ['resilient-population', 'airlift'] }, { role: 'scientist' }],
    turn: { actionsLeft: 0 },
    nextPlayerCards: ['epidemic', 'paris'],
    bottomInfections: ['lima'],
    infectionDiscard: ['tokyo'],
  });
  const page = await visit({ saved });
  const state = await play(page, replay(saved), { type: 'continue' });
  expect(await factsOf(page, 'lima')).toBe('Lima, Yellow 3');

  await button(page.locator('.players'), 'Airlift').click();
  expect(await page.getByRole('alert').textContent()).toMatch(/Airlift.*epidemic/);
  await play(page, state, { type: 'resilient-population', city: 'lima' });
  await expect.poll(async () => (await savedState(page)).removed.infectionCards).toEqual(['lima']);
  expect((await savedState(page)).infectionLayers.at(-1)).toEqual(['tokyo']);
});

test('a refused move says why and costs nothing, and a road of several drives is one click', async () => {
  const page = await visit({ saved: recordOf({ players: [{ role: 'medic' }, { role: 'scientist' }] }) });
  await button(page, 'Treat Disease').click();
  expect(await page.getByRole('alert').textContent()).toMatch(/Atlanta.*blue/);
  await city(page, 'riyadh').click();
  const menu = page.getByRole('dialog', { name: 'Riyadh' });
  expect(await menu.getByRole('button').count()).toBe(0);
  expect(await menu.innerText()).toMatch(/Direct Flight\s+.*Riyadh card/);

  await city(page, 'bogota').click();
  await button(page, 'By way of Miami (2 actions)').click();
  await untilTick(page, 2);
  expect(await factsOf(page, 'bogota')).toBe('Bogotá, Medic');
});

test('a chain of outbreaks is animated in order, and told in the log', async () => {
  const saved = recordOf({
    players: [{ role: 'medic', hand: ['airlift'] }, { role: 'scientist' }],
    turn: { actionsLeft: 0 },
    cubes: { santiago: { yellow: 3 }, lima: { yellow: 3 } },
    nextPlayerCards: ['paris', 'essen'],
    nextInfections: ['santiago'],
  });
  const page = await visit({ saved, pace: 'calm' });
  await play(page, await play(page, replay(saved), { type: 'continue' }), { type: 'continue' });

  const starts = await page
    .locator('.headlines p')
    .evaluateAll((lines) => lines.map((line) => parseFloat(getComputedStyle(line).animationDelay)));
  expect(starts).toHaveLength(2);
  expect(starts[1]).toBeGreaterThan(starts[0]!);
  // From Lima to Bogotá and to Mexico City.
  expect(await page.locator('.spore').count()).toBe(2);
  expect(await page.getByRole('log').innerText()).toMatch(/Outbreak 1.*Santiago[^]*Outbreak 2.*Lima/);
});

test('the planner sees a win, and autoplay takes it', async () => {
  const cards = ['essen', 'london', 'madrid', 'milan'] as const;
  const saved = recordOf({
    players: [{ role: 'scientist', city: 'miami', hand: cards }, { role: 'medic' }],
    turn: { actionsLeft: 2 },
    playerDeckSize: 1,
    diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
  });
  const page = await visit({ saved });
  await button(page, 'Hint').click();
  await page.locator('.hint ol').waitFor();
  expect(await page.locator('.hint li').allTextContents()).toEqual([
    'Drive to Atlanta',
    en.action(replay(saved), { type: 'discover-cure', color: 'blue', cards }),
  ]);
  expect(page.workers()).toHaveLength(1);
  await button(page, 'Play the first step').first().click();
  await untilTick(page, 1);
  await button(page, 'Autoplay').click();
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
});

test('a hint gives other plans with their reasons, and a review finds the turn that threw the game away', async () => {
  const saved = recordOf({
    players: [{ role: 'medic', city: 'lima' }, { role: 'scientist' }],
    cubes: { santiago: { yellow: 3 }, bogota: { yellow: 1 } },
    outbreaks: 7,
    infectionLayers: [['santiago']],
    nextPlayerCards: ['paris', 'essen'],
  });
  const page = await visit({ saved });
  await button(page, 'Hint').click();
  await page.locator('.plan').nth(2).waitFor();
  expect(await page.locator('.plan').first().innerText()).toMatch(/keeps Santiago from breaking out/i);
  expect(new Set(await page.locator('.plan ol').allInnerTexts()).size).toBe(3);

  const steps = await page.locator('.plan').nth(2).locator('li').allInnerTexts();
  expect(await isInView(page.locator('.plan').nth(2))).toBe(true);
  await button(page, 'Play the first step').nth(2).click();
  await untilTick(page, 1);
  expect(await page.locator('.plan li').allInnerTexts()).toEqual(steps.slice(1));
  await button(page, 'Undo').click();

  await button(page, 'Pass').click();
  await button(page, 'Review the game').click();
  await page.locator('.review').waitFor();
  expect(await page.locator('.review').innerText()).toMatch(
    /Turn 1[^]*Played \d\d?%[^]*Better[^]*Drive to Santiago/,
  );
});

test('a review whose worker cannot load says so', async () => {
  const saved = recordOf({ players: [{ role: 'medic' }, { role: 'scientist' }], playerDeckSize: 1 });
  const page = await visit({ saved: { ...saved, actions: [{ type: 'pass' }, { type: 'continue' }] } });
  await page.route(/worker/, (route) => route.abort());
  await button(page, 'Review the game').click();
  expect(await page.getByRole('alert').innerText()).toContain('The bot has stopped.');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('the overlay shows the infection odds', async () => {
  const layer = ['lima', 'paris', 'tokyo', 'cairo'] as const;
  const rest = rulesetOf('base').cities.filter((id) => !layer.some((top) => top === id));
  const page = await visit({
    saved: recordOf({ players: [{ role: 'medic' }, { role: 'scientist' }], infectionLayers: [rest, layer] }),
  });
  await button(page, 'Odds').click();
  expect(await page.locator('.odds').allTextContents()).toEqual(['50%', '50%', '50%', '50%']);
  expect(await factsOf(page, 'lima')).toBe('Lima, Odds 50%');
});
