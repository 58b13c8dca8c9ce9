import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs an example against the built package, as `tsx` would. */
export function runExample(name: string, args: string[] = [], input = '') {
  const command = ['--import', 'tsx', `examples/${name}/main.ts`, ...args];
  return spawnSync(process.execPath, command, {
    cwd: ROOT,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: 50_000,
  });
}
