// A game on a real table: the players make their moves here too, and say which cards come up.
import { isDeepStrictEqual } from 'node:util';
import {
  canRedo,
  canUndo,
  rulesetOf,
  type Action,
  type GameId,
  type Position,
  type Role,
  type Table,
} from 'pandemic-rules';
import {
  addEntry,
  cardsIn,
  correctEntry,
  correctSetup,
  redoEntry,
  undoEntry,
  withCard,
  type Journal,
  type JournalEntry,
} from 'pandemic-rules/tabletop';
import { nameOf } from 'pandemic-rules/text';
import { attempt } from '../common/files.js';
import { UsageError } from '../common/mistakes.js';
import { findSeat, readSeat } from '../common/seat.js';
import { CONTINUE, Conversation, isRolling } from './conversation.js';
import { setCubes, setFact } from './corrections.js';
import type { Commands } from './dialogue.js';
import { FOLLOW_HELP } from './help.js';
import { entryLine, findCard, mendCommands, undoneLines, type Mender } from './mends.js';
import { readCard, Reveal } from './reveal.js';
import { JOURNAL } from './saves.js';

type Followed = Journal<GameId>;
type Take = (entry: JournalEntry<GameId>) => string[];

export class Companion extends Conversation<Followed> implements Mender<Followed> {
  protected readonly kind = JOURNAL;
  /** An action that still waits for cards. It enters the journal with its last one. */
  private waiting: Reveal | undefined;

  protected override commands(): Commands {
    return {
      help: () => [FOLLOW_HELP],
      undo: () => this.undo(),
      redo: () => this.redo(),
      ...mendCommands(this),
      set: (typed) => setFact(this, typed),
      cubes: (typed) => setCubes(this, typed),
      first: (typed) => this.setFirstPlayer(typed),
      ...super.commands(),
    };
  }

  protected override answer(line: string): string[] {
    return this.waiting ? this.goOn(this.waiting.told(line)) : super.answer(line);
  }

  protected override answers(): string[] {
    return this.waiting?.answers ?? super.answers();
  }

  protected override prompt(): string[] {
    return this.waiting?.lines ?? super.prompt();
  }

  protected play(action: Action<GameId>): string[] {
    if (this.waiting) throw new UsageError('First name the card that came up, or type: undo');
    return this.goOn(this.begin(action));
  }

  protected override get isSaved(): boolean {
    return super.isSaved && this.told.length === 0;
  }

  protected override save(path: string): string[] {
    if (this.told.length > 0) throw new UsageError('Not saved: first name the rest of these cards.');
    return super.save(path);
  }

  protected override open(journal: Followed): string[] {
    this.waiting = undefined;
    return super.open(journal);
  }

  /** The cards of a half-entered action. */
  private get told(): readonly string[] {
    return this.waiting?.entry.revealed ?? [];
  }

  private begin(action: Action<GameId>): Reveal {
    return new Reveal(this.table, { action }, this.language);
  }

  /** Enters each action that has all its cards, and continues for as long as nobody has a choice. */
  private goOn(reveal: Reveal, start = this.timeline.past.length, dropUndone = false): string[] {
    const told = (): string[] => this.tell(this.timeline.past.slice(start));
    this.waiting = reveal.question ? reveal : undefined;
    if (reveal.question || !('action' in reveal.entry)) return told();
    const { entry } = reveal;
    const isRedo = isDeepStrictEqual(entry, this.timeline.future[0]?.entry);
    if (canRedo(this.timeline) && !isRedo && !dropUndone)
      return this.confirm(undoneLines(this.timeline, this.language), () => this.goOn(reveal, start, true));
    this.timeline = isRedo ? redoEntry(this.timeline) : addEntry(this.timeline, entry);
    return isRolling(this.table, entry.action) ? this.goOn(this.begin(CONTINUE), start) : told();
  }

  /** Takes back the last thing that was typed: a card, or else a whole entry. */
  private undo(): string[] {
    const { past } = this.timeline;
    const { entry } = past.at(-1)!;
    const begunByHand = this.waiting && !('action' in entry && isRolling(this.table, entry.action));
    if (this.told.length > 0 || begunByHand) {
      this.waiting = this.told.length > 0 ? this.waiting?.with(this.told.slice(0, -1)) : undefined;
      return this.prompt();
    }
    if (!canUndo(this.timeline))
      throw new UsageError('There is nothing to undo. To mend the setup, see "log" and "fix".');
    [this.timeline, this.waiting] = [undoEntry(this.timeline), undefined];
    return ['Taken back:', entryLine(this.timeline, past.length - 1, this.language), ...this.prompt()];
  }

