// The player picks the ruleset at run time, so the whole app uses the library's types for any ruleset.
import type * as rules from 'pandemic-rules';

type Any = rules.RulesetId;

export type Action = rules.Action<Any>;
export type ActionType = rules.ActionType<Any>;
export type City = rules.City<Any>;
export type Color = rules.Color<Any>;
export type Effect = rules.Effect<Any>;
export type EventCard = rules.EventCard<Any>;
export type GameOptions = rules.GameOptions<Any>;
export type GameState = rules.GameState<Any>;
export type HandCard = rules.HandCard<Any>;
export type History = rules.GameHistory<Any>;
export type Role = rules.Role<Any>;
export type Ruleset = rules.Ruleset<Any>;
export type Table = rules.Table<Any>;

/** One action of the history, with the states around it and its effects. */
export type Entry = History['past'][number];
