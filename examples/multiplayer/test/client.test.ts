import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createPosition } from 'pandemic-rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../src/client.js';
import { serve } from '../src/server.js';
import { DRIVE, host, threeSeats } from './support.js';

const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000 });

test('the client takes its seat again when the connection comes back', async () => {
  const { room, server } = await host(threeSeats());
  const [onMessage, onDrop] = [vi.fn(), vi.fn()];
  const client = new Client({ port: server.port, token: room.tokens[0], retryMs: 20, onMessage, onDrop });
  onTestFinished(() => client.close());
  await eventually(() => expect(onMessage).toHaveBeenCalledTimes(1));

  await server.close();
  await eventually(() => expect(onDrop).toHaveBeenCalledWith(false));
  expect(client.act(DRIVE)).toBe(false);

  const again = await serve(room, server.port);
  onTestFinished(() => again.close());
  await eventually(() => expect(onMessage).toHaveBeenCalledTimes(2));
  expect(client.act(DRIVE)).toBe(true);
  await eventually(() => expect(room.state.players[0].city).toBe('chicago'));
});

function command(file: string, ...flags: string[]) {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', `src/${file}`, ...flags], { cwd });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  return {
    exit: once(child, 'close').then(([code]) => code),
    type: (line: string) => child.stdin.write(`${line}\n`),
    prints: (pattern: RegExp) => eventually(() => (expect(output).toMatch(pattern), output.match(pattern)!)),
  };
}

test('the server prints a line with which a player joins, and another cannot take its port', async () => {
  const server = command('serve.ts', '--port', '0');
  const [, role, port, token] = await server.prints(/(.+):\n {2}npm run join -- --port (\d+) (\w+)\n/);
  await command('join.ts', '--port', port, token).prints(new RegExp(`You are the ${role}`));
  const second = command('serve.ts', '--port', port);
  await second.prints(/^Error: .*address already in use/);
  expect(await second.exit).toBe(2);
});

test('typed moves are played, and a typo or an illegal move explains itself', async () => {
  const { room, server } = await host(threeSeats());
  const medic = command('join.ts', '--port', String(server.port), room.tokens[0]);
  await medic.prints(/You are the Medic/);
  for (const line of ['drive chicgo', 'drive lima', 'Drive Chicago']) medic.type(line);
  await medic.prints(/Did you mean chicago.*Lima is not linked to Atlanta/is);
  await eventually(() => expect(room.state.players[0].city).toBe('chicago'));
});

test('a card that one player offers by its number can be taken by the other', async () => {
  const players = [{ role: 'medic' }, { role: 'scientist', hand: ['atlanta'] }];
  const { room, server } = await host(createPosition({ players }));
  const [medic, scientist] = room.tokens.map((token) =>
    command('join.ts', '--port', String(server.port), token),
  );
  await scientist.prints(/Type "offer 1" to allow: .*Atlanta/);
  scientist.type('offer 1');
  const [, move] = await medic.prints(/Offered: (.+)\n/);
  medic.type(move);
  await eventually(() => expect(room.state.players[0].hand).toEqual(['atlanta']));
});

test('a wrong token ends the client with a message', async () => {
  const { server } = await host(threeSeats());
  const stranger = command('join.ts', '--port', String(server.port), 'wrong');
  await stranger.prints(/^Error: no seat has that token/);
  expect(await stranger.exit).toBe(2);
});
