// Lays the slots of every type of action along one vector.
import { LONGEST_LIST } from '../../model/action-fields.js';
import { memo } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { hasReleasedLayout, Vector, type LayoutBlock } from './layout.js';
import { releasedSlots } from './released-slots.js';
import { cellsOf, slotsFromFields, type Slots } from './slots.js';

/** A first step, a whole list and its end, and a field or two more. */
export const MOST_STEPS = LONGEST_LIST + 4;

interface Placed {
  readonly slots: Slots;
  /** The block of the first step, and then that of each later field. */
  readonly blocks: readonly LayoutBlock[];
}

export class Numbering {
  readonly size: number;
  readonly blocks: readonly LayoutBlock[];
  /** The indices from here on belong to actions that are taken in steps. */
  readonly firstStepped: number;
  readonly #byType = new Map<string, Placed>();
  /** Whether an action is whole once each index is taken. */
  readonly #ends: Uint8Array;

  constructor(rules: Rules) {
    const all = hasReleasedLayout(rules) ? releasedSlots(rules) : slotsFromFields(rules);
    const vector = new Vector();
    const place = (slots: Slots): void => {
      const { type, axes, later } = slots;
      const blocks = [
        vector.add(type, axes),
        ...later.map(({ axis }) => vector.add(`${type}.${axis.name}`, [axis])),
      ];
      this.#byType.set(type, { slots, blocks });
    };
    all.filter(({ later }) => later.length === 0).forEach(place);
    this.firstStepped = vector.size;
    all.filter(({ later }) => later.length > 0).forEach(place);
    this.size = vector.size;
    this.blocks = Object.freeze([...this.#byType.values()].flatMap(({ blocks }) => blocks));
    this.#ends = new Uint8Array(this.size);
    for (const { slots, blocks } of this.#byType.values()) {
      const { offset, size } = blocks.at(-1)!;
      this.#ends.fill(1, slots.later.at(-1)?.isList ? offset + size - 1 : offset, offset + size);
    }
  }

  /** The first step of each of some legal actions. */
  firstSteps(table: AnyTable, actions: readonly AnyAction[]): number[] {
    const indices = new Array<number>(actions.length);
    // Actions are listed a type at a time.
    for (let at = 0; at < actions.length;) {
      const { type } = actions[at]!;
      const { slots, blocks } = this.#byType.get(type)!;
      const [offset, cell] = [blocks[0]!.offset, slots.cellAt(table)];
      do indices[at] = offset + cell(actions[at]!);
      while (actions[++at]?.type === type);
    }
    return indices;
  }

  steps(table: AnyTable, action: AnyAction): number[] {
    const { slots, blocks } = this.#byType.get(action.type)!;
    const later = slots.later.flatMap((field, at) =>
      cellsOf(field, table, action).map((cell) => blocks[at + 1]!.offset + cell),
    );
    return [...this.firstSteps(table, [action]), ...later];
  }

  isLastStep(index: number): boolean {
    return this.#ends[index] === 1;
  }

  /** Refuses anything but an index. */
  readIndex(value: unknown, path: string): number {
    if (Number.isInteger(value) && (value as number) >= 0 && (value as number) < this.size)
      return value as number;
    const problem = `expected a whole number from 0 to ${this.size - 1}, but found ${quote(value)}`;
    throw new InvalidInputError('invalid-argument', path, problem);
  }

  readSteps(value: unknown, path: string): number[] {
    if (Array.isArray(value) && value.length <= MOST_STEPS)
      return Array.from(value, (index, at) => this.readIndex(index, `${path}.${at}`));
    throw new InvalidInputError(
      'invalid-argument',
      path,
      `expected a list of at most ${MOST_STEPS} indices, but found ${quote(value)}`,
    );
  }
}

export const numberingOf = /* @__PURE__ */ memo((rules: Rules) => new Numbering(rules));
