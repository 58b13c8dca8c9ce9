// The actions that could be made from the names in a label.
import { LONGEST_LIST } from '../../model/action-fields.js';
import type { AnyAction, AnyActionType } from '../../model/wide.js';
import type { Noun, NounKind } from '../phrasebook/noun.js';
import type { Namer } from '../speak/namer.js';
import type { Slot } from './grammar.js';
import type { Mentions } from './mentions.js';

/** The search of one text for one type of action. */
export interface Search {
  readonly type: AnyActionType;
  readonly slots: readonly Slot[];
  readonly namer: Namer;
  readonly mentions: Mentions;
  /** The label of an action that is given as nouns. */
  readonly write: (nouns: never) => string;
  /** Whether the text begins with these words. */
  readonly beginsWith: (start: string) => boolean;
}

/** What a label names at one place in a list: a card, a seat, or all the cubes from one city. */
type Item = readonly unknown[];

/** How the items of one list are found and written. */
interface List {
  readonly field: string;
  readonly longest: number;
  /** The items that can follow some others. */
  readonly next: (before: readonly Item[]) => Item[];
  /** Two stand-ins for an item that is not yet known, which differ from their first letter, article included. */
  readonly blanks: readonly [unknown, unknown];
}

/** Only names that are made of each other leave so many ways open. */
const MOST_OPEN = 50;

const blank = (name: string, kind: NounKind): Noun => ({
  id: '',
  kind,
  name,
  given: true,
  toString: () => name,
});
const BLANKS = [/* @__PURE__ */ blank('i', 'person'), /* @__PURE__ */ blank('x', 'role')] as const;

function plainList({ field, kind }: Slot, mentions: Mentions): List {
  const items = mentions.values(kind).map((value) => [value]);
  return { field, longest: mentions.count(kind), next: () => items, blanks: BLANKS };
}

/** A city gives up to three cubes of one color, or one each of two. */
function cubeList(mentions: Mentions): List {
  const colors = mentions.values('color');
  const stacks = colors.flatMap((color) => [
    [color],
    [color, color, color],
    ...colors.map((other) => [color, other]),
  ]);
  const byCity = mentions
    .values('city')
    .map((city) => stacks.map((stack) => stack.map((color) => ({ city, color }))));
  const cubes = (noun: Noun, count: number): object => ({ city: noun, stacks: [{ color: noun, count }] });
  return {
    field: 'cubes',
    longest: mentions.count('city'),
    next: (before) => byCity.filter((items) => !items.some((item) => before.includes(item))).flat(),
    blanks: [cubes(BLANKS[0], 1), cubes(BLANKS[1], 2)],
  };
}

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** The action with each list of `size` items that fits the text. A list grows only while the text agrees with it. */
function withLists(
  { type, namer, write, beginsWith }: Search,
  action: object,
  list: List,
  size: number,
): object[] {
  const filled = (items: readonly Item[]): object => ({ ...action, [list.field]: items.flat() });
  const fits = (items: readonly Item[]): boolean => {
    const nouns: Record<string, unknown[]> = namer.withNouns(filled(items), type);
    const [one, other] = list.blanks.map((filler) => {
      const padded = [...nouns[list.field]!, ...Array(size - items.length).fill(filler)];
      return write({ ...nouns, [list.field]: padded } as never);
    });
    return beginsWith(sharedStart(one!, other!));
  };
  let open: Item[][] = [[]].filter(fits);
  for (let length = 0; length < size; length++) {
    const longer = open.flatMap((items) => list.next(items).map((item) => [...items, item]));
    open = longer.filter(fits).slice(0, MOST_OPEN);
  }
  return open.map(filled);
}

/** Each way to fill the fields that hold one value. */
function withValues({ type, slots, mentions }: Search): object[] {
  return slots.reduce<object[]>(
    (actions, { field, kind, list, optional }) => {
      const named = list ? [{ [field]: [] }] : mentions.values(kind).map((value) => ({ [field]: value }));
      const options = optional ? [{}, ...named] : named;
      return actions.flatMap((action) => options.map((option) => ({ ...action, ...option })));
    },
    [{ type }],
  );
}

export function candidates(search: Search): AnyAction[] {
  const { slots, mentions } = search;
  const actions = withValues(search);
  const listed = slots.find(({ list }) => list);
  if (!listed) return actions as AnyAction[];
  const list = listed.fields ? cubeList(mentions) : plainList(listed, mentions);
  const sizes = [...Array(Math.min(list.longest, LONGEST_LIST) + 1).keys()];
  return actions.flatMap((action) =>
    sizes.flatMap((size) => withLists(search, action, list, size)),
  ) as AnyAction[];
}
