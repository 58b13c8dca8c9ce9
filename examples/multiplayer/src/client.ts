// A client that holds no rule and no secret, and joins again whenever the connection drops.
import type { Action, GameId } from 'pandemic-rules';
import { WebSocket } from 'ws';
import { BAD_TOKEN, HOST, type ClientMessage, type ServerMessage } from './protocol.js';

export interface ClientOptions {
  readonly port: number;
  /** With none, the client watches. */
  readonly token?: string;
  readonly retryMs?: number;
  onMessage(message: ServerMessage): void;
  /** The connection failed or ended. Another attempt follows, unless the token was refused. */
  onDrop(badToken: boolean): void;
}

export class Client {
  readonly #options: ClientOptions;
  #socket: WebSocket;
  #retry: NodeJS.Timeout | undefined;
  /** The tick of the last update on this connection. */
  #tick: number | undefined;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#socket = this.#connect();
  }

  /** These three return false while there is no connection. Nothing is queued, since the game may have moved on. */
  act(action: Action<GameId>): boolean {
    return this.#tick !== undefined && this.#send({ type: 'act', tick: this.#tick, action });
  }

  offer(action: Action<GameId>): boolean {
    return this.#tick !== undefined && this.#send({ type: 'offer', tick: this.#tick, action });
  }

  ready(): boolean {
    return this.#tick !== undefined && this.#send({ type: 'ready', tick: this.#tick });
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.removeAllListeners('close').close();
  }

  #connect(): WebSocket {
    const { port, token, retryMs = 1000, onMessage, onDrop } = this.#options;
    const socket = new WebSocket(`ws://${HOST}:${port}`);
    socket.on('open', () => this.#send({ type: 'join', token }));
    socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      if (message.type === 'update') this.#tick = message.view.table.tick;
      onMessage(message);
    });
    // Every error is followed by `close`.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      this.#tick = undefined;
      if (code !== BAD_TOKEN) this.#retry = setTimeout(() => (this.#socket = this.#connect()), retryMs);
      onDrop(code === BAD_TOKEN);
    });
    return socket;
  }

  #send(message: ClientMessage): boolean {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }
}
