// Opens the app in the Chromium on PATH. Any console error fails the test that caused it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseRecord, replay, type GameId, type GameState as State } from 'pandemic-rules';
import { en as english, type Nameable } from 'pandemic-rules/text';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import type { GameRecord as AnyRecord, Position } from '../src/game/types';
import { en } from '../src/labels/en';

export type GameState = State<GameId>;

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Chromium would start several more pages for each window's address bar. This flag takes the place of
  // Playwright's own, so it repeats the features that call home or delay a first paint.
  `--disable-features=${[
    ...[
      'WebUIOmniboxPopup',
      'WebUIOmniboxAimPopup',
      'PreloadTopChromeWebUI',
      'SpareRendererForSitePerProcess',
    ],
    ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
    ...['HttpsUpgrades', 'PaintHolding'],
  ].join()}`,
];

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

let browser: Browser;

beforeAll(async () => {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need `chromium` on PATH');
  browser = await chromium.launch({ executablePath, args: FLAGS });
});
afterAll(() => browser?.close());

interface Visit extends BrowserContextOptions {
  /** What the browser has stored from an earlier visit. */
  saved?: AnyRecord | string;
  pace?: string;
  /** Whether clicks keep their real times. Otherwise each seems to come a second after the last. */
  hasty?: boolean;
}

export async function visit({ saved, pace = 'instant', hasty, ...options }: Visit = {}): Promise<Page> {
  const url = inject('url');
  const localStorage = [{ name: 'pandemic-rules.pace', value: pace }];
  if (saved) localStorage.push({ name: 'pandemic-rules.game', value: textOf(saved) });
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  const errors: string[] = [];
  context.on('console', (message) => void (message.type() === 'error' && errors.push(message.text())));
  // A page that has crashed is closed, so that the test does not wait for it.
  context.on('weberror', (error) => {
    errors.push(error.error().message);
    void error.page()?.close();
  });
  context.setDefaultTimeout(30_000);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  // With no GPU, the land and the glows are slow to paint, and no test looks at them.
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.backdrop, .glow { display: none }');
    document.adoptedStyleSheets = [sheet];
  });
  if (!hasty) {
    await context.addInitScript(() => {
      let value = 0;
      const slow = (event: Event) => Object.defineProperty(event, 'timeStamp', { value: (value += 1000) });
      addEventListener('click', slow, { capture: true });
    });
  }
  const page = await context.newPage();
  await page.goto(url);
  await page.locator('main').waitFor();
  return page;
}

export function recordOf(position: Position): AnyRecord {
  return { format: 1, revision: 1, position, actions: [] };
}

function textOf(record: AnyRecord | string): string {
  return typeof record === 'string' ? record : JSON.stringify(record);
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Taps the card that came up at a real table. */
export function tell(page: Page, card: string): Promise<void> {
  return button(page.locator('.ask').last(), english.name(card as Nameable)).tap();
}

export function city(page: Page, id: string): Locator {
  return page.locator(`[data-city="${id}"] .reach`);
}

export function factsOf(page: Page, id: string): Promise<string | null> {
  return page.locator(`[data-city="${id}"]`).getAttribute('aria-label');
}

/** Waits until the page shows the game after this many actions. */
export function untilTick(page: Page, tick: number): Promise<void> {
  return page.locator(`[data-tick="${tick}"]`).waitFor();
}

export function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(name), `pandemic-rules.${key}`);
}

export async function savedJson(page: Page): Promise<AnyRecord & { undone?: number }> {
  const { entering, drawn, ...json } = JSON.parse((await stored(page, 'game')) ?? '');
  return json;
}

/** The game that a reload would resume. */
export async function savedState(page: Page): Promise<GameState> {
  const { undone = 0, actions, ...record } = await savedJson(page);
  return replay(parseRecord({ ...record, actions: actions.slice(0, actions.length - undone) }));
}

export function upload(page: Page, text: string, opener = 'Open a variant file'): Promise<void> {
  const file = { name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator(`button:text("${opener}") + input`).setInputFiles(file);
}

export async function importFile(
  page: Page,
  content: AnyRecord | string,
  { menu, importGame } = en,
): Promise<void> {
  await button(page, menu).click();
  await upload(page, textOf(content), importGame);
  await page.getByRole('dialog', { name: menu }).waitFor({ state: 'detached' });
}
