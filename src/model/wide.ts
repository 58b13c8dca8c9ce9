// The types on which the rules work. Only public signatures are generic.
import type { Action, ActionsByType } from './action.js';
import type { BrinkActionsByType } from './brink.js';
import type { Decision } from './decision.js';
import type { Effect } from './effect.js';
import type { Reason } from './refusal.js';
import type { Cube, GameState, Player, Secret, Table } from './state.js';
import type * as Ids from './games.js';

/** The games whose ids are literal, so that a misspelt id does not compile. A custom board's ids pass as theirs. */
export type Known = Exclude<Ids.GameId, 'custom'>;

export type AnyCity = Ids.City<Known>;
export type AnyColor = Ids.Color<Known>;
export type AnyRole = Ids.Role<Known>;
export type AnyEvent = Ids.EventCard<Known>;
export type AnyCrisis = Ids.Crisis<Known>;
export type AnyHouseRule = Ids.HouseRule<Known>;
export type AnyHandCard = Ids.HandCard<Known>;
export type AnyThreatCard = Ids.ThreatCard<Known>;
export type AnyEpidemicCard = Exclude<AnyThreatCard, AnyCrisis>;
export type AnyPlayerCard = Ids.PlayerCard<Known>;
export type AnyInfectionCard = Ids.InfectionCard<Known>;
export type AnyChallenge = Ids.Challenge<Known>;
export type AnyStrainCard = Ids.StrainCard<Known>;
export type AnyActionType = Ids.ActionType<Known>;

/** What On the Brink's own effects name. Only that game, on its own board, has the cards that log them. */
export type BrinkCity = Ids.City<'on-the-brink'>;

export type AnyCube = Cube<Known>;
export type AnyPlayer = Player<Known>;
export type AnyTable = Table<Known>;
export type AnySecret = Secret<Known>;
export type AnyState = GameState<Known>;
export type AnyAction = Action<Known>;
export type AnyEffect = Effect<Known>;
export type AnyDecision = Decision<Known>;
export type AnyReason = Reason<Reason['code'], Known>;

export type ActionOf<T extends AnyActionType> = (ActionsByType<Known> & BrinkActionsByType<Known>)[T];
