/**
 * The game in Japanese.
 *
 * @module pandemic-rules/text/ja
 */
import type { Language } from './language.js';
import { phrasebook as english } from './languages/en/phrasebook.js';
import { phrasebook } from './languages/ja/phrasebook.js';
import { completed } from './phrasebook/source.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** Japanese, model-translated. */
export const ja: Language = /* @__PURE__ */ languageOf(
  /* @__PURE__ */ plainVoice(/* @__PURE__ */ completed(english, phrasebook)),
);
