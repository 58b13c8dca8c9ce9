// All that a card can be. The shared rules ask its powers and hooks, and name no card.
import type { Protection, Transport } from '../model/effect.js';
import type { RulesetId } from '../model/games.js';
import type { InForce } from '../model/in-force.js';
import type { Messages } from '../model/message.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Shapes } from '../model/shape.js';
import type {
  AnyChallenge,
  AnyCity,
  AnyColor,
  AnyColorCard,
  AnyInfectionCard,
  AnyPlayer,
  AnyTable,
} from '../model/wide.js';
import type { ActionRules, Amendments } from './action-rule.js';
import type { Price } from './actions/discover-cure.js';
import type { Game, Play } from './game.js';
import type { Hooks } from './hooks.js';

/** Some fields, which may depend on the game's data. Each begins as its shape's blank. */
export type Declared<T> = Shapes<T> | ((ruleset: AnyRuleset) => Shapes<T>);

/** A role, an event, a crisis, a strain or infection card, a challenge, or the helper of a solo game. */
export interface Card extends Partial<Hooks> {
  /** The actions that it brings into the game. */
  readonly actions?: ActionRules;
  /** Its changes to the actions of others. Each is given the rule as the cards before it have left it. */
  readonly amends?: Amendments;
  /** The English of the refusals that only it gives. */
  readonly messages?: Partial<Messages>;
  /** For a role: what it gives to the player who has it. */
  readonly powers?: Powers;
  /** For a card that is resolved when drawn. */
  readonly crisis?: CrisisRule;
  /** For an infection card that is no city: what it does in an Infect Cities step. */
  infect?(play: Play, card: AnyInfectionCard): void;
  /** Whether such a card can leave the game. */
  readonly canLeave?: true;
  /** For a challenge: the game's data with it turned on. */
  joins?(ruleset: AnyRuleset): AnyRuleset;
  /** The challenge that it brings with it. */
  readonly requires?: AnyChallenge;
  /** The challenges that cannot be played with it, and why. */
  readonly excludes?: { readonly challenges: readonly AnyChallenge[]; readonly because: string };

  /** Its own fields of the table. */
  readonly tableState?: Declared<AnyTable>;
  /** Its own fields of the turn, which begin anew with each. */
  readonly turnState?: Declared<AnyTable['turn']>;
  /** Its own fields of every player. */
  readonly playerState?: Declared<AnyPlayer>;
  /** What words, pictures and frontends show of it, while it is at work. An ongoing crisis needs none. */
  inForce?(table: AnyTable): Omit<InForce<RulesetId>, 'card'> | undefined;
}

/** What is asked of one seat's role. */
export interface Powers {
  /** The role's own fields of its player. No other player has them. */
  readonly state?: Declared<AnyPlayer>;
  readonly extraActions?: number;
  /** Raises the player's hand limit. */
  readonly handLimit?: Modifier;
  /** Changes how many cards the player's cure takes. */
  readonly cureCards?: Modifier;
  /** Another way to make up the cards of a cure. */
  readonly recipe?: Recipe;
  readonly treatsAll?: true;
  /** Whether cubes of cured diseases leave as the pawn arrives. */
  readonly clearsCured?: true;
  /** Where the player can Treat, beside the pawn's city. */
  readonly reach?: Reach;
  readonly buildsFree?: true;
  /** The kind of flight whose card the player shows, and does not spend. */
  readonly keepsFare?: Transport;
  /** Whether this turn has used the role's once-a-turn power. */
  isUsed?(turn: AnyTable['turn']): boolean | undefined;
  /** How the player gives cards in Share Knowledge. */
  giving?(game: Game, seat: number): Giving;
  /** Whether the player keeps a color out of a city. */
  shield?(game: Game, seat: number, city: AnyCity, color: AnyColor): Shield | undefined;
  /** The player's pawn has come to a city, by any means. */
  onArrival?(play: Play, seat: number): void;
  /** Someone has discovered a cure that does not end the game, or the player has gained the means to use one. */
  onCure?(play: Play, seat: number): void;
  onTurnStart?(play: Play, seat: number): void;
  /** The player has changed to this role, in the course of the game. */
  onAssumed?(play: Play, seat: number): void;
  /** The player has changed from this role. */
  onGivenUp?(play: Play, seat: number): void;
}

/** A change to a number, and the rule behind it. */
export interface Modifier {
  readonly by: number;
  readonly rule: RuleId;
}

export interface Recipe {
  readonly rule: RuleId;
  /** Whether the current player can cure this color in this way. */
  applies(game: Game, color: AnyColor): boolean;
  /** Every set of the cards that makes such a cure, and not a usual one. */
  sets(game: Game, color: AnyColor, cards: readonly AnyColorCard[], price: Price): AnyColorCard[][];
}

export interface Reach {
  readonly rule: RuleId;
  /** Whether the player shows the card of the city that is reached. */
  readonly showsCard?: true;
  cities(game: Game): readonly AnyCity[];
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

export interface CrisisRule {
  readonly rule: RuleId;
  /** An `ongoing` one lies in `table.crisis` until the next, and a `delayed` one in `table.delayed` until it acts. */
  readonly lasts?: 'ongoing' | 'delayed';
  /** Whether it is shuffled in with the city cards, so that no pile counts it. It follows the others, and ends none. */
  readonly loose?: true;
  /** The rule that orders it among its like, where that is not the game's usual one. */
  readonly orderRule?: RuleId;
  /** What happens at once. */
  resolve?(play: Play): void;
  /** What happens as an ongoing one ends. */
  end?(play: Play): void;
}
