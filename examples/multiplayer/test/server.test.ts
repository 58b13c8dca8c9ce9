import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { BAD_TOKEN, MAX_MESSAGE_BYTES } from '../src/protocol.js';
import { dial, DRIVE, host, threeSeats } from './support.js';

const hands = ({ view }) => view.table.players.map(({ hand }) => hand);

describe('seats', () => {
  test('a token claims its seat, which sees its own hand alone', async () => {
    const { join } = await host(threeSeats());
    const { first } = await join(1);
    expect(first.view.seat).toBe(1);
    expect(hands(first)).toEqual([null, ['airlift', 'tokyo'], null]);
  });

  test('a spectator sees no hand, has no action, and follows the game', async () => {
    const { join } = await host(threeSeats());
    const [spectator, medic] = [await join(null), await join(0)];
    expect(hands(spectator.first)).toEqual([null, null, null]);
    expect(spectator.first.view.actions).toEqual([]);
    medic.send({ type: 'act', tick: 0, action: DRIVE });
    expect((await spectator.next()).view.table.players[0].city).toBe('chicago');
  });

  test.each(['', 'x', '0'.repeat(32), 'é'.repeat(16)])('the token "%s" gets no seat', async (token) => {
    const { room, server } = await host(threeSeats());
    const stranger = await dial(server.port);
    stranger.send({ type: 'join', token });
    stranger.send({ type: 'join', token: room.tokens[0] });
    stranger.send({ type: 'act', tick: 0, action: DRIVE });
    expect(await stranger.closed).toBe(BAD_TOKEN);
    expect(room.state.tick).toBe(0);
  });

  test('a seat that comes back finds its hand, and the game as it now stands', async () => {
    const { join } = await host(threeSeats());
    const [medic, scientist] = [await join(0), await join(1)];
    scientist.socket.terminate();
    await medic.ask({ type: 'act', tick: 0, action: DRIVE });
    const { first } = await join(1);
    expect([first.view.table.tick, hands(first)[1]]).toEqual([1, ['airlift', 'tokyo']]);
  });

  test('a web page cannot connect', async () => {
    const { server } = await host(threeSeats());
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}`, { origin: 'http://localhost' });
    expect((await once(socket, 'error'))[0].message).toContain('401');
  });
});

describe('a message that changes nothing, after which the server goes on', () => {
  const act = (action: unknown, tick: unknown = 0) => JSON.stringify({ type: 'act', tick, action });

  test.each([
    ['from the future', 0, act(DRIVE, 1), 'stale'],
    ["on a teammate's turn", 1, act(DRIVE), 'wrong-seat'],
    ['from a spectator', null, act(DRIVE), 'no-seat'],
    ["with a teammate's event", 0, act({ type: 'airlift', pawn: 0, to: 'lima' }), 'card-not-held'],
    [
      'that names its own seat',
      1,
      JSON.stringify({ type: 'act', tick: 0, action: DRIVE, seat: 0 }),
      'bad-message',
    ],
    ['against the rules', 0, act({ type: 'drive', to: 'lima' }), 'not-linked'],
    ['with an unknown city', 0, act({ type: 'drive', to: 'gotham' }), 'malformed-action'],
    ['with null for an action', 0, act(null), 'malformed-action'],
    ['with a __proto__ key', 0, act(JSON.parse('{"type":"pass","__proto__":{}}')), 'malformed-action'],
    ['with a tick in quotes', 0, act(DRIVE, '0'), 'bad-message'],
    ['that is cut short', 0, act(DRIVE).slice(0, -1), 'bad-message'],
    ['that is null', 0, 'null', 'bad-message'],
    ['that nests deeply', 0, '['.repeat(2000) + ']'.repeat(2000), 'bad-message'],
    ['of stray bytes', 0, Buffer.from([0xff, 0x00, 0x7b]), 'bad-message'],
    ['that joins again', 1, '{"type":"join"}', 'bad-message'],
    ['that is ready too early', 0, '{"type":"ready","tick":0}', 'not-awaited'],
  ])('one %s', async (_, seat, data, code) => {
    const { room, join } = await host(threeSeats());
    const [sender, medic] = [await join(seat), await join(0)];
    const before = room.state;
    sender.socket.send(data);
    expect(await sender.next()).toEqual({ type: 'refused', code, message: expect.any(String) });
    expect(room.state).toBe(before);
    expect((await medic.ask({ type: 'act', tick: 0, action: DRIVE })).view.table.tick).toBe(1);
  });

  test('a doubled one, although its action would be legal again', async () => {
    const { room, join } = await host(threeSeats());
    const medic = await join(0);
    await medic.ask({ type: 'act', tick: 0, action: DRIVE });
    await medic.ask({ type: 'act', tick: 1, action: { type: 'drive', to: 'atlanta' } });
    expect((await medic.ask({ type: 'act', tick: 0, action: DRIVE })).code).toBe('stale');
    expect(room.state.turn.actionsLeft).toBe(2);
  });

  test("a stale one, which crossed a teammate's event", async () => {
    const { room, join } = await host(threeSeats());
    const [medic, scientist] = [await join(0), await join(1)];
    await scientist.ask({ type: 'act', tick: 0, action: { type: 'airlift', pawn: 0, to: 'montreal' } });
    await medic.next();
    expect((await medic.ask({ type: 'act', tick: 0, action: DRIVE })).code).toBe('stale');
    expect(room.state.players[0].city).toBe('montreal');
  });

  test('one before joining', async () => {
    const { room, server } = await host(threeSeats());
    const stranger = await dial(server.port);
    expect((await stranger.ask({ type: 'act', tick: 0, action: DRIVE })).code).toBe('bad-message');
    expect(room.state.tick).toBe(0);
  });

  test.each([
    ['above the size limit', act(DRIVE).padEnd(MAX_MESSAGE_BYTES + 1), 1009],
    ['whose text is not UTF-8', Buffer.from([0xff]), 1007],
  ])('one %s closes its socket', async (_, data, code) => {
    const { room, join } = await host(threeSeats());
    const [sender, medic] = [await join(0), await join(0)];
    sender.socket.send(data, { binary: false });
    expect(await sender.closed).toBe(code);
    expect(room.state.tick).toBe(0);
    medic.socket.send(act(DRIVE).padEnd(MAX_MESSAGE_BYTES));
    expect((await medic.next()).view.table.tick).toBe(1);
  });
});

describe('before a continue', () => {
  async function atTheDraw() {
    const { room, join } = await host(threeSeats(0));
    return { room, join, medic: await join(0), scientist: await join(1), dispatcher: await join(2) };
  }

  test('the current player and the holder of an event are awaited, and nobody else', async () => {
    const { medic, scientist, dispatcher } = await atTheDraw();
    expect([medic, scientist, dispatcher].map(({ first }) => first.awaited)).toEqual([true, true, false]);
    expect((await dispatcher.ask({ type: 'ready', tick: 0 })).code).toBe('not-awaited');
  });

  test('the current player cannot hurry past the holder, however often they ask', async () => {
    const { room, medic, scientist } = await atTheDraw();
    expect((await medic.ask({ type: 'act', tick: 0, action: { type: 'continue' } })).awaited).toBe(false);
    expect((await medic.ask({ type: 'ready', tick: 0 })).code).toBe('not-awaited');
    expect(room.state.tick).toBe(0);
    await scientist.ask({ type: 'ready', tick: 0 });
    expect(room.state.players[0].hand).toEqual(['lima', 'paris', 'essen']);
  });

  test('being ready holds for one tick, and teammates do not hear of it', async () => {
    const { medic, scientist, dispatcher } = await atTheDraw();
    await scientist.ask({ type: 'ready', tick: 0 });
    expect(await dispatcher.isQuiet()).toBe(true);
    await medic.ask({ type: 'ready', tick: 0 });
    expect((await scientist.next()).awaited).toBe(true);
    expect((await scientist.ask({ type: 'ready', tick: 0 })).code).toBe('stale');
  });

  test('once the event is played, the game runs on to the next choice', async () => {
    const { scientist } = await atTheDraw();
    const { view, effects } = await scientist.ask({
      type: 'act',
      tick: 0,
      action: { type: 'airlift', pawn: 2, to: 'lima' },
    });
    expect(effects.slice(0, 3).map(({ type }) => type)).toEqual(['event-played', 'pawn-moved', 'card-drawn']);
    expect(view.decision).toEqual({ kind: 'action', player: 1 });
  });

  test('a holder who comes back is still awaited', async () => {
    const { join, medic, scientist } = await atTheDraw();
    scientist.socket.terminate();
    await medic.ask({ type: 'ready', tick: 0 });
    expect((await join(1)).first).toMatchObject({ awaited: true, view: { table: { tick: 0 } } });
  });
});
