// The notation, as data that both `formatMove` and `parseMove` follow.
import type { AnyActionType } from '../../model/wide.js';

/** What one part of a move names. `card` is a city or an event. */
export type Kind = 'city' | 'color' | 'player' | 'card' | 'event' | 'crisis';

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

const TO: Slot = { field: 'to', kind: 'city', cue: 'to' };
const CITY: Slot = { field: 'city', kind: 'city', cue: 'in' };
const COLOR: Slot = { field: 'color', kind: 'color' };
const PAWN: Slot = { field: 'pawn', kind: 'player' };
const FROM: Slot = { field: 'from', kind: 'city', cue: 'from', cued: true, count: 'optional' };
const MOVEMENT: readonly Slot[] = [TO, { ...PAWN, cue: 'for', cued: true, count: 'optional' }];
const CUBES: readonly Slot[] = [
  { ...CITY, count: 'list' },
  { ...COLOR, count: 'list' },
];

/** A move is its action's type and then these parts. */
export const SLOTS: Readonly<Record<AnyActionType, readonly Slot[]>> = {
  drive: MOVEMENT,
  'direct-flight': MOVEMENT,
  'charter-flight': MOVEMENT,
  'shuttle-flight': MOVEMENT,
  dispatch: [PAWN, TO],
  'operations-flight': [TO, { field: 'card', kind: 'city', cue: 'with', cued: true }],
  'build-station': [FROM],
  treat: [COLOR],
  'share-knowledge': [
    { field: 'card', kind: 'city' },
    { field: 'giver', kind: 'player', cue: 'from', cued: true },
    { field: 'taker', kind: 'player', cue: 'to', cued: true },
  ],
  'discover-cure': [COLOR, { field: 'cards', kind: 'city', cue: 'with', count: 'list' }],
  'store-event': [{ field: 'card', kind: 'event' }],
  pass: [],
  continue: [],
  discard: [{ field: 'card', kind: 'card' }],
  'resolve-crisis': [{ field: 'card', kind: 'crisis' }],
  airlift: [PAWN, TO],
  'government-grant': [CITY, FROM],
  'one-quiet-night': [],
  'resilient-population': [CITY],
  forecast: [],
  'arrange-forecast': [{ field: 'order', kind: 'city', count: 'list' }],
  'borrowed-time': [],
  'remote-treatment': CUBES,
};

/** Whether an action has one field, `cubes`, in place of a field for each of its slots. */
export function listsCubes(type: AnyActionType): boolean {
  return SLOTS[type] === CUBES;
}

/** How the form of a move is shown to someone who got it wrong, as in `drive CITY [for PLAYER]`. */
export function usageOf(type: AnyActionType): string {
  if (listsCubes(type)) return `${type} CITY COLOR CITY COLOR`;
  const parts = SLOTS[type].map(({ kind, cue, cued, count }) => {
    const part = `${cued ? `${cue} ` : ''}${kind.toUpperCase()}${count === 'list' ? '…' : ''}`;
    return count === 'optional' ? `[${part}]` : part;
  });
  return [type, ...parts].join(' ');
}

/** People count players from one: seat 0 is `p1`. */
export function seatWord(seat: number): string {
  return `p${seat + 1}`;
}
