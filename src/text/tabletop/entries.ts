// Words for the entries of a journal or a tracker, and for why one does not fit.
import { rulesFrom } from '../../engine/guard.js';
import type { Conflict, Entered } from '../../model/correction.js';
import type { GameId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { printable } from '../../model/quote.js';
import type { Table } from '../../model/state.js';
import { isTracked, type TrackedDecks, type TrackerEntry } from '../../model/tracker.js';
import { en } from '../en.js';
import type { Language } from '../language.js';
import { namerOf } from '../phrases.js';
import { entry as wordsFor, refuseArgument } from '../speak/entry.js';
import { pageOf } from '../speak/scene.js';
import { voiceOf, type Voice } from '../speak/voice.js';
import { changesText, partText } from './changes.js';
import { idText, pathText } from './facts.js';
import { impossibleText } from './questions.js';

/**
 * A line for a log, given a step of a journal or a tracker: an action with its cards, what a correction changed,
 * or what happened to the decks.
 */
export function entryText(step: Entered, language: Language = en): string {
  const voice = voiceOf(language);
  const { entries, table } = voice.book;
  if (!isRecord(step) || !isRecord(step.entry))
    refuseArgument('step', 'a step of a journal or a tracker', step);
  const { entry, before }: Entered = step;
  if (!before) return entries.setup;
  if (isTracked(before)) return trackedText(voice, before, entry as TrackerEntry);
  const page = pageOf(voice, before);
  if ('changes' in entry) return table.field(entries.correction, changesText(page, entry.changes));
  if (!('action' in entry)) return entries.correction;
  const label = language.action(before, entry.action);
  const cards = (entry.revealed ?? []).map((card) => idText(page, card));
  return cards.length > 0 ? table.field(label, table.items(cards)) : label;
}

function trackedText(voice: Voice, decks: TrackedDecks, entry: TrackerEntry): string {
  const { entries, table, names } = voice.book;
  const namer = namerOf(decks, voice);
  const cards: readonly string[] = decks.settings.infectionCards ?? rulesFrom(decks).infectionCards;
  const item = (value: unknown): string => {
    if (typeof value === 'string') return cards.includes(value) ? `${namer.card(value)}` : printable(value);
    if (typeof value === 'number') return table.number(value);
    return isRecord(value) ? table.pile({ crises: 0, ...value } as never) : entries.usual;
  };
  if ('shuffled' in entry) return entries.shuffled;
  if ('nextPlayerCards' in entry)
    return table.field(
      entries.nextPlayerCards,
      table.items(
        entry.nextPlayerCards.map((card) => (card === 'epidemic' ? names.epidemic : entries.other)),
      ),
    );
  const [[key, value] = ['']] = Object.entries(entry);
  const { bottom, forecast, setAside, returned, rateSteps, playerCards, cardsPerDraw } = entries;
  const labels: Record<string, string> = {
    ...{ bottom, forecast, setAside, returned, rateSteps, playerCards, cardsPerDraw },
    infected: decks.setup ? entries.setup : entries.infected,
    epidemic: names.epidemic,
    removed: table.removed,
    infectionRate: names['infection-rate'],
    playerPiles: names['player-deck'],
  };
  const values = 'playerPiles' in entry ? entry.playerPiles.toReversed() : [value].flat();
  return table.field(
    wordsFor(labels, key, 'step.entry'),
    values.length > 0 ? table.items(values.map(item)) : table.none,
  );
}

/** Which entry does not fit and why, given the `conflict` of a `JournalError` or of an undone step. */
export function conflictText(conflict: Conflict, language: Language = en): string {
  const voice = voiceOf(language);
  const { entries } = voice.book;
  if (!isRecord(conflict) || !isRecord(conflict.cause))
    refuseArgument('conflict', 'the conflict of a JournalError', conflict);
  const { index, before, cause }: Conflict = conflict;
  // Of a long correction, only the change at fault is quoted.
  const entry = cause.kind === 'overtaken' ? { changes: [cause.change] } : conflict.entry;
  const isUnread = 'changes' in entry && entry.changes.length === 0;
  const label = isUnread ? entries.correction : entryText({ entry, before }, language);
  const which =
    before && !isTracked(before) ? entries.inTurn(before.turn.number, label) : entries.numbered(index, label);
  return entries.conflict(which, causeText(conflict, language));
}

function causeText({ cause, before }: Conflict, language: Language): string {
  const voice = voiceOf(language);
  const { entries } = voice.book;
  switch (cause.kind) {
    case 'refused':
      return language.refusal(cause.refusal);
    case 'impossible':
      return impossibleText(cause.reason, language);
    case 'overtaken':
      return entries.overtaken(partText(pageOf(voice, before as Table<GameId>), cause.change));
    case 'contradiction':
      return cause.path === 'playerPiles'
        ? entries.miscounted
        : entries.contradiction(pathText(pageOf(voice, before as Table<GameId>), cause.path));
    default:
      return wordsFor(
        { incomplete: entries.incomplete, closed: entries.closed },
        cause.kind,
        'conflict.cause.kind',
      );
  }
}
