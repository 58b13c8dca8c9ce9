import { createGame, view } from 'pandemic-rules';
import { createJournal, saveJournal } from 'pandemic-rules/tabletop';
import { en } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { button, factsOf, PHONE, savedState, tell, untilTick, visit } from './browser';

test('five play Legendary with both challenges, from the form, and autoplay goes on with it', async () => {
  const page = await visit();
  for (const id of ['on-the-brink', 'legendary', 'virulent-strain', 'mutation'] as const)
    await page.getByLabel(new RegExp(`^${en.name(id)}`)).check();
  await page.getByLabel('5', { exact: true }).check();
  await page.getByText('More options').click();
  await page.getByLabel('Seed').fill('five');
  await button(page, 'Start').click();

  const challenges = ['virulent-strain', 'mutation'] as const;
  const dealt = createGame({
    ruleset: 'on-the-brink',
    difficulty: 'legendary',
    challenges,
    players: 5,
    seed: 'five',
  });
  await expect.poll(async () => view(await savedState(page))).toEqual(view(dealt));
  expect(await page.locator('.pieces .pawn').count()).toBe(5);
  expect(await page.locator('.tracks .supply').last().textContent()).toMatch(/Purple.*12/);
  const spills = (panels: Element[]) =>
    panels.filter((panel) => panel.scrollWidth > panel.clientWidth).length;
  expect(await page.locator('.players, .players article').evaluateAll(spills)).toBe(0);
  await button(page, 'Autoplay').click();
  await expect.poll(async () => (await savedState(page)).turn.number).toBeGreaterThan(1);
});

test('a real table tells its strain card, a tie for the strain and a mutation card, and sees samples', async () => {
  const journal = createJournal({
    position: {
      ruleset: 'on-the-brink',
      challenges: ['virulent-strain', 'mutation'],
      players: [{ role: 'field-operative', samples: { red: 2 } }, { role: 'archivist' }],
      turn: { actionsLeft: 0 },
      cubes: { paris: { blue: 3 } },
      playerPiles: [{ size: 54, epidemics: 1, crises: 0 }],
    },
  });
  const page = await visit({ ...PHONE, saved: JSON.stringify(saveJournal(journal)) });
  for (const card of ['slippery-slope', 'tokyo', 'lima', 'yellow', 'mutation-1', 'cairo'])
    await tell(page, card);
  await untilTick(page, 3);

  expect(await factsOf(page, 'cairo')).toBe('Cairo, Purple 1');
  expect(await page.locator('.supply:has(.strain)').textContent()).toMatch(/Yellow.*Virulent Strain/);
  expect(await page.locator('.in-force').innerText()).toContain(
    en.describe('slippery-slope', 'on-the-brink'),
  );
  expect(await page.locator('.samples').getByRole('img').getAttribute('aria-label')).toBe('Red 2');
  expect(await page.locator('.players article').last().innerText()).toContain('0/8');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
