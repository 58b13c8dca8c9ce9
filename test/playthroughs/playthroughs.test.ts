// A diff here is a change in what a seed deals or a record replays. If it is meant, `vitest -u` accepts it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { retell } from './transcript.js';

const folder = fileURLToPath(new URL('.', import.meta.url));

test.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))(
  '%s plays as recorded',
  async (name) => {
    const file = join(folder, name);
    const transcript = retell(readFileSync(file, 'utf8'));
    expect(transcript).toContain('\n? over ');
    await expect(transcript).toMatchFileSnapshot(file);
  },
);
