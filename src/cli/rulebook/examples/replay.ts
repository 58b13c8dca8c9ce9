import {
  check,
  createGame,
  createPosition,
  step,
  type Effect,
  type GameState,
  type Refusal,
  type RulesetId,
} from 'pandemic-rules';
import type { ActionStep, Example, FactsStep, RefusalStep } from 'pandemic-rules/rulebook';

export type AnyState = GameState<RulesetId>;

/** A step of an example, with the state before it and the engine's answer. */
export type Played = { readonly state: AnyState } & (
  | (Omit<ActionStep, 'effects'> & { readonly effects: readonly Effect<RulesetId>[] })
  | (RefusalStep & { readonly refusal: Refusal })
  | FactsStep
);

export interface Replay {
  readonly example: Example;
  readonly start: AnyState;
  readonly steps: readonly Played[];
  readonly end: AnyState;
}

/** The box in which an example is played. */
export function boxOf(example: Example): RulesetId {
  return ('position' in example ? example.position : example.options).ruleset ?? 'base';
}

export function replayOf(example: Example): Replay {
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

export function effectsOf({ steps }: Replay): Effect<RulesetId>[] {
  return steps.flatMap((each) => ('action' in each ? each.effects : []));
}

export function refusalsOf({ steps }: Replay): Refusal[] {
  return steps.flatMap((each) => ('refused' in each ? each.refusal : []));
}
