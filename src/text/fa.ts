/**
 * The game in Persian.
 *
 * @module pandemic-rules/text/fa
 */
import type { Language } from './language.js';
import { phrasebook as english } from './languages/en/phrasebook.js';
import { phrasebook } from './languages/fa/phrasebook.js';
import { completed } from './phrasebook/source.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** Persian, model-translated. It runs right to left and has its own digits. */
export const fa: Language = /* @__PURE__ */ languageOf(
  /* @__PURE__ */ plainVoice(/* @__PURE__ */ completed(english, phrasebook)),
);
