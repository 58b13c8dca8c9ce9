// Runs the examples and the package's command, on the last build.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = `${ROOT}dist/cli/main.js`;

function runNode(args, input, encoding) {
  return new Promise((resolve) => {
    const options = { cwd: ROOT, maxBuffer: 2 ** 26, encoding };
    const child = execFile(process.execPath, args, options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** As its npm script does. */
export function runExample(name, args = [], input = '') {
  return runNode(['--import', 'tsx', `examples/${name}/main.ts`, ...args], input, 'utf8');
}

/** As `npx pandemic-rules` does. */
export function runCommand(args, input = '', encoding = 'utf8') {
  return runNode([COMMAND, ...args], input, encoding);
}
