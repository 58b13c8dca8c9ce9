// The types of any ruleset, on which the rules work. Only public signatures are generic.
import type { Action, ActionsByType } from './action.js';
import type { Effect } from './effect.js';
import type { GameState, Player, Secret, Table } from './state.js';
import type * as Ids from './vocabulary.js';
import type { RulesetId } from './vocabulary.js';

export type AnyCity = Ids.City<RulesetId>;
export type AnyColor = Ids.Color<RulesetId>;
export type AnyRole = Ids.Role<RulesetId>;
export type AnyEvent = Ids.EventCard<RulesetId>;
export type AnyCrisis = Ids.Crisis<RulesetId>;
export type AnyHouseRule = Ids.HouseRule<RulesetId>;
export type AnyHandCard = Ids.HandCard<RulesetId>;
export type AnyThreatCard = Ids.ThreatCard<RulesetId>;
export type AnyPlayerCard = Ids.PlayerCard<RulesetId>;
export type AnyActionType = Ids.ActionType<RulesetId>;

export type AnyPlayer = Player<RulesetId>;
export type AnyTable = Table<RulesetId>;
export type AnySecret = Secret<RulesetId>;
export type AnyState = GameState<RulesetId>;
export type AnyAction = Action<RulesetId>;
export type AnyEffect = Effect<RulesetId>;

export type ActionOf<T extends AnyActionType> = ActionsByType<RulesetId>[T];
