import { expect, test } from 'vitest';
import { button, city, factsOf, savedState, untilTick, upload, visit } from './browser';

const IDS = ['mill', 'ford', 'quay', 'moor', 'fell', 'holt', 'weir', 'glen'];
const VARIANT = {
  actionsPerTurn: 3,
  cureCards: 3,
  setupCubes: [1],
  startingHand: { 1: 1, 2: 1, 3: 1, 4: 1 },
  board: {
    start: 'mill',
    cities: IDS.map((id) => ({ id, name: id === 'ford' ? '<b>Ford</b>' : id.toUpperCase(), color: 'red' })),
    links: IDS.slice(1).map((id, index) => [IDS[index], id]),
  },
};

test('a variant file opens a board of its own, after a bad one is refused with the place', async () => {
  const page = await visit();
  await upload(page, JSON.stringify(VARIANT).replace('["mill","ford"]', '["mill","fort"]'));
  expect(await page.getByRole('alert').innerText()).toMatch(/cannot be played[^]*links\.0.*fort/);
  expect(await button(page, 'Start').isDisabled()).toBe(true);
  await upload(page, `\uFEFF${JSON.stringify(VARIANT, null, 2).replaceAll('\n', '\r\n')}`);
  await page.getByLabel('1', { exact: true }).check();
  await page.getByLabel('Player 1').selectOption('scientist');
  expect(await page.locator('.seats').innerText()).toMatch(/\b(2|two)\b/);
  expect(await page.getByRole('dialog').innerText()).toContain('Variant: file.json');
  await button(page, 'Start').click();

  expect(await page.locator('#decision').innerText()).toBe('The Scientist has 3 actions left.');
  await city(page, 'ford').click();
  await button(page, 'Drive to <b>Ford</b>').click();
  await untilTick(page, 1);
  await page.reload();
  expect(await factsOf(page, 'ford')).toMatch(/^<b>Ford<\/b>.*Scientist$/);
  expect(await page.locator('[data-city]').count()).toBe(8);
  await button(page, 'Autoplay').click();
  await expect.poll(async () => (await savedState(page)).outcome).not.toBeNull();
});
