/**
 * The game in German.
 *
 * @module pandemic-rules/text/de
 */
import type { Language } from './language.js';
import { phrasebook as english } from './languages/en/phrasebook.js';
import { phrasebook } from './languages/de/phrasebook.js';
import { completed } from './phrasebook/source.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** German, model-translated. */
export const de: Language = /* @__PURE__ */ languageOf(
  /* @__PURE__ */ plainVoice(/* @__PURE__ */ completed(english, phrasebook)),
);
