// An expectimax search. Within a turn no card is drawn, so a beam search over macro actions finds the best ways to
// play it. The few best are then played on through the draw and the infections, on several deals of the hidden cards.
// All that it knows of Pandemic is `winChance`: to search with an evaluation of your own, replace that.
import { decision, legalActions, type Action, type GameId, type Table } from 'pandemic-rules';
import {
  greedyBot,
  macroActions,
  sample,
  Simulator,
  stateKey,
  winChance,
  type Bot,
} from 'pandemic-rules/bots';

/** How many plans are played on, and on how many deals. */
const FINALISTS = 5;
const DEALS = 16;

type Game = Simulator<GameId>;

/** Some actions, the game after them, and its value if the turn ends there. */
interface Plan {
  readonly actions: readonly Action<GameId>[];
  readonly game: Game;
  readonly value: number;
}

/** `effort` is the beam's width: how many plans are extended for each number of actions left. */
export default function searchBot(seed: number, { effort = '2' } = {}): Bot<GameId> {
  const greedy = greedyBot(seed);

  /** The best plans for the rest of the turn, the best first. */
  function beamSearch(root: Plan): Plan[] {
    const [found, open, seen] = [[root], [root], new Set<string>()];
    const extended = new Map<number, number>();
    for (let plan = open.pop(); plan; plan = open.pop()) {
      const count = extended.get(actionsLeft(plan)) ?? 0;
      if (count >= Number(effort) || !isNew(plan, seen)) continue;
      extended.set(actionsLeft(plan), count + 1);
      for (const { kind, actions, spends } of macroActions(plan.game.table)) {
        // A journey is seldom worth two cards, or one with no work at its end.
        if (spends.length > (kind === 'work' ? 1 : 0)) continue;
        const next = extend(plan, actions);
        if (!next) continue;
        found.push(next);
        // Every piece of work comes with its own route, so a mere move ends a plan.
        if (kind !== 'move' && actionsLeft(next) > 0 && !next.game.table.outcome) open.push(next);
      }
      open.sort((a, b) => actionsLeft(a) - actionsLeft(b) || a.value - b.value);
    }
    return found.sort((a, b) => b.value - a.value);
  }

  /** A longer plan, unless it looks at hidden cards: those of this search are only a guess. */
  function extend(plan: Plan, actions: readonly Action<GameId>[]): Plan | undefined {
    const game = plan.game.clone();
    for (const action of actions) game.apply(action);
    if (!['action', 'draw', 'discard', 'over'].includes(decision(game.table).kind)) return undefined;
    const end = playUntil(game.clone(), (table) => decision(table).kind === 'draw');
    return { actions: [...plan.actions, ...actions], game, value: winChance(end.table) };
  }

  /** The chance node: the mean value at the next turn. Every plan meets the same deals, so that luck favors none. */
  function expectation(start: Game): number {
    const { number } = start.table.turn;
    let total = 0;
    for (let deal = 0; deal < DEALS; deal++) {
      const game = start.clone();
      game.redeal(`${seed} ${number} ${deal}`);
      total += winChance(playUntil(game, ({ turn }) => turn.number > number).table);
    }
    return total / DEALS;
  }

  /** Gives up the actions that are left, and lets the greedy bot answer everything else. */
  function playUntil(game: Game, isThere: (table: Table<GameId>) => boolean): Game {
    while (!game.table.outcome && !isThere(game.table))
      game.apply(decision(game.table).kind === 'action' ? { type: 'pass' } : greedy.choose(game.table));
    return game;
  }

  function planTurn(table: Table<GameId>): Action<GameId>[] {
    const seen = new Set<string>();
    const finalists: Plan[] = [];
    for (const plan of beamSearch({ actions: [], game: new Simulator(sample(table, seed)), value: -1 }))
      if (finalists.length < FINALISTS && plan.actions.length > 0 && isNew(plan, seen)) finalists.push(plan);
    // A few deals are a noisy measure, so the first estimate counts too.
    const best = bestOf(finalists, ({ game, value }) => value + expectation(game));
    return [
      ...best.actions,
      ...(decision(best.game.table).kind === 'action' ? [{ type: 'pass' } as const] : []),
    ];
  }

  /** Looks one step ahead. The greedy bot may know of an event to play instead. */
  function chooseDiscard(table: Table<GameId>): Action<GameId> {
    const start = new Simulator(sample(table, seed));
    const discards = legalActions(table).filter(({ type }) => type === 'discard');
    return bestOf([greedy.choose(table), ...discards], (action) => {
      const game = start.clone();
      game.apply(action);
      return winChance(game.table);
    });
  }

  let queue: Action<GameId>[] = [];
  return {
    choose(table) {
      const { kind } = decision(table);
      if (queue.length === 0 && kind === 'action') queue = planTurn(table);
      return queue.shift() ?? (kind === 'discard' ? chooseDiscard(table) : greedy.choose(table));
    },
  };
}

function actionsLeft({ game }: Plan): number {
  return game.table.turn.actionsLeft;
}

/** Two orders of the same actions reach one table. */
function isNew({ game }: Plan, seen: Set<string>): boolean {
  const key = stateKey(game.table);
  return !seen.has(key) && Boolean(seen.add(key));
}

function bestOf<T>(items: readonly T[], valueOf: (item: T) => number): T {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))]!;
}
