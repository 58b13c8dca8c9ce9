import { readFileSync } from 'node:fs';

/** The lines of a file that was recorded from a release's own build. Such a file is never recorded again. */
export function recorded(name) {
  return readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
