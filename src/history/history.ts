import { Transaction } from '../engine/apply.js';
import { requireLegal } from '../engine/check.js';
import { commit } from '../engine/commit.js';
import { ownState, Trusted } from '../engine/ownership.js';
import type { Action } from '../model/action.js';
import type { Effect } from '../model/effect.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { GameState } from '../model/state.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { AnyAction, AnyEffect, AnyState } from '../model/wide.js';
import type { Chance } from '../rules/chance.js';
import { perform } from '../rules/referee.js';
import { isForced } from './forced.js';
import { playRecord, makeRecord, type GameRecord } from './record.js';
import { readSource, type GameSource } from './source.js';
import { moveTo, own, redoIn, seal, stepsOf, undoIn } from './timeline.js';
import type { RedoOptions, Timeline, TimelineKind, UndoOptions } from './timeline.js';

/** A game with its past, as a frozen value. It holds every secret, so a host keeps it to itself. */
export interface GameHistory<R extends GameId = 'base'> extends Timeline<HistoryEntry<R>> {
  /** The game now. */
  readonly state: GameState<R>;
  /** How the game began. */
  readonly source: GameSource<R>;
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
  /** Whether it showed something hidden, such as a card of any deck. */
  readonly revealed: boolean;
  /** Whether it was a `continue`, and nothing else was legal. */
  readonly automatic: boolean;
}

/** A history that is one action longer, and what that action did. */
export interface HistoryStep<R extends GameId = 'base'> {
  /** The history afterwards. */
  readonly history: GameHistory<R>;
  /** What happened, causes before consequences. */
  readonly effects: Effect<R>[];
}

type AnyHistory = GameHistory<RulesetId>;
type AnyEntry = HistoryEntry<RulesetId>;

export const HISTORY: TimelineKind<AnyHistory> = {
  expected: 'a history from createHistory',
  trusted: /* @__PURE__ */ new Trusted(),
  present: ({ past, future }, { state, source }) => ({
    state: future[0]?.before ?? past.at(-1)?.after ?? state,
    source,
  }),
  rebuild(copy) {
    const actions = stepsOf(copy).map((entry) => entry?.action);
    const rebuilt = moveTo(HISTORY, createHistory(makeRecord(copy.source, actions)), copy.past.length);
    if (JSON.stringify(ownState(copy.state)) === JSON.stringify(rebuilt.state)) return rebuilt;
    const problem =
      'is not what the actions of this history lead to: to edit a game, start a history from a position';
    throw new InvalidInputError('invalid-argument', 'state', problem);
  },
};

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
    return seal(HISTORY, { state, source, past: [], future: [] });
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
  return seal(HISTORY, { state: driver.state, source, past, future: [] });
}

/**
 * Like {@link pandemic-rules!step}, for a history. Whatever could have been redone is dropped.
 * @throws {@link IllegalActionError} for any value that is not a legal action.
 */
export function stepHistory<R extends GameId>(
  history: GameHistory<R>,
  action: Action<NoInfer<R>>,
): HistoryStep<R>;
export function stepHistory(history: AnyHistory, action: AnyAction): HistoryStep<RulesetId> {
  const { state, source, past } = own(HISTORY, history);
  const entry = entryOf(state, action);
  return {
    history: seal(HISTORY, { state: entry.after, source, past: [...past, entry], future: [] }),
    effects: [...entry.effects],
  };
}

/** Takes back one action, or all since the last choice. Unless {@link canUndo}, it gives the same history back. */
export function undo<R extends GameId>(history: GameHistory<R>, options?: UndoOptions): GameHistory<R>;
export function undo(history: AnyHistory, options?: UndoOptions): AnyHistory {
  return undoIn(HISTORY, history, options);
}

/** Applies the last undone action again. Unless {@link canRedo}, it gives the same history back. */
export function redo<R extends GameId>(history: GameHistory<R>, options?: RedoOptions): GameHistory<R>;
export function redo(history: AnyHistory, options?: RedoOptions): AnyHistory {
  return redoIn(HISTORY, history, options);
}

/** The game so far as a record, without what was undone. Save this, not the history. */
export function toRecord<R extends GameId>(history: GameHistory<R>): GameRecord<R>;
export function toRecord(history: AnyHistory): GameRecord<RulesetId> {
  const { source, past } = own(HISTORY, history);
  const actions = past.map((entry) => entry.action);
  return JSON.parse(JSON.stringify(makeRecord(source, actions)));
}

function entryOf(before: AnyState, given: AnyAction): AnyEntry {
  const effects: AnyEffect[] = [];
  const game = new Transaction(before, effects);
  const action = requireLegal(game, given);
  let revealed = false;
  perform({ ...game, chance: watched(game.chance, () => (revealed = true)) }, action);
  const after = commit(game.before, game.table, game.chance.secret);
  const automatic = action.type === 'continue' && isForced(before);
  return { action, before, after, effects, revealed, automatic };
}

/** Reports each question that chance answers. Shuffling and stacking have no answer, and show nothing. */
function watched(chance: Chance, onAnswer: () => void): Chance {
  return new Proxy(chance, {
    get:
      (target, method: keyof Chance) =>
      (...args: unknown[]): unknown => {
        const answer: unknown = Reflect.apply(target[method], target, args);
        if (answer !== undefined) onAnswer();
        return answer;
      },
  });
}
