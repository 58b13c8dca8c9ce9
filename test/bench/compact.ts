// Random playouts from the deal to the end, on `CompactGame` and, for comparison, on the Simulator.
import { createGame, type GameId } from 'pandemic-rules';
import { CompactGame, Simulator } from 'pandemic-rules/bots';
import { playOut } from './playouts.js';
import { kept, type Task } from './speed.js';

const GAMES = 100;

const deals = Array.from({ length: GAMES }, (_, seed) =>
  createGame({
    seed,
    players: ['medic', 'scientist', 'researcher'],
    difficulty: 'introductory',
    events: ['airlift', 'government-grant', 'one-quiet-night'],
  }),
);
const roots = deals.map((deal) => new CompactGame(deal));
const brinkRoots = Array.from(
  { length: GAMES },
  (_, seed) => new CompactGame(createGame({ ruleset: 'on-the-brink', seed, players: 4 })),
);
const simulators = deals.map((deal) => new Simulator(deal));
const moves = new Int32Array(CompactGame.maxMoves);
let seed = 0;

function freshCopy<R extends GameId>(root: CompactGame<R>): CompactGame<R> {
  const game = root.clone();
  game.reseed(seed++);
  return game;
}

function listAndPlay(game: CompactGame): void {
  // A xorshift generator picks the moves.
  let bits = Math.imul(seed, 0x9e3779b9) | 1;
  while (game.result === null) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    game.play(moves[(bits >>> 8) % game.legalMoves(moves)]!);
  }
}

export const playoutTasks: Task[] = [
  {
    name: 'CompactGame: playout, listing every move',
    operations: GAMES,
    run: () => roots.forEach((root) => listAndPlay(freshCopy(root))),
  },
  {
    name: 'CompactGame: playRandomly',
    operations: GAMES,
    run: () => roots.forEach((root) => freshCopy(root).playRandomly()),
  },
  {
    name: 'CompactGame: playRandomly in On the Brink',
    operations: GAMES,
    run: () => brinkRoots.forEach((root) => freshCopy(root).playRandomly()),
  },
  {
    name: 'CompactGame: clone',
    operations: GAMES * GAMES,
    run() {
      for (const root of roots) for (let copy = 0; copy < GAMES; copy++) kept[copy] = root.clone();
    },
  },
  {
    name: 'Simulator: playout',
    operations: GAMES,
    run: () =>
      simulators.forEach((root) => {
        const simulator = root.clone();
        simulator.redeal(seed++);
        playOut(simulator, seed);
      }),
  },
];
