import { advance, apply, createGame, createPosition, rulesetIds, view } from 'pandemic-rules';
import { actionSpace, greedyBot, observe, plannerBot } from 'pandemic-rules/bots';
import { toSvg } from 'pandemic-rules/diagram';
import { en } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { dealerOf } from '../../src/cli/env/dealer.js';
import { Environment } from '../../src/cli/env/environment.js';
import { Episode } from '../../src/cli/env/episode.js';

const OPTIONS = { ruleset: 'hot-zone-north-america', players: 2, difficulty: 'introductory' };
const space = actionSpace(OPTIONS.ruleset);
const deal = (seed) => createGame({ ...OPTIONS, seed });

function client(seeds) {
  const environment = new Environment();
  const ask = (request) => {
    const [line, bytes] = environment.answer(JSON.stringify(request));
    return { ...JSON.parse(line), data: bytes && Buffer.from(bytes).toString('base64') };
  };
  const first = ask({ op: 'reset-batch', options: OPTIONS, seeds });
  return { first, ask, step: (actions) => ask({ op: 'step-batch', actions }) };
}

function replyFor(states) {
  const data = Buffer.concat([
    ...states.map((state) => Buffer.from(observe(state).buffer)),
    ...states.map((state) => space.mask(state)),
  ]);
  return {
    ok: true,
    rewards: states.map(({ outcome }) => Number(outcome?.result === 'won')),
    done: states.map(({ outcome }) => outcome !== null),
    cures: states.map(({ diseases }) => 3 - Object.values(diseases).filter((is) => is === 'active').length),
    bytes: data.length,
    data: data.toString('base64'),
  };
}

test('a batch plays the games that the library plays, and a finished one waits or is dealt anew', () => {
  const seeds = [1, 2, 3, 'four'];
  const { first, step } = client(seeds);
  const bot = greedyBot(1);
  let states = seeds.map(deal);
  expect(first).toEqual(replyFor(states));
  while (states.some(({ outcome }) => !outcome)) {
    const actions = states.map((state) => (state.outcome ? null : bot.choose(state)));
    const reply = step(actions.map((action, game) => action && space.encode(states[game], action)));
    states = states.map((state, game) =>
      actions[game] ? advance(apply(state, actions[game])).state : state,
    );
    expect(reply).toEqual(replyFor(states));
  }
  expect(new Set(states.map(({ outcome }) => outcome.result))).toEqual(new Set(['won', 'lost']));
  expect(step([null, 0, null, null])).toMatchObject({
    code: 'game-over',
    message: expect.stringContaining('game 1'),
  });
  expect(step([null, { seed: 9 }, null, null])).toEqual(replyFor(states.with(1, deal(9))));
});

test('a refused request names its fault, and moves no game', () => {
  const { first, ask, step } = client([1, 2]);
  const [legal] = space.legal(deal(1));
  const reset = (more) => ask({ op: 'reset-batch', options: OPTIONS, seeds: [5], ...more });
  for (const [reply, message] of [
    [step([legal, space.size]), 'game 1: index: expected a whole number'],
    [step([{ seed: 7 }, {}]), 'game 1: seed: is missing'],
    [step([legal, { seed: 7, players: 3 }]), 'game 1: players: is not a key'],
    [step([legal, { seed: 7, options: { players: 2 } }]), 'game 1: options: these need other actions'],
    [step([legal, { seed: 7, actions: [-1] }]), 'game 1: index'],
    [step([legal]), 'actions: expected a list of 2'],
    [reset({ seeds: [] }), 'seeds: expected a list of 1 to 1024'],
    [reset({ seeds: Array(1025).fill(1) }), 'seeds: expected a list of 1 to 1024'],
    [reset({ options: { ...OPTIONS, seed: 1 } }), 'options.seed'],
    [reset({ options: null }), 'players: is missing'],
  ])
    expect(reply).toEqual({ ok: false, code: expect.any(String), message: expect.stringContaining(message) });
  expect(step([null, null])).toEqual(first);
});

test('a deal may bring its own options, and actions that are played at once', () => {
  const options = { ...OPTIONS, players: 3 };
  const dealt = createGame({ ...options, seed: 7 });
  const actions = [space.encode(dealt, { type: 'pass' })];
  const { first } = client([1, { seed: 7, options, actions }]);
  expect(first).toEqual(replyFor([deal(1), advance(apply(dealt, { type: 'pass' })).state]));
});

test("it renders each game, and gives the planner's action in each", () => {
  const { ask } = client([1, 2]);
  const states = [1, 2].map(deal);
  expect(ask({ op: 'render-batch' }).frames).toEqual(states.map((state) => en.table(state)));
  expect(ask({ op: 'render-batch', format: 'svg' }).frames).toEqual(states.map((state) => toSvg(state)));
  expect(ask({ op: 'plan-batch', effort: 'low' }).actions).toEqual(
    states.map((state) => space.encode(state, plannerBot(0, { effort: 'low' }).choose(view(state)))),
  );
});

test.each(rulesetIds)("in %s, the planner's indices play the planner's game", (ruleset) => {
  const options = { ruleset, players: 2, seed: 3 };
  const episode = new Episode(dealerOf({ ruleset, players: 2 })(options.seed));
  const bot = plannerBot(0, { effort: 'low' });
  let state = createGame(options);
  while (state.turn.number < 4 && !state.outcome) {
    state = advance(apply(state, bot.choose(view(state)))).state;
    while (episode.table.tick < state.tick) episode.play(episode.decode(episode.plan('low')));
    expect(view(episode.table)).toEqual(view(state));
  }
});

test('an action of several steps shows each in the observation, and skips those that are forced', () => {
  const players = [{ role: 'medic', hand: ['forecast'] }, { role: 'scientist' }];
  const episode = new Episode(createPosition({ ruleset: 'on-the-brink', players }));
  const { table, space } = episode;
  episode.play(episode.decode(space.encode(table, { type: 'forecast' })));
  const [{ tick }, order] = [table, table.forecast.cards.toReversed()];
  const steps = space.steps(table, { type: 'arrange-forecast', order });
  const seen = new Set();
  for (const index of steps) {
    if (table.tick > tick || !episode.legal.includes(index)) continue;
    expect(episode.legal.length).toBeGreaterThan(1);
    expect(episode.legal).toContain(episode.plan('low'));
    seen.add(episode.observe().join());
    episode.play(episode.decode(index));
  }
  // Five choices put six cards in order.
  expect([seen.size, table.infectionLayers.slice(-6).flat().reverse()]).toEqual([5, order]);
});
