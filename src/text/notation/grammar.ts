// The notation, which follows from each action's fields. `formatMove` and `parseMove` both use it.
import { FIELD_KINDS, type FieldKind, type FieldRow, type Fields } from '../../model/action-fields.js';
import { memo } from '../../model/collections.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { widestRules } from '../../rulesets/widest.js';

/** What a part of a move holds: an id, a seat, a count, or `true` for the samples of a cure. */
export type Value = string | number | true;

/** The English words that tell the parts of a move apart. A language has its own for each. */
export const CUES = ['to', 'from', 'for', 'with', 'in'] as const;
export type Cue = (typeof CUES)[number];

/** One part of a move: a field of its action, with that field's row of `FIELD_KINDS`. */
export interface Slot extends FieldRow {
  readonly field: string;
  readonly kind: FieldKind;
  /** The word that may go before it, and then lets it stand anywhere. */
  readonly cue: Cue | undefined;
  /** Whether `formatMove` writes the cue. */
  readonly cued: boolean;
}

const CUED_FIELDS: Readonly<Record<Cue, readonly string[]>> = {
  to: ['to', 'taker', 'player', 'role', 'dish', 'line'],
  from: ['from', 'giver'],
  for: ['pawn', 'take'],
  with: ['cards', 'samples', 'passenger', 'pawns', 'purple'],
  in: ['city'],
};

/** Without their cues these would not read as English. An optional field always has its cue. */
const ALWAYS_CUED = ['from', 'giver', 'taker', 'take', 'pawns'];

export const slotsOf = /* @__PURE__ */ memo((fields: Fields): readonly Slot[] =>
  Object.entries(fields).map(([field, kind]) => {
    const row = FIELD_KINDS[kind];
    const isFare = field === 'card' && 'to' in fields;
    const isRoute = field === 'to' && 'from' in fields;
    const cue = isFare ? 'with' : CUES.find((each) => CUED_FIELDS[each].includes(field));
    const cued =
      cue !== undefined && (isFare || isRoute || row.optional === true || ALWAYS_CUED.includes(field));
    return { ...row, field, kind, cue, cued };
  }),
);

/** A move is its action's type and then these parts. Without `rules`, they are all that it has in any game. */
export function partsOf(type: AnyActionType, rules: Rules = widestRules('custom')): readonly Slot[] {
  return slotsOf(rules.actionRules[type].fields);
}

/** A slot as a pattern: `CITY`, `[for PLAYER]`, `CITY COLOR…`. */
function patternOf(slot: Slot): string {
  const { field, expected, fields, cue, cued, list, optional } = slot;
  const what = slot.seats ? 'player' : slot.namesCards && expected === 'city' ? 'card' : expected;
  const noun = expected === 'true' ? field : what.toUpperCase();
  const item = fields ? slotsOf(fields).map(patternOf).join(' ') : noun;
  const part = `${cued ? `${cue} ` : ''}${item}${list ? '…' : ''}`;
  return optional ? `[${part}]` : part;
}

/** How the form of a move is shown to someone who got it wrong, as in `drive CITY [for PLAYER]`. */
export function usageOf(type: AnyActionType, rules: Rules): string {
  return [type, ...partsOf(type, rules).map(patternOf)].join(' ');
}

/** People count players from one: seat 0 is `p1`. */
export function seatWord(seat: number): string {
  return `p${seat + 1}`;
}
