import type { Command } from 'commander';
import { createGame } from 'pandemic-rules';
import { plannerBot, type PlannerEffort } from 'pandemic-rules/bots';
import { addGameFlags, setupOf, type GameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { effortOption } from '../common/values.js';
import { narrate } from './narrate.js';

interface Flags extends GameFlags, LanguageFlag {
  readonly seed: string;
  readonly effort: PlannerEffort;
}

export function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .summary('let a bot play a game, and read it turn by turn')
    .description('Deals a game, lets a bot play it to its end, and tells it turn by turn.')
    .option('--seed <text>', 'decides every shuffle', '1')
    .addOption(effortOption())
    .addOption(languageOption());
  addGameFlags(command).action((flags: Flags) => {
    const { seed, effort, lang } = flags;
    const dealt = createGame({ ...setupOf(flags), seed });
    for (const line of narrate(dealt, plannerBot(seed, { effort }), lang)) console.log(line);
  });
}
