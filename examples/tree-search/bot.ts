// Information-set Monte Carlo tree search. A node is a table, which is all that the players know. Each
// iteration deals the hidden cards anew, so that no branch can count on a card. An edge is a macro action.
import { decision, type Action, type GameId, type Table } from 'pandemic-rules';
import {
  greedyBot,
  macroActions,
  rolloutBot,
  sample,
  Simulator,
  stateKey,
  type Bot,
} from 'pandemic-rules/bots';
import { isPromising, worth } from './worth.js';

/** The weight of exploration in UCB1, and the greedy choice's head start, on the scale of `worth`. */
const EXPLORATION = 0.1;
const HEAD_START = 0.03;
/** A table gets edges of its own once it has been reached this often. */
const EXPAND_AT = 10;
/** A playout stops after this many turns. */
const HORIZON = 2;

interface Edge {
  readonly actions: readonly Action<GameId>[];
  readonly prior: number;
  visits: number;
  total: number;
}

/** `effort` is about the number of iterations for each choice. */
export default function searchBot(seed: number, { effort = '60' } = {}): Bot<GameId> {
  const [greedy, rollout] = [greedyBot(seed), rolloutBot(seed)];
  const tree = new Map<string, { visits: number; edges?: Edge[] }>();

  /** The greedy bot's choice, which may be an event or a move, and each promising piece of work. */
  function expand(table: Table<GameId>): Edge[] {
    const work = macroActions(table).filter((macro) => isPromising(table, macro));
    const choices = [[greedy.choose(table)], ...work.map(({ actions }) => actions)];
    return choices.map((actions, index) => ({ actions, prior: index ? 0 : HEAD_START, visits: 0, total: 0 }));
  }

  /** Follows `first`, descends the tree by UCB1, plays on from its edge, and credits the path. */
  function iterate(start: Simulator<GameId>, first: Edge): void {
    const [game, path, { number }] = [start.clone(), [first], start.table.turn];
    // Every first edge meets the same deals in the same order, so that luck favors none.
    game.redeal(seed + 1000 * start.table.tick + first.visits);
    const goesOn = (): boolean => !game.table.outcome && game.table.turn.number < number + HORIZON;
    // The quicker policy takes over after this turn.
    const playOn = (): void =>
      game.apply((game.table.turn.number > number ? rollout : greedy).choose(game.table));
    for (const edge of path) {
      for (const action of edge.actions) game.apply(action);
      while (goesOn() && !isChoosing(game.table)) playOn();
      if (!goesOn()) break;
      const key = stateKey(game.table);
      const node = tree.get(key) ?? { visits: 0 };
      tree.set(key, node);
      if (++node.visits >= EXPAND_AT) path.push(select((node.edges ??= expand(game.table))));
    }
    while (goesOn()) playOn();
    const value = worth(game.table);
    for (const edge of path) [edge.visits, edge.total] = [edge.visits + 1, edge.total + value];
  }

  /** Sequential halving: the root's edges are tried equally often, and then the worse half is dropped. */
  function search(table: Table<GameId>): readonly Action<GameId>[] {
    tree.clear();
    const start = new Simulator(sample(table, seed));
    let edges = expand(table);
    for (const share = Number(effort) / Math.ceil(Math.log2(edges.length)); edges.length > 1;) {
      for (const edge of edges)
        for (let tries = 0; tries < share / edges.length; tries++) iterate(start, edge);
      edges = edges.sort((a, b) => mean(b) - mean(a)).slice(0, Math.ceil(edges.length / 2));
    }
    return edges[0]?.actions ?? [];
  }

  let plan: Action<GameId>[] = [];
  return {
    choose(table) {
      if (plan.length === 0 && isChoosing(table)) plan = [...search(table)];
      return plan.shift() ?? greedy.choose(table);
    },
  };
}

/** UCB1: each edge once, and then the best mean, with a bonus for being little tried. */
function select(edges: readonly Edge[]): Edge {
  const log = Math.log(edges.reduce((sum, { visits }) => sum + visits, 0));
  const bound = (edge: Edge): number =>
    edge.visits ? mean(edge) + EXPLORATION * Math.sqrt(log / edge.visits) : Infinity;
  return edges.reduce((best, edge) => (bound(edge) > bound(best) ? edge : best));
}

function mean({ prior, visits, total }: Edge): number {
  return prior + total / visits;
}

function isChoosing(table: Table<GameId>): boolean {
  return decision(table).kind === 'action';
}
