// All that a card can be. The shared rules ask these questions, and name no card.
import type { Protection, Transport } from '../model/effect.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyCity, AnyColor, AnyDecision, AnyReason, AnyTable } from '../model/wide.js';
import type { ActionRules } from './action-rule.js';
import type { Game, Play } from './game.js';

/** A role, an event or a crisis. */
export interface Card extends Partial<Hooks> {
  /** The actions that it brings into the game. */
  readonly actions?: ActionRules;
  /** For a role: what it gives to the player who has it. */
  readonly powers?: Powers;
  /** For a card that is resolved when drawn. */
  readonly crisis?: CrisisRule;
}

/** What is asked of one seat's role. */
export interface Powers {
  readonly extraActions?: number;
  /** Changes how many cards the player's cure takes. */
  readonly cureCards?: Change;
  readonly treatsAll?: true;
  readonly buildsFree?: true;
  /** The rule that keeps the player's stored event out of their hand. */
  readonly storeRule?: RuleId;
  /** How the player gives cards in Share Knowledge. */
  giving?(game: Game, seat: number): Giving;
  /** Whether the player keeps a color out of a city. */
  shield?(game: Game, seat: number, city: AnyCity, color: AnyColor): Shield | undefined;
  /** The player's pawn has come to a city, by any means. */
  onArrival?(play: Play, seat: number): void;
  /** Someone has discovered a cure that does not end the game. */
  onCure?(play: Play, seat: number): void;
}

/** What is asked of every card in the game. Each looks at the table to tell whether it is in force. */
export interface Hooks {
  /** Changes every player's hand limit. */
  handLimit(table: Pick<AnyTable, 'crisis'>): Change | undefined;
  /** Keeps a pawn from leaving its city in some way. */
  holdsPawn(game: Game, seat: number, by: Transport): AnyReason | undefined;
  /** Lets the current player move a teammate's pawn. */
  escort: Escort;
  /** Skips the Infect Cities step in place of its next card, and tells whether it did. */
  skipsInfection(play: Play): boolean;
  /** Makes the game wait for a choice. */
  interruption: Interruption;
}

/** A change to a number, and the rule behind it. */
export interface Change {
  readonly by: number;
  readonly rule: RuleId;
}

export interface Giving {
  /** Whether any city card may pass, and not only that of the giver's city. */
  readonly anyCard: boolean;
  /** The rule that says which cards may pass. */
  readonly cardRule: RuleId;
  /** The rule by which the taker may stand in a linked city, if there is one. */
  readonly reachRule?: RuleId | undefined;
}

/** Why a city gains no cube and does not break out. */
export interface Shield {
  readonly by: Protection;
  readonly player: number | null;
  readonly rule: RuleId;
}

export interface Escort {
  /** The rule that makes the current player's hand pay. */
  readonly rule: RuleId;
  allows(game: Game, pawn: number, by: Transport): boolean;
  /** Why it does not allow a move, unless it has no bearing on it. */
  refusal(game: Game, pawn: number): AnyReason | undefined;
}

export interface Interruption {
  /** The choice that is owed, if one is. */
  decision(game: Game): Exclude<AnyDecision, { kind: 'over' }> | undefined;
  /** What is said to any other action while `player` owes it. */
  refusal(game: Game, player: number): AnyReason;
}

export interface CrisisRule {
  readonly rule: RuleId;
  /** What happens at once. A crisis without this is ongoing: it lies in `table.crisis`, and works by hooks. */
  resolve?(play: Play): void;
}
