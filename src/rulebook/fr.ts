/**
 * The rulebook in French.
 *
 * @module pandemic-rules/rulebook/fr
 */
import { fr as text } from '../text/fr.js';
import type { RulebookLanguage } from './language.js';
import { disputes } from './languages/fr/disputes.js';
import { phrases } from './languages/fr/phrases.js';
import { rules } from './languages/fr/rules/index.js';
import { search } from './languages/fr/search.js';
import { translation } from './translation.js';

/** French, model-translated, for the `language` option. */
export const fr: RulebookLanguage = translation(text, { rules, disputes, phrases, search });
