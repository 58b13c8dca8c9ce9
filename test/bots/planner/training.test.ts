import { expect, test } from 'vitest';
import { Evaluator } from '../../../src/bots/planner/evaluator.js';
import { randomFrom } from '../../../src/bots/planner/futures.js';
import { layoutOfNetwork } from '../../../src/bots/planner/value/network.js';
import { shippedWeights } from '../../../src/bots/planner/weights/index.js';
import { pack, unpack } from '../../../src/bots/planner/weights/packing.js';
import { NetworkFitter, randomNetwork } from '../../../src/bots/planner/training/fit-network.js';
import { FIRST_GUESS } from '../../../src/bots/planner/training/fit-score.js';
import { dealGame } from '../../../src/bots/planner/training/games.js';
import { selfPlay } from '../../../src/bots/planner/training/self-play.js';
import { resume, train } from '../../../src/bots/planner/training/train.js';
import { widen } from '../../../src/bots/planner/training/widen.js';

function untrained() {
  const random = randomFrom(1);
  const network = randomNetwork(random);
  const evaluator = new Evaluator({ score: FIRST_GUESS, network });
  const { lessons } = selfPlay(
    evaluator,
    dealGame('base', random),
    { guide: 5, siblings: 0, lambda: 1 },
    random,
  );
  const valueOf = (model) => {
    evaluator.deckOdds.survey(model);
    evaluator.network.reset();
    return evaluator.network.value(model);
  };
  return { network, lessons, valueOf };
}

test('the gradient is the slope of the cross-entropy, in every layer', () => {
  const { network, lessons, valueOf } = untrained();
  const lesson = { ...lessons[5], target: 1 };
  const fitter = new NetworkFitter(network);
  fitter.learn(lesson);
  for (const { offset, inputs, width } of Object.values(layoutOfNetwork(false))) {
    const slopes = fitter.gradient.subarray(offset, offset + inputs * width).map(Math.abs);
    const steepest = offset + slopes.indexOf(Math.max(...slopes));
    const before = -Math.log(valueOf(lesson.ends[0]));
    network[steepest] += 1e-7;
    const slope = (-Math.log(valueOf(lesson.ends[0])) - before) / 1e-7;
    expect(fitter.gradient[steepest] / slope).toBeCloseTo(1, 3);
  }
});

test('steps bring the values to their targets', () => {
  const { network, lessons, valueOf } = untrained();
  const batch = [
    { ...lessons[0], target: 0.9 },
    { ...lessons[5], target: 0.2 },
  ];
  const fitter = new NetworkFitter(network);
  for (let step = 0; step < 60; step++) fitter.step(batch, 0.003);
  for (const { ends, target } of batch) expect(valueOf(ends[0])).toBeCloseTo(target, 1);
});

test('a run that is resumed from a checkpoint gives the weights of one that was never stopped', () => {
  const last = (run) => [...run].at(-1);
  const half = last(train('hot-zone-north-america', 5));
  const resumed = last(resume(structuredClone(half.checkpoint()), 10));
  expect(pack(resumed.weights.network)).not.toBe(pack(half.weights.network));
  expect(resumed.weights).toEqual(last(train('hot-zone-north-america', 10)).weights);
});

test('weights keep their value when packed', () => {
  const weights = Float64Array.of(0, 1, -1, 0.12345, -15.5, 15.5);
  unpack(pack(weights)).forEach((weight, at) => expect(weight).toBeCloseTo(weights[at], 3));
});

test('the shipped weights fit their networks', () => {
  const sizes = [false, false, true]
    .map((wide) => layoutOfNetwork(wide).output)
    .map(({ offset, inputs }) => offset + inputs);
  expect(
    ['base', 'hot-zone-north-america', 'on-the-brink'].map((game) => shippedWeights(game).network.length),
  ).toEqual(sizes);
});

test("the base game's weights, widened for On the Brink, rate a base game as before", () => {
  const { lessons } = untrained();
  const [narrow, wide] = [shippedWeights('base'), widen(shippedWeights('base'))].map((weights) => {
    const evaluator = new Evaluator(weights);
    evaluator.deckOdds.survey(lessons[5].ends[0]);
    return evaluator.network.logOdds(lessons[5].ends[0]);
  });
  expect(wide).toBeCloseTo(narrow, 9);
});
