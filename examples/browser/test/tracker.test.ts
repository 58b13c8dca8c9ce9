import { parseTracker } from 'pandemic-rules/tabletop';
import { expect, test } from 'vitest';
import { button, PHONE, savedJson, tell, visit } from './browser';
import { isInView, smallTargets } from './screen';

const SETUP = ['paris', 'lima', 'cairo', 'tokyo', 'essen', 'lagos', 'delhi', 'osaka', 'milan'];

test('the decks are tracked by touch: a tap for a card, two for an epidemic, and no scrolling', async () => {
  const page = await visit(PHONE);
  const offered = page.locator('.ask .card-grid button');
  await page.getByLabel('Track the decks only').tap();
  await button(page, 'Start').tap();
  for (const card of SETUP) await tell(page, card);
  expect(await offered.count()).toBe(39);
  expect(await isInView(offered.last())).toBe(true);
  expect(await smallTargets(page)).toEqual([]);

  // Two players on Introductory: 45 cards and 4 epidemics, so a top pile of 13, and 11 after one draw.
  await page.getByRole('button', { name: /Drew 2/ }).tap();
  const epidemic = page.getByRole('button', { name: /^Epidemic/ });
  expect(await epidemic.innerText()).toContain('18%');
  await epidemic.tap();
  await tell(page, 'miami');
  await tell(page, 'lima');
  await page.reload();
  expect(await page.locator('.decks').innerText()).toMatch(/Layer 1 \(9\) · 22% each/);
  await page.getByLabel('The card is not listed').selectOption('seoul');
  expect(await page.getByRole('alert').innerText()).toMatch(/Seoul/);

  await button(page, 'Mend this entry').last().tap();
  for (const name of ['Lima', 'Cairo']) await button(page.getByRole('dialog'), name).tap();
  await page.getByText('Something else happened').tap();
  await button(page, 'The top cards, in drawing order').tap();
  for (const card of ['tokyo', 'paris']) await tell(page, card);
  await button(page, 'Confirm').tap();
  expect(await offered.allInnerTexts()).toEqual(['Tokyo']);
  expect(parseTracker(await savedJson(page)).infectionDiscard).toEqual(['cairo']);
});

test('another edition’s deck is tracked by its own names', async () => {
  const page = await visit(PHONE);
  await page.getByLabel('Track the decks only').tap();
  await page.getByText('More options').tap();
  await page.getByLabel('one name a line').fill('Porto\r\n<b>Vigo</b>\n\nPorto \nCádiz\n');
  await button(page, 'Start').tap();
  expect(await page.locator('.ask .card-grid').first().innerText()).toMatch(/50% each\s+Porto/);
  await button(page.locator('.ask'), '<b>Vigo</b>').tap();
  expect(await page.getByRole('log').innerText()).toContain('<b>Vigo</b>');
});
