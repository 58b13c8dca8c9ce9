// A game that the library deals.
import {
  canRedo,
  canUndo,
  redo,
  stepHistory,
  undo,
  type Action,
  type GameHistory,
  type GameId,
} from 'pandemic-rules';
import { UsageError } from '../common/mistakes.js';
import { moveLine } from '../common/plan.js';
import { CONTINUE, Conversation, isRolling } from './conversation.js';
import type { Commands } from './dialogue.js';
import { PLAY_HELP } from './help.js';
import { RECORD } from './saves.js';

type History = GameHistory<GameId>;

function rolls({ state, past }: History): boolean {
  return isRolling(state, past.at(-1)?.action);
}

export class Session extends Conversation<History> {
  protected readonly kind = RECORD;

  protected override commands(): Commands {
    return {
      help: () => [PLAY_HELP],
      undo: (how) => this.undo(how.toLowerCase() === 'anyway'),
      redo: () => this.redo(),
      ...super.commands(),
    };
  }

  protected override answers(): string[] {
    return [...super.answers(), 'undo anyway'];
  }

  protected play(action: Action<GameId>): string[] {
    let { history } = stepHistory(this.timeline, action);
    while (rolls(history)) ({ history } = stepHistory(history, CONTINUE));
    return this.advanceTo(history);
  }

  private advanceTo(history: History): string[] {
    const entries = history.past.slice(this.timeline.past.length);
    this.timeline = history;
    return this.tell(entries);
  }

  private redo(): string[] {
    if (!canRedo(this.timeline)) throw new UsageError('There is nothing to redo.');
    let history = redo(this.timeline);
    while (rolls(history) && canRedo(history)) history = redo(history);
    return this.advanceTo(history);
  }

  private undo(pastReveal: boolean): string[] {
    if (this.timeline.past.length === 0) throw new UsageError('There is nothing to undo.');
    if (!canUndo(this.timeline, { pastReveal }))
      throw new UsageError('That move revealed a card. To take it back all the same, type: undo anyway');
    do this.timeline = undo(this.timeline, { pastReveal });
    while (rolls(this.timeline) && canUndo(this.timeline, { pastReveal }));
    return [
      'Taken back:',
      moveLine(this.table, this.timeline.future[0]!.action, this.language),
      ...this.prompt(),
    ];
  }
}
