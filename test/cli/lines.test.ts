import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../../src/cli/env/lines.js';

test('however a text is cut into chunks, short lines come whole and long ones stay long but small', async () => {
  const chunk = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '\u2028'), maxLength: 12 });
  const property = fc.asyncProperty(fc.array(chunk), async (chunks) => {
    const lines = [];
    for await (const line of readLines([...chunks, '\n'], 3)) lines.push(line);
    const judged = (line) => (line.length > 3 ? 'too long' : line);
    expect(lines.map(judged)).toEqual(`${chunks.join('')}\n`.split(/\r?\n/).slice(0, -1).map(judged));
    expect(lines.filter((line) => line.length > 5)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
