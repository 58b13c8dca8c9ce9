import { freeze } from 'immer';
import { Transaction } from '../engine/apply.js';
import { legalActions, requireLegal } from '../engine/check.js';
import { ownState, Trusted } from '../engine/ownership.js';
import type { Action } from '../model/action.js';
import type { Effect, EffectType } from '../model/effect.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';
import type { GameState } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyAction, AnyEffect, AnyState, Known } from '../model/wide.js';
import { playRecord, makeRecord, type GameRecord } from './record.js';
import { readSource, type GameSource } from './source.js';

/** A game with its past, as a frozen value. It holds every secret, so a host keeps it to itself. */
export interface GameHistory<R extends GameId = 'base'> {
  /** The game now. */
  readonly state: GameState<R>;
  /** How the game began. */
  readonly source: GameSource<R>;
  /** The actions that led to `state`, oldest first. */
  readonly past: readonly HistoryEntry<R>[];
  /** The actions that were undone, the next to redo first. */
  readonly future: readonly HistoryEntry<R>[];
}

/** One action of a history: enough to write its line in a log. */
export interface HistoryEntry<R extends GameId = 'base'> {
  /** The action, in the form that `legalActions` lists. */
  readonly action: Action<R>;
  /** The state to which it was applied. */
  readonly before: GameState<R>;
  /** The state that it gave. */
  readonly after: GameState<R>;
  /** What happened. */
  readonly effects: readonly Effect<R>[];
  /** Whether it showed a card of either deck. */
  readonly revealed: boolean;
}

/** A history that is one action longer, and what that action did. */
export interface HistoryStep<R extends GameId = 'base'> {
  /** The history afterwards. */
  readonly history: GameHistory<R>;
  /** What happened, causes before consequences. */
  readonly effects: Effect<R>[];
}

/** How far undo may go. */
export interface UndoOptions {
  /** Also takes back an action that showed a card, although the players then know what comes. */
  readonly pastReveal?: boolean;
  /** Goes back to before the last real choice, over every `continue` that was the only legal action. */
  readonly toChoice?: boolean;
}

type AnyHistory = GameHistory<Known>;
type AnyEntry = HistoryEntry<Known>;

const REVEALS: readonly EffectType<Known>[] = [
  'card-drawn',
  'infection-card-drawn',
  'forecast-shown',
  'infection-cards-seen',
];

const TRUSTED = new Trusted<AnyHistory>();

/**
 * Starts a history from `{ options }` or `{ position }`, or resumes one from a record, all of which can be undone.
 * @throws {@link InvalidInputError} as {@link createGame}, {@link createPosition} or {@link parseRecord} would.
 */
export function createHistory<R extends GameId = 'base'>(
  source: GameSource<R> | GameRecord<R>,
): GameHistory<NoInfer<R>>;
export function createHistory(given: unknown): AnyHistory {
  if (isRecord(given) && Object.keys(given).every((key) => key === 'options' || key === 'position')) {
    const { source, state } = readSource(given, 'invalid-argument');
    return seal({ state, source, past: [], future: [] });
  }
  const past: AnyEntry[] = [];
  const { source, driver } = playRecord(given, (state) => ({
    state,
    apply(action: AnyAction): void {
      const entry = entryOf(this.state, action);
      past.push(entry);
      this.state = entry.after;
    },
  }));
  return seal({ state: driver.state, source, past, future: [] });
}

/**
 * Like {@link pandemic-rules!step}, for a history. Whatever could have been redone is dropped.
 * @throws {@link IllegalActionError} for any value that is not a legal action.
 */
export function stepHistory<R extends GameId>(
  history: GameHistory<R>,
  action: Action<NoInfer<R>>,
): HistoryStep<R>;
export function stepHistory(history: AnyHistory, action: AnyAction): HistoryStep<Known> {
  const { state, source, past } = own(history);
  const entry = entryOf(state, action);
  return {
    history: seal({ state: entry.after, source, past: [...past, entry], future: [] }),
    effects: [...entry.effects],
  };
}

