/**
 * The game in Japanese.
 *
 * @module pandemic-rules/text/ja
 */
import type { GameId } from '../model/games.js';
import type { Language } from './language.js';
import { phrasebook } from './languages/ja/phrasebook.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** Japanese, model-translated. */
export const ja: Language<GameId> = /* @__PURE__ */ languageOf(/* @__PURE__ */ plainVoice(phrasebook));
