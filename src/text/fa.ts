/**
 * The game in Persian.
 *
 * @module pandemic-rules/text/fa
 */
import type { GameId } from '../model/games.js';
import type { Language } from './language.js';
import { phrasebook } from './languages/fa/phrasebook.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** Persian, model-translated. It runs right to left and has its own digits. */
export const fa: Language<GameId> = /* @__PURE__ */ languageOf(/* @__PURE__ */ plainVoice(phrasebook));
