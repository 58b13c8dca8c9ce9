// `npm run train` retrains the planner from nothing and rewrites its weights. See docs/planner.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Weights } from '../../bots/planner/evaluator.js';
import { shippedWeights, type TrainedGame } from '../../bots/planner/weights/index.js';
import { sourceOf } from './source.js';
import { train } from '../../bots/planner/training/train.js';
import { widen } from '../../bots/planner/training/widen.js';

const GAMES: Record<TrainedGame, number> = {
  base: 38_000,
  'hot-zone-north-america': 31_000,
  'on-the-brink': 2000,
};

const { values } = parseArgs({
  options: {
    ruleset: { type: 'string', multiple: true, default: Object.keys(GAMES) },
    games: { type: 'string' },
    out: { type: 'string', default: 'src/bots/planner/weights' },
  },
});

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const isRuleset = (id: string): id is TrainedGame => Object.hasOwn(GAMES, id);
const rulesets = values.ruleset.map((id) =>
  isRuleset(id) ? id : fail(`--ruleset must be one of ${Object.keys(GAMES).join(', ')}, not ${id}`),
);
if (values.games && !/^[1-9]\d*$/.test(values.games)) fail(`--games must be a count, not ${values.games}`);

// On the Brink starts from the base game's weights: those of this run, if it has trained them.
let base: Weights = shippedWeights('base');

for (const ruleset of rulesets) {
  const start = ruleset === 'on-the-brink' ? widen(base) : undefined;
  for (const { games, winRate, weights } of train(ruleset, Number(values.games ?? GAMES[ruleset]), start)) {
    if (ruleset === 'base') base = weights;
    writeFileSync(`${values.out}/${ruleset}.ts`, await sourceOf(weights, games));
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `${ruleset}: ${games} games, ${(100 * winRate).toFixed(1)}% won lately, ${seconds} CPU seconds`,
    );
  }
}
