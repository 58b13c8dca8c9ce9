// The player picks the ruleset at run time, so the whole app uses the library's types for any ruleset.
import type * as rules from 'pandemic-rules';

export type AnyGame = rules.RulesetId;

export type Action = rules.Action<AnyGame>;
export type ActionType = rules.ActionType<AnyGame>;
export type City = rules.City<AnyGame>;
export type Color = rules.Color<AnyGame>;
export type Effect = rules.Effect<AnyGame>;
export type EventCard = rules.EventCard<AnyGame>;
export type GameOptions = rules.GameOptions<AnyGame>;
export type GameState = rules.GameState<AnyGame>;
export type HandCard = rules.HandCard<AnyGame>;
export type History = rules.GameHistory<AnyGame>;
export type Role = rules.Role<AnyGame>;
export type Ruleset = rules.Ruleset<AnyGame>;
export type Table = rules.Table<AnyGame>;

/** One action of the history, with the states around it and its effects. */
export type Entry = History['past'][number];
