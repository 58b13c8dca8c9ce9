// The notation, as data that both `formatMove` and `parseMove` follow.
import { fieldsOf } from '../../rulesets/actions.js';
import type { FieldKind, Fields } from '../../model/action-fields.js';
import { recordOf } from '../../model/collections.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { GAMES } from '../phrasebook/ids.js';

/** What one part of a move names. `card` is a city or an event, and `infection` a card of that deck. */
export type Kind =
  'city' | 'color' | 'player' | 'card' | 'infection' | 'event' | 'crisis' | 'role' | 'samples';

/** What a part of a move holds: an id, a seat, or `true` for the samples of a cure. */
export type Value = string | number | true;

/** The English words that tell the parts of a move apart. A language has its own for each. */
export const CUES = ['to', 'from', 'for', 'with', 'in'] as const;
export type Cue = (typeof CUES)[number];

/** One part of a move. */
export interface Slot {
  /** The action's field. A cube's `city` and `color` are listed side by side. */
  readonly field: string;
  readonly kind: Kind;
  /** The word that may go before it, and then lets it stand anywhere. */
  readonly cue?: Cue;
  /** Whether `formatMove` writes the cue. */
  readonly cued?: true;
  /** How many names it takes, if not exactly one. */
  readonly count?: 'optional' | 'list';
}

const CUBES: readonly Slot[] = [
  { field: 'city', kind: 'city', cue: 'in', count: 'list' },
  { field: 'color', kind: 'color', count: 'list' },
];

const BY_KIND: Readonly<Record<Exclude<FieldKind, 'cubes'>, Omit<Slot, 'field'>>> = {
  city: { kind: 'city' },
  'city?': { kind: 'city', count: 'optional' },
  seat: { kind: 'player' },
  'teammate?': { kind: 'player', cue: 'for', cued: true, count: 'optional' },
  color: { kind: 'color' },
  event: { kind: 'event' },
  card: { kind: 'card' },
  'city-card': { kind: 'city' },
  crisis: { kind: 'crisis' },
  role: { kind: 'role', cue: 'to' },
  'true?': { kind: 'samples', cue: 'with', cued: true, count: 'optional' },
  'city-cards': { kind: 'city', cue: 'with', count: 'list' },
  order: { kind: 'infection', count: 'list' },
};

const BY_FIELD: Readonly<Record<string, Pick<Slot, 'cue' | 'cued'>>> = {
  to: { cue: 'to' },
  city: { cue: 'in' },
  from: { cue: 'from', cued: true },
  giver: { cue: 'from', cued: true },
  player: { cue: 'to' },
  taker: { cue: 'to', cued: true },
};

function slotsOf(fields: Fields): readonly Slot[] {
  if ('cubes' in fields) return CUBES;
  return Object.entries(fields).flatMap(([field, kind]): Slot[] => {
    // A card beside a destination is the fare.
    const cue = field === 'card' && 'to' in fields ? ({ cue: 'with', cued: true } as const) : BY_FIELD[field];
    return kind === 'cubes' ? [] : [{ field, ...BY_KIND[kind], ...cue }];
  });
}

function everyMove(): Record<AnyActionType, readonly Slot[]> {
  const types = GAMES.flatMap(({ actions }) => actions);
  return recordOf(types, (type) => slotsOf(fieldsOf(type))) as Record<AnyActionType, readonly Slot[]>;
}

/** A move is its action's type and then these parts, which follow from the action's fields. */
export const SLOTS: Readonly<Record<AnyActionType, readonly Slot[]>> = /* @__PURE__ */ everyMove();

/** Whether an action has one field, `cubes`, in place of a field for each of its slots. */
export function listsCubes(type: AnyActionType): boolean {
  return SLOTS[type] === CUBES;
}

/** How the form of a move is shown to someone who got it wrong, as in `drive CITY [for PLAYER]`. */
export function usageOf(type: AnyActionType, { actionRules }: Rules): string {
  if (listsCubes(type)) return `${type} CITY COLOR CITY COLOR${type === 'remote-treatment' ? '' : '…'}`;
  const slots = SLOTS[type].filter(({ field }) => field in actionRules[type].fields);
  const parts = slots.map(({ kind, cue, cued, count }) => {
    const part = `${cued ? `${cue} ` : ''}${kind === 'samples' ? kind : (kind === 'infection' ? 'city' : kind).toUpperCase()}${count === 'list' ? '…' : ''}`;
    return count === 'optional' ? `[${part}]` : part;
  });
  return [type, ...parts].join(' ');
}

/** People count players from one: seat 0 is `p1`. */
export function seatWord(seat: number): string {
  return `p${seat + 1}`;
}
