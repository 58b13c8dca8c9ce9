// What is asked of every card in the game. Each looks at the table to tell whether it is in force.
import type { SequenceCard } from '../model/boxes/lab.js';
import type { EffectsByType, Transport } from '../model/effect.js';
import type { RulesetId } from '../model/games.js';
import type { IdSet } from '../model/id-sets.js';
import type { Who } from '../model/refusal.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type {
  AnyAction,
  AnyCity,
  AnyColor,
  AnyDecision,
  AnyEpidemicCard,
  AnyHandCard,
  AnyInfectionCard,
  AnyPlayerCard,
  AnyReason,
  AnyRole,
  AnyTable,
} from '../model/wide.js';
import type { Faults, Place } from '../schema/faults.js';
import type { Price } from './actions/discover-cure.js';
import type { Actor, Mark } from './actor.js';
import type { Infection, Outbreak, Strike } from './board/outbreak.js';
import type { Modifier, Shield } from './card.js';
import type { Game, Play } from './game.js';
import type { Random } from './random.js';

export interface Hooks extends NumberHooks, PlaceHooks, PlayHooks, Notices, SaveHooks {}

/** Changes to the game's numbers. */
interface NumberHooks {
  /** Changes every player's hand limit. */
  handLimit(game: Game): Modifier | undefined;
  /** Changes what anyone's cure of a color takes. */
  curePrice(game: Game, color: AnyColor, price: Price): Price;
  /** The cards that a draw takes beyond the usual number. */
  extraDraws(table: AnyTable): number;
  /** The spaces that the rate marker has moved without an epidemic. */
  extraRateSteps(table: Pick<AnyTable, 'removed'>): number;
  /** Replaces the infection rate. */
  infectionRate(table: AnyTable): number | undefined;
  /** The cards that this Infect Cities step reveals beyond the rate, or short of it. */
  extraInfections(table: AnyTable): number;
  /** Replaces the one cube that a city's card gives in an Infect Cities step. */
  cubesPerCard(game: Game, city: AnyCity, color: AnyColor): number | undefined;
  /** The cubes that a Treat takes beyond the first. */
  extraTreated(table: AnyTable): number;
}

/** What a card keeps outside the usual hands, piles and supply. */
interface PlaceHooks {
  /** The player cards that the table can see there. */
  playerCards(table: AnyTable): Place<AnyPlayerCard>[];
  infectionCards(table: AnyTable): Place<AnyInfectionCard>[];
  cubesHeld(table: AnyTable, color: AnyColor): number;
  /** The roles that nobody can take. */
  rolesOut(table: AnyTable): readonly AnyRole[];
  /** The cities whose station has left the game, and which still serve as one for travel. */
  formerStations(table: AnyTable): AnyCity[];
  reserve: Reserve;
  helper: SoloHelper;
  deck: SideDeck;
}

/** Where a card takes part in play. */
interface PlayHooks {
  /** Keeps a pawn from leaving its city in some way. */
  holdsPawn(game: Game, seat: number, by: Transport): AnyReason | undefined;
  /** Lets the current player move a teammate's pawn. */
  escort: Escort;
  /** Makes the game wait for a choice, before any discard. */
  interruption: Interruption;
  /** The same, once no player has to discard and no drawn card waits. */
  lateInterruption: Interruption;
  /** A disease that has rules of its own. */
  disease: Disease;
  guard: Guard;
  /** The rule that says where a bonus card counts. */
  bonusRule: RuleId;
  /** Acts in place of the turn's next infection card, and tells whether it did. */
  precedesInfection(play: Play): boolean;
  /** Skips the Infect Cities step in place of its next card, and tells whether it did. */
  skipsInfection(play: Play): boolean;
  /** Stops an outbreak that is about to happen, and tells whether it did. */
  stopsOutbreak(play: Play, city: AnyCity, color: AnyColor): boolean;
  /** Changes an outbreak that is happening. */
  onOutbreak(play: Play, outbreak: Outbreak): void;
  /** The rule by which the team wins, if it does, when the player deck runs out. */
  winsWithoutCards(game: Game): RuleId | undefined;
}

