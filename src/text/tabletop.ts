// Words for following a real table.
import { impossibleMessage } from '../engine/card-messages.js';
import type { GameId } from '../model/games.js';
import type { ImpossibleCard, Need } from '../model/need.js';
import { en } from './en.js';
import type { Language } from './language.js';
import { namerOf, type GameOrSetup } from './phrases.js';
import { entry } from './speak/entry.js';
import { voiceOf } from './speak/voice.js';
import { refusalText } from './speak/refusal.js';

/** The question to ask at a real table: "Which card did the Medic get?" During setup, `game` is its options. */
export function needText(game: GameOrSetup<GameId>, need: Need<GameId>, language: Language = en): string {
  const voice = voiceOf(language);
  const namer = namerOf(game, voice);
  const question = entry(voice.book.needs, need?.kind, 'need.kind');
  return question(namer.withNouns({ player: need.player }), { name: namer.name });
}

/**
 * Why a card cannot have come up, given the `reason` of an `ImpossibleCardError`, with no full stop: "Paris is in
 * the infection discard".
 */
export function impossibleText(reason: ImpossibleCard<GameId>, language: Language = en): string {
  const voice = voiceOf(language);
  return refusalText(voice, voice.book.impossible, (each, { name }) => impossibleMessage(each, name), [
    'reason',
    reason,
  ]);
}
