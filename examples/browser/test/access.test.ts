import { createPosition, rulesetIds, rulesetOf } from 'pandemic-rules';
import { fa } from 'pandemic-rules/text/fa';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { TAGS, VOICES } from '../src/labels/words';
import { nextCity } from '../src/map/navigate';
import { button, city, factsOf, recordOf, untilTick, visit } from './browser';

const players = [{ role: 'medic' }, { role: 'researcher' }] as const;

/** One game for each board. */
const BOARDS = [...new Map(rulesetIds.map((id) => [String(rulesetOf(id).cities), id])).values()];

/** The pairs of names on the map that overlap. */
function clashes(page: Page): Promise<string[]> {
  return page.locator('.pieces .name tspan, .link text').evaluateAll((names) =>
    names.flatMap((one, index) =>
      names.slice(index + 1).flatMap((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const middles = Math.abs(a.top + a.bottom - b.top - b.bottom) / 2;
        // A line's box is far taller than its letters, above all in Persian.
        const clash = a.left < b.right && b.left < a.right && middles < 11;
        return clash && one.parentNode !== other.parentNode ? `${one.textContent}, ${other.textContent}` : [];
      }),
    ),
  );
}

test.each(BOARDS)('%s: in every language no name covers another', async (ruleset) => {
  const page = await visit({ saved: recordOf({ ruleset, players }) });
  await button(page, 'Menu').click();
  for (const tag of TAGS) {
    const { language, labels } = VOICES[tag];
    await page.getByLabel(labels.ownName).check();
    await page.locator(`html[lang="${tag}"][dir="${tag === 'fa' ? 'rtl' : 'ltr'}"]`).waitFor();
    expect(await factsOf(page, 'chicago')).toBe(language.name('chicago'));
    expect(await clashes(page)).toEqual([]);
  }
});

test.each(rulesetIds)('%s: the arrow keys reach every city', (ruleset) => {
  const { cities, start } = rulesetOf(ruleset);
  const table = createPosition({ ruleset, players });
  const reached = new Set<string>([start]);
  for (const from of reached) {
    for (const way of ['Left', 'Right', 'Up', 'Down'])
      reached.add(nextCity(table, from, `Arrow${way}`) ?? from);
  }
  expect(reached).toEqual(new Set(cities));
});

test('a turn is played from the keyboard', async () => {
  const page = await visit({ saved: recordOf({ players, cubes: { chicago: { blue: 2 } } }) });
  const focused = () =>
    page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
  const press = async (key: string, landsOn: string) => {
    await page.keyboard.press(key);
    await expect.poll(focused).toBe(landsOn);
  };
  await button(page, 'Menu').focus();
  await press('Tab', 'Atlanta, Research station, Medic, Researcher');
  await press('ArrowUp', 'Chicago, Blue 2');
  await press('Enter', 'Drive to Chicago');
  await press('Escape', 'Chicago, Blue 2');
  await press('Enter', 'Drive to Chicago');
  await press('Enter', 'Chicago, Blue 2, Medic');
  await press('Enter', 'Treat the blue disease in Chicago');
  await press('Enter', 'Chicago, Medic');
  await press('Control+z', 'Chicago, Blue 2, Medic');
  await press('Control+y', 'Chicago, Medic');
});

test('on a phone in Persian, nothing spills sideways and the map follows the pawn', async () => {
  const saved = recordOf({ players: [{ role: 'medic', hand: ['tokyo'] }, { role: 'researcher' }] });
  const page = await visit({ saved, locale: 'fa-IR', viewport: { width: 360, height: 740 }, hasTouch: true });
  expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
  await button(page.locator('.players'), fa.name('tokyo')).tap();
  await page.locator('.city-menu .picker button').first().tap();
  await untilTick(page, 1);
  const tokyo = await city(page, 'tokyo').boundingBox();
  expect(tokyo?.x).toBeGreaterThan(0);
  expect(tokyo?.x).toBeLessThan(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
