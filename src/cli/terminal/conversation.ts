// A game at a prompt, with no terminal in it: a line goes in, and lines come out.
import {
  check,
  decision,
  escapeControls,
  legalActions,
  view,
  type Action,
  type Effect,
  type GameId,
  type Table,
} from 'pandemic-rules';
import { sample, Simulator, type PlannerBot } from 'pandemic-rules/bots';
import { formatMove, InvalidMoveError, type Language } from 'pandemic-rules/text';
import { logLines } from '../common/log.js';
import { isMistake } from '../common/mistakes.js';
import { pathOf } from './saves.js';
import { completions, labelled, moveList, readMove } from './moves.js';

export const CONTINUE = { type: 'continue' } as const;

export type Commands = Record<string, (argument: string) => string[]>;

/** Whether the cards are being turned and nobody has a choice, so that there is no reason to stop. */
export function isRolling(table: Table<GameId>, last: Action<GameId> | undefined): boolean {
  const legal = last?.type === 'continue' ? legalActions(table) : [];
  return legal.length === 1 && legal[0]?.type === 'continue';
}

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

/** What a dealt game and a followed table have in common. */
export abstract class Conversation implements Responder {
  finished = false;

  constructor(
    protected readonly language: Language<GameId>,
    private readonly bot: PlannerBot,
  ) {}

  abstract get table(): Table<GameId>;
  protected abstract play(action: Action<GameId>): string[];
  protected abstract save(path: string): void;
  protected abstract load(path: string): void;

  greet(): string {
    return [...this.showTable(), 'Type a move, or "help".'].join('\n');
  }

  respond(typed: string): string {
    const line = typed.trim();
    const [word = ''] = line.split(/\s/, 1);
    const [, command] = Object.entries(this.commands()).find(([name]) => name === word.toLowerCase()) ?? [];
    try {
      return (command ? command(line.slice(word.length).trim()) : this.answer(line)).join('\n');
    } catch (error) {
      if (!isMistake(error)) throw error;
      const advice = error instanceof InvalidMoveError ? '\nSee "moves" for the legal moves, or "help".' : '';
      return escapeControls(error.message) + advice;
    }
  }

  complete(typed: string): [string[], string] {
    return completions([...this.answers(), ...Object.keys(this.commands())], typed);
  }

  protected commands(): Commands {
    return {
      table: () => this.showTable(),
      moves: (filter) => moveList(this.table, filter, this.language),
      cards: () => this.cards(),
      hint: () => (this.table.outcome ? this.prompt() : this.hint()),
      auto: () => (this.table.outcome ? this.prompt() : this.play(this.bot.choose(view(this.table)))),
      save: (typed) => {
        this.save(pathOf(typed));
        return [`Saved to ${escapeControls(pathOf(typed))}.`];
      },
      load: (typed) => {
        this.load(pathOf(typed));
        return this.showTable();
      },
      quit: () => {
        this.finished = true;
        return [];
      },
    };
  }

  /** Takes a line that is no command. */
  protected answer(line: string): string[] {
    if (line) return this.play(readMove(this.table, line, this.language));
    return check(this.table, CONTINUE).ok ? this.play(CONTINUE) : this.prompt();
  }

  /** The lines that Tab completes, beside the commands. */
  protected answers(): string[] {
    return legalActions(this.table).map(formatMove);
  }

  /** What the game waits for, and how to answer where that is not plain. */
  protected prompt(): string[] {
    const waiting = this.language.decision(this.table);
    if (check(this.table, CONTINUE).ok) return [waiting, 'Press Enter to continue.'];
    const [example] = decision(this.table).kind === 'action' ? [] : legalActions(this.table);
    return example ? [waiting, `For example: ${formatMove(example)}`] : [waiting];
  }

  protected showTable(): string[] {
    return [...this.language.table(this.table).split('\n').slice(0, -1), ...this.prompt()];
  }

  /** Tells what has just happened, and shows the table anew for each turn. */
  protected tell(
    steps: readonly { before: Table<GameId> | null; effects: readonly Effect<GameId>[] }[],
  ): string[] {
    const opensTurn = ({ type }: Effect<GameId>): boolean => type === 'turn-began';
    const log = steps.flatMap(({ before, effects }) =>
      logLines(
        this.language,
        before ?? this.table,
        effects.filter((effect) => !opensTurn(effect)),
      ),
    );
    if (this.table.outcome) return log;
    return [
      ...log,
      ...(steps.some(({ effects }) => effects.some(opensTurn)) ? ['', ...this.showTable()] : this.prompt()),
    ];
  }

  private hint(): string[] {
    const { plan, winChance } = this.bot.explain(view(this.table));
    const game = new Simulator(sample(this.table, 0));
    const steps = plan.flatMap((action) => {
      const lines = labelled(game.table, [action], this.language);
      game.apply(action);
      return lines;
    });
    return [`The bot puts its chance to win at ${Math.round(winChance * 100)}%, and would play:`, ...steps];
  }

  private cards(): string[] {
    const { players, settings, strain } = this.table;
    const ids = [
      ...players.map(({ role }) => role),
      ...settings.events,
      ...new Set(settings.crises),
      ...(strain?.cards ?? []),
      ...settings.houseRules,
    ];
    return ids.map((id) => `${this.language.name(id)}\n  ${this.language.describe(id, this.table)}`);
  }
}
