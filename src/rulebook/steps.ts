// Shorthand for writing the steps of an example. Each gives plain data.
import type { RefusalCode } from '../model/refusal.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyAction, AnyCity } from '../model/wide.js';
import type { ActionStep, Facts, FactsStep, PartialEffect, RefusalStep } from './example.js';
import { FOUR_BLACK, FOUR_RED } from './scenes.js';

export const CONTINUE: AnyAction = { type: 'continue' };
export const PASS: AnyAction = { type: 'pass' };

export function drive(to: AnyCity): AnyAction {
  return { type: 'drive', to };
}

export function share(card: AnyCity, giver: number, taker: number): AnyAction {
  return { type: 'share-knowledge', card, giver, taker };
}

export function play(action: AnyAction, ...effects: PartialEffect[]): ActionStep {
  return effects.length > 0 ? { action, effects } : { action };
}

/** Lets the game take its next step. */
export function go(...effects: PartialEffect[]): ActionStep {
  return play(CONTINUE, ...effects);
}

export function refuse(refused: AnyAction, code: RefusalCode, rule: RuleId): RefusalStep {
  return { refused, code, rule };
}

export function see(facts: Facts): FactsStep {
  return { facts };
}

/** The game rests at a decision of this kind, and waits for this seat. */
export function restsAt(
  kind: 'action' | 'draw' | 'intensify' | 'epidemic' | 'crisis' | 'infect',
  player = 0,
): FactsStep {
  return see({ decision: { kind, player } });
}

export function mustDiscard(player: number, count: number): FactsStep {
  return see({ decision: { kind: 'discard', player, count } });
}

/** The second seat cannot hand Airlift to the first. The `Action` type cannot even say it. */
export const AIRLIFT_STAYS: RefusalStep = {
  refused: { type: 'share-knowledge', card: 'airlift', giver: 1, taker: 0 },
  code: 'not-a-city-card',
  rule: 'share.city-cards-only',
};

export const CURE_BLACK: AnyAction = { type: 'discover-cure', color: 'black', cards: FOUR_BLACK };
export const CURE_RED: AnyAction = { type: 'discover-cure', color: 'red', cards: FOUR_RED };
