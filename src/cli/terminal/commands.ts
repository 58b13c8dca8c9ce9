// `npm run play`: a whole game at a prompt, with every seat played from one keyboard.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createHistory, type GameId } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import type { Journal } from 'pandemic-rules/tabletop';
import { flagHelp, GAME_FLAGS, gameOptionsOf, languageOf } from '../common/game-flags.js';
import { run, UsageError } from '../common/mistakes.js';
import { Companion, openJournal } from './companion.js';
import type { Responder } from './conversation.js';
import { readSave } from './saves.js';
import { openRecord, Session } from './session.js';
import { Setup } from './setup.js';

const HELP = `Plays Pandemic at a prompt.

Usage: npm run play -- [flags]

  --follow             follow a game on a real table, whose cards you type in; name each role in --players
  --load FILE          resume a saved game, in place of dealing one
${flagHelp('a random one')}`;

async function converse(session: Responder): Promise<void> {
  console.log(session.greet());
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
  const { values: flags } = parseArgs({
    options: { ...GAME_FLAGS, load: { type: 'string' }, follow: { type: 'boolean' } },
  });
  if (flags.help) return console.log(HELP);

  const { load, follow, lang, ...deal } = flags;
  const [needless] = load === undefined ? [] : Object.keys(deal);
  if (needless) throw new UsageError(`--${needless} is for a new game, and --load resumes a saved one`);
  const options = gameOptionsOf(deal, randomUUID());
  const [language, bot] = [languageOf({ lang }), plannerBot(options.seed)];
  if (!follow) {
    const history = createHistory(load === undefined ? { options } : readSave(load, openRecord));
    return converse(new Session(history, language, bot));
  }

  const companion = (journal: Journal<GameId>): Companion => new Companion(journal, language, bot);
  if (load !== undefined) return converse(companion(readSave(load, openJournal)));
  if (deal.seed !== undefined)
    throw new UsageError('--seed has no use with --follow: a real table shuffles for itself');
  if (options.players.includes('random'))
    throw new UsageError('--follow needs the role in each seat, as in --players medic,scientist');
  const { seed, ...setup } = options;
  await converse(new Setup(setup, language, companion));
});
