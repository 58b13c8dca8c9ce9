// The types of the solo game.
import type { MoveType } from '../action.js';
import type { City, Color, GameId, HandCard, Role, RulesetId } from '../games.js';

/** The helper of the solo game, which has no pawn and no role. */
export interface Cdc<R extends GameId = RulesetId> {
  /** Its face-up hand, oldest first. */
  readonly hand: readonly HandCard<R>[];
  /** The roles that its reassignments have taken out of the game. */
  readonly retired: readonly Role<R>[];
}

/** The shape of each of the CDC's actions, by its `type`. */
export interface CdcActions<R extends GameId> {
  /** CDC: move the pawn in one of the four ordinary ways, and pay for it. */
  'cdc-move': { readonly type: 'cdc-move'; readonly by: MoveType; readonly to: City<R> };
  /** CDC: change a player at a station to an unused role. The old one leaves the game. */
  'cdc-reassign': { readonly type: 'cdc-reassign'; readonly role: Role<R> };
  /** CDC: at a station, the player gives one city card and takes one. */
  'cdc-exchange': { readonly type: 'cdc-exchange'; readonly give: City<R>; readonly take: City<R> };
  /** CDC: draw one player card. */
  'cdc-draw': { readonly type: 'cdc-draw' };
  /** CDC: spend `cards` of its own hand, in any order, to cure a disease. */
  'cdc-cure': { readonly type: 'cdc-cure'; readonly color: Color<R>; readonly cards: readonly City<R>[] };
}

/** The decision of the solo game. */
export interface CdcDecisions {
  /** One of the CDC's actions, or `pass`. */
  cdc: { readonly kind: 'cdc'; readonly player: number };
}

/** The shape of each effect of the solo game, by its `type`. Other effects say `cdc: true` where they are the CDC's. */
export interface CdcEffects<R extends GameId> {
  /** The CDC's part of the turn began, with this many `actions`. */
  'cdc-began': { type: 'cdc-began'; actions: number };
  /** The player gave the CDC the card `give`, and got the card `take`. */
  'cards-exchanged': { type: 'cards-exchanged'; player: number; give: City<R>; take: City<R> };
  /** A role left the game. */
  'role-retired': { type: 'role-retired'; role: Role<R> };
}

/** The `params` of each refusal of the solo game, by its `code`. */
export interface CdcRefusals {
  /** The CDC must first act or pass. */
  'cdc-must-act': Record<string, never>;
  /** The CDC acts only after Infect Cities. */
  'not-cdc-turn': Record<string, never>;
  /** The CDC does not hold the card. */
  'cdc-lacks-card': { card: HandCard<GameId> };
  /** The CDC must first discard `count` cards. */
  'cdc-must-discard': { count: number };
  /** The role has left the game. */
  'role-out-of-game': { role: Role<GameId> };
  /** In the Lab challenge the CDC has a lab action in place of its cure. */
  'cdc-cannot-cure': Record<string, never>;
}
