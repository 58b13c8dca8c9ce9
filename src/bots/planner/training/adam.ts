const MOMENTUM = 0.9;
const MEMORY = 0.99;

/** The Adam optimizer. */
export class Adam {
  /** Add to this, then call `step`. */
  readonly gradient: Float64Array;
  /** The momentum. */
  readonly means: Float64Array;
  private readonly weights: Float64Array;
  private readonly squares: Float64Array;
  steps = 0;

  constructor(weights: Float64Array) {
    this.weights = weights;
    this.gradient = new Float64Array(weights.length);
    this.means = new Float64Array(weights.length);
    this.squares = new Float64Array(weights.length);
  }

  /** The arrays that it learns in. */
  memory(): Float64Array[] {
    return [this.means, this.squares];
  }

  /** Moves the weights against the gradient, and clears the gradient. */
  step(rate: number): void {
    const { weights, gradient, means, squares } = this;
    this.steps++;
    const size = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < weights.length; at++) {
      // The tiny term keeps an unused weight's averages from sinking to subnormal numbers, which are slow.
      const slope = gradient[at]! + 1e-30;
      const mean = (means[at] = MOMENTUM * means[at]! + (1 - MOMENTUM) * slope);
      const square = (squares[at] = MEMORY * squares[at]! + (1 - MEMORY) * slope * slope);
      weights[at]! -= (size * mean) / (Math.sqrt(square) + 1e-6);
    }
    gradient.fill(0);
  }
}
