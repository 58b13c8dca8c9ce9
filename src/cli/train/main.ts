// `npm run train` retrains the planner from nothing and rewrites its weights. See docs/planner.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import type { Checkpoint } from '../../bots/planner/training/checkpoint.js';
import type { Weights } from '../../bots/planner/evaluator.js';
import { shippedWeights, type TrainedGame } from '../../bots/planner/weights/index.js';
import { resume, train, weightsOf } from '../../bots/planner/training/train.js';
import { widen } from '../../bots/planner/training/widen.js';
import { rounded, sourceOf } from './source.js';

const GAMES: Record<TrainedGame, number> = {
  base: 25_000,
  'hot-zone-north-america': 20_000,
  'on-the-brink': 25_000,
};

/** A checkpoint holds up to 200,000 lessons, and is slow to write. */
const CHECKPOINT_GAMES = 5000;

const { values } = parseArgs({
  options: {
    ruleset: { type: 'string', multiple: true, default: Object.keys(GAMES) },
    games: { type: 'string' },
    checkpoints: { type: 'string' },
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

for (const folder of [values.out, values.checkpoints]) if (folder) mkdirSync(folder, { recursive: true });

for (const ruleset of rulesets) {
  const total = Number(values.games ?? GAMES[ruleset]);
  const file = values.checkpoints && `${values.checkpoints}/${ruleset}.checkpoint`;
  const saved: Checkpoint | undefined =
    file && existsSync(file) ? deserialize(readFileSync(file)) : undefined;
  if (saved && saved.games > total) fail(`${file} is of ${saved.games} games, which is past ${total}`);
  if (saved) console.log(`${ruleset}: resuming after ${saved.games} games`);
  if (saved && ruleset === 'base') base = weightsOf(saved);
  const start = ruleset === 'on-the-brink' ? widen(rounded(base)) : undefined;
  for (const { games, winRate, weights, checkpoint } of saved
    ? resume(saved, total)
    : train(ruleset, total, start)) {
    if (ruleset === 'base') base = weights;
    writeFileSync(`${values.out}/${ruleset}.ts`, await sourceOf(weights, games));
    if (file && (games % CHECKPOINT_GAMES === 0 || games === total))
      writeFileAtomic.sync(file, serialize(checkpoint()));
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `${ruleset}: ${games} games, ${(100 * winRate).toFixed(1)}% won lately, ${seconds} CPU seconds`,
    );
  }
}
