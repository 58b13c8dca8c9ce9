// A game that the library deals.
import {
  canRedo,
  canUndo,
  createHistory,
  gameIds,
  parseRecord,
  redo,
  stepHistory,
  toRecord,
  undo,
  type Action,
  type GameHistory,
  type GameId,
  type GameRecord,
  type GameState,
} from 'pandemic-rules';
import type { PlannerBot } from 'pandemic-rules/bots';
import type { Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { CONTINUE, Conversation, isRolling, type Commands } from './conversation.js';
import { readSave, writeSave } from './saves.js';
import { DEALT_HELP } from './help.js';
import { labelled } from './moves.js';

type History = GameHistory<GameId>;

export function openRecord(bytes: Uint8Array): GameRecord<GameId> {
  return parseRecord(bytes, gameIds);
}

function rolls({ state, past }: History): boolean {
  return isRolling(state, past.at(-1)?.action);
}

export class Session extends Conversation {
  constructor(
    private history: History,
    language: Language<GameId>,
    bot: PlannerBot,
  ) {
    super(language, bot);
  }

  get table(): GameState<GameId> {
    return this.history.state;
  }

  protected override commands(): Commands {
    return {
      help: () => [DEALT_HELP],
      undo: (how) => this.undo(how.toLowerCase() === 'anyway'),
      redo: () => this.redo(),
      ...super.commands(),
    };
  }

  protected override answers(): string[] {
    return [...super.answers(), 'undo anyway'];
  }

  protected play(action: Action<GameId>): string[] {
    let { history } = stepHistory(this.history, action);
    while (rolls(history)) ({ history } = stepHistory(history, CONTINUE));
    return this.advanceTo(history);
  }

  protected save(path: string): void {
    writeSave(path, toRecord(this.history), openRecord);
  }

  protected load(path: string): void {
    this.history = createHistory(readSave(path, openRecord));
  }

  private advanceTo(history: History): string[] {
    const entries = history.past.slice(this.history.past.length);
    this.history = history;
    return this.tell(entries);
  }

  private redo(): string[] {
    if (!canRedo(this.history)) throw new UsageError('There is nothing to redo.');
    let history = redo(this.history);
    while (rolls(history) && canRedo(history)) history = redo(history);
    return this.advanceTo(history);
  }

  private undo(pastReveal: boolean): string[] {
    if (this.history.past.length === 0) throw new UsageError('There is nothing to undo.');
    if (!canUndo(this.history, { pastReveal }))
      throw new UsageError('That move revealed a card. To take it back all the same, type: undo anyway');
    do this.history = undo(this.history, { pastReveal });
    while (rolls(this.history) && canUndo(this.history, { pastReveal }));
    const undone = this.history.future.slice(0, 1).map(({ action }) => action);
    return ['Taken back:', ...labelled(this.table, undone, this.language), ...this.prompt()];
  }
}
