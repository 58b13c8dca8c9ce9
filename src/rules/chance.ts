import type { AnyColor, AnyInfectionCard, AnyPlayerCard } from '../model/wide.js';
import type { Game } from './game.js';

export type DeckEnd = 'top' | 'bottom';

/**
 * Answers what the table cannot know. A rule asks for the next card, and never touches a deck.
 * The table still counts a card as hidden while it is asked for.
 */
export interface Chance {
  /** Takes the top card of a player deck that has one. `seat` is whose hand it is for. */
  playerCard(game: Game, seat: number): AnyPlayerCard;
  /** Takes a card from an infection deck that has one. */
  infectionCard(game: Game, from: DeckEnd): AnyInfectionCard;
  /** Puts infection cards on top, in drawing order, from wherever they are. */
  putOnTop(order: readonly AnyInfectionCard[]): void;
  /** Shuffles infection cards, and puts them on top. */
  shuffleOnTop(cards: readonly AnyInfectionCard[]): void;
  /** Picks one of several colors. */
  breakTie(colors: readonly AnyColor[]): AnyColor;
}
