// `npm start`: deals a game, plays it to its end, and tells it turn by turn.
import { parseArgs } from 'node:util';
import { createGame, legalActions } from 'pandemic-rules';
import { flagHelp, GAME_FLAGS, gameOptionsOf, languageOf, run } from '../shared/flags.js';
import { narrate } from './narrate.js';

const DEFAULT_SEED = '1';

const HELP = `Deals a game of Pandemic, lets a bot play it to its end, and tells it turn by turn.

Usage: npm start -- [flags]

${flagHelp(DEFAULT_SEED)}`;

await run(() => {
  const { values: flags } = parseArgs({ options: GAME_FLAGS });
  if (flags.help) return console.log(HELP);

  const language = languageOf(flags);
  const options = gameOptionsOf(flags, DEFAULT_SEED);
  const game = createGame(options);
  const lines = narrate(
    game,
    (table) => {
      const actions = legalActions(table);
      return (
        actions.find(({ type }) => type === 'treat') ??
        actions[table.tick % actions.length] ?? { type: 'pass' }
      );
    },
    language,
  );
  for (const line of lines) console.log(line);
});
