// Words for following a real table.
import { impossibleMessage } from '../../engine/card-messages.js';
import type { GameId } from '../../model/games.js';
import type { ImpossibleCard, Need, Question } from '../../model/need.js';
import { en } from '../en.js';
import type { Language } from '../language.js';
import { namerOf, type GameOrSetup } from '../phrases.js';
import { entry } from '../speak/entry.js';
import { voiceOf } from '../speak/voice.js';
import { refusalText } from '../speak/refusal.js';

const STEPS = ['setup', 'starting-hand', 'draw', 'infect'] as const;

/** The question to ask at a real table: "Which card did the Medic get?" During setup, `game` is its options. */
export function needText(game: GameOrSetup<GameId>, need: Need<GameId>, language: Language = en): string {
  const voice = voiceOf(language);
  const namer = namerOf(game, voice);
  const question = entry(voice.book.needs, need?.kind, 'need.kind');
  return question(namer.withNouns({ player: need.player }), { name: namer.name });
}

/** What a question is for and how far it is: "Setup: 4 of 9 (2 cubes)". During setup, `game` is its options. */
export function questionText(
  game: GameOrSetup<GameId>,
  question: Question<GameId>,
  language: Language = en,
): string {
  const voice = voiceOf(language);
  const { entries, table } = voice.book;
  const { about, number, count, cubes } = question ?? {};
  const step = STEPS.find((each) => each === about);
  const noun = step ? undefined : namerOf(game, voice).name(about);
  const purpose = step
    ? entries[step]
    : noun?.kind === 'role' && question.kind === 'top-infection-card'
      ? entries.look(noun)
      : `${noun}`;
  const text = count > 1 ? table.field(purpose, table.outOf(number, count)) : purpose;
  return cubes === undefined ? text : table.aside(text, entries.cubes(cubes));
}

/**
 * Why a card cannot have come up, given the `reason` of an `ImpossibleCardError`, with no full stop: "Paris is in
 * the infection discard".
 */
export function impossibleText(reason: ImpossibleCard, language: Language = en): string {
  const voice = voiceOf(language);
  return refusalText(voice, voice.book.impossible, impossibleMessage, ['reason', reason]);
}
