// `npm run play`: a whole game at a prompt, with every seat played from one keyboard.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createHistory } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { flagHelp, GAME_FLAGS, gameOptionsOf, languageOf } from '../common/flags.js';
import { run, UsageError } from '../common/program.js';
import type { Conversation } from './conversation.js';
import { readSave } from './files.js';
import { openRecord, Session } from './session.js';

const HELP = `Plays Pandemic at a prompt.

Usage: npm run play -- [flags]

  --load FILE          resume a saved game, in place of dealing one
${flagHelp('a random one')}`;

async function converse(session: Conversation): Promise<void> {
  console.log(`${session.respond('table')}\nType a move, or "help".`);
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (typed: string) => session.complete(typed),
  });
  // Piped input ends while its lines are still being answered, and from Node 24 on a prompt then throws.
  let open = true;
  terminal.once('close', () => (open = false)).prompt();
  for await (const line of terminal) {
    const answer = session.respond(line);
    if (session.finished) break;
    console.log(answer);
    if (open) terminal.prompt();
  }
  terminal.close();
}

await run(async () => {
  const { values: flags } = parseArgs({ options: { ...GAME_FLAGS, load: { type: 'string' } } });
  if (flags.help) return console.log(HELP);

  const { load, lang, ...deal } = flags;
  const [needless] = load === undefined ? [] : Object.keys(deal);
  if (needless) throw new UsageError(`--${needless} is for a new game, and --load resumes a saved one`);
  const options = gameOptionsOf(deal, randomUUID());
  const history = createHistory(load === undefined ? { options } : readSave(load, openRecord));
  await converse(new Session(history, languageOf({ lang }), plannerBot(options.seed)));
});
