// Gives each effect of a step its moment, so that a chain of outbreaks plays out in order.
import type { Effect, Step } from './types';

export const PACES = ['calm', 'brisk', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** What each pace multiplies every duration by. */
export const TEMPO: Record<Pace, number> = { calm: 1, brisk: 0.45, instant: 0 };

/** How long an effect holds the stage, in milliseconds at a calm pace. */
const BEATS: Partial<Record<Effect['type'], number>> = {
  'pawn-moved': 200,
  'card-drawn': 300,
  'cube-placed': 200,
  'cube-prevented': 200,
  'cubes-removed': 200,
  'station-built': 200,
  'infection-card-drawn': 400,
  'infection-skipped': 600,
  intensified: 600,
  outbreak: 700,
  epidemic: 1300,
  'crisis-began': 1300,
  'strain-card-began': 1300,
  'cure-discovered': 1300,
};

export interface Cue {
  readonly effect: Effect;
  /** Milliseconds after the step, at a calm pace. */
  readonly at: number;
}

export function cuesOf(step: Step | null): { cues: Cue[]; length: number } {
  let length = 0;
  const cues = (step?.effects ?? []).map((effect) => {
    const at = length;
    length += BEATS[effect.type] ?? 0;
    return { effect, at };
  });
  return { cues, length };
}

/** A style that holds back an element's animation until its cue. */
export function heldUntil(at: number): { animationDelay: string } {
  return { animationDelay: `calc(${at}ms * var(--tempo))` };
}

/** Whether an effect is news, and of which kind. */
export function moodOf(effect: Effect): 'good' | 'bad' | undefined {
  switch (effect.type) {
    case 'epidemic':
    case 'crisis-began':
    case 'strain-fixed':
    case 'strain-card-began':
    case 'disease-returned':
    case 'outbreak':
      return 'bad';
    case 'cure-discovered':
    case 'disease-eradicated':
      return 'good';
    case 'game-ended':
      return effect.outcome.result === 'won' ? 'good' : 'bad';
    default:
      return undefined;
  }
}
