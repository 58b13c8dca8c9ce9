// The actions, effects and decision that On the Brink adds.
import type { RuleId } from './rule-ids.js';
import type { Cube } from './state.js';
import type { City, Color, EventCard, GameId, InfectionCard, Role, StrainCard } from './games.js';

/** The shape of each action that On the Brink adds, by its `type`. */
export interface BrinkActionsByType<R extends GameId = 'on-the-brink'> {
  /** Archivist: once a turn, take the card of the pawn's city from the player discard. */
  'recover-card': { readonly type: 'recover-card' };
  /** Epidemiologist: once a turn, for no action, take a city card from a teammate in the same city. */
  'collect-card': { readonly type: 'collect-card'; readonly card: City<R>; readonly giver: number };
  /** Field Operative: once a turn, take a cube here as a sample. */
  'take-sample': { readonly type: 'take-sample'; readonly color: Color<R> };
  /** Field Operative: on any turn, for no action, return one sample to the supply. */
  'return-sample': { readonly type: 'return-sample'; readonly color: Color<R> };
  /** Event: the infection rate is 1 until the current player's next turn. */
  'commercial-travel-ban': { readonly type: 'commercial-travel-ban' };
  /** Event: for the rest of the turn, each Drive of the current player's pawn removes a cube. */
  'mobile-hospital': { readonly type: 'mobile-hospital' };
  /** Choose the cube that Mobile Hospital removes. */
  'remove-cube': { readonly type: 'remove-cube'; readonly color: Color<R> };
  /** Event: one player changes to a role that nobody has. */
  'new-assignment': { readonly type: 'new-assignment'; readonly player: number; readonly role: Role<R> };
  /** Event: right after a cure, remove one to five of its cubes, in any order, from linked cities. */
  'rapid-vaccine-deployment': {
    readonly type: 'rapid-vaccine-deployment';
    readonly cubes: readonly Cube<R>[];
  };
  /** Event: one player takes a city card from the player discard. */
  're-examined-research': {
    readonly type: 're-examined-research';
    readonly player: number;
    readonly card: City<R>;
  };
  /** Event: for the rest of the turn, the current player may also move this teammate's pawn. */
  'special-orders': { readonly type: 'special-orders'; readonly pawn: number };
}

/** The shape of each effect that On the Brink adds, by its `type`. `player` is a seat. */
export interface BrinkEffectsByType<R extends GameId = 'on-the-brink'> {
  /** A city card went from the player discard to a hand. */
  'card-recovered': { type: 'card-recovered'; player: number; card: City<R> };
  /** The Troubleshooter showed the card of a Direct Flight, and kept it. */
  'card-shown': { type: 'card-shown'; player: number; card: City<R> };
  /** The Troubleshooter showed the table the top infection `cards`, in drawing order. */
  'infection-cards-seen': {
    type: 'infection-cards-seen';
    player: number;
    cards: readonly InfectionCard<R>[];
  };
  /** The cube that has just been removed became a sample, and so is not in the supply. */
  'sample-taken': { type: 'sample-taken'; player: number; color: Color<R> };
  /** Samples went back to the supply. */
  'samples-returned': { type: 'samples-returned'; player: number; color: Color<R>; count: number };
  /** New Assignment changed a player's role. */
  'role-changed': { type: 'role-changed'; player: number; from: Role<R>; to: Role<R> };
  /** A stored event went to the player discard, because its player's role changed. */
  'stored-event-discarded': { type: 'stored-event-discarded'; player: number; card: EventCard<R> };
  /** Special Orders lets the current player move the pawn of `player`. */
  'pawn-ordered': { type: 'pawn-ordered'; player: number };
  /** The travel ban expired. Its card went to the player discard or, if it was `stored`, out of the game. */
  'travel-ban-ended': { type: 'travel-ban-ended'; stored: boolean; rule: RuleId };
  /** The first epidemic fixed the strain. If several colors had the most cubes, chance settled the `tie`. */
  'strain-fixed': { type: 'strain-fixed'; color: Color<R>; tie: boolean; rule: RuleId };
  /** A strain card took effect, just before its Intensify. A `lasting` one stays in force. */
  'strain-card-began': { type: 'strain-card-began'; card: StrainCard; lasting: boolean; rule: RuleId };
  /** Hidden Pocket brought an eradicated disease back to cured. Its cubes follow. */
  'disease-returned': { type: 'disease-returned'; color: Color<R>; rule: RuleId };
  /** Rate Effect added one card to this Infect Cities step. */
  'infection-card-added': { type: 'infection-card-added'; rule: RuleId };
}

/** Mobile Hospital has met several `colors`, and waits for `remove-cube` with one of them. */
export interface BrinkDecision<R extends GameId = 'on-the-brink'> {
  /** Tells it from the other decisions. */
  readonly kind: 'choose-cube';
  /** The current player. */
  readonly player: number;
  /** The colors in the pawn's city, in the ruleset's order. */
  readonly colors: readonly Color<R>[];
}
