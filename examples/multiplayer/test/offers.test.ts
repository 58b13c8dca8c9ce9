import { createPosition } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { DRIVE, host } from './support.js';

const take = (card) => ({ type: 'share-knowledge', card, giver: 1, taker: 0 });

async function besideResearcher() {
  const players = [{ role: 'medic' }, { role: 'researcher', hand: ['lima', 'paris'] }, { role: 'scientist' }];
  const { room, join } = await host(createPosition({ players }));
  return { room, medic: await join(0), researcher: await join(1), scientist: await join(2) };
}

test('a guess at a private hand gets one answer, right or wrong', async () => {
  const { room, medic } = await besideResearcher();
  const right = await medic.ask({ type: 'act', tick: 0, action: take('lima') });
  expect(await medic.ask({ type: 'act', tick: 0, action: take('tokyo') })).toEqual(right);
  expect([right.code, room.state.tick]).toEqual(['not-offered', 0]);
});

test('so does a guess with Sample Delivery', async () => {
  const players = [
    { role: 'medic', hand: ['sample-delivery'] },
    { role: 'scientist', hand: ['lima'] },
  ];
  const { join } = await host(createPosition({ ruleset: 'state-of-emergency', players }));
  const medic = await join(0);
  const guess = (card) =>
    medic.ask({ type: 'act', tick: 0, action: { type: 'sample-delivery', card, taker: 0 } });
  expect(await guess('lima')).toEqual(await guess('tokyo'));
});

test('an offered card can be taken, and only the two seats hear of it', async () => {
  const { room, medic, researcher, scientist } = await besideResearcher();
  expect(researcher.first.view.offers).toEqual([take('lima'), take('paris')]);
  await researcher.ask({ type: 'offer', tick: 0, action: take('lima') });
  const update = await medic.next();
  expect([update.offered, update.view.actions.at(-1)]).toEqual([[take('lima')], take('lima')]);
  expect(await scientist.isQuiet()).toBe(true);
  expect((await medic.ask({ type: 'act', tick: 0, action: take('paris') })).code).toBe('not-offered');
  await medic.ask({ type: 'act', tick: 0, action: take('lima') });
  expect(room.state.players[0].hand).toEqual(['lima']);
});

test('only its holder can offer a card', async () => {
  const { medic, scientist } = await besideResearcher();
  for (const seat of [medic, scientist])
    expect((await seat.ask({ type: 'offer', tick: 0, action: take('lima') })).code).toBe('no-such-offer');
});

test('an offer lapses with the next action', async () => {
  const { medic, researcher } = await besideResearcher();
  await researcher.ask({ type: 'offer', tick: 0, action: take('lima') });
  await medic.next();
  await medic.ask({ type: 'act', tick: 0, action: DRIVE });
  await medic.ask({ type: 'act', tick: 1, action: { type: 'drive', to: 'atlanta' } });
  expect((await medic.ask({ type: 'act', tick: 2, action: take('lima') })).code).toBe('not-offered');
});
