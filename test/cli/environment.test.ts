import { advance, apply, createGame } from 'pandemic-rules';
import { actionSpace, observationLayout, observe, randomBot } from 'pandemic-rules/bots';
import { beforeAll, expect, test } from 'vitest';
import { runCommand } from '../support/programs.js';

const OPTIONS = { ruleset: 'hot-zone-north-america', players: 2, seed: 1 };
const space = actionSpace(OPTIONS.ruleset);
const step = (action) => JSON.stringify({ op: 'step', action });

const BAD_LINES = [
  ['', 'invalid-json'],
  ['{"op":', 'invalid-json'],
  ['{"op":\u2028', 'invalid-json'],
  ['{"op":"one\u2028line"}', 'invalid-argument'],
  ['{"op":"step-batch","actions":[0]}', 'invalid-argument'],
  ['null', 'invalid-argument'],
  ['{"op":"dance"}', 'invalid-argument'],
  ['{"op":"reset"}', 'invalid-options'],
  ['{"op":"reset","options":{"seed":1,"players":9}}', 'invalid-options'],
  ['{"op":"layout","ruleset":"chess"}', 'invalid-argument'],
  ['{"op":"layout","rulset":"base"}', 'invalid-argument'],
  ['{"op":"reset","options":{"seed":1,"players":2},"seed":2}', 'invalid-argument'],
  ['{"op":"reset","options":{"seed":9007199254740993,"players":2}}', 'invalid-argument'],
  ['{"op":"render","format":"png"}', 'invalid-argument'],
  ['{"op":"render","lang":"xx"}', 'invalid-argument'],
  [step(-1), 'invalid-argument'],
  [step('pass'), 'invalid-argument'],
  [step(space.size - 1), 'invalid-argument'],
  ['['.repeat(16_000_001), 'input-too-large'],
];

const states = [createGame(OPTIONS)];
const steps = [];
for (let bot = randomBot(1), [state] = states; !state.outcome; states.push(state)) {
  const action = bot.choose(state);
  steps.push(step(space.encode(state, action)));
  state = advance(apply(state, action)).state;
}

// One process answers it all, in this order.
const SESSION = {
  early: [step(0)],
  reset: [`\uFEFF${JSON.stringify({ op: 'reset', options: OPTIONS })}`],
  bad: BAD_LINES.map(([line]) => line),
  layout: ['{"op":"layout"}'],
  steps,
  late: [step(0)],
};
const replies = {};

beforeAll(async () => {
  const { status, stdout, stderr } = await runCommand(['env'], Object.values(SESSION).flat().join('\r\n'));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const all = stdout
    .trimEnd()
    .split(/[\n\u2028]/)
    .map((line) => JSON.parse(line));
  for (const [part, lines] of Object.entries(SESSION)) replies[part] = all.splice(0, lines.length);
  expect(all).toEqual([]);
}, 60_000);

test('answers each bad line with a code and a message', () => {
  expect(replies.bad).toEqual(
    BAD_LINES.map(([, code]) => ({ ok: false, code, message: expect.any(String) })),
  );
  expect([...replies.early, ...replies.late].map(({ message }) => message)).toEqual([
    'there is no game yet: send a reset',
    'the game is over: send a reset',
  ]);
});

test('plays the game that the library plays, bad lines notwithstanding', () => {
  const answers = [...replies.reset, ...replies.steps];
  expect(answers.map(({ observation }) => observation.join())).toEqual(
    states.map((state) => observe(state).join()),
  );
  expect(answers.map(({ legal, done }) => [legal, done])).toEqual(
    states.map((state) => [space.legal(state), state.outcome !== null]),
  );
  expect(answers.at(-1)).toMatchObject({
    ok: true,
    reward: 0,
    decision: { kind: 'over', outcome: { result: 'lost' } },
  });
});

test("gives the layouts of the game's ruleset", () => {
  const { version, size, blocks } = space;
  expect(replies.layout).toEqual([
    { ok: true, actions: { version, size, blocks }, observation: observationLayout(OPTIONS.ruleset) },
  ]);
});
