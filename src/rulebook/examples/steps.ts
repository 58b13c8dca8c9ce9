// Shorthand for writing the steps of an example. Each gives plain data.
import type { GameOptions } from '../../setup/options.js';
import type { RefusalCode } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyAction, AnyCity, AnyColor, Known } from '../../model/wide.js';
import type { ActionStep, Example, Facts, FactsStep, PartialEffect, RefusalStep } from './example.js';
import { FOUR_BLACK, FOUR_RED } from './scenes.js';

export const CONTINUE: AnyAction = { type: 'continue' };
export const PASS: AnyAction = { type: 'pass' };

export function drive(to: AnyCity): AnyAction {
  return { type: 'drive', to };
}

export function share(card: AnyCity, giver: number, taker: number): AnyAction {
  return { type: 'share-knowledge', card, giver, taker };
}

export function treatRemotely(...cubes: (readonly [AnyCity, AnyColor])[]): AnyAction {
  return { type: 'remote-treatment', cubes: cubes.map(([city, color]) => ({ city, color })) };
}

export function play(action: AnyAction, ...effects: PartialEffect<Known>[]): ActionStep<Known> {
  return effects.length > 0 ? { action, effects } : { action };
}

/** Lets the game take its next step. */
export function go(...effects: PartialEffect<Known>[]): ActionStep<Known> {
  return play(CONTINUE, ...effects);
}

export function refuse(refused: AnyAction, code: RefusalCode, rule: RuleId): RefusalStep {
  return { refused, code, rule };
}

export function see(facts: Facts<Known>): FactsStep<Known> {
  return { facts };
}

/** The game rests at a decision of this kind, and waits for this seat. */
export function restsAt(
  kind: 'action' | 'draw' | 'intensify' | 'epidemic' | 'crisis' | 'infect',
  player = 0,
): FactsStep<Known> {
  return see({ decision: { kind, player } });
}

export function mustDiscard(player: number, count: number): FactsStep<Known> {
  return see({ decision: { kind: 'discard', player, count } });
}

/** A whole example, of how the player deck is stacked. `sizes` run from the top, as the piles are drawn. */
export function piles(
  title: string,
  options: Omit<GameOptions<Known>, 'seed'>,
  sizes: readonly number[],
  crises = 0,
): Example<Known> {
  const playerPiles = sizes.map((size) => ({ size, epidemics: 1, crises })).reverse();
  return { title, options: { ...options, seed: 1 }, steps: [see({ playerPiles })] };
}

/** The second seat cannot hand Airlift to the first. The `Action` type cannot even say it. */
export const AIRLIFT_STAYS: RefusalStep = {
  refused: { type: 'share-knowledge', card: 'airlift', giver: 1, taker: 0 },
  code: 'not-a-city-card',
  rule: 'share.city-cards-only',
};

export const CURE_BLACK: AnyAction = { type: 'discover-cure', color: 'black', cards: FOUR_BLACK };
export const CURE_RED: AnyAction = { type: 'discover-cure', color: 'red', cards: FOUR_RED };
