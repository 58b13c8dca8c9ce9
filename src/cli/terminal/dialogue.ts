// What is common to every prompt, with no terminal in it: a line goes in, and lines come out.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { escapeControls, IllegalActionError } from 'pandemic-rules';
import { ImpossibleCardError, JournalError, type AnyTimeline } from 'pandemic-rules/tabletop';
import { conflictText, impossibleText, InvalidMoveError, type Language } from 'pandemic-rules/text';
import { isMistake } from '../common/mistakes.js';
import { confirmation, type Question } from './questions.js';
import { pathOf, readSave, writeSave, type SaveKind } from './saves.js';

export type Commands = Record<string, (argument: string) => string[]>;

/** Whatever answers at the prompt. */
export interface Responder {
  /** Set by `quit`. */
  readonly finished: boolean;
  greet(): string;
  /** The answer to a line. A mistake gets its reason, and leaves the game as it was. */
  respond(line: string): string;
  /** For readline: the words that Tab offers, and the part of one that is typed already. */
  complete(typed: string): [string[], string];
}

export abstract class Dialogue<T extends AnyTimeline> implements Responder {
  finished = false;
  protected abstract readonly kind: SaveKind<T>;
  /** What the next line answers, unless it is a command. */
  private question: Question | undefined;
  /** The game as it was last saved or opened. */
  private kept: T;
  /** The file that holds this game, which `save` may replace unasked. */
  private file: string | undefined;

  constructor(
    public timeline: T,
    readonly language: Language,
    file?: string,
  ) {
    this.kept = timeline;
    this.file = file && resolve(file);
  }

  /** The whole game as it stands, and then the prompt. */
  protected abstract show(): string[];
  /** What the game waits for. */
  protected abstract prompt(): string[];
  /** Takes a line that is no command, and answers no question. */
  protected abstract answer(line: string): string[];
  /** The lines that Tab completes, beside the commands. */
  protected abstract answers(): string[];

  greet(): string {
    return [...this.show(), 'Type "help" for what can be typed.'].join('\n');
  }

  respond(typed: string): string {
    const line = typed.trim();
    const [word = ''] = line.split(/\s/, 1);
    const { question } = this;
    this.question = undefined;
    const commands = this.commands();
    const name = word.toLowerCase();
    const respond = (): string[] => {
      if (question?.answers.includes(line.toLowerCase())) return question.answer(line);
      if (name === 'cancel' || (question && name === 'undo')) return this.prompt();
      if (Object.hasOwn(commands, name)) return commands[name]!(line.slice(word.length).trim());
      return question ? question.answer(line) : this.answer(line);
    };
    try {
      return respond().join('\n');
    } catch (error) {
      if (!question?.once) this.question = question;
      return whyNot(error, this.language) + (this.question ? '\nAnswer again, or type: cancel' : '');
    }
  }

  complete(typed: string): [string[], string] {
    return completions(
      [...(this.question?.answers ?? this.answers()), ...Object.keys(this.commands())],
      typed,
    );
  }

  ask(question: Question): string[] {
    this.question = question;
    return [...question.lines];
  }

  /** Does something only after a yes. */
  confirm(lines: readonly string[], act: () => string[]): string[] {
    return this.ask(confirmation(lines, act, () => ['Nothing was changed.', ...this.prompt()]));
  }

  protected get isSaved(): boolean {
    return this.timeline === this.kept;
  }

  protected commands(): Commands {
    return {
      table: () => this.show(),
      save: (typed) => this.save(pathOf(typed, this.file)),
      load: (typed) => this.load(pathOf(typed, this.file)),
      quit: () => this.quit(),
    };
  }

  protected save(path: string): string[] {
    const write = (): string[] => {
      writeSave(path, this.kind.save(this.timeline));
      [this.kept, this.file] = [this.timeline, resolve(path)];
      return [`Saved to ${escapeControls(path)}.`];
    };
    if (!existsSync(path)) return write();
    // A save may take the place of an earlier one, and of nothing else.
    readSave(path, this.kind, `Not saved, because ${path} exists and is no saved game of this kind`);
    return resolve(path) === this.file
      ? write()
      : this.confirm([`Replace the game in ${escapeControls(path)}?`], write);
  }

  /** Puts another game in the place of this one. */
  protected open(timeline: T): string[] {
    this.timeline = timeline;
    return this.show();
  }

  /** A real table's entries cannot be dealt again, so they are not left behind unasked. */
  protected quit(): string[] {
    const leave = (): string[] => {
      this.finished = true;
      return [];
    };
    if (this.isSaved || this.kind.name === 'record') return leave();
    const question = confirmation(['Leave without saving?'], leave, () => this.prompt(), ['quit']);
    return this.ask(question);
  }

  private load(path: string): string[] {
    const timeline = readSave(path, this.kind);
    const open = (): string[] => {
      [this.kept, this.file] = [timeline, resolve(path)];
      return this.open(timeline);
    };
    return this.isSaved ? open() : this.confirm(['This game is not saved. Drop it?'], open);
  }
}

/** A mistake's reason, in the players' language where there are words for it. Any other error is thrown on. */
export function whyNot(error: unknown, language: Language): string {
  if (!isMistake(error)) throw error;
  if (error instanceof JournalError && error.conflict)
    return `Nothing was changed, because of entry ${error.index}. ${conflictText(error.conflict, language)}`;
  if (error instanceof ImpossibleCardError) return impossibleText(error.reason, language);
  if (error instanceof IllegalActionError) return language.refusal(error.refusal);
  const advice =
    error instanceof InvalidMoveError ? '\nSee "menu" or "moves" for the legal moves, or "help".' : '';
  return escapeControls(error.message) + advice;
}

/** For readline: the words that can follow among `lines`, and the part of one that is typed already. */
export function completions(lines: readonly string[], typed: string): [string[], string] {
  const start = typed.trimStart().toLowerCase().replace(/ +/g, ' ');
  const wordAt = start.lastIndexOf(' ') + 1;
  const words = lines
    .filter((line) => line.startsWith(start))
    .map((line) => line.slice(wordAt).split(' ')[0]);
  return [[...new Set(words)].map((word) => `${word} `), start.slice(wordAt)];
}
