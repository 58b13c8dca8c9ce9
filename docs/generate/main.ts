// Writes docs/rules from the built package. With --check it writes nothing, and fails if the folder is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generate } from './files.js';

const FOLDER = fileURLToPath(new URL('../rules', import.meta.url));

/** A checkout may have turned line ends into CRLF. */
function onDisk(name: string): string | undefined {
  const path = join(FOLDER, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== '--check')) {
  console.error('Usage: npm run docs:rules [-- --check]');
  process.exit(2);
}

const files = await generate(FOLDER);
const present = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => /\.(md|svg)$/.test(name)) : [];
const stale = [...new Set([...files.keys(), ...present])].filter((name) => files.get(name) !== onDisk(name));

if (stale.length === 0) {
  console.log(`The ${files.size} files of docs/rules are up to date.`);
} else if (flags.includes('--check')) {
  console.error(`Stale in docs/rules: ${stale.join(', ')}. Run \`npm run docs:rules\`.`);
  process.exitCode = 1;
} else {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of stale) {
    const content = files.get(name);
    if (content === undefined) rmSync(join(FOLDER, name));
    else writeFileSync(join(FOLDER, name), content);
  }
  console.log(`Updated in docs/rules: ${stale.join(', ')}.`);
}
