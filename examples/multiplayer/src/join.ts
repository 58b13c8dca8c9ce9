import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { RulesError, type GameId, type SeatView } from 'pandemic-rules';
import { en, formatMove, parseMove } from 'pandemic-rules/text';
import { Client } from './client.js';
import { COMMON_FLAGS, portOf, run } from './command.js';
import { DEFAULT_PORT, type Update } from './protocol.js';

const HELP = `Joins a game: npm run join -- [--port N] [TOKEN]
With no token you watch. The default port is ${DEFAULT_PORT}.
Type a move such as "drive chicago", or "moves" for examples. An empty line says that you are ready.
Type "offer" and a number to let the current player take one of your cards.`;

/** Draws the table only if it has changed since `last`. */
function show({ view, effects, offered, awaited }: Update, last: SeatView<GameId> | undefined): void {
  for (const effect of effects) console.log(en.effect(last?.table ?? view.table, effect));
  const player = view.seat === null ? undefined : view.table.players[view.seat];
  if (view.table.tick !== last?.table.tick)
    console.log(
      `\n${en.table(view.table)}\n${player ? `You are the ${en.name(player.role)}.` : 'You are watching.'}`,
    );
  else if (offered.length === 0) console.log('Waiting for the others.');
  if (view.table.tick !== last?.table.tick)
    for (const [index, offer] of view.offers.entries())
      console.log(`Type "offer ${index + 1}" to allow: ${en.action(view.table, offer)}`);
  for (const offer of offered) console.log(`Offered: ${formatMove(offer)}`);
  if (awaited) console.log('Play an event, or press Enter to let the game continue.');
}

/** One legal move of each type. */
function examples({ actions }: SeatView<GameId>): string {
  const byType = new Map(actions.map((action) => [action.type, formatMove(action)]));
  return [...byType.values()].join('\n') || 'You have no move now.';
}

function obey(client: Client, view: SeatView<GameId>, line: string): void {
  if (line.toLowerCase() === 'moves') return console.log(examples(view));
  const [, number] = /^offer\s+(\d+)$/i.exec(line) ?? [];
  const offer = view.offers[Number(number) - 1];
  if (number && !offer) return console.log('You have no such offer to make.');
  try {
    const sent = offer
      ? client.offer(offer)
      : line
        ? client.act(parseMove(line, { ruleset: view.table }))
        : client.ready();
    if (!sent) console.log('Not connected.');
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    console.log(error.message);
  }
}

await run(() => {
  const { values, positionals } = parseArgs({ options: COMMON_FLAGS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  let view: SeatView<GameId> | undefined;
  let dropped = false;
  const client = new Client({
    port: portOf(values.port),
    token: positionals[0],
    onMessage(message) {
      if (message.type === 'refused') return console.log(message.message);
      show(message, view);
      [view, dropped] = [message.view, false];
    },
    onDrop(badToken) {
      if (badToken) {
        console.error('Error: no seat has that token');
        process.exit(2);
      }
      if (!dropped) console.log(`No connection on port ${values.port}. Trying again…`);
      [view, dropped] = [undefined, true];
    },
  });
  createInterface({ input: process.stdin })
    .on('line', (line) => (view ? obey(client, view, line.trim()) : console.log('Not connected.')))
    .on('close', () => client.close());
});
