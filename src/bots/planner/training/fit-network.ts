// Fits the value network to lessons from self-play.
import { DeckOdds } from '../deck-odds.js';
import type { Random } from '../futures.js';
import { layoutOf, layoutOfNetwork, Network } from '../value/network.js';
import type { Unit } from '../value/unit.js';
import { Matrix } from './matrix.js';
import type { Lesson } from './self-play.js';
import { Soap } from './soap.js';

/** Differences between ends that met the same luck are far less noisy than returns, so they count for more. */
const SIBLING_WEIGHT = 6;
const WEIGHT_DECAY = 0.02;

export function randomNetwork(random: Random): Float64Array {
  const layers = Object.values(layoutOfNetwork(false));
  return Float64Array.from(
    layers.flatMap(({ inputs, width }) =>
      Array.from(
        { length: inputs * width },
        () => (2 * random() - 1) * Math.sqrt((width > 1 ? 2 : 0.3) / inputs),
      ),
    ),
  );
}

export class NetworkFitter {
  readonly gradient: Float64Array;
  readonly optimizers: Soap[];
  private readonly weights: Float64Array;
  private readonly deckOdds = new DeckOdds();
  /** One for each end of a lesson, since all their values are needed before any error is known. */
  private readonly networks: Network[] = [];
  /** The slope of the loss by each unit's inputs, and by the sums of the unit at hand. */
  private readonly inputSlopes = new Map<Unit, Float64Array>();
  private readonly sumSlopes = new Float64Array(256);
  /** The neurons of that unit that are on. */
  private readonly firing = new Int32Array(256);

  constructor(weights: Float64Array) {
    this.weights = weights;
    this.gradient = new Float64Array(weights.length);
    this.optimizers = Object.values(layoutOf(weights)).map(({ offset, inputs, width }) => {
      const part = (all: Float64Array): Matrix =>
        new Matrix(inputs, width, all.subarray(offset, offset + inputs * width));
      return new Soap(part(weights), part(this.gradient));
    });
  }

  step(batch: readonly Lesson[], rate: number): void {
    for (const lesson of batch) this.learn(lesson);
    for (const optimizer of this.optimizers) optimizer.step(rate, WEIGHT_DECAY);
  }

  /** Adds a lesson's gradient: cross-entropy on the return, and on how each end fared against the others. */
  learn({ ends, outcomes, target }: Lesson): void {
    this.deckOdds.survey(ends[0]!);
    const values = ends.map((end, index) => {
      const network = (this.networks[index] ??= new Network(this.weights, this.deckOdds));
      network.reset();
      return network.value(end);
    });
    const errors = values.map((value, index) => value - outcomes[index]!);
    const luck = errors.reduce((sum, error) => sum + error) / errors.length;
    errors.forEach((error, index) => {
      const slope = SIBLING_WEIGHT * (error - luck) + (index === 0 ? values[0]! - target : 0);
      this.propagate(this.networks[index]!, slope);
    });
  }

  private propagate({ units }: Network, slope: number): void {
    for (let index = units.length - 1; index >= 0; index--) {
      const unit = units[index]!;
      if (!unit.active) continue;
      const above = unit.parent && this.inputSlopes.get(unit.parent);
      for (let at = 0; at < unit.layer.width; at++) {
        this.sumSlopes[at] = above ? Number(unit.sums[at]! > 0) * above[unit.outlet + at]! : slope;
      }
      this.propagateUnit(unit);
    }
  }

  private propagateUnit(unit: Unit): void {
    const { inputs, layer, sums } = unit;
    const { weights, sumSlopes, firing, gradient } = this;
    if (!this.inputSlopes.has(unit)) this.inputSlopes.set(unit, new Float64Array(layer.inputs));
    const inputSlopes = this.inputSlopes.get(unit)!;
    let count = 0;
    for (let at = 0; at < sums.length; at++) if (sumSlopes[at] !== 0) firing[count++] = at;
    for (let input = 0; input < layer.inputs; input++) {
      const value = inputs[input]!;
      // A pooled input of zero comes from neurons that are all off, which need no slope.
      if (value === 0) continue;
      const row = layer.offset + input * layer.width;
      let slope = 0;
      for (let index = 0; index < count; index++) {
        const at = firing[index]!;
        gradient[row + at]! += value * sumSlopes[at]!;
        slope += weights[row + at]! * sumSlopes[at]!;
      }
      inputSlopes[input] = slope;
    }
  }
}
