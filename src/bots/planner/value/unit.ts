/** The shape of a layer, and the place of its weights: a row of `width` for each input. */
export interface Layer {
  readonly offset: number;
  /** The first inputs describe the model. The rest are sums of other units' outputs. */
  readonly features: number;
  readonly inputs: number;
  readonly width: number;
}

/**
 * One use of a layer of rectified linear neurons, whose outputs are added to a parent's inputs.
 * Models that are judged one after another are much alike, so it works only on the inputs that changed.
 */
export class Unit {
  readonly layer: Layer;
  readonly parent: Unit | null;
  /** Where the outputs go among the parent's inputs. */
  readonly outlet: number;
  readonly inputs: Float64Array;
  /** Each neuron's weighted sum. */
  readonly sums: Float64Array;
  /** Whether the unit had anything to describe at its last update. If not, its outputs are zero. */
  active = false;
  private opened = false;
  private readonly weights: Float64Array;
  /** The inputs that `sums` stands for. */
  private readonly counted: Float64Array;
  private readonly rows: Int32Array;
  private readonly changes: Float64Array;

  constructor(weights: Float64Array, layer: Layer, parent: Unit | null, outlet: number) {
    this.weights = weights;
    this.layer = layer;
    this.parent = parent;
    this.outlet = (parent?.layer.features ?? 0) + outlet;
    this.inputs = new Float64Array(layer.inputs);
    this.counted = new Float64Array(layer.inputs);
    this.sums = new Float64Array(layer.width);
    this.rows = new Int32Array(layer.inputs);
    this.changes = new Float64Array(layer.inputs);
  }

  reset(): void {
    this.counted.fill(0);
    this.sums.fill(0);
  }

  /** Clears the inputs for a new description. Call it before any child's `update`. */
  open(): Float64Array {
    this.opened = true;
    return this.inputs.fill(0);
  }

  update(): void {
    this.active = this.opened;
    if (!this.opened) return;
    this.opened = false;
    addRows(this.sums, this.weights, this.rows, this.changes, this.listChanges());
    if (!this.parent) return;
    const { sums, outlet } = this;
    const pool = this.parent.inputs;
    // This is max(0, sum), without a branch that could not be predicted.
    for (let at = 0; at < sums.length; at++) pool[outlet + at]! += (sums[at]! + Math.abs(sums[at]!)) * 0.5;
  }

  private listChanges(): number {
    const { inputs, counted, rows, changes } = this;
    const { offset, width } = this.layer;
    let count = 0;
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at]!;
      if (input === counted[at]) continue;
      rows[count] = offset + at * width;
      changes[count++] = input - counted[at]!;
      counted[at] = input;
    }
    return count;
  }
}

/** Adds multiples of rows of `weights` to `sums`, four rows at a time where it can, which is twice as fast. */
function addRows(
  sums: Float64Array,
  weights: Float64Array,
  rows: Int32Array,
  by: Float64Array,
  count: number,
): void {
  const width = sums.length;
  let row = 0;
  for (; row + 3 < count; row += 4) {
    const a = rows[row]!,
      b = rows[row + 1]!,
      c = rows[row + 2]!,
      d = rows[row + 3]!;
    const byA = by[row]!,
      byB = by[row + 1]!,
      byC = by[row + 2]!,
      byD = by[row + 3]!;
    for (let at = 0; at < width; at++) {
      sums[at]! +=
        byA * weights[(a + at) | 0]! +
        byB * weights[(b + at) | 0]! +
        byC * weights[(c + at) | 0]! +
        byD * weights[(d + at) | 0]!;
    }
  }
  for (; row < count; row++) {
    const start = rows[row]!;
    const factor = by[row]!;
    for (let at = 0; at < width; at++) sums[at]! += factor * weights[(start + at) | 0]!;
  }
}
