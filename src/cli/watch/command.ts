// `npm start`: deals a game, plays it to its end, and tells it turn by turn.
import { parseArgs } from 'node:util';
import { createGame } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { flagHelp, GAME_FLAGS, gameOptionsOf, languageOf, pick } from '../common/game-flags.js';
import { run } from '../common/mistakes.js';
import { narrate } from './narrate.js';

const DEFAULT_SEED = '1';
const EFFORTS = ['low', 'medium', 'high'] as const;

const HELP = `Deals a game of Pandemic, lets a bot play it to its end, and tells it turn by turn.

Usage: npm start -- [flags]

  --effort NAME        how hard the bot thinks: ${EFFORTS.join(', ')} (default: medium)
${flagHelp(DEFAULT_SEED)}`;

await run(() => {
  const { values: flags } = parseArgs({
    options: { ...GAME_FLAGS, effort: { type: 'string', default: 'medium' } },
  });
  if (flags.help) return console.log(HELP);

  const language = languageOf(flags);
  const options = gameOptionsOf(flags, DEFAULT_SEED);
  const bot = plannerBot(options.seed, { effort: pick('effort', flags.effort, EFFORTS) });
  for (const line of narrate(createGame(options), bot, language)) console.log(line);
});
