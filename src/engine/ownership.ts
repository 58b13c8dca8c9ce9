// Values from outside are copied before use, so that no argument is ever frozen, changed or kept.
import { current, freeze, isDraft, type Draft } from 'immer';
import { InvalidInputError, RulesError } from '../model/errors.js';
import type { AnySecret, AnyState, AnyTable } from '../model/wide.js';
import { copyFields } from './copy.js';
import { rulesFor } from './guard.js';

/** A register of the values that the library made itself, and so knows to be sound and deeply frozen. */
export class Trusted<T extends object> {
  private readonly values = new WeakSet<T>();

  add<V extends T>(value: V): V {
    this.values.add(value);
    return value;
  }

  /** The value itself if it is trusted, or the trusted value behind an immer draft that nobody has edited. */
  find<V extends T>(value: V): V | undefined {
    if (this.values.has(value)) return value;
    const plain = isDraft(value) ? current<V>(value as Draft<V>) : value;
    return this.values.has(plain) ? plain : undefined;
  }
}

export const TRUSTED_TABLES = new Trusted<AnyTable>();

export function ownState(state: AnyState): AnyState {
  const trusted = TRUSTED_TABLES.find(state);
  if (trusted?.secret) return trusted;
  return TRUSTED_TABLES.add(freeze({ ...copyTable(state), secret: copySecret(state) }, true));
}

/** The result may be a whole state: take only the table's fields from it. */
export function ownTable(table: AnyTable): AnyTable {
  return TRUSTED_TABLES.find(table) ?? TRUSTED_TABLES.add(freeze(copyTable(table), true));
}

/** A copy that shares nothing but frozen parts, with its keys in the standard order. */
export function copyTable(table: AnyTable): AnyTable {
  const rules = rulesFor(table);
  return orDamaged(() => copyFields(rules.shape, table, rules));
}

export function copySecret(state: AnyState): AnySecret {
  const rules = rulesFor(state);
  if (state.secret) return orDamaged(() => copyFields(rules.secretShape, state.secret, rules));
  throw new InvalidInputError(
    'invalid-state',
    'secret',
    'is missing: this is a view, and playing takes the whole state',
  );
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof RulesError) throw cause;
    const problem = 'parts of this state are missing or damaged: parseState or parseTable will say which';
    throw new InvalidInputError('invalid-state', '', problem, { cause });
  }
}
