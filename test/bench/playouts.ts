import { createGame, view, type Action, type GameState, type Table } from 'pandemic-rules';
import { Simulator } from 'pandemic-rules/bots';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Playout {
  start: GameState;
  actions: Action[];
  /** The game halfway through. */
  middle: Simulator;
  table: Table;
}

export function deal(seed: number): GameState {
  return createGame({ seed, players: 4, difficulty: 'introductory' });
}

/** Plays uniformly random legal actions to the end. One seed gives one game. */
export function playOut(simulator: Simulator, seed: number, actions?: Action[]): void {
  const random = xoroshiro128plus(Math.imul(seed + 1, 0x9e3779b9));
  while (!simulator.table.outcome) {
    const legal = simulator.legalActions();
    const action = legal[(random.next() >>> 8) % legal.length]!;
    actions?.push(action);
    simulator.apply(action);
  }
}

export function recordPlayout(seed: number): Playout {
  const start = deal(seed);
  const actions: Action[] = [];
  playOut(new Simulator(start), seed, actions);
  const middle = new Simulator(start);
  for (const action of actions.slice(0, actions.length / 2)) middle.apply(action);
  return { start, actions, middle, table: view(middle.table) };
}
