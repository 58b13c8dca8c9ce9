// Words for what is not part of a `Language`'s interface, which cannot grow.
import type { PlanReason } from '../model/advice.js';
import type { SeatTable } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/vocabulary.js';
import { en } from './en.js';
import { entry } from './entry.js';
import type { Language, Nameable } from './language.js';
import { voiceOf } from './own-language.js';
import { pageOf, type GivenTable } from './scene.js';

/** The name of any id in this game. Unlike `language.name`, it knows the cities of a custom board. */
export function nameOf<R extends GameId>(
  table: Table<R> | SeatTable<R>,
  id: Nameable<NoInfer<R>>,
  language?: Language<GameId>,
): string;
export function nameOf(table: GivenTable, id: string, language: Language<GameId> = en): string {
  return pageOf(voiceOf(language), table).namer.card(id).name;
}

/**
 * One of the `reasons` of a plan from `bestPlans`, as a clause with no capital and no full stop: "keeps Cairo
 * from breaking out".
 */
export function reasonText<R extends GameId>(
  table: Table<R> | SeatTable<R>,
  reason: PlanReason<NoInfer<R>>,
  language?: Language<GameId>,
): string;
export function reasonText(
  table: GivenTable,
  reason: PlanReason<GameId>,
  language: Language<GameId> = en,
): string {
  const { book, namer, scene } = pageOf(voiceOf(language), table);
  const clause = entry(book.reasons, reason?.type, 'reason.type');
  const { type, ...facts } = reason;
  return clause(namer.withNouns(facts), scene);
}
