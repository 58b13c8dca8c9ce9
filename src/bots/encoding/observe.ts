import { gameOf, rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import { memo } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { Rules } from '../../rules/game.js';
import type { EncodingOptions } from './action-space.js';
import { cardFeatures } from './card-features.js';
import { Cells } from './feature.js';
import { sharedFeatures } from './features.js';
import {
  Axis,
  cleared,
  ENCODING_VERSION,
  hasReleasedLayout,
  upTo,
  Vector,
  type LayoutBlock,
} from './layout.js';
import { MOST_STEPS, numberingOf } from './numbering.js';

/** One feature of an observation. */
export interface ObservationBlock extends LayoutBlock {
  /** Each value is a count divided by this, which keeps it from 0 to 1 in a game dealt from the box's cards. */
  readonly scale: number;
}

/** What each number of an observation means, as plain JSON. */
export interface ObservationLayout {
  /** While this stays the same, so does the meaning of every number. */
  readonly version: number;
  /** The length of an observation. */
  readonly size: number;
  /** The features, in order and with no gaps. */
  readonly blocks: readonly ObservationBlock[];
}

/**
 * All that the table knows as numbers, and no secret. Like {@link stateKey}, it leaves out `tick`, the turn's
 * number and the order of unordered lists. {@link observationLayout} says what each number means.
 */
export function observe(table: Table<GameId>): Float32Array;
/** The same, with the steps of an action that are `taken` so far. */
export function observe(table: Table<GameId>, options: EncodingOptions<Float32Array>): Float32Array;
export function observe(given: Table<GameId>, options?: EncodingOptions<Float32Array>): Float32Array {
  const { table, rules } = gameOf(given);
  const { layout, parts } = observerOf(rules);
  const values = cleared(options?.into, Float32Array, layout.size);
  const cells = new Cells(values, parts[0]!.block);
  for (const { block, write } of parts) {
    cells.block = block;
    write(table, cells);
  }
  if (options?.taken !== undefined) markSteps(values, rules, options.taken);
  return values;
}

/** The last block has a cell for each index of the actions that take steps, which holds its place among those taken. */
function markSteps(values: Float32Array, rules: Rules, given: unknown): void {
  const numbering = numberingOf(rules);
  numbering.readSteps(given, 'taken').forEach((index, place) => {
    if (numbering.isLastStep(index))
      throw new InvalidInputError(
        'invalid-argument',
        `taken.${place}`,
        `${index} ends an action: apply it, and observe the next table`,
      );
    values[values.length - numbering.size + index] = (place + 1) / MOST_STEPS;
  });
}

/** The layout of what {@link observe} gives for a table's game, with its challenges and its variant; or for a box. */
export function observationLayout(ruleset: RulesetSource<GameId>): ObservationLayout {
  return observerOf(rulesFrom(ruleset)).layout;
}

const observerOf = /* @__PURE__ */ memo((rules: Rules) => {
  const vector = new Vector();
  const place = (name: string, dimensions: readonly Axis[], scale: number): ObservationBlock => {
    const { axes, offset, size } = vector.add(name, dimensions);
    return Object.freeze({ name, axes, scale, offset, size });
  };
  const released = hasReleasedLayout(rules);
  const parts = Object.entries({ ...sharedFeatures(rules), ...(released ? {} : cardFeatures(rules)) })
    .map(([name, { axes, scale, write }]) => ({ block: place(name, axes, scale), write }))
    .filter(({ block }) => block.size > 0);
  const blocks = parts.map(({ block }) => block);
  if (!released) {
    const { size, firstStepped } = numberingOf(rules);
    blocks.push(place('taken', [new Axis('index', upTo(size).slice(firstStepped))], MOST_STEPS));
  }
  return {
    parts,
    layout: Object.freeze({ version: ENCODING_VERSION, size: vector.size, blocks: Object.freeze(blocks) }),
  };
});
