// Searches one turn on the rules. A step is a macro action, and a last step picks the city to end the turn in.
import { InvalidInputError } from '../../../model/errors.js';
import type { AnyAction } from '../../../model/wide.js';
import { listActions, senderOf } from '../../../rules/referee.js';
import { currentPlayer } from '../../../rules/table.js';
import { waitingFor } from '../../../rules/turn/waiting.js';
import { macrosOf } from '../../kit/macro-actions.js';
import { Steps } from '../work.js';
import { errandsAmong, placingsAmong, type Macro } from './errands.js';
import { WON, type Judge } from './judge.js';
import type { Line } from './line.js';
import { meetings } from './meetings.js';
import { isEvent, listAnswers, shortlist } from './shortlist.js';

/** How much work a search does. */
export interface Width {
  /** The lines kept for each number of actions left. */
  readonly lines: number;
  /** The lines for which every city is tried as the last. */
  readonly finished: number;
  /** The ways that are tried to play one event, and to take one kind of action that needs no journey. */
  readonly plays: number;
  readonly others: number;
  /** The ends of turn that the network rates. */
  readonly ends: number;
}

/** How many steps that cost no action may follow one another. */
const FREE_STEPS = 3;
/** The samples over which a step that draws a card is averaged. */
const DEALS = 3;
/** In log-odds: an action that is left can still better the pawn's place. */
const SPARE_ACTION = 0.02;
/** Merits closer than this are taken for the same table. */
const PRECISION = 1e6;

export class RulesSearch {
  private readonly judge: Judge;
  private readonly width: Width;
  private readonly seed: string;
  /** The seat whose events may be spent, if not all may. */
  private readonly seat: number | undefined;
  private readonly ends: Line[] = [];
  private readonly seen = new Set<string>();
  /** By the actions left: the lines that wait, and how often some have been extended. */
  private readonly open: Line[][] = [];
  private readonly passes: number[] = [];
  private readonly macros = new Map<Line, readonly Macro[]>();
  private hasWon = false;
  private hasRoutes = true;

  constructor(judge: Judge, width: Width, seed: string, seat?: number) {
    this.judge = judge;
    this.width = width;
    this.seed = seed;
    this.seat = seat;
  }

  /** The ways to play up to the draw, the best by the network first. A search runs once. */
  run(root: Line): Line[] {
    const { judge, open, passes, width } = this;
    judge.survey(root);
    this.keep(this.settled(root.branch()));
    while (open.length > 0 && !this.isDone()) {
      const left = open.length - 1;
      const pass = (passes[left] = (passes[left] ?? 0) + 1);
      const count = pass > 1 + FREE_STEPS ? 0 : Math.ceil(width.lines / pass);
      for (const line of bestOf(open.pop() ?? [], count)) this.extend(line);
    }
    const unfinished = this.ends.filter(({ table }) => !table.outcome && table.turn.actionsLeft > 0);
    for (const line of bestOf(unfinished, width.finished)) this.finish(line);
    const ends = bestOf(this.ends, width.ends);
    for (const end of ends) end.merit = judge.merit(end) + (end.table.outcome ? 0 : end.luck);
    return ends.sort(byMerit);
  }

  private isDone(): boolean {
    return this.judge.work.isSpent || this.hasWon;
  }

  /** Tries every errand from a line, and the likeliest of its other actions. */
  private extend(line: Line): void {
    if (this.isDone()) return;
    const { plays, others } = this.width;
    const macros = this.macrosAt(line);
    const rest = macros
      .filter(({ kind }) => kind === 'other')
      .map(({ actions }) => actions[0]!)
      .filter((action) => action.type !== 'pass' && action.type !== 'continue' && this.maySend(line, action));
    const singles = shortlist(line, rest, (action) => (isEvent(line, action) ? plays : others));
    this.tryAll(line, [
      ...errandsAmong(line, macros).map(({ actions }) => actions),
      ...singles.map((action) => [action]),
      ...meetings(line, macros, rest),
    ]);
  }

