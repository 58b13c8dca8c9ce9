import { gameOf, rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import { memo } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { Rules } from '../../rules/game.js';
import { encodable } from './encodable.js';
import { features } from './features.js';
import { ENCODING_VERSION, Vector, type LayoutBlock } from './layout.js';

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
 * @throws {@link pandemic-rules!InvalidInputError} for any game but the base game and Hot Zone, or one with a variant.
 */
export function observe(table: Table<GameId>): Float32Array {
  const game = gameOf(table);
  const { layout, parts } = observerOf(encodable(game.rules));
  const values = new Float32Array(layout.size);
  for (const { block, write, indexOf } of parts) {
    write(game.table, (count, ...labels) => {
      if (count === 0) return;
      const index = indexOf(labels);
      const before = values[index];
      if (before === undefined)
        throw new InvalidInputError(
          'invalid-table',
          '',
          `an observation has no room for ${block.name} ${labels.join(' ')}`,
        );
      values[index] = before + count / block.scale;
    });
  }
  return values;
}

/** The layout of what {@link observe} gives for a ruleset, named by its id or by a table. */
export function observationLayout(ruleset: RulesetSource<GameId>): ObservationLayout {
  return observerOf(encodable(rulesFrom(ruleset))).layout;
}

const observerOf = /* @__PURE__ */ memo((rules: Rules) => {
  const vector = new Vector();
  const parts = Object.entries(features(rules))
    .map(([name, { axes, scale, write }]) => ({ ...vector.add({ name, axes, scale }), write }))
    .filter(({ block }) => block.size > 0);
  const blocks = Object.freeze(parts.map(({ block }) => block));
  return { parts, layout: Object.freeze({ version: ENCODING_VERSION, size: vector.size, blocks }) };
});
