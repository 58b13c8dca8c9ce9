import { readFileSync } from 'node:fs';
import { apply, parseState } from 'pandemic-rules';
import { sample, Simulator } from 'pandemic-rules/bots';
import { Bench } from 'tinybench';
import { playOut, recordPlayout } from './playouts.js';

const GAMES = 100;
// Many short rounds: a shared machine changes its pace within a second.
const ROUNDS = 21;
const ROUND_MS = 60;
const WARM_UP_MS = 1000;

const yardstick: unknown = JSON.parse(readFileSync(new URL('yardstick.json', import.meta.url), 'utf8'));
const games = Array.from({ length: GAMES }, (_, seed) => recordPlayout(seed));
const starts = games.map((game) => new Simulator(game.start));
const steps = games.reduce((total, game) => total + game.actions.length, 0);

/** Results go here, so that the compiler cannot drop the work. */
export const kept: unknown[] = [];
let seed = 0;

/** One call of `run` does `operations` of them, which keeps the timer's own cost out of the figure. */
export interface Task {
  name: string;
  operations: number;
  run(): void;
}

const unit: Task = {
  name: 'unit',
  operations: GAMES,
  run: () => games.forEach((_, index) => (kept[index] = JSON.parse(JSON.stringify(yardstick)))),
};

export const simulatorTasks: Task[] = [
  {
    name: 'Simulator: list the actions, apply one',
    operations: steps,
    run: () => starts.forEach((start, index) => playOut(start.clone(), index)),
  },
  {
    name: 'Simulator: apply',
    operations: steps,
    run: () =>
      games.forEach(({ actions }, index) => {
        const simulator = starts[index]!.clone();
        for (const action of actions) simulator.apply(action);
      }),
  },
  {
    name: 'Simulator: clone',
    operations: GAMES,
    run: () => games.forEach(({ middle }, index) => (kept[index] = middle.clone())),
  },
  {
    name: 'Simulator: redeal',
    operations: GAMES,
    run: () => games.forEach(({ middle }) => middle.redeal(seed++)),
  },
  {
    name: 'sample',
    operations: GAMES,
    run: () => games.forEach(({ table }, index) => (kept[index] = sample(table, seed++))),
  },
];

export const pureApply: Task = {
  name: 'Pure apply',
  operations: steps,
  run: () => games.forEach(({ start, actions }, index) => (kept[index] = actions.reduce(apply, start))),
};

/** Plays every game from a parsed save, and from then on times Simulators that began as one. */
export function parseSaves(): void {
  games.forEach(({ start, actions }, index) => {
    const state = parseState(JSON.stringify(start), 'base');
    kept[index] = actions.reduce(apply, state);
    starts[index] = new Simulator(state);
  });
}

/** CPU time in milliseconds: unlike the clock, it does not count what other processes take. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean time of one operation in nanoseconds, garbage collection included. */
function time(task: Task, milliseconds = ROUND_MS): number {
  const bench = new Bench({ time: milliseconds, iterations: 1, warmup: false, throws: true, now });
  const { result } = bench.add(task.name, task.run, { async: false }).runSync()[0]!;
  if (result.state !== 'completed') throw new Error(`${task.name} did not complete`);
  return (result.latency.mean * 1e6) / task.operations;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;

/** Times each task right after the unit, so that both see the same machine, and prints the medians of the rounds. */
export function report(title: string, tasks: Task[]): void {
  const rows = tasks.map((task) => {
    time(unit, WARM_UP_MS);
    time(task, WARM_UP_MS);
    const rounds = Array.from({ length: ROUNDS }, () => ({ unit: time(unit), task: time(task) }));
    const row = {
      'per unit': Number(median(rounds.map((round) => round.unit / round.task)).toPrecision(2)),
      ns: Math.round(median(rounds.map((round) => round.task))),
      'unit, ns': Math.round(median(rounds.map((round) => round.unit))),
    };
    return [task.name, row];
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
}
