import {
  check,
  createGame,
  createPosition,
  step,
  type Effect,
  type GameState,
  type Refusal,
} from 'pandemic-rules';
import type { ActionStep, Example, FactsStep, RefusalStep } from 'pandemic-rules/rulebook';
import type { Game } from '../words.js';

export type AnyState = GameState<Game>;

/** A step of an example, with the state before it and the engine's answer. */
export type Played = { readonly state: AnyState } & (
  | (Omit<ActionStep<Game>, 'effects'> & { readonly effects: readonly Effect<Game>[] })
  | (RefusalStep & { readonly refusal: Refusal<Game> })
  | FactsStep<Game>
);

export interface Replay {
  readonly example: Example<Game>;
  readonly start: AnyState;
  readonly steps: readonly Played[];
  readonly end: AnyState;
}

export function replayOf(example: Example<Game>): Replay {
  const start = 'position' in example ? createPosition(example.position) : createGame(example.options);
  const steps: Played[] = [];
  let state = start;
  for (const each of example.steps) {
    if ('action' in each) {
      const next = step(state, each.action);
      steps.push({ ...each, state, effects: next.effects });
      state = next.state;
    } else if ('refused' in each) {
      const refusal = check(state, each.refused, each.seat === undefined ? undefined : { seat: each.seat });
      if (refusal.ok) throw new Error(`The engine allows ${JSON.stringify(each.refused)}`);
      steps.push({ ...each, state, refusal });
    } else {
      steps.push({ ...each, state });
    }
  }
  return { example, start, steps, end: state };
}

export function effectsOf({ steps }: Replay): Effect<Game>[] {
  return steps.flatMap((each) => ('action' in each ? each.effects : []));
}

export function refusalsOf({ steps }: Replay): Refusal<Game>[] {
  return steps.flatMap((each) => ('refused' in each ? each.refusal : []));
}
