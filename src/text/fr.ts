/**
 * The game in French.
 *
 * @module pandemic-rules/text/fr
 */
import type { Language } from './language.js';
import { phrasebook as english } from './languages/en/phrasebook.js';
import { phrasebook } from './languages/fr/phrasebook.js';
import { completed } from './phrasebook/source.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** French, model-translated. */
export const fr: Language = /* @__PURE__ */ languageOf(
  /* @__PURE__ */ plainVoice(/* @__PURE__ */ completed(english, phrasebook)),
);
