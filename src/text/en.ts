import type { Language } from './language.js';
import { phrasebook } from './languages/en/phrasebook.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** English. */
export const en: Language = /* @__PURE__ */ languageOf(/* @__PURE__ */ plainVoice(phrasebook));
