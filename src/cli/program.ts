import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { escapeControls } from 'pandemic-rules';
import { addArena } from './arena/command.js';
import { Failures, isMistake, messageOf } from './common/mistakes.js';
import { addEnv } from './env/command.js';
import { addCheck } from './files/check.js';
import { addDraw } from './files/draw.js';
import { addReview } from './files/review.js';
import { addRule, addRulebook } from './rulebook/commands.js';
import { addFollow, addPlay } from './terminal/commands.js';
import { addWatch } from './watch/command.js';

/** Each function adds one command. The help lists them in this order. */
const COMMANDS: Record<string, ((program: Command) => void)[]> = {
  'Playing:': [addWatch, addPlay, addFollow],
  'Rules:': [addRule, addRulebook],
  'Files:': [addDraw, addCheck, addReview],
  'Bots:': [addArena, addEnv],
};

/** Runs a command line, and gives its exit status: 0, 1 if the work failed, or 2 for a mistake in what was asked. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    for (const each of error instanceof Failures ? error.errors : [error]) report(messageOf(each));
    return isMistake(error) ? 2 : 1;
  }
}

function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const program = new Command('pandemic-rules')
    .description('Plays, follows, draws and explains the board game Pandemic.')
    .version(version, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .exitOverride()
    .configureOutput({
      outputError: (text) => report(text.replace(/^error: |\n$/g, '').replace('\n(Did you', ' (did you')),
    });
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }
  return program.commandsGroup('Help:').helpCommand('help [command]', "show a command's flags");
}

function report(message: string): void {
  console.error(`Error: ${escapeControls(message)}`);
}
