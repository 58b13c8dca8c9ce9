import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { run } from '../../src/cli/program.js';

/** Runs a command in this process, which is much quicker than starting one. It cannot read standard input. */
export async function runHere(...args) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output.stdout += text))),
  ];
  try {
    return { status: await run(args), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A function that writes a file, as JSON unless it is text or bytes, into a folder that goes after the tests. */
export function fileWriter() {
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), plain ? content : JSON.stringify(content));
    return join(folder, name);
  };
}
