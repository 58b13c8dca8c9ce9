import type { Action, MoveType } from './action.js';
import type { Dish, Line, SampleDish } from './boxes/lab.js';
import type {
  ActionType,
  City,
  Color,
  ColorCard,
  Crisis,
  GameId,
  HandCard,
  Helper,
  InfectionCard,
  PlayerCard,
  Role,
} from './games.js';
import type { Refusal } from './refusal.js';
import type { Cube } from './state.js';

/** Null, in a game where a part that is otherwise required can be left out. */
export type LeftOut<R extends GameId> = 'process' extends ActionType<R> ? null : never;

/** A dish or a line, in a game that can have the lab. */
export type LabPlace<R extends GameId> = 'process' extends ActionType<R> ? Dish | Line : never;

/**
 * What an option's `value` is, for each part of an action. A list is picked an item at a time.
 * Null leaves an optional part out, or ends a list that could go on.
 */
export interface ChoiceValues<R extends GameId = 'base'> {
  /** The type of action. */
  type: ActionType<R>;
  /** The seat whose pawn moves, one's own included. */
  pawn: number;
  /** The seat that gives a card. */
  giver: number;
  /** The seat that takes a card. */
  taker: number;
  /** The seat that an event is played on. */
  player: number | Helper<R>;
  /** The seat whose pawn the Pilot brings. */
  passenger: number | null;
  /** One more seat whose pawn moves. */
  pawns: number | null;
  /** A disease. */
  color: Color<R> | LeftOut<R>;
  /** The sample dish that takes a treated cube. */
  dish: SampleDish | null;
  /** The sample dish that takes the waiting purple cube. */
  purple: SampleDish | null;
  /** A research line. */
  line: Line | null;
  /** The way in which the CDC moves the pawn. */
  by: MoveType;
  /** The card that the player gives the CDC. */
  give: City<R>;
  /** The card that the player takes from the CDC. */
  take: City<R>;
  /** A number of doses. */
  doses: number;
  /** A new role. */
  role: Role<R>;
  /** Whether samples stand in for two of a cure's cards. */
  samples: true | null;
  /** A destination. */
  to: City<R> | LabPlace<R>;
  /** The city that an event or a power is used on. */
  city: City<R> | LeftOut<R>;
  /** The station or marker to move, or the dish to empty. */
  from: City<R> | LabPlace<R> | null;
  /** The card that is spent, moved or resolved. */
  card: HandCard<R> | Crisis<R> | InfectionCard<R>;
  /** One more card of a cure. */
  cards: ColorCard<R> | LeftOut<R>;
  /** The card to be drawn next. */
  order: InfectionCard<R> | ('arrange-player-cards' extends ActionType<R> ? PlayerCard<R> : never);
  /** One more cube. */
  cubes: Cube<R> | null;
}

/** A part of an action. Later releases may add parts. */
export type Part = keyof ChoiceValues;

/** How far an action has been built. It is plain JSON whose shape may change: pass it back to `choices` as it is. */
export interface Progress {
  /** Opaque. */
  readonly picked: Readonly<Record<string, unknown>>;
}

/** Where `choices` starts: from any fields of an action, or from an option's `next`. */
export type ChoiceStart<R extends GameId = 'base'> =
  | Progress
  | {
      readonly [P in Part]?: P extends 'cards' | 'order' | 'cubes' | 'pawns'
        ? readonly ChoiceValues<R>[P][]
        : ChoiceValues<R>[P];
    };

/** One way to go on. */
export interface Choice<R extends GameId = 'base', V = ChoiceValues<R>[Part]> {
  /** What is chosen. */
  readonly value: V;
  /** The `start` for the next call. */
  readonly next: Progress;
  /** Null if the option leads to a legal action, and otherwise why it does not. */
  readonly refusal: Refusal | null;
}

/** A complete and legal action, or the next part to choose. `part` narrows the options' values. */
export type Choices<R extends GameId = 'base'> =
  | { readonly done: true; readonly action: Action<R> }
  | {
      [P in Part]: {
        readonly done: false;
        readonly part: P;
        readonly options: Choice<R, ChoiceValues<R>[P]>[];
      };
    }[Part];
