import { rulesetIds, rulesetOf } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';

export const LANGUAGES = [en, de, fa, fr, ja];
export const RULESETS = rulesetIds.map((id) => rulesetOf(id));

/** The options of each game with as many challenges as go together, once for each set that excludes another. */
export const FULL_GAMES = RULESETS.map(({ id, challenges }) =>
  challenges.length > 0 ? { ruleset: id, challenges } : { ruleset: id },
);
