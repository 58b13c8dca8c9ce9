// The tests that each mutant must fail. Those that state a rule come before the recorded games.
import '../rulebook/examples.test.js';
import '../rules/emergencies.test.js';
import '../rules/infecting.test.js';
import '../rules/lab.test.js';
import '../rules/readers.test.js';
import '../rules/roles.test.js';
import '../rules/solo.test.js';
import '../rules/superbug.test.js';
import '../rules/events.test.js';
import '../rulesets/expansion-saves.test.js';
import '../rulesets/expansions.test.js';
import '../rules/cubes.test.js';
import '../rules/decks.test.js';
import '../rules/effects.test.js';
import '../rules/listing.test.js';
import '../rules/refusals.test.js';
import '../rules/setup.test.js';
import '../engine/senders.test.js';
import '../engine/readers.test.js';
import '../rulesets/on-the-brink.test.js';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { retell } from '../playthroughs/transcript.js';

// File snapshots work inside vitest alone.
for (const name of readdirSync('test/playthroughs').filter((name) => name.endsWith('.txt'))) {
  test(name, () => {
    const transcript = readFileSync(`test/playthroughs/${name}`, 'utf8');
    expect(retell(transcript)).toBe(transcript);
  });
}
