/**
 * The game in words, for people and for language-model players: English, and a notation for moves.
 * Each other language has an entry of its own, such as `pandemic-rules/text/de`.
 *
 * @module pandemic-rules/text
 */
export { briefing } from './briefing.js';
export { optionText, partText } from './choices.js';
export { en } from './en.js';
export type { Describable, Language, Nameable, Term } from './language.js';
export type { ReadOptions, TableReadOptions } from './notation/dictionary.js';
export { InvalidMoveError } from './notation/error.js';
export { formatMove } from './notation/format.js';
export { findCity, parseMove } from './notation/parse.js';
export { createLanguage, type LanguageOptions } from './create-language.js';
export type { CityCubes, Noun, NounField, NounKind, Stack, WithNouns } from './phrasebook/noun.js';
export type {
  BriefingPhrases,
  Context,
  Decisions,
  Effects,
  GameFacts,
  LabelContext,
  Labels,
  NextStep,
  NotationWords,
  OptionPhrases,
  PartialPhrasebook,
  Phrasebook,
  Reasons,
  RefusalContext,
  Refusals,
  Scene,
  Description,
  Victory,
} from './phrasebook/phrasebook.js';
export type { TablePhrases } from './phrasebook/table.js';
export { withNames, type GivenNames } from './with-names.js';
export { movesText } from './notation/summary.js';
export { inForceText, nameOf, reasonText, type GameOrSetup } from './phrases.js';
export type {
  EntryPhrases,
  FieldNames,
  Impossibilities,
  Needs,
  TabletopPhrases,
} from './phrasebook/tabletop.js';
export { conflictText, entryText } from './tabletop/entries.js';
export { factText, valueText } from './tabletop/facts.js';
export { impossibleText, needText, questionText } from './tabletop/questions.js';
