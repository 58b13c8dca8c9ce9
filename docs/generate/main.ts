// Writes docs/rules and docs/reference.md. With --check it writes nothing, and fails if either is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generate } from './files.js';

const DOCS = fileURLToPath(new URL('..', import.meta.url));

/** A checkout may have turned line ends into CRLF. */
function onDisk(name: string): string | undefined {
  const path = join(DOCS, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== '--check')) {
  console.error('Usage: npm run docs:rules [-- --check]');
  process.exit(2);
}

const files = await generate(DOCS);
const present = readdirSync(join(DOCS, 'rules'), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(md|svg)$/.test(name))
  .map((name) => `rules/${name.replaceAll('\\', '/')}`);
const stale = [...new Set([...files.keys(), ...present])].filter((name) => files.get(name) !== onDisk(name));

if (stale.length === 0) {
  console.log(`The ${files.size} generated files are up to date.`);
} else if (flags.includes('--check')) {
  console.error(`Stale in docs: ${stale.join(', ')}. Run \`npm run docs:rules\`.`);
  process.exitCode = 1;
} else {
  for (const name of stale) {
    const content = files.get(name);
    mkdirSync(dirname(join(DOCS, name)), { recursive: true });
    if (content === undefined) rmSync(join(DOCS, name));
    else writeFileSync(join(DOCS, name), content);
  }
  console.log(`Updated in docs: ${stale.join(', ')}.`);
}
