import type { InTheLabActions } from './boxes/in-the-lab.js';
import type { SampleDish } from './boxes/lab.js';
import type { OnTheBrinkActions } from './boxes/on-the-brink.js';
import type { StateOfEmergencyActions } from './boxes/state-of-emergency.js';
import type {
  ActionType,
  City,
  Color,
  ColorCard,
  Crisis,
  EventCard,
  GameId,
  HandCard,
  InfectionCard,
} from './games.js';
import type { Cube } from './state.js';

/** One of the four ordinary ways to move a pawn. */
export type MoveType = 'drive' | 'direct-flight' | 'charter-flight' | 'shuttle-flight';

/** A move in one of those ways. */
export interface Movement<T extends string, R extends GameId = 'base'> {
  /** The way of moving. */
  readonly type: T;
  /** The destination. */
  readonly to: City<R>;
  /** The seat of a teammate whose pawn the Dispatcher moves. One's own seat is the same as leaving it out. */
  readonly pawn?: number;
}

/** The shape of each action, by its `type`. */
export interface ActionsByType<R extends GameId = 'base'>
  extends OnTheBrinkActions<R>, InTheLabActions<R>, StateOfEmergencyActions<R> {
  /** Follow one link. */
  drive: Movement<'drive', R>;
  /** Spend the destination's card. */
  'direct-flight': Movement<'direct-flight', R>;
  /** Spend the origin's card and go anywhere. */
  'charter-flight': Movement<'charter-flight', R>;
  /** Go from one research station to another. */
  'shuttle-flight': Movement<'shuttle-flight', R>;
  /** Dispatcher: send any pawn to a city with another pawn. */
  dispatch: { readonly type: 'dispatch'; readonly pawn: number; readonly to: City<R> };
  /** Operations Expert: once a turn, spend any city card to go from a station to any city. */
  'operations-flight': { readonly type: 'operations-flight'; readonly to: City<R>; readonly card: City<R> };
  /** Build here. `from` names the station to move, exactly when all are out. */
  'build-station': { readonly type: 'build-station'; readonly from?: City<R> };
  /** Treat one disease. */
  treat: {
    readonly type: 'treat';
    readonly color: Color<R>;
    /** Another city than the pawn's, for a role that reaches it. */
    readonly city?: City<R>;
    /** The Lab challenge: the dish that takes one of the cubes. */
    readonly dish?: SampleDish;
  };
  /** Pass a city card between two seats, one of them the current player. */
  'share-knowledge': {
    readonly type: 'share-knowledge';
    readonly card: ColorCard<R>;
    readonly giver: number;
    readonly taker: number;
  };
  /** Spend `cards`, in any order, to cure a disease. */
  'discover-cure': {
    readonly type: 'discover-cure';
    readonly color: Color<R>;
    readonly cards: readonly ColorCard<R>[];
    /** On the Brink: three of the Field Operative's samples stand for two of the cards. */
    readonly samples?: true;
  };
  /** Contingency Planner: store an event from the player discard. */
  'store-event': { readonly type: 'store-event'; readonly card: EventCard<R> };
  /** Give up the remaining actions. */
  pass: { readonly type: 'pass' };
  /** Let the game take its next step. */
  continue: { readonly type: 'continue' };
  /** Discard one card of a hand that is above the limit. */
  discard: { readonly type: 'discard'; readonly card: HandCard<R> };
  /** Choose which of the drawn crises comes next. */
  'resolve-crisis': { readonly type: 'resolve-crisis'; readonly card: Crisis<R> };
  /** Event: move any pawn to any other city. */
  airlift: { readonly type: 'airlift'; readonly pawn: number; readonly to: City<R> };
  /** Event: build anywhere. `from` names the station to move, exactly when all are out. */
  'government-grant': { readonly type: 'government-grant'; readonly city: City<R>; readonly from?: City<R> };
  /** Event: skip the next Infect Cities step. */
  'one-quiet-night': { readonly type: 'one-quiet-night' };
  /** Event: remove a card in the infection discard from the game. */
  'resilient-population': { readonly type: 'resilient-population'; readonly city: City<R> };
  /** Event: look at the top six infection cards. */
  forecast: { readonly type: 'forecast' };
  /** Put back the cards of a Forecast. `order[0]` is drawn first. */
  'arrange-forecast': { readonly type: 'arrange-forecast'; readonly order: readonly InfectionCard<R>[] };
  /** Event: the current player gains two actions. */
  'borrowed-time': { readonly type: 'borrowed-time' };
  /** Event: return two cubes, in any order, to the supply; one, if the board has only one. */
  'remote-treatment': { readonly type: 'remote-treatment'; readonly cubes: readonly Cube<R>[] };
}

/** Anything that a player can send: one of a turn's actions, an event, a choice, or `continue`. */
export type Action<R extends GameId = 'base'> = ActionsByType<R>[ActionType<R>];
