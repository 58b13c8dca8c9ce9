// What a bot builder or a server calls in a loop, on deals for two with random roles.
import { createGame, parseState, view, type Table } from 'pandemic-rules';
import { actionSpace, macroActions, observe, routes } from 'pandemic-rules/bots';
import { kept, type Task } from './speed.js';

const states = Array.from({ length: 50 }, (_, seed) => createGame({ seed, players: 2 }));
const tables = states.map((state): Table => view(state));
const texts = states.map((state) => JSON.stringify(state));
const space = actionSpace('base');

function task<T>(name: string, inputs: readonly T[], use: (input: T) => unknown): Task {
  return { name, operations: inputs.length, run: () => inputs.forEach((input) => (kept[0] = use(input))) };
}

export const kitTasks: Task[] = [
  task('routes', tables, (table) => routes(table)),
  task('macroActions', tables, (table) => macroActions(table)),
  task('observe and mask', tables, (table) => [observe(table), space.mask(table)]),
  task('parseState of text', texts, (text) => parseState(text)),
];
