// The player picks the game at run time, so the whole app uses the library's types for any game.
import type * as rules from 'pandemic-rules';
import type * as tabletop from 'pandemic-rules/tabletop';

type Any = rules.GameId;

export type Action = rules.Action<Any>;
export type City = rules.City<Any>;
export type Color = rules.Color<Any>;
export type Effect = rules.Effect<Any>;
export type GameRecord = rules.GameRecord<Any>;
export type HandCard = rules.HandCard<Any>;
export type History = rules.GameHistory<Any>;
export type Position = rules.Position<Any>;
export type Role = rules.Role<Any>;
export type Ruleset = rules.Ruleset<Any>;
export type Table = rules.Table<Any>;

export type Journal = tabletop.Journal<Any>;
export type Question = tabletop.Question<Any>;
export type Entry = tabletop.OpenEntry<Any>;

/** A step of a game on screen or on a real table. */
export type Step = (History | Journal)['past'][number];
