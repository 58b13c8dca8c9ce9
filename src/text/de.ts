/**
 * The game in German.
 *
 * @module pandemic-rules/text/de
 */
import type { GameId } from '../model/games.js';
import type { Language } from './language.js';
import { phrasebook } from './languages/de/phrasebook.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** German, model-translated. */
export const de: Language<GameId> = /* @__PURE__ */ languageOf(/* @__PURE__ */ plainVoice(phrasebook));
