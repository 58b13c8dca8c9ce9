import type { CdcDecisions } from './boxes/cdc.js';
import type { LabDecisions } from './boxes/lab.js';
import type { OnTheBrinkDecisions } from './boxes/on-the-brink.js';
import type { StateOfEmergencyDecisions } from './boxes/state-of-emergency.js';
import type { Crisis, GameId, InfectionCard } from './games.js';
import type { Outcome } from './state.js';

/** The shape of each decision, by its `kind`. `player` is the seat that answers. */
export interface DecisionsByKind<R extends GameId = 'base'>
  extends OnTheBrinkDecisions<R>, LabDecisions, CdcDecisions, StateOfEmergencyDecisions<R> {
  /** One of the turn's actions, or `pass`. */
  action: { readonly kind: 'action'; readonly player: number };
  /** `continue`, which draws the turn's player cards and starts on them. */
  draw: { readonly kind: 'draw'; readonly player: number };
  /** `continue`, which runs Intensify. */
  intensify: { readonly kind: 'intensify'; readonly player: number };
  /** `continue`, which runs Increase and Infect of the next card that was drawn. */
  epidemic: { readonly kind: 'epidemic'; readonly player: number };
  /** `continue`, which resolves the next crisis that was drawn. */
  crisis: { readonly kind: 'crisis'; readonly player: number };
  /** `continue`, which reveals one infection card, or spends a quiet night. */
  infect: { readonly kind: 'infect'; readonly player: number };
  /** `discard`, `count` times: from the player's hand or, with `cdc`, from the CDC's. */
  discard: { readonly kind: 'discard'; readonly player: number; readonly count: number; readonly cdc?: true };
  /** `arrange-forecast` of `cards`, which are shown in drawing order. */
  forecast: {
    readonly kind: 'forecast';
    readonly player: number;
    readonly cards: readonly InfectionCard<R>[];
  };
  /** `resolve-crisis` with one of `cards`. */
  'choose-crisis': {
    readonly kind: 'choose-crisis';
    readonly player: number;
    readonly cards: readonly Crisis<R>[];
  };
  /** Nothing: the game has ended. */
  over: { readonly kind: 'over'; readonly outcome: Outcome<R> };
}

/** The `kind` of a decision. Later releases may add some. */
export type DecisionKind = keyof DecisionsByKind;

/** What the game is waiting for, and from which seat. Events are legal beside it where the rules allow them. */
export type Decision<R extends GameId = 'base'> = DecisionsByKind<R>[DecisionKind];