/** What a card is told of. */
interface Notices {
  /** The opening table is laid out, and its first turn has yet to open. */
  onSetup(play: Play): void;
  /** A turn has begun, and its player's role has yet to act. */
  onTurnStart(play: Play): void;
  /** An action has been carried out, and any next turn has begun. */
  afterAction(play: Play, action: AnyAction): void;
  /** A pawn has moved, and its role has acted. */
  afterMove(play: Play, seat: number, by: Transport): void;
  afterBuild(play: Play, builder: Who['player'], mark: Mark): void;
  afterPlacing(play: Play, color: AnyColor): void;
  afterRemoval(play: Play, removal: Removal, seat: number): void;
  /** A disease is cured, whether or not that wins. */
  onCure(play: Play, color: AnyColor): void;
  /** A cure has had all its consequences, and the game goes on. */
  afterCure(play: Play, color: AnyColor): void;
  /** An Infect Cities step has resolved a card that counts as one of these colors, and the game goes on. */
  afterReveal(play: Play, colors: readonly AnyColor[]): void;
  /** A city's infection card has had its own effect, and the game goes on. */
  afterInfection(play: Play, city: AnyCity, infection: Infection, strike: Strike): void;
  /** An epidemic has had its Increase and Infect, or has ended the game. */
  afterEpidemic(play: Play, card: AnyEpidemicCard, city: AnyCity | undefined): void;
  beforeIntensify(play: Play): void;
  /** An Infect Cities step is finished or skipped. */
  afterStep(play: Play): void;
  /** The turn's last Infect Cities step is finished. The next turn begins once no choice is owed. */
  onTurnEnd(play: Play): void;
}

/** What saves and positions ask. */
interface SaveHooks {
  /** What a table may not say of the card. Its seats are known to exist. */
  faults(game: Game): Faults;
  /** What the card can bring about that the shared rules cannot. */
  allows(game: Game): Allowance;
  /** Its fields of a position's table, where the position leaves them out and a blank will not do. */
  positionDefaults(game: Game, given: Readonly<Record<string, unknown>>, random: Random): Partial<AnyTable>;
}

export interface Allowance {
  /** More actions in this turn. */
  readonly actions?: number;
  /** More Infect Cities steps in this turn. */
  readonly infectSteps?: number;
  /** More player cards in this turn's draw. */
  readonly draws?: number;
  /** The most cubes that can have been wanted at once. */
  readonly cubesWanted?: number;
  readonly lostCubes?: boolean;
  /** Cubes of an eradicated disease on the board. */
  readonly eradicatedCubes?: boolean;
  /** An ending in a phase that the shared rules do not end in. */
  readonly anyEnding?: boolean;
}

export type Removal = EffectsByType<RulesetId>['cubes-removed'];

export interface Disease {
  readonly color: AnyColor;
  /** The rule that says which cards cure it. They may be of any colors. */
  readonly rule: RuleId;
  /** How many of those cards must name cities that have its cubes. */
  readonly infectedCities: number;
  /** Whether it no longer stands in the way of a win. */
  isBeaten(game: Game): boolean;
  readonly canBeStrain?: true;
  /** The rule by which no Treat removes it. */
  readonly untreatable?: RuleId;
  /** Replaces a role's free clearing of it, once it is cured. */
  clear?(play: Play, seat: number): void;
}

/** Cards that a seat plays as its own, though they are not in its hand. */
export interface Reserve {
  /** The rule that keeps them out of the hand. */
  readonly rule: RuleId;
  /** Whether an event that is played from here leaves the game. */
  readonly stored: boolean;
  readonly mark: Mark;
  cards(table: AnyTable, seat: number): readonly AnyHandCard[];
  take(play: Play, seat: number, card: AnyHandCard): void;
}

/** Who is dealt a hand beside the players', and at times acts in their place. */
export interface SoloHelper {
  actor(table: AnyTable): Actor;
  isActing(table: AnyTable): boolean;
  /** Pays for one of its actions. */
  spendAction(play: Play): void;
  /** The city cards that are discarded before the deal, and the most of them that may share a color. */
  setupDiscards(ruleset: AnyRuleset, epidemics: number): { count: number; mostOfColor: number };
}

/** A deck beside the two usual ones. */
export interface SideDeck {
  readonly secretKey: 'sequenceDeck';
  /** The key under which a position gives its top cards. */
  readonly positionKey: 'nextSequenceCards';
  /** What a real table is asked for. */
  readonly need: 'sequence-card';
  readonly ids: IdSet;
  /** The cards that are in it, in the order of `ids`. */
  cards(table: AnyTable): SequenceCard[];
}

/** What protects a city at a cost, after every shield. */
export interface Guard {
  readonly shield: Shield;
  covers(table: AnyTable, city: AnyCity): boolean;
  /** Pays for all that one effect would bring to a city. */
  wear(play: Play, city: AnyCity): void;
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
