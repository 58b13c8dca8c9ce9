// The names of a game's ids, the cards in force, and the reasons of a plan.
import { rulesFrom } from '../engine/guard.js';
import type { PlanReason } from '../model/advice.js';
import type { InForce } from '../model/in-force.js';
import { inForceWords } from './speak/lines.js';
import { isRecord } from '../model/guards.js';
import type { SeatTable } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import { en } from './en.js';
import { entry } from './speak/entry.js';
import type { Language, Nameable } from './language.js';
import { Namer } from './speak/namer.js';
import { voiceOf } from './speak/voice.js';
import { namerFor, pageOf, rolesAt, type GivenTable } from './speak/scene.js';
import type { Voice } from './speak/voice.js';

/** A game: its id, a table, or the options of one that is still being set up. */
export type GameOrSetup<R extends GameId = 'base'> = R | { readonly ruleset?: R; readonly players?: unknown };

export function namerOf(source: unknown, voice: Voice): Namer {
  const rules = rulesFrom(isRecord(source) ? { ...source, ruleset: source.ruleset ?? 'base' } : source);
  // A tracker's deck may be any names, which stand for themselves.
  const deck = isRecord(source) && isRecord(source.settings) ? source.settings.infectionCards : undefined;
  if (Array.isArray(deck)) return new Namer(voice, { board: new Map(deck.map((name) => [name, name])) });
  return namerFor(voice, rules, rolesAt(source));
}

/** The name of any id in a game. Unlike `language.name`, it knows the cities of a custom board. */
export function nameOf<R extends GameId = 'base'>(
  game: GameOrSetup<R>,
  id: Nameable<NoInfer<R>>,
  language?: Language,
): string;
export function nameOf(game: unknown, id: string, language: Language = en): string {
  return namerOf(game, voiceOf(language)).card(id).name;
}

/** One item of `inForce`, with whom or what it concerns: "Commercial Travel Ban (until the Medic’s next turn)". */
export function inForceText<R extends GameId>(
  table: Table<R> | SeatTable<R>,
  item: InForce<NoInfer<R>>,
  language?: Language,
): string;
export function inForceText(table: GivenTable, item: InForce<GameId>, language: Language = en): string {
  return inForceWords(pageOf(voiceOf(language), table), item);
}

/**
 * One of the `reasons` of a plan from `bestPlans`, as a clause with no capital and no full stop: "keeps Cairo
 * from breaking out".
 */
export function reasonText<R extends GameId>(
  table: Table<R> | SeatTable<R>,
  reason: PlanReason<NoInfer<R>>,
  language?: Language,
): string;
export function reasonText(table: GivenTable, reason: PlanReason<GameId>, language: Language = en): string {
  const { book, namer, scene } = pageOf(voiceOf(language), table);
  const clause = entry(book.reasons, reason?.type, 'reason.type');
  const { type, ...facts } = reason;
  return clause(namer.withNouns(facts), scene);
}
