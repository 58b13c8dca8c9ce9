// What a tracker is told, and what it knows. The odds and the words read these too.
import type { GameId } from './games.js';
import type { Settings } from './state.js';

/** A pile of the player deck, as far as a tracker follows it. */
export interface TrackedPile {
  /** How many cards it has. */
  readonly size: number;
  /** How many of them are epidemics. */
  readonly epidemics: number;
}

/** What a tracker knows of both decks. Every pile is a stack, whose last element is the top. */
export interface TrackedDecks {
  /** Tells a tracker from a table. */
  readonly kind: 'tracker';
  /** Which game this is. */
  readonly ruleset: GameId;
  /** A table's settings, and the names of the infection cards if they replace the game's. */
  readonly settings: Settings<GameId> & { readonly infectionCards?: readonly string[] };
  /** The infection discard pile. */
  readonly infectionDiscard: readonly string[];
  /** The infection deck's known layers, each sorted. */
  readonly infectionLayers: readonly (readonly string[])[];
  /** What has left the game. */
  readonly removed: { readonly infectionCards: readonly string[] };
  /** The infection cards that lie beside the board, and will join the discard. */
  readonly setAside: readonly string[];
  /** Whether an Intensify was the last thing to happen to the infection deck. */
  readonly intensified: boolean;
  /** How many epidemics there have been. */
  readonly epidemics: number;
  /** How many spaces the rate marker has moved without an epidemic. */
  readonly rateSteps: number;
  /** The rate that a card sets in place of the marker's, or null. */
  readonly fixedRate: number | null;
  /** How many cards an Infect Cities step reveals. */
  readonly infectionRate: number;
  /** How many player cards a turn draws. */
  readonly cardsPerDraw: number;
  /** What is left of the player deck's piles, or null if the tracker was given no `players`. */
  readonly playerPiles: readonly TrackedPile[] | null;
  /** How many epidemics must have been among the player cards drawn, and are yet to be entered. */
  readonly epidemicsDue: number;
  /** What is left of the setup, or null once it is over. */
  readonly setup: TrackedSetup | null;
}

/** What is left of a tracker's setup. */
export interface TrackedSetup {
  /** The cubes for each infection card still to come. */
  readonly cubes: readonly number[];
  /** The cards that then go on the discard. */
  readonly discard: readonly string[];
  /** The cards that then go on the deck. */
  readonly deck: readonly string[];
}

/** One thing that happened to the decks. */
export type TrackerEntry =
  /** The top infection card went to the discard, at setup too. */
  | { readonly infected: string }
  /** An epidemic, with its bottom card. Increase and Intensify follow. */
  | { readonly epidemic: string }
  /** The bottom card went to the discard, with no epidemic. */
  | { readonly bottom: string }
  /** A card of the discard left the game. Straight after an epidemic, it did so before Intensify. */
  | { readonly removed: string }
  /** The top infection cards are known, and lie in this drawing order. */
  | { readonly forecast: readonly string[] }
  /** The bottom card was laid beside the board. */
  | { readonly setAside: string }
  /** A card that was set aside went to the discard. */
  | { readonly returned: string }
  /** The whole infection deck was shuffled, without the discard. */
  | { readonly shuffled: true }
  /** The rate marker moved on this many spaces, with no epidemic. */
  | { readonly rateSteps: number }
  /** A card sets the infection rate. With null, the marker does again. */
  | { readonly infectionRate: number | null }
  /** This many player cards were drawn, any epidemic among them included. */
  | { readonly playerCards: number }
  /** The top player cards are known, and lie in this drawing order. */
  | { readonly nextPlayerCards: readonly ('epidemic' | 'other')[] }
  /** What is left of the player deck is these piles, the top one last. */
  | { readonly playerPiles: readonly TrackedPile[] }
  /** From now on, a turn draws this many player cards. */
  | { readonly cardsPerDraw: number };

export function isTracked(value: unknown): value is TrackedDecks {
  return (value as Partial<TrackedDecks> | null | undefined)?.kind === 'tracker';
}
