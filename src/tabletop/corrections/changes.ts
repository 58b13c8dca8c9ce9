// Applies changes to a position, which need not be the one that they were made to.
import * as v from 'valibot';
import type { Change } from '../../model/correction.js';
import { isRecord } from '../../model/guards.js';
import { printable, quote } from '../../model/quote.js';
import { MOST_CARDS, MOST_VALUES } from '../../schema/limits.js';
import { list, object, whole, type Schema } from '../../schema/schema.js';
import { Misfit } from '../entries/journal-error.js';
import { isSame, valueAt, withValue, type Json } from './paths.js';

type Replacement = Exclude<Change, { add: unknown } | { remove: unknown } | { shuffled: true }>;

export function changesSchema(): Schema<Change[]> {
  const expected = 'a path such as players.0.hand';
  const path = v.pipe(v.string(expected), v.regex(/^[^.]{1,100}(\.[^.]{1,100}){0,7}$/, expected));
  const card = v.string('the id of a card');
  const item = v.lazy((value) => (Array.isArray(value) ? list(card, 1, MOST_CARDS) : card));
  const forms = Object.entries<Schema<Change>>({
    add: object({ path, add: item, at: v.optional(whole(0, MOST_CARDS)) }),
    remove: object({ path, remove: item }),
    shuffled: object({ path, shuffled: v.literal(true, 'true') }),
  });
  const replacement = object({ path, from: v.optional(v.unknown()), to: v.optional(v.unknown()) });
  const formOf = (value: unknown): Schema<Change> =>
    forms.find(([key]) => isRecord(value) && key in value)?.[1] ?? replacement;
  return list(v.lazy(formOf), 0, MOST_VALUES);
}

/**
 * The position with the changes made. Where an earlier entry was mended to the same end, there is nothing left
 * to do. Where it was mended to another, neither is known to be right, and the changes are refused.
 */
export function withChanges(position: Json, changes: readonly Change[]): Json {
  let result = position;
  for (const [index, change] of changes.entries()) {
    const value = changed(valueAt(result, change.path), change);
    if (value !== OVERTAKEN) result = withValue(result, change.path, value);
    else if (changes.every((each) => isMade(position, each))) return position;
    else throw new Misfit({ kind: 'overtaken', change }, `changes.${index}`, whyOvertaken(result, change));
  }
  return result;
}

const OVERTAKEN = /* @__PURE__ */ Symbol();

function changed(value: unknown, change: Change): unknown {
  if (isReplacement(change))
    return isSame(value, change.from) || isSame(value, change.to) ? change.to : OVERTAKEN;
  if (!Array.isArray(value)) return OVERTAKEN;
  if ('shuffled' in change) return value.length > 0 ? [value.flat()] : [];
  const index = value.findIndex((item) => isSame(item, 'add' in change ? change.add : change.remove));
  if ('remove' in change) return index < 0 ? OVERTAKEN : value.toSpliced(index, 1);
  return index < 0 ? value.toSpliced(change.at ?? value.length, 0, change.add) : OVERTAKEN;
}

function isReplacement(change: Change): change is Replacement {
  return !('add' in change || 'remove' in change || 'shuffled' in change);
}

function isMade(position: Json, change: Change): boolean {
  const value = valueAt(position, change.path);
  if (isReplacement(change)) return isSame(value, change.to);
  if (!Array.isArray(value)) return false;
  if ('shuffled' in change) return value.length <= 1;
  const has = (wanted: unknown): boolean => value.some((item) => isSame(item, wanted));
  return 'add' in change ? has(change.add) : !has(change.remove);
}

function whyOvertaken(position: Json, change: Change): string {
  const [path, value] = [printable(change.path), valueAt(position, change.path)];
  const shown = (each: unknown): string => (each === undefined ? 'none' : quote(each));
  if (isReplacement(change))
    return `${path} was ${shown(change.from)} when it was corrected, and is now ${shown(value)}`;
  if ('shuffled' in change || !Array.isArray(value)) return `${path} is no list`;
  return 'add' in change
    ? `${path} has ${quote(change.add)} already`
    : `${path} does not have ${quote(change.remove)}`;
}
