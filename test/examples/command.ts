import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs an example as its npm script does, on the built package. */
export function runExample(name, args, input = '') {
  return new Promise((resolve) => {
    const command = ['--import', 'tsx', `examples/${name}/main.ts`, ...args];
    const child = execFile(process.execPath, command, { cwd: ROOT }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
