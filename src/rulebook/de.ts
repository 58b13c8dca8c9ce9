/**
 * The rulebook in German.
 *
 * @module pandemic-rules/rulebook/de
 */
import { de as text } from '../text/de.js';
import type { RulebookLanguage } from './language.js';
import { disputes } from './languages/de/disputes.js';
import { phrases } from './languages/de/phrases.js';
import { rules } from './languages/de/rules/index.js';
import { search } from './languages/de/search.js';
import { translation } from './translation.js';

/** German, model-translated, for the `language` option. */
export const de: RulebookLanguage = translation(text, { rules, disputes, phrases, search });
