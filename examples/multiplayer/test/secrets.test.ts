import { createGame, createPosition, rulesetOf } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { deal, Room } from '../src/room.js';
import { host } from './support.js';

/** All that one viewer hears while seat 0 drives, passes and draws, and the game runs on to the next turn. */
async function overheard(seat: number | null, { hand, draws, seed }) {
  const { join } = await host(
    createPosition({
      seed,
      players: [
        { role: 'medic', hand },
        { role: 'scientist', city: 'lima', hand: ['tokyo'] },
      ],
      nextPlayerCards: draws,
      nextInfections: ['milan', 'osaka'],
    }),
  );
  const [medic, viewer] = [await join(0), await join(seat)];
  const heard = [viewer.first];
  for (const [tick, action] of [{ type: 'drive', to: 'miami' }, { type: 'pass' }].entries()) {
    heard.push(await viewer.ask({ type: 'act', tick, action: { type: 'discard', card: 'cairo' } }));
    await medic.ask({ type: 'act', tick, action });
    heard.push(await viewer.next());
  }
  return heard;
}

test('games that differ in their secrets sound the same to a teammate and to a spectator', async () => {
  const one = { hand: ['cairo', 'delhi'], draws: ['paris', 'essen'], seed: 1 };
  const other = { hand: ['seoul', 'lagos'], draws: ['sydney', 'madrid'], seed: 2 };
  for (const seat of [1, null]) expect(await overheard(seat, one)).toEqual(await overheard(seat, other));
  expect(await overheard(0, one)).not.toEqual(await overheard(0, other));
});

const BRINK = {
  ruleset: 'on-the-brink',
  challenges: ['mutation'],
  players: ['field-operative', 'troubleshooter', 'archivist'],
};

test.each([
  [1, {}],
  [2, {}],
  [3, {}],
  [4, BRINK],
  [5, { ruleset: 'in-the-lab', challenges: ['lab'] }],
  [
    6,
    {
      ruleset: 'state-of-emergency',
      expansions: ['in-the-lab'],
      challenges: ['superbug', 'emergency-events'],
    },
  ],
])(
  "in whole game %i, no message holds a deck, the seed, a token or another's card",
  async (game, options) => {
    const seed = `the-seed-${game}`;
    const { room, join } = await host(createGame({ seed, players: 3, ...options }));
    const clients = [await join(0), await join(1), await join(2), await join(null)];
    const updates = clients.map(({ first }) => first);
    const draws = [];
    while (!room.state.outcome) {
      const { tick } = room.state;
      const seat = updates.findIndex(
        ({ awaited, view }) =>
          awaited ||
          (view.decision.player === view.seat && view.actions.every(({ type }) => type !== 'continue')),
      );
      const { actions } = updates[seat].view;
      const action = actions[(tick * 7919) % actions.length];
      updates[seat] = await clients[seat].ask(
        updates[seat].awaited ? { type: 'ready', tick } : { type: 'act', tick, action },
      );
      if (room.state.tick === tick) continue;
      for (const [index, client] of clients.entries()) {
        if (index !== seat) updates[index] = await client.next();
        const { view, effects } = updates[index];
        const text = JSON.stringify(updates[index]);
        const secrets = [
          seed,
          ...room.tokens,
          ...room.state.secret.rng.map(String),
          'secret',
          'playerDeck',
          'infectionDeck',
          'sequenceDeck',
        ];
        expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
        expect(view.table.players.map(({ hand }) => hand)).toEqual(
          room.state.players.map(({ hand }, owner) => (owner === index ? hand : null)),
        );
        draws.push(...effects.filter(({ type, player }) => type === 'card-drawn' && player !== index));
      }
    }
    const { crises } = rulesetOf(room.state);
    expect(new Set(draws.map(({ card }) => card).filter((card) => !crises.includes(card)))).toEqual(
      new Set([null, 'epidemic']),
    );
  },
);

test('each room has its own deal and its own long tokens', () => {
  const rooms = [new Room(deal({ players: 4 })), new Room(deal({ players: 4 }))];
  expect(rooms[0].state.secret.rng).not.toEqual(rooms[1].state.secret.rng);
  const tokens = rooms.flatMap((room) => room.tokens).filter((token) => /^[\da-f]{32}$/.test(token));
  expect(new Set(tokens).size).toBe(8);
});
