import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { bodyOf } from './chromium.js';
import { ROOT, run } from './project.js';

const project = inject('project');
const home = join(project, 'node_modules/pandemic-rules');
const { exports } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
const script = readFileSync(join(home, 'dist/pandemic-rules.js'), 'utf8');

/** Opens a page on a server that has the one file beside it, and nothing else. */
async function open(html) {
  const files = { '/': ['text/html', html], '/pandemic-rules.js': ['text/javascript', script] };
  const server = createServer(({ url }, response) => {
    if (files[url]) response.writeHead(200, { 'content-type': files[url][0] }).end(files[url][1]);
    else response.writeHead(404).end();
  });
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return bodyOf(`http://127.0.0.1:${server.address().port}/`, project);
}

/** Uses each dependency and each kind of entry. `library` holds all the exports. */
const PROGRAM = `
  const { state } = library.playGame(library.greedyBot(1), { seed: 1, players: 2 });
  const start = library.createGame({ seed: 1, players: 2 });
  const result = JSON.stringify({
    names: Object.keys(library).sort(),
    end: library.parseState(JSON.stringify(state)),
    planned: library.plannerBot(1).choose(library.view(start)),
    typed: library.parseMove('drive miami'),
    rule: library.findRules('we ran out of blue')[0].id,
    words: library.ja.decision(state),
    tokyo: library.layoutOf('base').cities.tokyo,
  });`;

describe('the single file, in Chromium', () => {
  it('has the exports of every entry, and gives the same results as they do in Node', async () => {
    const entries = Object.keys(exports).filter((entry) => exports[entry].import);
    const imports = entries.map((entry) => `...(await import('pandemic-rules${entry.slice(1)}'))`);
    writeFileSync(
      join(project, 'all.mjs'),
      `const library = { ${imports} }; ${PROGRAM} console.log(result);`,
    );
    const inNode = JSON.parse(await run(project, 'node', 'all.mjs'));
    const inChromium = await open(`<body><script type="module">
      import * as library from './pandemic-rules.js'; ${PROGRAM} document.body.textContent = result;
    </script>`);
    expect(inNode.end.outcome).not.toBeNull();
    expect(JSON.parse(inChromium)).toEqual(inNode);
  });

  it('runs the page that the manual shows', async () => {
    const [, html] = readFileSync(join(ROOT, 'docs/getting-started.md'), 'utf8').match(/```html\n(.*?)```/s);
    const body = await open(html);
    expect(body).toContain('<svg');
    expect(body).toContain('>Drive to Chicago</button>');
  });
});

it('the single file carries the licence of each library in it', async () => {
  const { metafile } = await build({
    entryPoints: [join(ROOT, 'src/standalone.ts')],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const libraries = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  expect(libraries).toContain('immer');
  const banner = script.slice(0, script.indexOf('*/'));
  for (const name of new Set(libraries))
    expect(banner).toMatch(new RegExp(`^${name}:\\n+.*(MIT|Copyright)`, 'm'));
});
