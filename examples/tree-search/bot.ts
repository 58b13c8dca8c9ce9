// A beam search through the tree of one turn. Its best lines are then played out over samples of the decks.
import { decision, rulesetOf, type Action, type RulesetId, type Table } from 'pandemic-rules';
import { greedyBot, sample, Simulator, stateKey, type UniversalBot } from 'pandemic-rules/bots';

const BEAM = 20;
const FINALISTS = 4;

/** Where some actions lead. `plan` has each action under the key of the table at which it was taken. */
interface Line<R extends RulesetId> {
  readonly game: Simulator<R>;
  readonly plan: readonly [string, Action<R>][];
}

/** `effort` is the number of samples on which each finalist is played out. */
export default function searchBot(seed: number, { effort = '12' } = {}): UniversalBot {
  const greedy = greedyBot(seed);
  let plan = new Map<string, unknown>();
  return {
    choose<R extends RulesetId>(table: Table<R>) {
      if (choosing(table) && !plan.has(stateKey(table))) {
        const root: Line<R> = { game: new Simulator(sample(table, seed)), plan: [] };
        let usual = root;
        while (choosing(usual.game.table)) usual = extend(usual, greedy.choose(usual.game.table));
        const [line] = top([usual, ...search(root)], 1, ({ game }) => playOut(game, seed, Number(effort)));
        plan = new Map(line?.plan);
      }
      return (plan.get(stateKey(table)) as Action<R> | undefined) ?? greedy.choose(table);
    },
  };
}

function search<R extends RulesetId>(root: Line<R>): Line<R>[] {
  const leaves: Line<R>[] = [];
  for (let beam = [root]; beam.length > 0;) {
    const children = beam.flatMap((line) => line.game.legalActions().map((action) => extend(line, action)));
    const distinct = [...new Map(children.map((line) => [stateKey(line.game.table), line])).values()];
    leaves.push(...distinct.filter(({ game }) => !choosing(game.table)));
    beam = top(
      distinct.filter(({ game }) => choosing(game.table)),
      BEAM,
      glance,
    );
  }
  return top(leaves, FINALISTS, glance);
}

function extend<R extends RulesetId>({ game, plan }: Line<R>, action: Action<R>): Line<R> {
  const next = game.clone();
  next.apply(action);
  return { game: next, plan: [...plan, [stateKey(game.table), action]] };
}

/** A rough score: cures, sets of cards on the way to one, and cubes still in the supply. */
function glance({ game: { table } }: Line<RulesetId>): number {
  const { board, colors } = rulesetOf(table);
  return colors.reduce((score, color) => {
    const sets = table.players.map(({ hand }) =>
      hand.filter((card) => Reflect.get(board, card)?.color === color),
    );
    const progress =
      table.diseases[color] === 'active' ? Math.max(...sets.map((set) => set.length)) ** 2 : 60;
    return score + progress + (table.supply[color] ?? 0);
  }, 0);
}

/** Cures and wins when `greedyBot` plays on. Every line meets the same samples, so luck favors none. */
function playOut(start: Simulator<RulesetId>, seed: number, samples: number): number {
  let score = 0;
  for (let deal = seed; deal < seed + samples; deal++) {
    const [game, bot] = [start.clone(), greedyBot(deal)];
    game.redeal(deal);
    while (!game.table.outcome) game.apply(bot.choose(game.table));
    score += Object.values(game.table.diseases).filter((status) => status !== 'active').length;
    score += Number(game.table.outcome.result === 'won');
  }
  return score;
}

function choosing(table: Table<RulesetId>): boolean {
  return decision(table).kind === 'action';
}

function top<T>(items: T[], count: number, worth: (item: T) => number): T[] {
  const rated = items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => b.worth - a.worth);
  return rated.slice(0, count).map(({ item }) => item);
}
