import { apply } from 'pandemic-rules';
import { Simulator } from 'pandemic-rules/bots';
import { deal, playOut, recordPlayout } from './playouts.js';

const GAMES = 300;
const SOAK_GAMES = 100_000;
const SOAK_READINGS = 5;

function heap(): number {
  if (!globalThis.gc) throw new Error('Run with --expose-gc, as `npm run bench` does');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** The bytes that stay allocated for each value that `make` returns. The first call fills the caches. */
function bytesEach(make: () => unknown[]): number {
  make();
  const before = heap();
  const kept = make();
  return Math.round((heap() - before) / kept.length);
}

/** The heap in MB at even intervals through many whole games, each dealt from its own seed. */
function soak(): number[] {
  const perReading = SOAK_GAMES / SOAK_READINGS;
  return Array.from({ length: SOAK_READINGS }, (_, reading) => {
    for (let seed = reading * perReading; seed < (reading + 1) * perReading; seed++)
      playOut(new Simulator(deal(seed)), seed);
    return Number((heap() / 2 ** 20).toFixed(1));
  });
}

export function reportMemory(): void {
  const games = Array.from({ length: GAMES }, (_, seed) => recordPlayout(seed));
  const history = () =>
    games.flatMap(({ start, actions }) =>
      actions.reduce((states, action) => [...states, apply(states.at(-1)!, action)], [start]).slice(1),
    );
  console.log('Memory');
  console.table({
    'A state, with every state of its game kept': { bytes: bytesEach(history) },
    'A state, kept alone': {
      bytes: bytesEach(() => games.flatMap(({ middle }) => [1, 2, 3].map(() => middle.snapshot()))),
    },
    "A Simulator's clone": {
      bytes: bytesEach(() => games.flatMap(({ middle }) => [1, 2, 3].map(() => middle.clone()))),
    },
  });
  console.log(`Heap over ${SOAK_GAMES} games, in MB: ${soak().join(', ')}`);
}
