/**
 * The rulebook in Persian.
 *
 * @module pandemic-rules/rulebook/fa
 */
import { fa as text } from '../text/fa.js';
import type { RulebookLanguage } from './language.js';
import { disputes } from './languages/fa/disputes.js';
import { phrases } from './languages/fa/phrases.js';
import { rules } from './languages/fa/rules/index.js';
import { search } from './languages/fa/search.js';
import { translation } from './translation.js';

/** Persian, model-translated, for the `language` option. */
export const fa: RulebookLanguage = translation(text, { rules, disputes, phrases, search });
