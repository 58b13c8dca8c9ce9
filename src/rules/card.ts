// All that a card can be. The shared rules ask these questions, and name no card.
import type { OnTheBrinkTurn } from '../model/boxes/on-the-brink.js';
import type { EffectsByType, Protection, Transport } from '../model/effect.js';
import type { RulesetId } from '../model/games.js';
import type { Messages } from '../model/message.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type {
  AnyAction,
  AnyCity,
  AnyColor,
  AnyDecision,
  AnyEpidemicCard,
  AnyEvent,
  AnyPlayer,
  AnyReason,
  AnyTable,
} from '../model/wide.js';
import type { ActionRules } from './action-rule.js';
import type { Game, Play } from './game.js';

/** A role, an event, a crisis, a strain or mutation card, or a challenge. */
export interface Card extends Partial<Hooks> {
  /** The actions that it brings into the game. */
  readonly actions?: ActionRules;
  /** The English of the refusals that only it gives. */
  readonly messages?: Partial<Messages>;
  /** For a role: what it gives to the player who has it. */
  readonly powers?: Powers;
  /** For a card that is resolved when drawn. */
  readonly crisis?: CrisisRule;
  /** For an infection card that is no city: what it does in an Infect Cities step. */
  infect?(play: Play): void;
  /** For a challenge: the game's data with it turned on. */
  amend?(ruleset: AnyRuleset): AnyRuleset;
  /** Its own fields of the table, as a game begins. */
  readonly tableState?: Pick<AnyTable, 'travelBan' | 'strain'>;
  /** Its own fields of the turn, as each turn begins. */
  readonly turnState?: OnTheBrinkTurn<RulesetId>;
}

/** What is asked of one seat's role. */
export interface Powers {
  readonly extraActions?: number;
  /** Raises the player's hand limit. */
  readonly handLimit?: Change;
  /** Changes how many cards the player's cure takes. */
  readonly cureCards?: Change;
  readonly treatsAll?: true;
  readonly buildsFree?: true;
  /** The kind of flight whose card the player shows, and does not spend. */
  readonly keepsFare?: Transport;
  /** The rule that keeps the player's stored event out of their hand. */
  readonly storeRule?: RuleId;
  /** The role's own fields of its player, as they begin. */
  playerState?(ruleset: AnyRuleset): Pick<AnyPlayer, 'samples'>;
  /** How the player gives cards in Share Knowledge. */
  giving?(game: Game, seat: number): Giving;
  /** Whether the player keeps a color out of a city. */
  shield?(game: Game, seat: number, city: AnyCity, color: AnyColor): Shield | undefined;
  /** The player's pawn has come to a city, by any means. */
  onArrival?(play: Play, seat: number): void;
  /** Someone has discovered a cure that does not end the game. */
  onCure?(play: Play, seat: number): void;
  onTurnStart?(play: Play, seat: number): void;
  /** The player has changed to this role, in the course of the game. */
  onAssumed?(play: Play, seat: number): void;
  /** The player has changed from this role. */
  onGivenUp?(play: Play, seat: number): void;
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
  /** The event card that lies on the table, in no hand or pile. */
  onTable(table: AnyTable): AnyEvent | undefined;
  /** Changes how many cards anyone's cure of a color takes. */
  cureCards(game: Game, color: AnyColor): Change | undefined;
  /** A disease that has rules of its own. */
  disease: Disease;
  /** Replaces the infection rate. */
  infectionRate(table: AnyTable): number | undefined;
  /** The cards that this Infect Cities step reveals beyond the rate. */
  extraInfections(table: AnyTable): number;
  /** Replaces the one cube that a city's card gives in an Infect Cities step. */
  cubesPerCard(game: Game, city: AnyCity): number | undefined;
  /** Replaces the one that an outbreak counts. */
  outbreakWeight(game: Game, color: AnyColor): number | undefined;

  /** A turn has begun, and its player's role has yet to act. */
  onTurnStart(play: Play): void;
  /** An action has been carried out. */
  afterAction(play: Play, action: AnyAction): void;
  /** A pawn has moved, and its role has acted. */
  afterMove(play: Play, seat: number, by: Transport): void;
  afterRemoval(play: Play, removal: Removal): void;
  /** A city's card in an Infect Cities step has been resolved, and the game goes on. */
  afterInfection(play: Play, city: AnyCity): void;
  /** An epidemic has had its Increase and Infect, or has ended the game. */
  afterEpidemic(play: Play, card: AnyEpidemicCard): void;
  beforeIntensify(play: Play): void;
}

export type Removal = EffectsByType<RulesetId>['cubes-removed'];

/** What cures a disease, and when it no longer stands in the way of a win. */
export interface Disease {
  readonly color: AnyColor;
  /** The rule that says which cards cure it. They may be of any colors. */
  readonly rule: RuleId;
  needCureCards(game: Game, cards: readonly AnyCity[]): AnyReason | undefined;
  isBeaten(game: Game): boolean;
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
