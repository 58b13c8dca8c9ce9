import type { Command } from 'commander';
import { createHistory } from 'pandemic-rules';
import { plannerBot, type PlannerEffort } from 'pandemic-rules/bots';
import { addGameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { positionOption, sourceOf, type StartFlags } from '../common/start.js';
import { effortOption } from '../common/values.js';
import { narrate } from './narrate.js';

interface Flags extends StartFlags, LanguageFlag {
  readonly effort: PlannerEffort;
}

export function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .summary('let a bot play a game, and read it turn by turn')
    .description('Deals a game, lets a bot play it to its end, and tells it turn by turn.')
    .option('--seed <text>', 'decides every shuffle (default: 1)')
    .addOption(positionOption())
    .addOption(effortOption())
    .addOption(languageOption());
  addGameFlags(command).action((flags: Flags) => {
    const { seed = '1', effort, lang } = flags;
    const { state } = createHistory(sourceOf(flags, seed));
    for (const line of narrate(state, plannerBot(seed, { effort }), lang)) console.log(line);
  });
}
