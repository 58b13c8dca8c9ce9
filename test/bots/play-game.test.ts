import { createGame, legalActions, parseRecord, replay, rulesetIds, RulesError, view } from 'pandemic-rules';
import { IllegalBotActionError, playGame, playGameAsync, randomBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const OPTIONS = { seed: 'one', players: 2 };

/** Plays at random, but for one answer. */
function slipping(tick, answer) {
  const bot = randomBot(1);
  return { choose: (table) => (table.tick === tick ? answer : bot.choose(table)) };
}

describe.each([
  ['playGame', async (bot, options) => playGame(bot, options)],
  ['playGameAsync', playGameAsync],
])('%s', (_, play) => {
  test.each(rulesetIds)('plays %s to its end, with a record that replays', async (ruleset) => {
    const { state, record } = await play(randomBot(1), { ...OPTIONS, ruleset });
    expect(state.outcome).not.toBeNull();
    expect(record).toMatchObject({ format: 1, revision: 1, options: { ...OPTIONS, ruleset } });
    expect(replay(parseRecord(JSON.stringify(record)))).toEqual(state);
  });

  test('plays from a position, with its seed or another', async () => {
    const position = { players: [{ role: 'medic', city: 'lima' }, { role: 'scientist' }], seed: 4 };
    for (const [start, seed] of [
      [{ position }, 4],
      [{ position, seed: 5 }, 5],
    ]) {
      const { state, record } = await play(randomBot(1), start);
      expect(record.position).toMatchObject({ ...position, seed });
      expect(replay(parseRecord(JSON.stringify(record)))).toEqual(state);
      await expect(play(slipping(1, null), start)).rejects.toMatchObject({
        code: 'illegal-bot-action',
        seed,
      });
    }
  });

  test('shows the bot each table once, frozen, with no secret and nothing else', async () => {
    const calls = [];
    const { state } = await play(
      { choose: (...args) => (calls.push(args), legalActions(args[0])[0]) },
      OPTIONS,
    );
    expect(calls.map(([table]) => table.tick)).toEqual([...Array(state.tick).keys()]);
    expect(calls[0]).toEqual([view(createGame(OPTIONS))]);
    expect(calls.every(([table]) => Object.isFrozen(table.players[0].hand) && !('secret' in table))).toBe(
      true,
    );
  });

  test('keeps no reference to the options, nor to an action that the bot reuses', async () => {
    const options = { seed: 1, players: ['medic', 'scientist'] };
    const reused = {};
    const choose = (table) => {
      for (const key in reused) delete reused[key];
      return Object.assign(reused, legalActions(table)[0]);
    };
    const { state, record } = await play({ choose }, options);
    options.players.reverse();
    expect(replay(record)).toEqual(state);
  });

  test.each([
    [{ type: 'discover-cure', color: 'red', cards: [] }, /^(no-station|wrong-card-count)$/],
    [undefined, /^malformed-action$/],
    ['pass', /^malformed-action$/],
  ])('reports the answer %j with the seed and the record so far', async (answer, code) => {
    const error = await play(slipping(2, answer), OPTIONS).catch((caught) => caught);
    expect(error).toBeInstanceOf(IllegalBotActionError);
    expect(error).toBeInstanceOf(RulesError);
    expect(error).toMatchObject({ code: 'illegal-bot-action', seed: 'one', action: answer });
    expect(error.refusal.code).toMatch(code);
    expect(error.message).toBe(
      `Seed "one", action 3: the bot chose an illegal action. ${error.refusal.message}`,
    );
    expect(replay(error.record).tick).toBe(2);
  });

  test("lets a bot's own error through", async () => {
    const error = new Error('out of ideas');
    await expect(
      play(
        {
          choose() {
            throw error;
          },
        },
        OPTIONS,
      ),
    ).rejects.toBe(error);
  });

  test('refuses what is no bot, and bad options', async () => {
    for (const bot of [undefined, null, randomBot, {}])
      await expect(play(bot, OPTIONS)).rejects.toMatchObject({ code: 'invalid-argument', path: 'bot' });
    await expect(play(randomBot(1), { players: 2 })).rejects.toMatchObject({
      code: 'invalid-options',
      path: 'seed',
    });
  });
});

test('a bot that takes its time plays the same game, but only through playGameAsync', async () => {
  const slow = (bot) => ({
    choose: (table) => new Promise((resolve) => setImmediate(resolve, bot.choose(table))),
  });
  expect(await playGameAsync(slow(randomBot(1)), OPTIONS)).toEqual(playGame(randomBot(1), OPTIONS));
  expect(() => playGame(slow(randomBot(1)), OPTIONS)).toThrow(/only playGameAsync awaits/);
});
