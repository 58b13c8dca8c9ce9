// Measures the planner's win rates and the calibration of its chance to win, for docs/planner.md.
//   npm run build && npx tsx test/bench/win-rates.ts [--effort low] [--from 3001] [--to 3300]
import { parseArgs } from 'node:util';
import type { PlannerEffort } from 'pandemic-rules/bots';
import { calibrationTable, measure, SETTINGS, winRateTable } from './measurement.js';

const { values } = parseArgs({
  options: {
    effort: { type: 'string', default: 'medium' },
    from: { type: 'string', default: '3001' },
    to: { type: 'string', default: '3300' },
  },
});

const seeds = { from: Number(values.from), to: Number(values.to) };
const measurements = Object.keys(SETTINGS).map((setting) => {
  console.error(`Playing: ${setting}`);
  return measure(setting, values.effort as PlannerEffort, seeds);
});
console.log(`${winRateTable(measurements)}\n\n${calibrationTable(measurements)}`);
