// What following a real table asks for, and why it refuses a card. `pandemic-rules/text` puts both into words.
import type { SequenceCard } from './boxes/lab.js';
import type { Color, GameId, InfectionCard, PlayerCard, Role } from './games.js';

/** What can come up at a real table: a card, or the color that wins a tie for the strain. */
export type Revealed<R extends GameId = 'base'> =
  | PlayerCard<R>
  | InfectionCard<R>
  | Color<R>
  | (R extends 'base' | 'hot-zone-north-america' | 'on-the-brink' ? never : SequenceCard);

/** What the players must tell before the game can go on. */
export interface Need<R extends GameId = 'base'> {
  /** Which deck the card comes from, and from which end; or `strain`, for a tie that chance settles. */
  readonly kind: 'player-card' | 'top-infection-card' | 'bottom-infection-card' | 'sequence-card' | 'strain';
  /** The seat whose hand a player card is for. It is null for any other card, and for one that goes to the CDC or to no hand. */
  readonly player: number | null;
  /** Exactly what is possible, each once and the likeliest first. The chances add up to 1. */
  readonly options: { readonly value: Revealed<R>; readonly chance: number }[];
}

/** A need, with what it is for and how far it is. Its options begin with any epidemics, crises and the like. */
export interface Question<R extends GameId = 'base'> extends Need<R> {
  /** `setup`, `starting-hand`, `draw` or `infect`; or else the id of the card, role or action that asks. */
  readonly about: string;
  /** Which card of that this is, from 1. */
  readonly number: number;
  /** How many cards that takes, as far as is known by now. */
  readonly count: number;
  /** For an infection card of the setup, the cubes that its city gets. */
  readonly cubes?: number;
}

/** The facts of each reason why a card cannot have come up, by its `code`. */
export interface ImpossibleCardParams {
  /** The value is no card of that deck in this game, or no color in the tie. `found` is safe to print. */
  'not-in-deck': { found: string; kind: Need['kind'] };
  /** The action needed no more cards. `found` is safe to print. */
  'left-over': { found: string };
  /** This player holds or has stored the card. */
  'in-hand': { card: PlayerCard<GameId>; player: number; role: Role<GameId> };
  /** The card is in the player discard. */
  'in-player-discard': { card: PlayerCard<GameId> };
  /** The card is in the infection discard. */
  'in-infection-discard': { card: InfectionCard<GameId> };
  /** The card has left the game. */
  'out-of-game': { card: PlayerCard<GameId> | InfectionCard<GameId> };
  /** The card has come up already, and lies face up on the table. */
  'already-drawn': { card: PlayerCard<GameId> | InfectionCard<GameId> };
  /** The table has seen that `card` is the next of the player deck. */
  'another-is-next': { card: PlayerCard<GameId> };
  /** The card has not come up, and so cannot be moved. */
  'still-in-deck': { card: InfectionCard<GameId> };
  /** At least `count` other infection cards lie above it. */
  'not-on-top': { card: InfectionCard<GameId>; count: number };
  /** At least `count` other infection cards lie below it. */
  'not-at-bottom': { card: InfectionCard<GameId>; count: number };
  /** The top pile has no card of its kind left, so `count` other cards must come first. */
  'not-in-this-pile': { card: PlayerCard<GameId>; count: number };
  /** Every card of its kind that was put into the deck has come up. */
  'none-left': { card: PlayerCard<GameId> };
  /** The setup discards only city cards, and at most `count` of one color. */
  'not-discarded': { card: PlayerCard<GameId>; count: number };
  /** Starting hands hold only city and event cards. */
  'not-dealt': { card: PlayerCard<GameId> };
}

/** Why a card cannot have come up. Later releases may add codes. */
export type ImpossibleCard = {
  [C in keyof ImpossibleCardParams]: {
    readonly code: C;
    readonly params: Readonly<ImpossibleCardParams[C]>;
  };
}[keyof ImpossibleCardParams] & {
  /** On a custom board, the name of the city in `params`. */
  readonly names?: Readonly<Record<string, string>>;
};
