// Puts a message into the numbers and names of one game, or of several boxes at once.
import { memo } from '../model/collections.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Entry } from './entry.js';
import type { RulebookLanguage } from './language.js';
import { boxName, format, listOf, phrase } from './messages.js';
import { gameValues } from './values.js';

const EACH = /<\/?each>/;
const FULL_STOP = /[.。]$/;

const valuesIn = memo((language: RulebookLanguage) =>
  memo((ruleset: AnyRuleset) => gameValues(ruleset, language)),
);

/** The games that build on none of the others, and so speak for them. */
function roots(games: readonly AnyRuleset[]): AnyRuleset[] {
  return games.filter((game) => !games.some((other) => other !== game && game.boxes.includes(other.id)));
}

/** "7 cards (Pandemic) or 6 cards (Hot Zone)", or a sentence for each box. Words that all share name none. */
function byBox(
  language: RulebookLanguage,
  games: readonly AnyRuleset[],
  wordsFor: (game: AnyRuleset) => string,
): string {
  const versions = [...new Set(games.map(wordsFor))];
  if (versions.length === 1) return versions[0]!;
  const sentences = versions.every((words) => FULL_STOP.test(words));
  const labelled = versions.map((words) => {
    const names = roots(games.filter((game) => wordsFor(game) === words)).map(({ id }) =>
      boxName(language, id),
    );
    return phrase(language, sentences ? 'sentence-of-box' : 'words-of-box', {
      words,
      boxes: listOf(language, names),
    });
  });
  return sentences ? labelled.join(' ') : listOf(language, labelled, 'or');
}

/** What lies outside `<each>` is the same in all of `games`, so the first of them fills it in. */
export function word(
  message: string,
  language: RulebookLanguage,
  games: readonly AnyRuleset[],
  ownValues?: Entry['values'],
): string {
  if (!/[{<]/.test(message)) return message;
  const parts = message.split(EACH).map((part, index) => {
    const wordsFor = (game: AnyRuleset): string =>
      format(language, part, { ...valuesIn(language)(game), ...ownValues?.(game) });
    return index % 2 === 0 ? wordsFor(games[0]!) : byBox(language, games, wordsFor);
  });
  return parts.join('');
}
