import { createGame, view } from 'pandemic-rules';
import { createJournal, saveJournal } from 'pandemic-rules/tabletop';
import { en } from 'pandemic-rules/text';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, factsOf, PHONE, recordOf, savedState, tell, untilTick, visit } from './browser';

const choose = (page: Page, name: string) =>
  page
    .getByLabel(new RegExp(`^(\\+ )?${name}`))
    .last()
    .click();

test('the form joins boxes, says why two challenges do not go together, and deals the rest', async () => {
  const page = await visit();
  for (const id of ['state-of-emergency', 'in-the-lab', 'lab', 'superbug', 'mutation'] as const)
    await choose(page, en.name(id));
  expect(await page.getByRole('alert').innerText()).toMatch(/cannot be played with/);
  await page.getByText('More options').click();
  await page.getByLabel('Seed').fill('boxes');
  await button(page, 'Start').click();
  const dealt = createGame({
    ruleset: 'state-of-emergency',
    expansions: ['in-the-lab'],
    challenges: ['superbug', 'lab'],
    difficulty: 'introductory',
    players: 2,
    seed: 'boxes',
  });
  await expect.poll(async () => view(await savedState(page))).toEqual(view(dealt));

  await button(page, 'Hint').click();
  await button(page, 'Play the first step').first().click();
  await untilTick(page, 1);
});

test('markers, factories, doses and a card in force are shown', async () => {
  const saved = recordOf({
    ruleset: 'state-of-emergency',
    challenges: ['superbug', 'emergency-events'],
    players: [{ role: 'medic', doses: 2 }, { role: 'none' }, { role: 'none' }],
    diseases: { purple: 'cured' },
    cubes: { lima: { purple: 1 } },
    quarantines: { paris: 1 },
    factories: { paris: 3 },
    crisis: 'time-runs-out',
  });
  const page = await visit({ saved });
  expect(await factsOf(page, 'paris')).toBe('Paris, Quarantine marker 1, Vaccine factory 3');
  expect(await page.locator('.players article').first().innerText()).toContain('Doses 2');
  expect(await page.locator('.in-force').innerText()).toContain(en.name('time-runs-out'));
  expect(await page.locator('.pieces .pawn').allTextContents()).toEqual(['M', '2', '3']);
});

test('a real table of the solo game tells a sequence card, and sees the lab and the CDC’s hand', async () => {
  const journal = createJournal({
    position: {
      ruleset: 'in-the-lab',
      challenges: ['lab'],
      players: [{ role: 'medic' }],
      cdc: { hand: ['tokyo'] },
      lab: { lines: { upper: { card: 'blue' } } },
    },
  });
  const page = await visit({ ...PHONE, saved: JSON.stringify(saveJournal(journal)) });
  expect(await page.getByRole('article', { name: en.name('cdc') }).innerText()).toContain('Tokyo');
  await button(page, en.name('sequence')).tap();
  await page.locator('.picker .primary').tap();
  await tell(page, 'yellow-red');
  await page.locator(`.picker [data-value='"upper"']`).tap();
  await untilTick(page, 2);
  expect(await page.locator('.lab').textContent()).toContain(en.name('yellow-red'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
