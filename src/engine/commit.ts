// Turns the copy that the rules edited into the next frozen state. No rule knows of drafts or of freezing.
import { Immer } from 'immer';
import type { AnySecret, AnyTable } from '../model/wide.js';
import { TRUSTED_TABLES } from './ownership.js';

type Parts = Record<string, unknown>;

/** Our own instance, which a host's settings cannot reach. */
const immer = /* @__PURE__ */ new Immer({ autoFreeze: true });

/** The edited copy as a trusted value that shares with `before` whatever is equal. The copy is used up. */
export function commit<T extends AnyTable>(before: T, edited: AnyTable, secret?: AnySecret): T {
  const old = before as object as Parts;
  const after = immer.produce(old, (draft) => {
    const put = (key: string, value: unknown): void => {
      const part = settle(old[key], value);
      if (part !== old[key]) draft[key] = part;
    };
    for (const key in edited) put(key, edited[key as keyof AnyTable]);
    put('secret', secret);
  });
  // Inside a host's own `produce`, immer freezes nothing. `settle` has frozen all but the root.
  return TRUSTED_TABLES.add(Object.freeze(after) as object as T);
}

/** `old` if `edited` is equal to it, and otherwise `edited`, frozen, with each equal part replaced by the old one. */
function settle(old: unknown, edited: unknown): unknown {
  if (edited === old || typeof edited !== 'object' || edited === null || Object.isFrozen(edited))
    return edited;
  const equal = Array.isArray(edited) ? settleItems(old, edited) : settleFields(old, edited as Parts);
  return equal ? old : Object.freeze(edited);
}

function settleItems(old: unknown, edited: unknown[]): boolean {
  const items: readonly unknown[] = Array.isArray(old) ? old : [];
  let equal = items === old && items.length === edited.length;
  for (let index = 0; index < edited.length; index++) {
    if (edited[index] === items[index]) continue;
    edited[index] = settle(items[index], edited[index]);
    equal &&= edited[index] === items[index];
  }
  return equal;
}

function settleFields(old: unknown, edited: Parts): boolean {
  const fields = (old ?? {}) as Parts;
  let equal = fields === old;
  let count = 0;
  for (const key in edited) {
    count++;
    if (edited[key] === fields[key]) continue;
    edited[key] = settle(fields[key], edited[key]);
    equal &&= edited[key] === fields[key];
  }
  return equal && Object.keys(fields).length === count;
}
