// Run by memory.test.ts in a small heap. Prints the code with which each large input is refused.
import process from 'node:process';
import {
  createGame,
  createPosition,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  parseVariant,
} from 'pandemic-rules';
import { evaluate, mergeEvaluations, randomBot } from 'pandemic-rules/bots';
import { parseJournal } from 'pandemic-rules/tabletop';

const options = { seed: 1, players: 2 };
const state = createGame(options);
const { secret, ...table } = state;
const result = evaluate(randomBot, { players: 2, seeds: { from: 1, to: 1 } });

const many = (length, make = () => ({})) => Array.from({ length }, (_, index) => make(index));
const record = (actions) => JSON.stringify({ format: 1, revision: 1, options, actions });
const spread = (games) => ({
  ...result,
  seeds: many(games, (index) => ({ from: 2 * index, to: 2 * index })),
  games,
  wins: games - 1,
});

const CASES = {
  'a record with 109,000 empty cubes': () =>
    parseRecord(record([{ type: 'remote-treatment', cubes: many(109_000) }])),
  'an action with 9,900 empty cubes': () => parseAction({ type: 'remote-treatment', cubes: many(9900) }),
  'a state with 9,000 empty players': () => parseState({ ...state, players: many(9000) }),
  'a table with 9,000 empty piles': () => parseTable({ ...table, playerPiles: many(9000) }),
  'a position with 9,900 empty players': () => createPosition({ players: many(9900) }),
  'a board with 9,900 empty cities': () =>
    parseVariant({ board: { start: 'a', cities: many(9900), links: [] } }),
  'a journal with 99,000 empty cards': () =>
    parseJournal(JSON.stringify({ format: 1, revision: 1, entries: [{ options, revealed: many(99_000) }] })),
  'two million nested lists': () => parseState('['.repeat(2_000_000) + ']'.repeat(2_000_000)),
  'a million empty objects': () => parseRecord(`[${'{},'.repeat(1_333_000)}0]`),
  'four million line breaks': () => parseState('\n'.repeat(4_000_000)),
  'a string of two million escapes': () => parseState(`"${'\\n'.repeat(1_999_999)}"`),
  '300,000 empty ranges': () => mergeEvaluations([{ ...result, seeds: many(300_000) }]),
  '990,000 empty events': () => mergeEvaluations([{ ...result, options: { events: many(990_000) } }]),
  'one large evaluation a thousand times': () => mergeEvaluations(Array(1000).fill(spread(20_000))),
};

const codes = Object.entries(CASES).map(([name, read]) => {
  try {
    read();
    return [name, 'accepted'];
  } catch (error) {
    return [name, error.code ?? String(error)];
  }
});
process.stdout.write(JSON.stringify(Object.fromEntries(codes)));
