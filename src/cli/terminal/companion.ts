// A game on a real table: the players make their moves here too, and say which cards come up.
import { gameIds, type Action, type GameId, type Table } from 'pandemic-rules';
import type { PlannerBot } from 'pandemic-rules/bots';
import {
  addEntry,
  correctEntry,
  follow,
  JournalError,
  parseJournal,
  redoEntry,
  saveJournal,
  undoEntry,
  type Journal,
} from 'pandemic-rules/tabletop';
import type { Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { CONTINUE, Conversation, isRolling, type Commands } from './conversation.js';
import { readSave, writeSave } from './saves.js';
import { FOLLOW_HELP } from './help.js';
import { entryLine, fixedEntry, oddsLines, withCubes } from './journal.js';
import { Reveal, whyNot } from './reveal.js';

export function openJournal(bytes: Uint8Array): Journal<GameId> {
  return parseJournal(bytes, gameIds);
}

export class Companion extends Conversation {
  /** An action that still waits for cards. It enters the journal with its last one. */
  private waiting: { readonly action: Action<GameId>; readonly reveal: Reveal } | undefined;

  constructor(
    private journal: Journal<GameId>,
    language: Language<GameId>,
    bot: PlannerBot,
  ) {
    super(language, bot);
  }

  get table(): Table<GameId> {
    return this.journal.table;
  }

  protected override commands(): Commands {
    return {
      help: () => [FOLLOW_HELP],
      undo: () => this.undo(),
      redo: () => this.redo(),
      odds: () => oddsLines(this.table, this.language),
      log: () => this.journal.past.map((step, index) => entryLine(step, index, this.language)),
      fix: (typed) => this.fix(typed),
      cubes: (typed) =>
        this.setTo(addEntry(this.journal, { position: withCubes(this.table, typed, this.language) })),
      ...super.commands(),
    };
  }

  protected override answer(line: string): string[] {
    if (!this.waiting) return super.answer(line);
    this.waiting.reveal.tell(line);
    return this.goOn();
  }

  protected override answers(): string[] {
    return this.waiting?.reveal.answers() ?? super.answers();
  }

  protected override prompt(): string[] {
    return this.waiting?.reveal.question() ?? super.prompt();
  }

  protected play(action: Action<GameId>): string[] {
    if (this.waiting) throw new UsageError('First name the card that came up, or type: undo');
    this.begin(action);
    return this.goOn();
  }

  protected save(path: string): void {
    if (this.waiting?.reveal.cards.length)
      throw new UsageError('Not saved: first name the rest of these cards.');
    writeSave(path, saveJournal(this.journal), openJournal);
  }

  protected load(path: string): void {
    this.journal = readSave(path, openJournal);
    this.waiting = undefined;
  }

  private begin(action: Action<GameId>): void {
    const { table } = this;
    this.waiting = {
      action,
      reveal: new Reveal(table, (cards) => follow(table, action, cards), this.language),
    };
  }

  /** Enters each action that has all its cards, and continues for as long as nobody has a choice. */
  private goOn(): string[] {
    const start = this.journal.past.length;
    while (this.waiting && !this.waiting.reveal.need) {
      const { action, reveal } = this.waiting;
      this.journal = addEntry(this.journal, { action, revealed: reveal.cards });
      this.waiting = undefined;
      if (isRolling(this.table, action)) this.begin(CONTINUE);
    }
    return this.tell(this.journal.past.slice(start));
  }

  /** Takes back the last thing that was typed: a card, or else a whole entry. */
  private undo(): string[] {
    if (this.waiting?.reveal.takeBack()) return this.prompt();
    const { past } = this.journal;
    const last = past.at(-1);
    const begunByHand =
      this.waiting && !(last && 'action' in last.entry && isRolling(this.table, last.entry.action));
    if (!begunByHand && (!last || past.length === 1))
      throw new UsageError('There is nothing to undo. To mend the setup, see "log" and "fix".');
    this.waiting = undefined;
    if (begunByHand || !last) return this.prompt();
    this.journal = undoEntry(this.journal);
    return ['Taken back:', entryLine(last, past.length - 1, this.language), ...this.prompt()];
  }

  private redo(): string[] {
    if (this.journal.future.length === 0) throw new UsageError('There is nothing to redo.');
    this.journal = redoEntry(this.journal);
    this.waiting = undefined;
    return this.tell(this.journal.past.slice(-1));
  }

  private fix(typed: string): string[] {
    const [, number, change = ''] = /^(\d+)\s+(.+)$/.exec(typed) ?? [];
    const step = this.journal.past[Number(number)];
    if (!step) throw new UsageError('Give a number from "log" and the change, as in: fix 7 paris = lima');
    try {
      return this.setTo(correctEntry(this.journal, Number(number), fixedEntry(step, change, this.language)));
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      throw new UsageError(
        `Nothing was changed, because entry ${error.index} would fail: ${whyNot(error.cause, this.language)}`,
      );
    }
  }

  private setTo(journal: Journal<GameId>): string[] {
    this.journal = journal;
    this.waiting = undefined;
    return this.showTable();
  }
}
