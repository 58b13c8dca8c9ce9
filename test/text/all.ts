import { createGame, rulesetIds, rulesetOf } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';

export const LANGUAGES = [en, de, fa, fr, ja];
export const RULESETS = rulesetIds.map((id) => rulesetOf(id));

function isPlayable(options) {
  try {
    return Boolean(createGame({ ...options, seed: 1, players: 2 }));
  } catch {
    return false;
  }
}

/** A box with all its expansions, and each largest set of challenges that go together. */
function fullest({ id, expansions }) {
  const box = expansions.length > 0 ? { ruleset: id, expansions } : { ruleset: id };
  const { challenges } = rulesetOf(box);
  const sets = challenges.map((first) =>
    challenges
      .reduce(
        (set, next) =>
          !set.includes(next) && isPlayable({ ...box, challenges: [...set, next] }) ? [...set, next] : set,
        [first],
      )
      .sort()
      .join(),
  );
  return sets.length > 0 ? [...new Set(sets)].map((set) => ({ ...box, challenges: set.split(',') })) : [box];
}

/** Options that between them bring every card of every box into play. Each has as many players as is usual, or one. */
export const FULL_GAMES = RULESETS.flatMap((ruleset) => [
  ...fullest(ruleset).map((game) => ({ ...game, players: 4 })),
  ...(ruleset.players.includes(1) ? [{ ruleset: ruleset.id, players: 1 }] : []),
]);
