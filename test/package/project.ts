import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program to its end and returns what it printed. A failure carries its output. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function tool(name) {
  return join(ROOT, 'node_modules/.bin', name);
}

/** A new folder with nothing in it but a package.json. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-rules-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

export function install(folder, source) {
  return run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--allow-git=root',
    source,
  );
}

/** Compiles files as a strict Node project would, beside their sources. */
export function compile(folder, files, options = {}) {
  const compilerOptions = { strict: true, target: 'es2022', module: 'nodenext', types: [], ...options };
  const config = `tsconfig.${files[0]}.json`;
  writeFileSync(join(folder, config), JSON.stringify({ compilerOptions, files }));
  return run(folder, tool('tsc'), '--project', config);
}