  private redo(): string[] {
    if (!canRedo(this.timeline)) throw new UsageError('There is nothing to redo.');
    if (this.told.length > 0) throw new UsageError('First name the rest of these cards, or undo them.');
    [this.timeline, this.waiting] = [redoEntry(this.timeline), undefined];
    return this.tell(this.timeline.past.slice(-1));
  }

  /** A half-entered action goes on at the mended table, and loses a card only after a yes. */
  change(journal: Followed, news: readonly string[] = ['Mended.']): string[] {
    const waiting = this.waiting?.at(journal.table);
    const take = (): string[] => {
      [this.timeline, this.waiting] = [journal, undefined];
      if (waiting && !waiting.question && waiting.entry.revealed.length > 0)
        return [...news, ...this.goOn(waiting)];
      this.waiting = waiting?.question ? waiting : undefined;
      return [...this.show().slice(0, -this.prompt().length), ...news, ...this.prompt()];
    };
    const lost = this.told
      .slice(waiting?.entry.revealed.length)
      .map((card) => nameOf(this.table, card, this.language));
    return lost.length > 0
      ? this.confirm([`This drops what was last named: ${lost.join(', ')}. Go on?`], take)
      : take();
  }

  correct(position: Position<GameId>): string[] {
    const journal = addEntry(this.timeline, { position });
    if (isDeepStrictEqual(journal.table, this.table)) return ['That is so already.', ...this.prompt()];
    return this.change(journal, [entryLine(journal, journal.past.length - 1, this.language)]);
  }

  /** With no text, it asks anew for the cards of the entry that is there. */
  readEntry(index: number, text: string, take: Take): string[] {
    const { entry, before } = this.timeline.past[index]!;
    if (text && before)
      return this.read(before, text, (action) =>
        this.finish(new Reveal(before, { action }, this.language), take),
      );
    if (text || !('revealed' in entry) || cardsIn(entry).length === 0)
      throw new UsageError(
        `Say what to change, as in: fix ${index} ${before ? 'drive miami' : 'paris = lima'}`,
      );
    return this.finish(new Reveal(before, { ...entry, revealed: [] }, this.language), take);
  }

  replace(index: number, wrong: string, right: string): string[] {
    const { timeline, language } = this;
    const { entry, before, after } = timeline.past[index]!;
    const seat = 'options' in entry && !/^\d+$/.test(wrong) ? findSeat(after, wrong, language) : undefined;
    if (seat !== undefined) {
      const role = readCard(after, right, [...rulesetOf(after).roles, 'none'], language);
      return this.change(correctSetup(timeline, { players: withRole(after, seat, role) }));
    }
    const { card: place } = findCard(timeline, index, wrong, language);
    const open = entry as Reveal['entry'];
    const { answers } = new Reveal(before, { ...open, revealed: open.revealed.slice(0, place) }, language);
    const mended = withCard(before, open, place, readCard(after, right, answers, language));
    return this.finish(new Reveal(before, mended, language), (whole) =>
      this.change(correctEntry(timeline, index, whole)),
    );
  }

  private setFirstPlayer(typed: string): string[] {
    const { after } = this.timeline.past[0]!;
    const firstPlayer = attempt('Who started', () => readSeat(after, typed, this.language));
    return this.change(correctSetup(this.timeline, { firstPlayer }));
  }

  /** Asks for the cards that an earlier entry still lacks. */
  private finish(reveal: Reveal, take: Take): string[] {
    const { question, entry, lines, answers } = reveal;
    return question
      ? this.ask({ lines, answers, answer: (line) => this.finish(reveal.told(line), take) })
      : take(entry);
  }
}

/** The roles with one seat's changed. If another seat has that role, the two trade. */
function withRole({ players }: Table<GameId>, seat: number, role: string): Role<GameId>[] {
  const roles = players.map((player) => player.role);
  const traded = roles.map((each) => (each === role && role !== 'none' ? roles[seat]! : each));
  return traded.with(seat, role as Role<GameId>);
}
