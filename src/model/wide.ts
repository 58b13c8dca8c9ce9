// The types on which the rules work. Only public signatures are generic. These have the ids of every box, so that
// a misspelt id does not compile; a custom board's cities pass as theirs.
import type { Action, ActionsByType } from './action.js';
import type { Decision } from './decision.js';
import type { Effect } from './effect.js';
import type {
  ActionType,
  BonusCard,
  Challenge,
  City,
  Color,
  ColorCard,
  Crisis,
  EventCard,
  HandCard,
  HouseRule,
  InfectionCard,
  PlayerCard,
  Role,
  RulesetId,
  StrainCard,
  ThreatCard,
} from './games.js';
import type { Reason } from './refusal.js';
import type { Cube, GameState, Player, Secret, Table } from './state.js';

export type AnyCity = City<RulesetId>;
export type AnyColor = Color<RulesetId>;
export type AnyRole = Role<RulesetId>;
export type AnyEvent = EventCard<RulesetId>;
export type AnyCrisis = Crisis<RulesetId>;
export type AnyHouseRule = HouseRule<RulesetId>;
export type AnyBonusCard = BonusCard<RulesetId>;
export type AnyColorCard = ColorCard<RulesetId>;
export type AnyHandCard = HandCard<RulesetId>;
export type AnyThreatCard = ThreatCard<RulesetId>;
export type AnyEpidemicCard = Exclude<AnyThreatCard, AnyCrisis>;
export type AnyPlayerCard = PlayerCard<RulesetId>;
export type AnyInfectionCard = InfectionCard<RulesetId>;
export type AnyChallenge = Challenge<RulesetId>;
export type AnyStrainCard = StrainCard<RulesetId>;
export type AnyActionType = ActionType<RulesetId>;

export type AnyCube = Cube<RulesetId>;
export type AnyPlayer = Player<RulesetId>;
export type AnyTable = Table<RulesetId>;
export type AnySecret = Secret<RulesetId>;
export type AnyState = GameState<RulesetId>;
export type AnyAction = Action<RulesetId>;
export type AnyEffect = Effect<RulesetId>;
export type AnyDecision = Decision<RulesetId>;
export type AnyReason = Reason;

export type ActionOf<T extends AnyActionType> = ActionsByType<RulesetId>[T];
