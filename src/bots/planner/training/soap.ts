// The SOAP optimizer: Adam, in axes that undo the correlations among a layer's inputs and
// among its outputs. Many of the network's inputs rise and fall together, and plain Adam is slow to tell them apart.
import { Adam } from './adam.js';
import { Matrix } from './matrix.js';

const MEMORY = 0.98;
/** In steps. */
const NOTE_EVERY = 2;
const TURN_EVERY = 16;

/** The principal axes of the rows of the gradients that it is shown. */
class Axes {
  /** An axis in each row. */
  forward: Matrix;
  backward: Matrix;
  private readonly moments: Matrix;

  constructor(size: number) {
    this.forward = Matrix.identity(size);
    this.backward = Matrix.identity(size);
    this.moments = new Matrix(size, size);
  }

  memory(): Float64Array[] {
    return [this.forward.values, this.backward.values, this.moments.values];
  }

  note(gradient: Matrix): void {
    const { values, rows } = this.moments;
    const products = gradient.dotRows(gradient).values;
    for (let at = 0; at < values.length; at++) values[at] = MEMORY * values[at]! + products[at]! + 1e-30;
    // An input that is never used would otherwise leave the axes undefined.
    for (let at = 0; at < rows; at++) values[at * rows + at]! += 1e-6;
  }

  /** One step of the power method. */
  turn(): void {
    this.forward = this.forward.dotRows(this.moments).orthonormalize();
    this.backward = this.forward.transposed();
  }
}

/** Optimizes one layer. */
export class Soap {
  private readonly weights: Matrix;
  private readonly gradient: Matrix;
  private readonly inputs: Axes;
  private readonly outputs: Axes;
  /** Adam's step, in the turned axes. */
  private readonly change: Matrix;
  private readonly adam: Adam;
  private steps = 0;

  constructor(weights: Matrix, gradient: Matrix) {
    this.weights = weights;
    this.gradient = gradient;
    this.inputs = new Axes(weights.rows);
    this.outputs = new Axes(weights.columns);
    this.change = new Matrix(weights.rows, weights.columns);
    this.adam = new Adam(this.change.values);
  }

  /** The arrays that it learns in. Another that is given their numbers, and resumed, goes on exactly alike. */
  memory(): Float64Array[] {
    return [...this.inputs.memory(), ...this.outputs.memory(), ...this.adam.memory()];
  }

  resumeAt(steps: number): void {
    this.steps = this.adam.steps = steps;
  }

  /** Moves the weights against the gradient, shrinks them by `decay` times the rate, and clears the gradient. */
  step(rate: number, decay: number): void {
    const { inputs, outputs, gradient, change, adam } = this;
    this.follow();
    adam.gradient.set(inputs.forward.dotRows(outputs.forward.dotRows(gradient)).values);
    change.values.fill(0);
    adam.step(rate);
    const changes = inputs.backward.dotRows(outputs.backward.dotRows(change)).values;
    const { values } = this.weights;
    for (let at = 0; at < values.length; at++) values[at]! += changes[at]! - rate * decay * values[at]!;
    gradient.values.fill(0);
  }

  private follow(): void {
    if (this.steps % NOTE_EVERY === 0) {
      this.inputs.note(this.gradient);
      this.outputs.note(this.gradient.transposed());
    }
    if (this.steps++ % TURN_EVERY > 0) return;
    const { inputs, outputs, adam } = this;
    const momentum = new Matrix(this.change.rows, this.change.columns, adam.means);
    const plain = inputs.backward.dotRows(outputs.backward.dotRows(momentum));
    inputs.turn();
    outputs.turn();
    adam.means.set(inputs.forward.dotRows(outputs.forward.dotRows(plain)).values);
  }
}
