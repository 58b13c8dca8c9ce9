import { parseArgs } from 'node:util';
import { rulesetIds, type GameId, type GameOptions } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { COMMON_FLAGS, portOf, run } from './command.js';
import { DEFAULT_PORT, HOST } from './protocol.js';
import { deal, Room } from './room.js';
import { serve } from './server.js';

const HELP = `Hosts one game on this machine: npm start -- [flags]
  --players N         2, 3 or 4, in an expansion also 5 (default: 2)
  --difficulty NAME   introductory, standard or heroic, in an expansion also legendary (default: standard)
  --ruleset NAME      ${rulesetIds.join(', ')} (default: base)
  --expansions A,B    what joins State of Emergency: on-the-brink, in-the-lab (default: none)
  --challenges A,B    an expansion's challenges, such as mutation, lab or superbug (default: none)
  --port N            0 takes any free port (default: ${DEFAULT_PORT})`;

await run(async () => {
  const { values } = parseArgs({
    options: {
      ...COMMON_FLAGS,
      players: { type: 'string', default: '2' },
      difficulty: { type: 'string' },
      ruleset: { type: 'string' },
      expansions: { type: 'string' },
      challenges: { type: 'string' },
    },
  });
  if (values.help) return console.log(HELP);
  const { players, difficulty, ruleset } = values;
  // The library checks the options, and names any that is wrong.
  const options = {
    players: Number(players) || players,
    difficulty,
    ruleset,
    expansions: values.expansions?.split(','),
    challenges: values.challenges?.split(','),
  };
  const room = new Room(deal(options as Omit<GameOptions<GameId>, 'seed'>));
  const { port } = await serve(room, portOf(values.port));
  const join = `npm run join -- --port ${port}`;
  console.log(`Listening on ws://${HOST}:${port}. Give each player their own line:\n`);
  room.state.players.forEach(({ role }, seat) =>
    console.log(`${en.name(role)}:\n  ${join} ${room.tokens[seat]}`),
  );
  console.log(`Spectators:\n  ${join}`);
});
