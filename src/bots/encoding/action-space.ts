import { check, legalActions } from '../../engine/check.js';
import { rulesFor, rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import type { Action } from '../../model/action.js';
import { memo } from '../../model/collections.js';
import { IllegalActionError, InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { quote } from '../../model/quote.js';
import type { Table } from '../../model/state.js';
import type { ActionOf, AnyAction, AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { actionSlots, type EncodedType } from './action-slots.js';
import { encodable } from './encodable.js';
import { ENCODING_VERSION, Vector, type LayoutBlock } from './layout.js';

/** A fixed numbering of a ruleset's actions, for reinforcement learning. Indices are relative to the table. */
export interface ActionSpace<R extends GameId = 'base'> {
  /** While this stays the same, so does the meaning of every index. */
  readonly version: number;
  /** Indices run from 0 to `size - 1`. */
  readonly size: number;
  /** What each index stands for: one block for each type of action. */
  readonly blocks: readonly LayoutBlock[];
  /**
   * The index of a legal action.
   * @throws {@link pandemic-rules!IllegalActionError} for any other.
   */
  encode(table: Table<R>, action: Action<R>): number;
  /**
   * The action at a legal index, as `legalActions` lists it.
   * @throws {@link pandemic-rules!InvalidInputError} for any other.
   */
  decode(table: Table<R>, index: number): Action<R>;
  /** The indices of the legal actions, in rising order. */
  legal(table: Table<R>): number[];
  /** For each index, 1 if it is legal and 0 if not. */
  mask(table: Table<R>): Uint8Array;
}

/**
 * The action space of a ruleset, named by its id or by a table.
 * @throws {@link pandemic-rules!InvalidInputError} for any game but the base game and Hot Zone, or one with a variant.
 */
export function actionSpace<R extends GameId>(ruleset: RulesetSource<R>): ActionSpace<R>;
export function actionSpace(ruleset: unknown): ActionSpace<RulesetId> {
  return spaceOf(encodable(rulesFrom(ruleset)));
}

const spaceOf = /* @__PURE__ */ memo((rules: Rules): ActionSpace<RulesetId> => {
  const { size, blocks, indexOf } = numberActions(rules);
  const own = (table: AnyTable): AnyTable => {
    if (encodable(rulesFor(table)) === rules) return table;
    throw new InvalidInputError(
      'invalid-argument',
      'ruleset',
      `this action space is for ${rules.id}, not ${table.ruleset}`,
    );
  };
  const indices = (table: AnyTable): number[] =>
    legalActions(own(table)).map((action) => indexOf(table, action));
  return Object.freeze({
    version: ENCODING_VERSION,
    size,
    blocks,
    encode(table: AnyTable, action: AnyAction): number {
      const verdict = check(own(table), action);
      if (!verdict.ok) throw new IllegalActionError(verdict);
      return indexOf(table, verdict.action);
    },
    // Looking among the legal actions leaves no second mapping to drift apart from the first.
    decode(table: AnyTable, index: number): AnyAction {
      const type = blocks.findLast(
        ({ offset }) => Number.isInteger(index) && offset <= index && index < size,
      )?.name;
      const action = legalActions(own(table)).find(
        (legal) => legal.type === type && indexOf(table, legal) === index,
      );
      if (action) return action;
      const problem = type
        ? `${index} (${type}) is not legal now`
        : `expected a whole number from 0 to ${size - 1}, but found ${quote(index)}`;
      throw new InvalidInputError('invalid-argument', 'index', problem);
    },
    legal: (table: AnyTable): number[] => indices(table).sort((a, b) => a - b),
    mask(table: AnyTable): Uint8Array {
      const mask = new Uint8Array(size);
      for (const index of indices(table)) mask[index] = 1;
      return mask;
    },
  });
});

interface Numbering extends Pick<ActionSpace, 'size' | 'blocks'> {
  indexOf(table: AnyTable, action: AnyAction): number;
}

function numberActions(ruleset: Rules): Numbering {
  const slots = actionSlots(ruleset);
  const vector = new Vector();
  const placed = new Map(
    (ruleset.actions as EncodedType[]).map((name) => [name, vector.add({ name, axes: slots[name].axes })]),
  );
  const indexOf = <T extends EncodedType>(table: AnyTable, type: T, action: ActionOf<T>): number =>
    placed.get(type)?.indexOf(slots[type].labels(table, action)) ?? NaN;
  return {
    size: vector.size,
    blocks: Object.freeze([...placed.values()].map(({ block }) => block)),
    indexOf: (table, action) => indexOf(table, action.type as EncodedType, action as ActionOf<EncodedType>),
  };
}
