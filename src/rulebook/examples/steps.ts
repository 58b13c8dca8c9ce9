// Shorthand for writing the steps of an example. Each gives plain data.
import type { GameOptions } from '../../setup/options.js';
import type { RulesetId } from '../../model/games.js';
import type { RefusalCode } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyAction, AnyCity, AnyColor, AnyCrisis, AnyHandCard, AnyRole } from '../../model/wide.js';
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

/** A whole example, of how the player deck is stacked. `sizes` run from the top, as the piles are drawn. */
export function piles(
  title: string,
  options: Omit<GameOptions<RulesetId>, 'seed'>,
  sizes: readonly number[],
  crises = 0,
): Example {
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

export function treat(color: AnyColor): AnyAction {
  return { type: 'treat', color };
}

export function cure(color: AnyColor, cards: readonly AnyCity[]): AnyAction {
  return { type: 'discover-cure', color, cards };
}

export function cureWithSamples(color: AnyColor, cards: readonly AnyCity[]): AnyAction {
  return { type: 'discover-cure', color, cards, samples: true };
}

export function takeSample(color: AnyColor): AnyAction {
  return { type: 'take-sample', color };
}

export function returnSample(color: AnyColor): AnyAction {
  return { type: 'return-sample', color };
}

export function airlift(pawn: number, to: AnyCity): AnyAction {
  return { type: 'airlift', pawn, to };
}

export function assign(player: number, role: AnyRole): AnyAction {
  return { type: 'new-assignment', player, role };
}

export function reExamine(player: number, card: AnyCity): AnyAction {
  return { type: 're-examined-research', player, card };
}

/** A city is named once for each cube that it loses. */
export function vaccinate(color: AnyColor, ...cities: AnyCity[]): AnyAction {
  return { type: 'rapid-vaccine-deployment', cubes: cities.map((city) => ({ city, color })) };
}

export const BAN: AnyAction = { type: 'commercial-travel-ban' };
export const BORROW: AnyAction = { type: 'borrowed-time' };
export const HOSPITAL: AnyAction = { type: 'mobile-hospital' };

export function direct(to: AnyCity): AnyAction {
  return { type: 'direct-flight', to };
}

export function discard(card: AnyHandCard): AnyAction {
  return { type: 'discard', card };
}

/** Picks the crisis, emergency or mutation event that comes next. */
export function choose(card: AnyCrisis): AnyAction {
  return { type: 'resolve-crisis', card };
}

export const BUILD: AnyAction = { type: 'build-station' };
