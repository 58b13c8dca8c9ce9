// Ranks the ways to go on from a table of any game, each up to the next card that is revealed.
import { usualColors } from '../../../model/ruleset.js';
import type { Game } from '../../../rules/game.js';
import { listActions, senderOf } from '../../../rules/referee.js';
import { isBeforeDraw, isCured } from '../../../rules/table.js';
import { decisionOf } from '../../../rules/turn/waiting.js';
import type { Round, RulesBudget } from '../efforts.js';
import { chanceOf } from '../log-odds.js';
import { different, firstOfEach } from '../plans.js';
import { SEARCH_STEPS } from '../work.js';
import { Judge, WON } from './judge.js';
import { Line } from './line.js';
import { deedsOf, needsSamples, restOptions, turnOption } from './options.js';
import { needsRulesSearch, rollOut, type Option } from './rollouts.js';
import { RulesSearch } from './search.js';

/** An option's prior counts as so many samples: at the end of a turn's actions, and at any other decision. */
const TRUST = { turn: 3, card: 1 };
/** The best ends that are always raced. The rest of the field is to differ from them. */
const FAVORITES = 4;
/** How many times as many lines are kept when one more cure could win. */
const LAST_CURE_LINES = 2;

/** It depends on nothing but the arguments. The game must not be over. */
export class RulesRanking {
  /** The best first. There is none for a seat that can send nothing. */
  readonly options: readonly Option[];
  private readonly judge: Judge;
  private readonly root: Line;
  private readonly budget: RulesBudget;
  private readonly seed: string;
  private readonly seat: number | undefined;

  constructor(game: Game, budget: RulesBudget, seed: string, seat?: number) {
    const due = decisionOf(game);
    this.seed = `${seed} ${game.table.turn.number} ${game.table.turn.actionsLeft}`;
    this.budget = budget;
    this.seat = seat;
    this.root = Line.dealt(game, this.seed);
    this.judge = new Judge(game).allow(SEARCH_STEPS);
    const isAsked = seat === undefined || (due.kind !== 'over' && due.player === seat);
    this.options = isAsked && isBeforeDraw(game.table) ? this.rankTurn() : this.rankRest();
  }

  private rankTurn(): Option[] {
    const { judge, budget } = this;
    const { table, rules } = this.root;
    const isLastCure = usualColors(rules).filter((color) => !isCured(table, color)).length <= 1;
    const width = { ...budget.width, lines: budget.width.lines * (isLastCure ? LAST_CURE_LINES : 1) };
    const ends = new RulesSearch(judge, width, this.seed, this.seat).run(this.root);
    const best = ends[0]!;
    if (best.merit >= WON) return [turnOption(best, WON)];
    const level = judge.logOdds(best) + best.luck - best.merit;
    const options = ends.map((end) => turnOption(end, end.merit + level));
    const varied = different(options, options.length, ({ actions }) => deedsOf(this.root, actions));
    // A search on the rules in each future would take several times as long.
    const rounds = budget.turnRace.map((round) =>
      needsRulesSearch(this.root) ? { ...round, depth: 0 } : round,
    );
    return this.race([...new Set([...options.slice(0, FAVORITES), ...varied])], rounds, TRUST.turn);
  }

  private rankRest(): Option[] {
    const { judge, root, seat } = this;
    const actions = listActions(root).filter(
      (action) => seat === undefined || senderOf(root, action) === seat,
    );
    const options = restOptions(judge, root, actions);
    if (options.length < 2 || !needsSamples(judge, root)) return options;
    const varied = firstOfEach(options, ({ last }) => (last!.type === 'discard' ? last : last!.type));
    return [...new Set([...this.race(varied, this.budget.cardRace, TRUST.card), ...options])];
  }

  /** A shrinking field meets the same futures, while the work lasts. One that not all have met counts for none. */
  private race(options: readonly Option[], rounds: readonly Round[], trust: number): Option[] {
    const { judge } = this;
    let runners = options.map((option) => ({ option, total: trust * chanceOf(option.prior) }));
    let future = 0;
    judge.allow(this.budget.raceSteps);
    for (const { field: size, samples, depth } of rounds) {
      const field = runners.slice(0, size);
      for (const last = future + samples; future < last && field.length > 1; future++) {
        const seed = `${this.seed} ${future}`;
        const results = field.map(({ option }) =>
          judge.work.isSpent ? 0 : rollOut(judge, option, seed, depth),
        );
        if (!judge.work.isSpent) field.forEach((runner, index) => (runner.total += results[index]!));
      }
      runners = [...field.sort((a, b) => b.total - a.total), ...runners.slice(size)];
    }
    return runners.map(({ option }) => option);
  }
}
