import type { SequenceCard } from '../model/boxes/lab.js';
import type { AnyColor, AnyInfectionCard, AnyPlayerCard } from '../model/wide.js';
import type { Game } from './game.js';
import type { SideDeck } from './hooks.js';

export type DeckEnd = 'top' | 'bottom';

/**
 * Answers what the table cannot know. A rule asks for the next card, and never touches a deck.
 * The table still counts a card as hidden while it is asked for.
 */
export interface Chance {
  /** Takes the top card of a player deck that has one. `seat` is whose hand it is for. */
  playerCard(game: Game, seat: number): AnyPlayerCard;
  /** Shows the player card that lies next below those that the table knows. */
  peekPlayerCard(game: Game): AnyPlayerCard;
  /** Puts the top player cards, which the table knows, into a new drawing order. */
  reorderPlayerCards(order: readonly AnyPlayerCard[]): void;
  /** Takes a card from an infection deck that has one. */
  infectionCard(game: Game, from: DeckEnd): AnyInfectionCard;
  /** Puts infection cards on top, in drawing order, from wherever they are. */
  putOnTop(order: readonly AnyInfectionCard[]): void;
  /** Takes out an infection card that the table has seen. */
  takeSeen(card: AnyInfectionCard): void;
  /** Shuffles infection cards, and puts them on top. */
  shuffleOnTop(cards: readonly AnyInfectionCard[]): void;
  /** Takes the top card of a side deck that has one. */
  sideCard(game: Game, deck: SideDeck): SequenceCard;
  /** Makes a side deck anew from the cards that the table now counts in it. */
  shuffleSideDeck(game: Game, deck: SideDeck): void;
  /** Picks one of several colors. */
  breakTie(colors: readonly AnyColor[]): AnyColor;
}
