// A game at a prompt, with no terminal in it: a line goes in, and lines come out.
import {
  canRedo,
  canUndo,
  check,
  createHistory,
  decision,
  escapeControls,
  legalActions,
  redo,
  stepHistory,
  toRecord,
  tryApply,
  undo,
  view,
  type Action,
  type GameHistory,
  type GameState,
  type RulesetId,
} from 'pandemic-rules';
import type { PlannerBot } from 'pandemic-rules/bots';
import { formatMove, InvalidMoveError, type Language } from 'pandemic-rules/text';
import { isMistake, UsageError } from '../common/flags.js';
import { logLines } from '../common/log.js';
import { pathOf, readRecord, writeRecord } from './files.js';
import { COMMANDS, HELP, type Command } from './help.js';
import { completions, labelled, moveList, readMove } from './moves.js';

type History = GameHistory<RulesetId>;

const CONTINUE = { type: 'continue' } as const;

/** Whether the cards are being turned and nobody has a choice, so that there is no reason to stop. */
function isRolling({ state, past }: History): boolean {
  const legal = legalActions(state);
  return past.at(-1)?.action.type === 'continue' && legal.length === 1 && legal[0]?.type === 'continue';
}

export class Session {
  /** Set by `quit`. */
  finished = false;

  constructor(
    private history: History,
    private readonly language: Language,
    private readonly bot: PlannerBot,
  ) {}

  get state(): GameState<RulesetId> {
    return this.history.state;
  }

  /** The answer to a line. A mistake gets its reason, and leaves the game as it was. */
  respond(line: string): string {
    try {
      return this.obey(line.trim()).join('\n');
    } catch (error) {
      if (!isMistake(error)) throw error;
      const advice = error instanceof InvalidMoveError ? '\nSee "moves" for the legal moves, or "help".' : '';
      return escapeControls(error.message) + advice;
    }
  }

  complete(typed: string): [string[], string] {
    return completions([...legalActions(this.state).map(formatMove), ...COMMANDS, 'undo anyway'], typed);
  }

  private obey(line: string): string[] {
    if (!line) return this.canContinue() ? this.play(CONTINUE) : this.prompt();
    const [word = ''] = line.split(/\s/, 1);
    const command = COMMANDS.find((each) => each === word.toLowerCase());
    if (command) return this.commands[command](line.slice(word.length).trim());
    return this.play(readMove(this.state, line, this.language));
  }

  private readonly commands: Record<Command, (argument: string) => string[]> = {
    help: () => [HELP],
    table: () => [this.language.table(this.state), ...this.prompt().slice(1)],
    moves: (filter) => moveList(this.state, filter, this.language),
    cards: () => this.cards(),
    hint: () => this.hint(),
    auto: () => (this.state.outcome ? this.prompt() : this.play(this.bot.choose(view(this.state)))),
    undo: (how) => this.undo(how.toLowerCase() === 'anyway'),
    redo: () => this.redo(),
    save: (typed) => {
      writeRecord(pathOf(typed), toRecord(this.history));
      return [`Saved to ${escapeControls(pathOf(typed))}.`];
    },
    load: (typed) => {
      this.history = createHistory(readRecord(pathOf(typed)));
      return this.commands.table('');
    },
    quit: () => {
      this.finished = true;
      return [];
    },
  };

  private canContinue(): boolean {
    return check(this.state, CONTINUE).ok;
  }

  /** What the game waits for, and how to answer where that is not plain. */
  private prompt(): string[] {
    const waiting = this.language.decision(this.state);
    if (this.canContinue()) return [waiting, 'Press Enter to continue.'];
    const [example] = decision(this.state).kind === 'action' ? [] : legalActions(this.state);
    return example ? [waiting, `For example: ${formatMove(example)}`] : [waiting];
  }

  private play(action: Action<RulesetId>): string[] {
    let { history } = stepHistory(this.history, action);
    while (isRolling(history)) ({ history } = stepHistory(history, CONTINUE));
    return this.advanceTo(history);
  }

  private redo(): string[] {
    if (!canRedo(this.history)) throw new UsageError('There is nothing to redo.');
    let history = redo(this.history);
    while (isRolling(history) && canRedo(history)) history = redo(history);
    return this.advanceTo(history);
  }

  /** Tells what has happened, and shows the table anew for each turn. */
  private advanceTo(history: History): string[] {
    const entries = history.past.slice(this.history.past.length);
    const isNewTurn = history.state.turn.number > this.state.turn.number;
    this.history = history;
    const log = entries.flatMap(({ before, effects }) =>
      logLines(
        this.language,
        before,
        effects.filter(({ type }) => type !== 'turn-began'),
      ),
    );
    if (this.state.outcome) return log;
    return [...log, ...(isNewTurn ? ['', ...this.commands.table('')] : this.prompt())];
  }

  private undo(pastReveal: boolean): string[] {
    if (this.history.past.length === 0) throw new UsageError('There is nothing to undo.');
    if (!canUndo(this.history, { pastReveal })) {
      throw new UsageError('That move revealed a card. To take it back all the same, type: undo anyway');
    }
    do this.history = undo(this.history, { pastReveal });
    while (isRolling(this.history) && canUndo(this.history, { pastReveal }));
    const undone = this.history.future.slice(0, 1).map(({ action }) => action);
    return ['Taken back:', ...labelled(this.state, undone, this.language), ...this.prompt()];
  }

  private hint(): string[] {
    if (this.state.outcome) return this.prompt();
    const { plan, winChance } = this.bot.explain(view(this.state));
    let state = this.state;
    const steps = plan.flatMap((action) => {
      const lines = labelled(state, [action], this.language);
      state = tryApply(state, action);
      return lines;
    });
    return [`The bot puts its chance to win at ${Math.round(winChance * 100)}%, and would play:`, ...steps];
  }

  private cards(): string[] {
    const { players, settings, ruleset } = this.state;
    const ids = [
      ...players.map(({ role }) => role),
      ...settings.events,
      ...new Set(settings.crises),
      ...settings.houseRules,
    ];
    return ids.map((id) => `${this.language.name(id)}\n  ${this.language.describe(id, ruleset)}`);
  }
}
