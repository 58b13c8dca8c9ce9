import type { InTheLabRefusals } from './boxes/in-the-lab.js';
import type { OnTheBrinkRefusals } from './boxes/on-the-brink.js';
import type { StateOfEmergencyRefusals } from './boxes/state-of-emergency.js';
import type {
  ActionType,
  BonusCard,
  City,
  Color,
  ColorCard,
  Crisis,
  EventCard,
  GameId,
  HandCard,
  InfectionCard,
  Role,
} from './games.js';
import type { RuleId } from './rule-ids.js';

/** A seat with its role, so that a sentence can name the player without the table. */
export interface Who {
  /** The seat. */
  player: number;
  /** Its role. */
  role: Role<GameId>;
}

/** What a malformed action should have had at some path. `nothing` means that the key is unknown. */
export type Expected =
  | 'object'
  | 'action-type'
  | 'city'
  | 'color'
  | 'seat'
  | 'event'
  | 'card'
  | 'crisis'
  | 'list'
  | 'nothing'
  | 'role'
  | 'true'
  | 'dish'
  | 'line'
  | 'lab-place'
  | 'move-type'
  | 'count';

/** The `params` of each refusal, by its `code`. */
export interface RefusalParams extends OnTheBrinkRefusals, InTheLabRefusals, StateOfEmergencyRefusals {
  /** The value is no action. `path` is empty for the value itself; `found` is safe to print, or null if missing. */
  'malformed-action': { path: string; expected: Expected; found: string | null };
  /** The action belongs to another ruleset. */
  'not-in-ruleset': { action: ActionType<GameId> };
  /** An event or a bonus card was offered where only a city card will do. */
  'not-a-city-card': { card: EventCard<GameId> | BonusCard };
  /** The game has ended. */
  'game-over': Record<string, never>;
  /** The sender has no seat at this table. */
  'no-seat': Record<string, never>;
  /** The action is this other player's to send. */
  'wrong-seat': Who;
  /** This player must first discard `count` cards. */
  'must-discard': Who & { count: number };
  /** This player must first arrange the Forecast. */
  'must-arrange-forecast': Who;
  /** This player must first choose a crisis. */
  'must-choose-crisis': Who;
  /** `continue` came while this player has `count` actions. */
  'actions-remain': Who & { count: number };
  /** This player's actions are over for the turn. */
  'no-actions-left': Who;
  /** Nobody has to discard now. */
  'no-discard-due': Record<string, never>;
  /** No Forecast awaits its order. */
  'no-forecast-open': Record<string, never>;
  /** There are no two crises to choose between. */
  'no-crisis-choice': Record<string, never>;
  /** The event cannot be played between an epidemic's Infect and Intensify. */
  'event-inside-epidemic': { card: EventCard<GameId> };
  /** The event cannot be played between the cards of an Infect Cities step. */
  'event-inside-infect-step': { card: EventCard<GameId> };
  /** This player does not hold the card. */
  'card-not-held': Who & { card: HandCard<GameId> };
  /** From `choices` alone: this player's hand is private, and they have not offered the card. */
  'card-not-offered': Who & { card: HandCard<GameId> };
  /** Nobody holds the event. */
  'event-not-held': { card: EventCard<GameId> };
  /** Only this role can do that. */
  'role-required': { role: Role<GameId> };
  /** This player's pawn is in the city already. */
  'already-there': Who & { city: City<GameId> };
  /** No link joins the two cities. */
  'not-linked': { from: City<GameId>; to: City<GameId> };
  /** Planes Grounded is in force. */
  'flights-grounded': Record<string, never>;
  /** This ruleset's Dispatcher cannot fly a teammate. */
  'dispatcher-drives-only': Record<string, never>;
  /** The Dispatcher's destination has no pawn. */
  'no-pawn-there': { city: City<GameId> };
  /** The Operations Expert has flown this turn. */
  'flight-used': Record<string, never>;
  /** The city has no research station. */
  'no-station': { city: City<GameId> };
  /** The city has a research station already. */
  'station-exists': { city: City<GameId> };
  /** All `count` stations are out, and none was named to move. */
  'must-move-station': { count: number };
  /** A station was named to move while `count` are still unbuilt. */
  'stations-remain': { count: number };
  /** The city has no cube of the color. */
  'no-cubes': { city: City<GameId>; color: Color<GameId> };
  /** Two cubes were asked of a city that has one. */
  'only-one-cube': { city: City<GameId>; color: Color<GameId> };
  /** The board has no cubes. */
  'board-empty': Record<string, never>;
  /** Remote Treatment must name `count` cubes. */
  'wrong-cube-count': { count: number };
  /** Giver and taker are one seat. */
  'share-with-self': Record<string, never>;
  /** This player, whose turn it is, is neither giver nor taker. */
  'share-without-current-player': Who;
  /** Giver and taker, whose `seats` follow in that order, are in different cities. */
  'not-together': { giver: Role<GameId>; taker: Role<GameId>; seats: readonly [number, number] };
  /** The card is not that of the city where the two stand. */
  'card-must-match': { card: City<GameId>; city: City<GameId> };
  /** The card is not of the color of the city. */
  'colors-differ': { card: ColorCard<GameId>; city: City<GameId> };
  /** The action must name an optional `part` here. */
  'part-needed': { action: ActionType<GameId>; part: 'color' | 'city' };
  /** The action must leave an optional `part` out here. */
  'part-unwanted': { action: ActionType<GameId>; part: 'color' | 'city' | 'dish' };
  /** The action must name a teammate of this player, whose turn it is. */
  'teammate-required': Who;
  /** This player has no power that reaches the city. */
  'out-of-reach': Who & { city: City<GameId> };
  /** No cube of this disease can be treated or sampled. */
  untreatable: { color: Color<GameId> };
  /** The player deck has no card. */
  'player-deck-empty': Record<string, never>;
  /** The cards are of several colors, but not as this role's own cure takes them. */
  'wrong-cure-mix': { role: Role<GameId>; color: Color<GameId> };
  /** Fewer than `count` of the cure's cards name cities that have cubes of the color. */
  'too-few-infected-cities': { color: Color<GameId>; count: number };
  /** The disease is not cured yet. */
  'not-cured': { color: Color<GameId> };
  /** The disease is cured already. */
  'already-cured': { color: Color<GameId> };
  /** This cure takes exactly `count` cards. */
  'wrong-card-count': { count: number; color: Color<GameId> };
  /** The card is not of the color that this takes. */
  'wrong-color': { card: ColorCard<GameId>; color: Color<GameId> };
  /** The card is named twice. */
  'duplicate-card': { card: ColorCard<GameId> };
  /** This event is stored already. */
  'event-already-stored': { card: EventCard<GameId> };
  /** The card is not in the player discard. */
  'not-in-player-discard': { card: EventCard<GameId> | City<GameId> };
  /** The city's card is not in the infection discard. */
  'not-in-infection-discard': { city: City<GameId> };
  /** A quiet night is waiting already. */
  'quiet-night-waiting': Record<string, never>;
  /** Forecast has no card to show. */
  'infection-deck-empty': Record<string, never>;
  /** The order must hold each of `cards` once. */
  'wrong-forecast-cards': { cards: readonly InfectionCard<GameId>[] };
  /** Borrowed Time came after this turn's draw. */
  'draw-has-passed': Record<string, never>;
  /** The crisis is not one of the two drawn. */
  'crisis-not-drawn': { card: Crisis<GameId> };
  /** This role's once-a-turn power has been used. */
  'power-used': { role: Role<GameId> };
  /** The action came after this turn's draw. */
  'action-phase-over': { action: ActionType<GameId> };
  /** The action, which is no event, cannot come between an epidemic's Infect and Intensify. */
  'inside-epidemic': { action: ActionType<GameId> };
  /** The event is in force already. */
  'already-in-force': { card: EventCard<GameId> };
}

/** Why an action was refused. A code never changes its meaning; later releases may add codes. */
export type RefusalCode = keyof RefusalParams;

/** A refusal before it is put into words: its code, the rule behind it, and the facts of the case. */
export type Reason<C extends RefusalCode = RefusalCode> = {
  [K in C]: { readonly code: K; readonly rule: RuleId; readonly params: Readonly<RefusalParams[K]> };
}[C];

/** What `check` says of an illegal action. `message` is English; `pandemic-rules/text` has other languages. */
export type Refusal = Reason & {
  readonly ok: false;
  readonly message: string;
  /** On a custom board, the name of each city in `params`, so that it can be put into words without the table. */
  readonly names?: Readonly<Record<string, string>>;
};
