// Measures the planner's win rates and the calibration of its chance to win, for docs/planner.md.
//   npm run build && npx tsx test/bench/win-rates.ts [--row heroic ...] [--effort low] [--games 200] [--keep FOLDER]
// With --keep, each batch of games is stored, and one that is there already is not played again.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { PlannerEffort } from 'pandemic-rules/bots';
import {
  calibrationTable,
  firstSeedOf,
  measure,
  type Measurement,
  merged,
  ROWS,
  winRateTable,
} from './measurement.js';

const BATCH = 50;

const { values } = parseArgs({
  options: {
    row: { type: 'string', multiple: true, default: Object.keys(ROWS) },
    effort: { type: 'string', default: 'medium' },
    games: { type: 'string' },
    keep: { type: 'string' },
  },
});

if (values.keep) mkdirSync(values.keep, { recursive: true });

function batchOf(name: string, from: number, to: number): Measurement {
  const file = values.keep && `${values.keep}/${name}-${values.effort}-${from}-${to}.json`;
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  console.error(`Playing: ${name}, seeds ${from} to ${to}`);
  const measurement = measure(ROWS[name]!, values.effort as PlannerEffort, { from, to });
  if (file) writeFileSync(file, JSON.stringify(measurement));
  return measurement;
}

const measurements = values.row.map((name) => {
  const row = ROWS[name];
  if (!row) throw new Error(`--row must be one of ${Object.keys(ROWS).join(', ')}`);
  const last = firstSeedOf(name) + Number(values.games ?? row.games) - 1;
  const batches = [];
  for (let from = firstSeedOf(name); from <= last; from += BATCH)
    batches.push(batchOf(name, from, Math.min(last, from + BATCH - 1)));
  return [row, merged(batches)] as const;
});
console.log(`${winRateTable(measurements)}\n\n${calibrationTable(measurements.map(([, each]) => each))}`);
