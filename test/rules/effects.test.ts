import { apply, createGame, createPosition, step } from 'pandemic-rules';
import { rules } from 'pandemic-rules/rulebook';
import { expect, test } from 'vitest';

// `apply` builds no effects, so it takes its own way through every rule.
test.each(rules.map(({ id, examples }) => [id, examples]))(
  '%s plays alike with effects and without',
  (_, examples) => {
    for (const { position, options, steps } of examples) {
      const start = position ? createPosition(position) : createGame(options);
      const actions = steps.flatMap(({ action }) => action ?? []);
      const stepped = actions.reduce((state, action) => step(state, action).state, start);
      expect(JSON.stringify(actions.reduce(apply, start))).toBe(JSON.stringify(stepped));
      expect(stepped.tick).toBe(actions.length);
    }
  },
);
