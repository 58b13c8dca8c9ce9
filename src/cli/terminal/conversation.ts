// What a dealt game and a followed table have in common: moves, and what helps to choose them.
import {
  check,
  choices,
  inForce,
  isForced,
  legalActions,
  view,
  type Action,
  type ChoiceStart,
  type Effect,
  type GameHistory,
  type GameId,
  type Table,
} from 'pandemic-rules';
import type { PlannerBot } from 'pandemic-rules/bots';
import { tableOf, type Journal } from 'pandemic-rules/tabletop';
import { formatMove, optionText, partText, type Describable, type Language } from 'pandemic-rules/text';
import { logLines } from '../common/log.js';
import { UsageError } from '../common/mistakes.js';
import { planLines } from '../common/plan.js';
import { isSameName } from '../common/values.js';
import { wordsOf } from '../common/words.js';
import { Dialogue, type Commands } from './dialogue.js';
import { moveList, onlyMoveWith, readMove, startOf, type Picked } from './moves.js';
import { oddsLines } from './odds.js';
import { menu } from './questions.js';

type Take = (action: Action<GameId>) => string[];

export const CONTINUE = { type: 'continue' } as const;

/** Whether the cards are being turned and nobody has a choice, so that there is no reason to stop. */
export function isRolling(table: Table<GameId>, last: Action<GameId> | undefined): boolean {
  return last?.type === 'continue' && isForced(table);
}

export abstract class Conversation<T extends GameHistory<GameId> | Journal<GameId>> extends Dialogue<T> {
  constructor(
    timeline: T,
    language: Language,
    private readonly bot: PlannerBot,
    file?: string,
  ) {
    super(timeline, language, file);
  }

  get table(): Table<GameId> {
    return tableOf(this.timeline);
  }

  protected abstract play(action: Action<GameId>): string[];

  protected override commands(): Commands {
    const inPlay = (command: () => string[]) => () => (this.table.outcome ? this.prompt() : command());
    return {
      menu: inPlay(() => this.pick(this.table, {}, (action) => this.play(action))),
      moves: (filter) => moveList(this.table, filter, this.language),
      cards: (name) => this.cards(name),
      odds: () => oddsLines(this.table, this.language),
      hint: inPlay(() => this.hint()),
      auto: inPlay(() => this.play(this.bot.choose(view(this.table)))),
      ...super.commands(),
    };
  }

  protected answer(line: string): string[] {
    const { table } = this;
    if (line) return this.read(table, line, (action) => this.play(action));
    if (check(table, CONTINUE).ok) return this.play(CONTINUE);
    return table.outcome ? this.prompt() : this.pick(table, {}, (action) => this.play(action));
  }

  /** Reads a move, and asks for whatever it leaves open. */
  protected read(table: Table<GameId>, text: string, take: Take): string[] {
    const start = startOf(table, text, this.language);
    return start ? this.pick(table, start, take) : take(readMove(table, text, this.language));
  }

  /** Builds an action a part at a time. Once its type is known, only a real choice is asked for. */
  private pick(
    table: Table<GameId>,
    picked: Picked,
    take: Take,
    start: ChoiceStart<GameId> = picked,
  ): string[] {
    const { language } = this;
    const step = choices(table, start);
    if (step.done) return take(step.action);
    const only = picked.type && onlyMoveWith(table, picked);
    if (only) return take(only);
    const open = step.options.filter(({ refusal }) => !refusal);
    if (open.length === 0) throw new UsageError(language.refusal(step.options[0]!.refusal!));
    const goOn = (value: unknown): string[] =>
      this.pick(
        table,
        { ...picked, [step.part]: value },
        take,
        open.find((each) => each.value === value)!.next,
      );
    if (picked.type && open.length === 1) return goOn(open[0]!.value);
    const items = open.map(({ value }) => ({
      value,
      label: optionText(table, step.part, value, language, picked.type),
    }));
    return this.ask(menu(partText(step.part, language, picked.type), items, goOn));
  }

  protected answers(): string[] {
    return legalActions(this.table).map(formatMove);
  }

  protected prompt(): string[] {
    const waiting = this.language.decision(this.table);
    if (this.table.outcome) return [waiting];
    return [
      waiting,
      check(this.table, CONTINUE).ok ? 'Press Enter to continue.' : 'Type a move, or press Enter for a menu.',
    ];
  }

  protected show(): string[] {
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
      ...(steps.some(({ effects }) => effects.some(opensTurn)) ? ['', ...this.show()] : this.prompt()),
    ];
  }

  private hint(): string[] {
    const { language, bot } = this;
    const [table, words] = [view(this.table), wordsOf(language)];
    const { plan, winChance } = bot.explain(table);
    return [
      `${words.hint} · ${words.winChance(words.percent(winChance))}`,
      ...planLines(table, plan, language),
    ];
  }

  /** What is in force comes first, and then all else that is in this game; or only the one that is named. */
  private cards(name: string): string[] {
    const { table, language } = this;
    const { challenges = [], events, crises, houseRules } = table.settings;
    const ids = new Set<Describable>([
      ...inForce(table).map(({ card }) => card),
      ...table.players.map(({ role }) => role),
      ...(table.settings.solo ? (['cdc'] as const) : []),
      ...challenges,
      ...events,
      ...crises,
      ...houseRules,
    ]);
    const shown = [...ids].filter(
      (id) => !name || isSameName(id, name) || isSameName(language.name(id), name),
    );
    if (shown.length === 0) throw new UsageError(`This game has no role or card called "${name}".`);
    return shown.map((id) => `${language.name(id)}\n  ${language.describe(id, table)}`);
  }
}
