/**
 * The game in French.
 *
 * @module pandemic-rules/text/fr
 */
import type { GameId } from '../model/games.js';
import type { Language } from './language.js';
import { phrasebook } from './languages/fr/phrasebook.js';
import { languageOf } from './speak/speak.js';
import { plainVoice } from './speak/voice.js';

/** French, model-translated. */
export const fr: Language<GameId> = /* @__PURE__ */ languageOf(/* @__PURE__ */ plainVoice(phrasebook));
