import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('the largest inputs under the limits are refused within a heap of 128 MB', () => {
  const script = fileURLToPath(new URL('large-inputs.js', import.meta.url));
  const output = execFileSync(process.execPath, ['--max-old-space-size=128', script], { encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual({
    'a record with 109,000 empty cubes': 'invalid-record',
    'an action with 9,900 empty cubes': 'invalid-action',
    'a state with 9,000 empty players': 'invalid-state',
    'a table with 9,000 empty piles': 'invalid-table',
    'a position with 9,900 empty players': 'invalid-position',
    'a board with 9,900 empty cities': 'invalid-variant',
    'a journal with 99,000 empty cards': 'input-too-large',
    'two million nested lists': 'input-too-large',
    'a million empty objects': 'input-too-large',
    'four million line breaks': 'invalid-json',
    'a string of two million escapes': 'invalid-state',
    '300,000 empty ranges': 'invalid-argument',
    '990,000 empty events': 'input-too-large',
    'one large evaluation a thousand times': 'invalid-argument',
  });
});
