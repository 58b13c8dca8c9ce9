/**
 * The rulebook in Japanese.
 *
 * @module pandemic-rules/rulebook/ja
 */
import { ja as text } from '../text/ja.js';
import type { RulebookLanguage } from './language.js';
import { disputes } from './languages/ja/disputes.js';
import { phrases } from './languages/ja/phrases.js';
import { rules } from './languages/ja/rules/index.js';
import { search } from './languages/ja/search.js';
import { translation } from './translation.js';

/** Japanese, model-translated, for the `language` option. */
export const ja: RulebookLanguage = translation(text, { rules, disputes, phrases, search });
