import { rules } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { replayExample, rulesetIdOf } from './replay.js';

for (const { id, examples } of rules) {
  describe(id, () => {
    for (const example of examples)
      it(`${example.title} (${rulesetIdOf(example)})`, () => replayExample(example));
  });
}

describe('an example fails when the engine disagrees', () => {
  const position = { players: [{ role: 'medic' }, { role: 'scientist' }] };
  const toMiami = { type: 'drive', to: 'miami' };
  const toLima = { type: 'drive', to: 'lima' };

  it.each([
    ['on a fact', { facts: { players: { 1: { city: 'lima' } } } }],
    ['on a fact that does not exist', { facts: { outbreak: 0 } }],
    ['on an action', { action: toLima }],
    ['on its sender', { action: toMiami, seat: 1 }],
    ['on an effect', { action: toMiami, effects: [{ type: 'pawn-moved', to: 'lima' }] }],
    ['on an effect that never came', { action: toMiami, effects: [{ type: 'outbreak' }] }],
    ['on a refusal', { refused: toMiami, code: 'not-linked', rule: 'move.drive' }],
    ['on the rule cited', { refused: toLima, code: 'not-linked', rule: 'move.elsewhere' }],
  ])('%s', (_, wrong) => {
    expect(() => replayExample({ position, steps: [wrong] })).toThrow('step 1');
  });
});
