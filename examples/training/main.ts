// `npm run train` retrains the planner from nothing and rewrites its weights. See docs/planner.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { RulesetId } from '../../src/index.js';
import { sourceOf } from './source.js';
import { train } from './train.js';

const GAMES: Record<RulesetId, number> = { base: 38_000, 'hot-zone-north-america': 31_000 };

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

const isRuleset = (id: string): id is RulesetId => Object.hasOwn(GAMES, id);
const rulesets = values.ruleset.map((id) =>
  isRuleset(id) ? id : fail(`--ruleset must be ${Object.keys(GAMES).join(' or ')}, not ${id}`),
);
if (values.games && !/^[1-9]\d*$/.test(values.games)) fail(`--games must be a count, not ${values.games}`);

for (const ruleset of rulesets) {
  for (const { games, winRate, weights } of train(ruleset, Number(values.games ?? GAMES[ruleset]))) {
    writeFileSync(`${values.out}/${ruleset}.ts`, await sourceOf(weights, games));
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `${ruleset}: ${games} games, ${(100 * winRate).toFixed(1)}% won lately, ${seconds} CPU seconds`,
    );
  }
}
