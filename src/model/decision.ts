import type { Extra } from './extras.js';
import type { Outcome } from './state.js';
import type { Crisis, GameId, InfectionCard, RulesetId } from './games.js';

/**
 * What the game is waiting for, and from which seat. Events are legal beside it where the rules allow them.
 *
 * | `kind` | Waiting for | `continue` then |
 * | --- | --- | --- |
 * | `action` | an action or `pass` | |
 * | `draw` | `continue` | draws two cards and starts on them |
 * | `intensify` | `continue` | runs Intensify |
 * | `epidemic` | `continue` | runs Increase and Infect of the second card drawn |
 * | `crisis` | `continue` | resolves the second of two crises |
 * | `infect` | `continue` | reveals one infection card, or spends a quiet night |
 * | `discard` | `discard`, `count` times | |
 * | `forecast` | `arrange-forecast` of `cards`, shown in drawing order | |
 * | `choose-crisis` | `resolve-crisis` with one of `cards` | |
 * | `choose-cube` | `remove-cube` with one of `colors`, in On the Brink | |
 * | `over` | nothing | |
 */
export type Decision<R extends GameId = 'base'> =
  | { readonly kind: 'action'; readonly player: number }
  | { readonly kind: 'draw'; readonly player: number }
  | { readonly kind: 'intensify'; readonly player: number }
  | { readonly kind: 'epidemic'; readonly player: number }
  | { readonly kind: 'crisis'; readonly player: number }
  | { readonly kind: 'infect'; readonly player: number }
  | { readonly kind: 'discard'; readonly player: number; readonly count: number }
  | { readonly kind: 'forecast'; readonly player: number; readonly cards: readonly InfectionCard<R>[] }
  | { readonly kind: 'choose-crisis'; readonly player: number; readonly cards: readonly Crisis<R>[] }
  | { readonly kind: 'over'; readonly outcome: Outcome<R> }
  | Extra<R, 'decision'>;

/** The `kind` of a decision. */
export type DecisionKind<R extends GameId = RulesetId> = Decision<R>['kind'];
