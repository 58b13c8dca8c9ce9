import type { Extra } from './extras.js';
import type { RuleId } from './rule-ids.js';
import type {
  ActionType,
  City,
  Color,
  Crisis,
  EventCard,
  GameId,
  HandCard,
  InfectionCard,
  Role,
  RulesetId,
} from './games.js';

/** A seat with its role, so that a sentence can name the player without the table. */
export interface Who<R extends GameId = RulesetId> {
  /** The seat. */
  player: number;
  /** Its role. */
  role: Role<R>;
}

/** What a malformed action should have had at some path. `nothing` means that the key is unknown. */
export type Expected<R extends GameId = RulesetId> =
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
  | Extra<R, 'expected'>;

/** The `params` of each refusal, by its `code`. */
export interface RefusalParams<R extends GameId = RulesetId> {
  /** The value is no action. `path` is empty for the value itself; `found` is safe to print, or null if missing. */
  'malformed-action': { path: string; expected: Expected<R>; found: string | null };
  /** The action belongs to another ruleset. */
  'not-in-ruleset': { action: ActionType<R> };
  /** An event card was offered where only a city card will do. */
  'not-a-city-card': { card: EventCard<R> };
  /** The game has ended. */
  'game-over': Record<string, never>;
  /** The sender has no seat at this table. */
  'no-seat': Record<string, never>;
  /** The action is this other player's to send. */
  'wrong-seat': Who<R>;
  /** This player must first discard `count` cards. */
  'must-discard': Who<R> & { count: number };
  /** This player must first arrange the Forecast. */
  'must-arrange-forecast': Who<R>;
  /** This player must first choose a crisis. */
  'must-choose-crisis': Who<R>;
  /** `continue` came while this player has `count` actions. */
  'actions-remain': Who<R> & { count: number };
  /** This player's actions are over for the turn. */
  'no-actions-left': Who<R>;
  /** Nobody has to discard now. */
  'no-discard-due': Record<string, never>;
  /** No Forecast awaits its order. */
  'no-forecast-open': Record<string, never>;
  /** There are no two crises to choose between. */
  'no-crisis-choice': Record<string, never>;
  /** The event cannot be played between an epidemic's Infect and Intensify. */
  'event-inside-epidemic': { card: EventCard<R> };
  /** The event cannot be played between the cards of an Infect Cities step. */
  'event-inside-infect-step': { card: EventCard<R> };
  /** This player does not hold the card. */
  'card-not-held': Who<R> & { card: HandCard<R> };
  /** Nobody holds the event. */
  'event-not-held': { card: EventCard<R> };
  /** Only this role can do that. */
  'role-required': { role: Role<R> };
  /** This player's pawn is in the city already. */
  'already-there': Who<R> & { city: City<R> };
  /** No link joins the two cities. */
  'not-linked': { from: City<R>; to: City<R> };
  /** Planes Grounded is in force. */
  'flights-grounded': Record<string, never>;
  /** This ruleset's Dispatcher cannot fly a teammate. */
  'dispatcher-drives-only': Record<string, never>;
  /** The Dispatcher's destination has no pawn. */
  'no-pawn-there': { city: City<R> };
  /** The Operations Expert has flown this turn. */
  'flight-used': Record<string, never>;
  /** The city has no research station. */
  'no-station': { city: City<R> };
  /** The city has a research station already. */
  'station-exists': { city: City<R> };
  /** All `count` stations are out, and none was named to move. */
  'must-move-station': { count: number };
  /** A station was named to move while `count` are still unbuilt. */
  'stations-remain': { count: number };
  /** The city has no cube of the color. */
  'no-cubes': { city: City<R>; color: Color<R> };
  /** Two cubes were asked of a city that has one. */
  'only-one-cube': { city: City<R>; color: Color<R> };
  /** The board has no cubes. */
  'board-empty': Record<string, never>;
  /** Remote Treatment must name `count` cubes. */
  'wrong-cube-count': { count: number };
  /** Giver and taker are one seat. */
  'share-with-self': Record<string, never>;
  /** This player, whose turn it is, is neither giver nor taker. */
  'share-without-current-player': Who<R>;
  /** Giver and taker are in different cities. */
  'not-together': { giver: Role<R>; taker: Role<R> };
  /** The card is not that of the city where the two stand. */
  'card-must-match': { card: City<R>; city: City<R> };
  /** The disease is cured already. */
  'already-cured': { color: Color<R> };
  /** This player's cure takes exactly `count` cards. */
  'wrong-card-count': { count: number };
  /** The card is not of the cure's color. */
  'wrong-color': { card: City<R>; color: Color<R> };
  /** The card is named twice. */
  'duplicate-card': { card: City<R> };
  /** This event is stored already. */
  'event-already-stored': { card: EventCard<R> };
  /** The card is not in the player discard. */
  'not-in-player-discard': { card: EventCard<R> | Extra<R, 'recoverable'> };
  /** The city's card is not in the infection discard. */
  'not-in-infection-discard': { city: City<R> };
  /** A quiet night is waiting already. */
  'quiet-night-waiting': Record<string, never>;
  /** Forecast has no card to show. */
  'infection-deck-empty': Record<string, never>;
  /** The order must hold each of `cards` once. */
  'wrong-forecast-cards': { cards: readonly InfectionCard<R>[] };
  /** Borrowed Time came after this turn's draw. */
  'draw-has-passed': Record<string, never>;
  /** The crisis is not one of the two drawn. */
  'crisis-not-drawn': { card: Crisis<R> };
  /** This role's once-a-turn power has been used. */
  'power-used': { role: Role<R> };
  /** The action came after this turn's draw. */
  'action-phase-over': { action: ActionType<R> };
  /** The action, which is no event, cannot come between an epidemic's Infect and Intensify. */
  'inside-epidemic': { action: ActionType<R> };
  /** The event is in force already. */
  'already-in-force': { card: EventCard<R> };
  /** This player must first choose the cube that Mobile Hospital removes. */
  'must-choose-cube': Who<R>;
  /** Mobile Hospital is not waiting for a choice. */
  'no-cube-choice': Record<string, never>;
  /** This player has the role. */
  'role-taken': Who<R>;
  /** The last action was not a cure. */
  'no-cure-just-made': Record<string, never>;
  /** Rapid Vaccine Deployment must name from one to `count` cubes. */
  'wrong-vaccine-count': { count: number };
  /** Every cube must be of the color that was just cured. */
  'wrong-vaccine-color': { color: Color<R> };
  /** More cubes were asked of a city than the `count` that it has. */
  'too-few-cubes': { city: City<R>; color: Color<R>; count: number };
  /** The city is linked to none of the others that were named. */
  'isolated-city': { city: City<R> };
  /** Special Orders named this player, whose turn it is. */
  'own-pawn': Who<R>;
  /** Special Orders lets only this teammate be moved. */
  'other-pawn-ordered': Who<R>;
  /** Government Interference holds this player's pawn until the strain, `color`, is treated in the city. */
  'pawn-held': Who<R> & { city: City<R>; color: Color<R> };
  /** The Field Operative has fewer than `count` samples of the color. */
  'too-few-samples': { color: Color<R>; count: number };
  /** None of the cure's cards names a city that has cubes of the color. */
  'no-infected-city': { color: Color<R> };
}

/** Why an action was refused. A code never changes its meaning; later releases may add codes. */
export type RefusalCode = keyof RefusalParams;

/** A refusal before it is put into words: its code, the rule behind it, and the facts of the case. */
export type Reason<C extends RefusalCode = RefusalCode, R extends GameId = RulesetId> = {
  [K in C]: { readonly code: K; readonly rule: RuleId; readonly params: Readonly<RefusalParams<R>[K]> };
}[C];

/** What `check` says of an illegal action. `message` is English; `pandemic-rules/text` has other languages. */
export type Refusal<R extends GameId = RulesetId> = Reason<RefusalCode, R> & {
  readonly ok: false;
  readonly message: string;
  /** On a custom board, the name of each city in `params`, so that it can be put into words without the table. */
  readonly names?: Readonly<Record<string, string>>;
};
