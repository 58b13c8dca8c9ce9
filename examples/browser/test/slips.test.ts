// What a player does by accident, or might misread.
import { en } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { button, city, factsOf, PHONE, recordOf, savedState, untilTick, visit } from './browser';

const NINE_CARDS = {
  ...recordOf({
    players: [
      { role: 'medic', hand: ['paris', 'essen', 'milan', 'lima', 'cairo', 'tokyo', 'airlift'] },
      { role: 'scientist' },
    ],
    turn: { actionsLeft: 0 },
    nextPlayerCards: ['osaka', 'delhi'],
  }),
  actions: [{ type: 'continue' }],
} as const;

test.each(['click', 'tap'])('a double %s discards one card', async (kind) => {
  const page = await visit({ saved: NINE_CARDS, hasty: true, ...(kind === 'tap' && PHONE) });
  const card = button(page.locator('.prompt'), 'Essen');
  await card.scrollIntoViewIfNeeded();
  const box = (await card.boundingBox())!;
  const [x, y] = [box.x + 20, box.y + box.height / 2];
  if (kind === 'click') await page.mouse.dblclick(x, y);
  else await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
  await untilTick(page, 2);
  expect((await savedState(page)).playerDiscard).toEqual(['essen']);
});

test('three quick clicks on Treat remove three cubes', async () => {
  const saved = recordOf({
    players: [{ role: 'scientist' }, { role: 'researcher' }],
    cubes: { atlanta: { blue: 3 } },
  });
  const page = await visit({ saved, hasty: true });
  await button(page, 'Treat Disease').click({ clickCount: 3 });
  await untilTick(page, 3);
  expect(await factsOf(page, 'atlanta')).not.toContain('Blue');
});

test('a cure asks for no card when all go in, and says when it takes samples', async () => {
  const hand = ['essen', 'london', 'madrid'] as const;
  const saved = recordOf({
    ruleset: 'on-the-brink',
    players: [{ role: 'field-operative', hand, samples: { blue: 3 } }, { role: 'medic' }],
  });
  const page = await visit({ saved });
  await button(page, 'Discover a Cure').click();
  expect(await page.locator('.picker').innerText()).toContain('Blue › With 3 samples');
  await page.locator('.picker .primary').click();
  await untilTick(page, 1);
});

test('when discarding, playing an event looks unlike discarding it, and a card in the hand discards', async () => {
  const page = await visit({ saved: NINE_CARDS });
  const offers = await page.locator('.prompt button', { hasText: 'Airlift' }).allInnerTexts();
  expect(offers).toHaveLength(2);
  expect(offers).toContain('Play Airlift');
  expect(new Set(offers).size).toBe(2);
  await button(page.locator('.players'), 'Lima').click();
  await untilTick(page, 2);
  await button(page.locator('.players'), 'Airlift').click();
  await button(page, 'Discard the Airlift card').click();
  await expect.poll(async () => (await savedState(page)).playerDiscard).toEqual(['lima', 'airlift']);
});

test('autoplay waits while the menu is open', async () => {
  const saved = recordOf({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  const page = await visit({ saved, pace: 'calm' });
  const tick = async () => (await savedState(page)).tick;
  await button(page, 'Autoplay').click();
  await expect.poll(tick).toBeGreaterThan(0);
  await button(page, 'Menu').click();
  await page.getByLabel('Instant').check();
  const before = await tick();
  await page.waitForTimeout(1500);
  expect(await tick()).toBe(before);
  await button(page, 'Close').click();
  await expect.poll(tick).toBeGreaterThan(before);
});

test('a crisis that strikes once is explained, in the log, and is not in force on the next turn', async () => {
  const saved = recordOf({
    ruleset: 'hot-zone-north-america',
    players: [{ role: 'medic' }, { role: 'generalist' }],
    turn: { actionsLeft: 0 },
    nextPlayerCards: ['logistics-failure', 'denver'],
  });
  const page = await visit({ saved });
  await page.getByText('Turn 2', { exact: true }).waitFor();
  const meaning = en.describe('logistics-failure', 'hot-zone-north-america');
  expect(await page.getByRole('log').innerText()).toContain(meaning);
  expect(await page.locator('.in-force').count()).toBe(0);
  expect(await page.locator('.drawn').innerText()).toMatch(/Drawn in turn 1\s+Logistics Failure/);
});

test('the Dispatcher gets a route for a teammate’s pawn', async () => {
  const saved = recordOf({ players: [{ role: 'dispatcher' }, { role: 'medic', city: 'osaka' }] });
  const page = await visit({ saved });
  await city(page, 'seoul').click();
  await page.getByRole('button', { name: /Medic.*By way of Tokyo/ }).click();
  await untilTick(page, 2);
  expect(await factsOf(page, 'seoul')).toBe('Seoul, Medic');
});

test('with Airlift chosen, a closed city explains Airlift', async () => {
  const saved = recordOf({ players: [{ role: 'medic', hand: ['airlift'] }, { role: 'scientist' }] });
  const page = await visit({ saved });
  await button(page, 'Play Airlift').click();
  await button(page, 'Medic').click();
  await city(page, 'atlanta').click();
  const words = await page.getByRole('alert').innerText();
  expect(words).toMatch(/already/);
  expect(words).not.toMatch(/Drive|Flight/);
});
