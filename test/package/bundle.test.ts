import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { bodyOf } from './chromium.js';
import { ROOT, run } from './project.js';

const project = inject('project');

async function bundle(contents, format = 'esm') {
  const options = { bundle: true, minify: true, write: false, charset: 'utf8', format };
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: project } });
  return outputFiles[0].text;
}

/** For each optional part, an import of it and something that only it contains. */
const PARTS = {
  bots: ["export { playGame } from 'pandemic-rules/bots'", /illegal-bot-action/],
  planner: ["export { plannerBot } from 'pandemic-rules/bots'", /winChance|[\w+/]{1000}/],
  layout: ["export { layoutOf } from 'pandemic-rules/diagram'", /wraps:/],
  rulebook: ["export { rules } from 'pandemic-rules/rulebook'", /unconfirmed/],
  en: ["export { en } from 'pandemic-rules/text'", /Top piles/],
  de: ["export { de } from 'pandemic-rules/text/de'", /Würfel/],
  fa: ["export { fa } from 'pandemic-rules/text/fa'", /بیماری/],
  fr: ["export { fr } from 'pandemic-rules/text/fr'", /éclosion/],
  ja: ["export { ja } from 'pandemic-rules/text/ja'", /感染/],
};

const partsIn = (code) => Object.keys(PARTS).filter((part) => PARTS[part][1].test(code));

describe('a bundle', () => {
  it('of the reducer is under 66 KB gzipped, with no bot, translation or rule text', async ({ annotate }) => {
    const code = await bundle("export { apply, createGame, legalActions } from 'pandemic-rules'");
    await annotate(`${gzipSync(code).length} bytes gzipped`);
    expect(gzipSync(code).length).toBeLessThan(66_000);
    expect(partsIn(code)).toEqual([]);
  });

  it('of one small function is under 10 KB gzipped', async () => {
    const code = await bundle("export { epidemicOdds } from 'pandemic-rules/bots'");
    expect(gzipSync(code).length).toBeLessThan(10_000);
  });

  it.each(Object.keys(PARTS))('of %s holds no other optional part', async (part) => {
    // A translation falls back on English.
    const expected = ['de', 'fa', 'fr', 'ja'].includes(part) ? ['en', part] : [part];
    expect(partsIn(await bundle(PARTS[part][0]))).toEqual(expected);
  });
});

const RECORDS = ['base.record.json', 'hot-zone-north-america.record.json'];

describe('Chromium', () => {
  it('replays a record to the same state as Node', async () => {
    const records = RECORDS.map((file) => readFileSync(join(ROOT, 'test/fixtures/format-1', file), 'utf8'));
    const replayAll = `
      import { parseRecord, replay } from 'pandemic-rules';
      const states = JSON.stringify(${JSON.stringify(records)}.map((text) => replay(parseRecord(text))));`;
    writeFileSync(join(project, 'replay.mjs'), `${replayAll} console.log(states);`);
    writeFileSync(
      join(project, 'replay.js'),
      await bundle(`${replayAll} document.body.textContent = states;`, 'iife'),
    );
    writeFileSync(
      join(project, 'replay.html'),
      '<meta charset="utf-8"><body><script src="replay.js"></script>',
    );

    const inChromium = await bodyOf(pathToFileURL(join(project, 'replay.html')).href, project);
    const inNode = (await run(project, 'node', 'replay.mjs')).trim();
    expect(JSON.parse(inNode).map((state) => state.outcome !== null)).toEqual([true, true]);
    expect(inChromium).toBe(inNode);
  });
});
