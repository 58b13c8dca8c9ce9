import { createGame } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { button, city, PHONE, recordOf, visit } from './browser';
import { isInView, smallTargets } from './screen';

const saved = recordOf({
  ruleset: 'hot-zone-north-america',
  players: [
    { role: 'medic', hand: ['denver', 'airlift'] },
    { role: 'generalist', hand: ['boston', 'havana'] },
    { role: 'researcher', hand: ['dallas'] },
    { role: 'dispatcher', hand: ['seattle'] },
  ],
  crisis: 'planes-grounded',
});

test('a crisis in force, the hint and a tapped card’s city are in view', async () => {
  const page = await visit({ saved, ...PHONE });
  expect(await isInView(page.locator('.in-force'))).toBe(true);

  await button(page.locator('.players'), 'Seattle').tap();
  await page.locator('.city-menu').waitFor();
  await expect.poll(() => isInView(city(page, 'seattle'))).toBe(true);
  await page.keyboard.press('Escape');

  await button(page, 'Hint').tap();
  await page.locator('.hint li').first().waitFor();
  await expect.poll(() => isInView(page.locator('.hint li').first())).toBe(true);
});

test('what the Troubleshooter sees is shown beside the turn', async () => {
  const options = {
    ruleset: 'on-the-brink',
    players: ['troubleshooter', 'medic'],
    firstPlayer: 0,
    seed: 1,
  } as const;
  const page = await visit({ ...PHONE, saved: { format: 1, revision: 1, options, actions: [] } });
  const seen = createGame(options).infectionLayers.slice(-2).flat().reverse();
  expect(await page.locator('.prompt .coming .card').allInnerTexts()).toEqual(
    seen.map((card) => en.name(card)),
  );
  expect(await isInView(page.locator('.coming'))).toBe(true);
});

test('every target is at least 44 pixels each way', async () => {
  const page = await visit({ saved, ...PHONE });
  await city(page, 'miami').tap();
  expect(await smallTargets(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await button(page, 'Menu').tap();
  expect(await smallTargets(page)).toEqual([]);
  await button(page, 'New game').tap();
  await page.getByText('More options').tap();
  expect(await smallTargets(page)).toEqual([]);
});
