// An action that is partly chosen: how it is read from a caller, and which actions it can still become.
import { FIELD_KINDS, isList, valuesOf, type FieldKind, type Fields } from '../../model/action-fields.js';
import { difference } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { HAND_CARD_IDS } from '../../model/id-sets.js';
import { printable, quote } from '../../model/quote.js';
import type { AnyAction, AnyActionType } from '../../model/wide.js';
import { infectedPlaces } from '../../rules/board/cubes.js';
import { bonusCardsOf } from '../../rules/decks/unseen.js';
import type { Game } from '../../rules/game.js';
import { cardsUsed } from '../../rules/referee.js';
import { isFieldOfAnyGame } from '../../rulesets/actions.js';
import { plainCopy } from '../../schema/plain.js';
import { fitsField, foreign } from '../action-shape.js';

export interface Picking {
  /** The fields that are chosen, `type` among them. Null leaves an optional one out. */
  readonly picked: Readonly<Record<string, unknown>>;
  /** A card that the action must spend or move. */
  readonly card?: unknown;
  /** The list that is still being picked, if any. */
  readonly open?: string | undefined;
}

export function fieldsIn({ rules }: Game, type: unknown): Fields {
  return rules.actions.includes(type as AnyActionType) ? rules.actionRules[type as AnyActionType].fields : {};
}

export function readPicking(game: Game, start: unknown): Picking {
  const value = plainCopy(start, 'invalid-argument');
  if (!isRecord(value)) refuseStart('', `expected some fields of an action, but found ${quote(start)}`);
  // A `card` that its action neither spends nor moves, such as Infection Rumor's, is a field like any other.
  const kind = fieldsIn(game, value.type).card;
  const { card, ...rest } = value;
  const [spent, fields] = kind && !FIELD_KINDS[kind].namesCards ? [undefined, value] : [card, rest];
  const picked = isRecord(value.picked) ? value.picked : fields;
  for (const [key, given] of Object.entries(picked)) requireField(game, key, given);
  const cards: readonly unknown[] = [...HAND_CARD_IDS.ids(game.rules), ...game.rules.crises];
  if (spent !== undefined && !cards.includes(spent))
    refuseStart('card', `${quote(spent)} is not a card of this game`);
  return {
    picked: { ...picked },
    card: spent,
    open: picked !== fields && typeof value.open === 'string' ? value.open : undefined,
  };
}

/** A field must fit some action of the game. Whether it fits the chosen one is a matter of options. */
function requireField(game: Game, key: string, value: unknown): void {
  const { rules, table } = game;
  if (key === 'type') {
    if (rules.actions.includes(value as AnyActionType) || foreign(value as AnyActionType)) return;
    refuseStart(key, `${quote(value)} is not a type of action`);
  }
  const types = rules.actions.filter((type) => Object.hasOwn(fieldsIn(game, type), key));
  // Another game's field leads nowhere, so that one frontend can ask the same of every game.
  if (types.length === 0 && isFieldOfAnyGame(key)) return;
  if (types.length === 0) refuseStart(printable(key), 'is not a field of any action');
  if (!types.some((type) => fitsField(rules, type, key, value ?? undefined, table.players.length)))
    refuseStart(key, `no action of this game takes ${quote(value)} there`);
}

function refuseStart(key: string, problem: string): never {
  throw new InvalidInputError('invalid-argument', key ? `start.${key}` : 'start', problem);
}

/** A field of an action as an option gives it. */
export function valueIn(game: Game, action: AnyAction, key: string): unknown {
  const kind = fieldsIn(game, action.type)[key];
  return Reflect.get(action, key) ?? (kind && FIELD_KINDS[kind].implied?.(game.table)) ?? null;
}

/** Whether an action is one that the picking can still become. */
export function canBecome(game: Game, { picked, card, open }: Picking, action: AnyAction): boolean {
  const fields = fieldsIn(game, action.type);
  const agrees = ([key, value]: [string, unknown]): boolean => {
    if (key === 'type') return value === action.type;
    if (!Object.hasOwn(fields, key)) return false;
    const actual = valueIn(game, action, key);
    if (!isList(fields[key]!))
      return value === null ? Reflect.get(action, key) === undefined : value === actual;
    const rest = itemsBeyond(fields[key]!, actual, value);
    return rest !== undefined && (key === open || rest.length === 0);
  };
  return (
    Object.entries(picked).every(agrees) &&
    (card === undefined || cardsUsed(game, action).some((used) => used === card))
  );
}

/** The keys of the items that a list has beyond those picked, or undefined if it lacks one of them. */
export function itemsBeyond(kind: FieldKind, list: unknown, picked: unknown): string[] | undefined {
  const [all, some] = [(list as unknown[]).map(keyOf), ((picked ?? []) as unknown[]).map(keyOf)];
  if (FIELD_KINDS[kind].list === 'order')
    return some.every((item, index) => item === all[index]) ? all.slice(some.length) : undefined;
  const rest = difference(all, some);
  return rest.length === all.length - some.length ? rest : undefined;
}

/** Text that tells the values of one part apart. */
export function keyOf(value: unknown): string {
  return isRecord(value) ? `${value.city} ${value.color}` : String(value);
}

/** Every value, or item, that is worth offering for a field of this kind. Null leaves an optional one out. */
export function offeredValues(game: Game, kind: FieldKind): readonly unknown[] {
  const { table, rules } = game;
  const { fields, offered, optional, implied, literals } = FIELD_KINDS[kind];
  if (fields) {
    const places = infectedPlaces(game);
    return places.length > 0 ? places : [{ city: rules.start, color: rules.colors[0] }];
  }
  const leftOut = difference(rules.bonusCards, bonusCardsOf(table.settings));
  const values = offered?.(table) ?? difference(valuesOf(kind, rules, table.players.length), leftOut);
  if (!optional || implied) return values;
  return literals ? [null, ...values] : [...values, null];
}