/** Whether there is an action to take back: by default, only one that showed no card. */
export function canUndo(history: GameHistory<GameId>, options?: UndoOptions): boolean {
  return undoneTo(requireHistory(history), options) >= 0;
}

/** How many actions an undo would leave in the past, or -1 if it is not allowed. */
function undoneTo({ past }: GameHistory<GameId>, options: UndoOptions | undefined): number {
  const count = options?.toChoice === true ? past.findLastIndex(wasChoice) : past.length - 1;
  const hidesNothing = options?.pastReveal === true || !past.slice(count).some((entry) => entry?.revealed);
  return hidesNothing ? count : -1;
}

function wasChoice(entry: HistoryEntry<GameId>): boolean {
  return entry?.action?.type !== 'continue' || legalActions(entry.before).length > 1;
}

/** Whether there is an undone action to apply again. */
export function canRedo(history: GameHistory<GameId>): boolean {
  return requireHistory(history).future.length > 0;
}

/** Takes back one action, or all since the last choice. Unless {@link canUndo}, it gives the same history back. */
export function undo<R extends GameId>(history: GameHistory<R>, options?: UndoOptions): GameHistory<R>;
export function undo(history: AnyHistory, options?: UndoOptions): AnyHistory {
  const known = own(history);
  const count = undoneTo(known, options);
  return count < 0 ? history : moveTo(known, count);
}

/** Applies the last undone action again. Unless {@link canRedo}, it gives the same history back. */
export function redo<R extends GameId>(history: GameHistory<R>): GameHistory<R>;
export function redo(history: AnyHistory): AnyHistory {
  const known = own(history);
  return canRedo(known) ? moveTo(known, known.past.length + 1) : history;
}

/** The game so far as a record, without what was undone. Save this, not the history. */
export function toRecord<R extends GameId>(history: GameHistory<R>): GameRecord<R>;
export function toRecord(history: AnyHistory): GameRecord<Known> {
  const { source, past } = own(history);
  return JSON.parse(
    JSON.stringify(
      makeRecord(
        source,
        past.map((entry) => entry.action),
      ),
    ),
  );
}

function entryOf(before: AnyState, given: AnyAction): AnyEntry {
  const effects: AnyEffect[] = [];
  const game = new Transaction(before, effects);
  const action = requireLegal(game, given);
  const after = game.run(action);
  const revealed = effects.some((effect) => REVEALS.includes(effect.type));
  return { action, before, after, effects, revealed };
}

/** The same actions, with `count` of them in the past. */
function moveTo({ state, source, past, future }: AnyHistory, count: number): AnyHistory {
  const entries = [...past, ...future];
  return seal({
    state: entries[count]?.before ?? entries.at(-1)?.after ?? state,
    source,
    past: entries.slice(0, count),
    future: entries.slice(count),
  });
}

function seal(history: AnyHistory): AnyHistory {
  return TRUSTED.add(freeze(history, true));
}

/** A copy of a history, such as one from a worker, is rebuilt from its actions rather than frozen or trusted. */
function own(history: AnyHistory): AnyHistory {
  const trusted = TRUSTED.find(history);
  if (trusted) return trusted;
  const { past, future, source, state } = requireHistory(history);
  const actions = [...past, ...future].map((entry) => entry?.action);
  const rebuilt = moveTo(createHistory(makeRecord(source, actions)), past.length);
  if (JSON.stringify(ownState(state)) === JSON.stringify(rebuilt.state)) return rebuilt;
  const problem =
    'is not what the actions of this history lead to: to edit a game, start a history from a position';
  throw new InvalidInputError('invalid-argument', 'state', problem);
}

function requireHistory<H extends GameHistory<GameId>>(history: H): H {
  if (isRecord(history) && Array.isArray(history.past) && Array.isArray(history.future)) return history;
  throw new InvalidInputError(
    'invalid-argument',
    '',
    `expected a history from createHistory, but found ${quote(history)}`,
  );
}
