import { on, once } from 'node:events';
import { createPosition, type GameState } from 'pandemic-rules';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Room } from '../src/room.js';
import { serve, type Server } from '../src/server.js';

type Message = ReturnType<typeof JSON.parse>;

/** A bare socket that can send anything, and reads its messages one by one. */
interface Line {
  socket: WebSocket;
  closed: Promise<unknown>;
  next(): Promise<Message>;
  send(message: unknown): void;
  ask(message: unknown): Promise<Message>;
  isQuiet(): Promise<boolean>;
}

interface Hosted {
  room: Room;
  server: Server;
  join(seat: number | null): Promise<Line & { first: Message }>;
}

export async function dial(port: number): Promise<Line> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  const inbox = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const next = async () => JSON.parse(String((await inbox.next()).value[0]));
  const send = (message: unknown) => socket.send(JSON.stringify(message));
  const ask = (message: unknown) => (send(message), next());
  /** Whether nothing is on its way: messages keep their order, so the answer to nonsense must come next. */
  const isQuiet = async () => (await ask('nonsense')).code === 'bad-message';
  return { socket, closed, next, send, ask, isQuiet };
}

/** Hosts a game on a free port for the length of one test. */
export async function host(state: GameState): Promise<Hosted> {
  const room = new Room(state);
  const server = await serve(room, 0);
  onTestFinished(() => server.close());
  const join = async (seat: number | null) => {
    const client = await dial(server.port);
    const first = await client.ask({ type: 'join', token: seat === null ? undefined : room.tokens[seat] });
    return { ...client, first };
  };
  return { room, server, join };
}

/** Seat 0 is on turn, and only seat 1 holds an event. */
export function threeSeats(actionsLeft = 4): GameState {
  return createPosition({
    players: [
      { role: 'medic', hand: ['lima'] },
      { role: 'scientist', hand: ['airlift', 'tokyo'] },
      { role: 'dispatcher', hand: ['cairo'] },
    ],
    turn: { actionsLeft },
    nextPlayerCards: ['paris', 'essen'],
  });
}

export const DRIVE = { type: 'drive', to: 'chicago' };