  private finish(line: Line): void {
    if (this.isDone()) return;
    this.tryAll(
      line,
      placingsAmong(line, this.macrosAt(line)).map(({ actions }) => actions),
    );
  }

  private tryAll(from: Line, steps: readonly (readonly AnyAction[])[]): void {
    for (const actions of steps) {
      const line = this.isDone() ? undefined : this.step(from, actions);
      if (line) this.keep(line);
    }
  }

  private step(from: Line, actions: readonly AnyAction[]): Line | undefined {
    const line = from.branch();
    line.certain = Infinity;
    const draws = line.play(actions).certain < Infinity;
    // What an event shows of the decks is weighed between turns.
    if (draws && isEvent(from, actions[0]!)) return undefined;
    const result = draws ? this.typical(from, actions) : this.settled(line);
    result.certain = Math.min(result.certain, from.certain);
    return result;
  }

  /** The middle one of a few samples, which is given the merit of their mean. */
  private typical(from: Line, actions: readonly AnyAction[]): Line {
    const lines = Array.from({ length: DEALS }, (_, deal) =>
      this.settled(from.branch(`${this.seed} ${deal}`).play(actions)),
    ).sort(byMerit);
    const middle = lines[DEALS >> 1]!;
    const luck = lines.reduce((total, { merit }) => total + merit, 0) / DEALS - middle.merit;
    middle.luck += luck;
    middle.merit += luck;
    return middle;
  }

  /** Gives the best answer to each choice that is owed, and rates the line. */
  private settled(line: Line): Line {
    const waiting = waitingFor(line);
    if (line.table.outcome || waiting === 'action' || waiting === 'draw') {
      line.merit = this.judge.score(line) + line.luck;
      return line;
    }
    const listed = listAnswers(line);
    this.judge.work.add(Steps.listedMove * listed.length);
    const answers = shortlist(line, listed, () => (this.judge.work.isSpent ? 1 : 2 * this.width.others));
    const rated = answers.map((answer) => line.branch().play([answer]));
    for (const each of rated) each.merit = this.judge.score(each);
    return this.settled(rated.sort(byMerit)[0]!);
  }

  private keep(line: Line): void {
    const { outcome, turn } = line.table;
    const key = `${turn.actionsLeft} ${Math.round(line.merit * PRECISION)}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.ends.push(line);
    this.hasWon ||= line.merit >= WON;
    if (!outcome) (this.open[turn.actionsLeft] ??= []).push(line);
  }

  private maySend(line: Line, action: AnyAction): boolean {
    return this.seat === undefined || senderOf(line, action) === this.seat;
  }

  private macrosAt(line: Line): readonly Macro[] {
    if (!this.macros.has(line)) this.macros.set(line, this.listMacros(line));
    return this.macros.get(line)!;
  }

  /** A variant's hands can hold too many routes to list. The search then goes on an action at a time. */
  private listMacros(line: Line): readonly Macro[] {
    try {
      const macros = this.hasRoutes ? macrosOf(line) : singleSteps(line);
      this.judge.work.add(Steps.listedMacro * macros.length);
      return macros as Macro[];
    } catch (error) {
      if (!(error instanceof InvalidInputError && error.code === 'input-too-large')) throw error;
      this.hasRoutes = false;
      return this.listMacros(line);
    }
  }
}

function singleSteps(line: Line): Macro[] {
  const to = currentPlayer(line.table).city;
  return listActions(line).map((action) => ({ kind: 'other', actions: [action], to, spends: [] }));
}

/** Lines that spend an event compete only with each other, since the score is a poor judge of that price. */
function bestOf(lines: readonly Line[], count: number): Line[] {
  const promise = ({ merit, table }: Line): number => merit + SPARE_ACTION * table.turn.actionsLeft;
  const sorted = [...lines].sort((a, b) => promise(b) - promise(a));
  return [
    ...sorted.filter(({ spendsEvent }) => !spendsEvent).slice(0, count),
    ...sorted.filter(({ spendsEvent }) => spendsEvent).slice(0, Math.ceil(count / 3)),
  ];
}

export function byMerit(a: Line, b: Line): number {
  return b.merit - a.merit;
}
