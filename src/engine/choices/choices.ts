import { FIELD_KINDS, isList, isOptional } from '../../model/action-fields.js';
import type { Choice, Choices, ChoiceStart, Part } from '../../model/choices.js';
import { difference, distinct } from '../../model/collections.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { SeatView } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import type { Sender } from '../check.js';
import { refuse } from '../messages.js';
import {
  canBecome,
  fieldsIn,
  itemsBeyond,
  keyOf,
  offeredValues,
  readPicking,
  valueIn,
  type Picking,
} from './picking.js';
import { viewpointOf, type Viewpoint } from './viewpoint.js';
import { whyClosed, whyDeadEnd } from './why-closed.js';

/**
 * Builds an action a part at a time: the next part, with an option for each of its values. An open option always
 * leads to a legal action, and a closed one says why it does not.
 * @param source - A table, or a seat's view, which offers only that seat's actions.
 * @param start - An option's `next`, or any fields of an action. `{ card }` finds whatever spends or moves that card.
 * @param as - Sees a whole table as this seat does.
 * @throws {@link InvalidInputError} for a field or a value that no action of the game has.
 */
export function choices<R extends GameId>(
  source: Table<R> | SeatView<R>,
  start?: ChoiceStart<NoInfer<R>>,
  as?: Sender,
): Choices<R>;
export function choices(
  source: AnyTable | SeatView<RulesetId>,
  start: unknown = {},
  as?: Sender,
): Choices<RulesetId> {
  const viewpoint = viewpointOf(source, as);
  const { game } = viewpoint;
  const legal = viewpoint.legal();
  const picking = settled(game, readPicking(game, start), legal);
  const candidates = legal.filter((action) => canBecome(game, picking, action));
  const part = nextPart(game, picking, legal);
  if (!part && candidates[0]) return { done: true, action: JSON.parse(JSON.stringify(candidates[0])) };
  const all =
    part === 'type'
      ? typeOptions(game, picking, legal)
      : part
        ? optionsFor(game, picking, part, candidates)
        : [];
  const options = all.flatMap((option) => judged(viewpoint, option, whyClosed));
  if (options.length > 0 || part === 'type') return { done: false, part, options } as Choices<RulesetId>;
  // Nothing is left to choose, and what was chosen is illegal.
  const whole = { value: picking.picked.type, next: picking, isOpen: false };
  return { done: false, part: 'type', options: judged(viewpoint, whole, whyDeadEnd) } as Choices<RulesetId>;
}

/** Takes the steps that need no asking. */
function settled(game: Game, { picked, card, open }: Picking, legal: readonly AnyAction[]): Picking {
  const fields = fieldsIn(game, picked.type);
  const next = {
    picked: 'card' in fields && card !== undefined && card !== picked.type ? { card, ...picked } : picked,
    card,
  };
  const key = Object.keys(fields).find((each) => isList(fields[each]!) && each in picked);
  if (!key) return next;
  // A caller's own list is taken as whole if it can be, and otherwise as a beginning.
  const matches = legal.filter((action) => canBecome(game, { ...next, open: key }, action));
  const lengths = matches.map(
    (action) => itemsBeyond(fields[key]!, valueIn(game, action, key), picked[key])!.length,
  );
  const goesOn = lengths.some((length) => length > 0) && (open === key || !lengths.includes(0));
  return goesOn || (open === key && matches.length === 0) ? { ...next, open: key } : next;
}

/** An optional field is asked only where some legal action of the type has it. */
function nextPart(game: Game, { picked, open }: Picking, legal: readonly AnyAction[]): Part | undefined {
  if (!('type' in picked)) return 'type';
  const fields = fieldsIn(game, picked.type);
  const inUse = (key: string): boolean =>
    legal.some((action) => action.type === picked.type && key in action);
  const due = Object.keys(fields).filter(
    (key) => key === open || (!(key in picked) && (!isOptional(fields[key]!) || inUse(key))),
  );
  return (due.find((key) => FIELD_KINDS[fields[key]!].askedFirst) ?? due[0]) as Part | undefined;
}

interface Option {
  readonly value: unknown;
  readonly next: Picking;
  readonly isOpen: boolean;
}

/** Only its type tells whether a list that the caller gave is whole, or a beginning. */
function typeOptions(game: Game, picking: Picking, legal: readonly AnyAction[]): Option[] {
  return game.rules.actions.map((type) => {
    const next = { ...picking, picked: { ...picking.picked, type } };
    const ofType = legal.filter((action) => action.type === type);
    const read = settled(game, next, ofType);
    return { value: type, next, isOpen: ofType.some((action) => canBecome(game, read, action)) };
  });
}

function optionsFor(game: Game, picking: Picking, part: Part, candidates: readonly AnyAction[]): Option[] {
  const { picked } = picking;
  const kind = fieldsIn(game, picked.type)[part]!;
  if (!isList(kind)) {
    const open = new Set(candidates.map((action) => valueIn(game, action, part)));
    return offeredValues(game, kind).map((value) => ({
      value,
      next: { ...picking, picked: { ...picked, [part]: value } },
      isOpen: open.has(value),
    }));
  }
  const items = (picked[part] ?? []) as unknown[];
  const { list: order, fields } = FIELD_KINDS[kind];
  const rests = candidates.map((action) => itemsBeyond(kind, valueIn(game, action, part), items)!);
  const open = new Set(rests.flatMap((rest) => (order === 'order' ? rest.slice(0, 1) : rest)));
  const withItems = (list: unknown[], goesOn: boolean): Picking => ({
    ...picking,
    picked: {
      ...picked,
      [part]: order === 'order' ? list : list.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)),
    },
    open: goesOn ? part : undefined,
  });
  const offered = offeredValues(game, kind);
  const options = (fields ? offered : distinct(difference(offered, items))).map((value) => ({
    value,
    next: withItems([...items, value], true),
    isOpen: open.has(keyOf(value)),
  }));
  const canStop = rests.some((rest) => rest.length === 0);
  return canStop ? [...options, { value: null, next: withItems([...items], false), isOpen: true }] : options;
}

/** The option with its refusal, or nothing if it is closed for no reason worth showing. */
function judged(
  { game, as }: Viewpoint,
  { value, next, isOpen }: Option,
  why: typeof whyClosed,
): Choice<RulesetId, unknown>[] {
  const reason = isOpen ? undefined : why(game, settled(game, next, []), as);
  if (!isOpen && !reason) return [];
  return [
    { value, next: JSON.parse(JSON.stringify(next)), refusal: reason ? refuse(reason, game.rules) : null },
  ];
}
