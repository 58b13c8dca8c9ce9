// Connects sockets to a room. Nothing that a client sends is trusted.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import * as v from 'valibot';
import { WebSocketServer, type WebSocket } from 'ws';
import {
  BAD_TOKEN,
  clientMessage,
  HOST,
  MAX_MESSAGE_BYTES,
  refused,
  type ClientMessage,
  type Refused,
  type ServerMessage,
} from './protocol.js';
import type { Room, Viewer } from './room.js';

/** A client that has left this much unread is dropped. It can join again. */
const MAX_BACKLOG_BYTES = 1_000_000;

export interface Server {
  readonly port: number;
  close(): Promise<void>;
}

/** Listens on loopback. Port 0 takes any that is free. */
export async function serve(room: Room, port: number): Promise<Server> {
  const sockets = new WebSocketServer({
    host: HOST,
    port,
    maxPayload: MAX_MESSAGE_BYTES,
    // Any web page can reach loopback, and only browsers send an origin. Allow your own site's here.
    verifyClient: ({ origin }: { origin?: string }) => origin === undefined,
  });
  sockets.on('connection', (socket) => attend(room, socket));
  await once(sockets, 'listening');
  return {
    port: (sockets.address() as AddressInfo).port,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      return new Promise((resolve) => sockets.close(() => resolve()));
    },
  };
}

function attend(room: Room, socket: WebSocket): void {
  let viewer: Viewer | undefined;

  function send(message: ServerMessage): void {
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  function join(token: string | undefined): undefined {
    const seat = token === undefined ? null : room.seatOf(token);
    if (seat === undefined) socket.close(BAD_TOKEN, 'No seat has that token');
    else room.enter((viewer = { seat, send }));
  }

  // The seat comes from the connection, never from a message.
  function answer(message: ClientMessage | undefined): Refused | undefined {
    if (!message) return refused('bad-message', 'That is not a join, act, offer or ready message');
    if (message.type === 'join')
      return viewer ? refused('bad-message', 'You have joined already') : join(message.token);
    if (!viewer) return refused('bad-message', 'Join first');
    if (message.type === 'ready') return room.ready(viewer.seat, message.tick);
    if (message.type === 'offer') return room.offer(viewer.seat, message.tick, message.action);
    return room.act(viewer.seat, message.tick, message.action);
  }

  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const refusal = answer(read(String(data)));
    if (refusal) send(refusal);
  });
  socket.on('close', () => viewer && room.leave(viewer));
  // ws closes a socket that breaks the size limit or the protocol. Unheard, its error would end the process.
  socket.on('error', () => {});
}

function read(text: string): ClientMessage | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), clientMessage), text);
  return result.success ? result.output : undefined;
}
