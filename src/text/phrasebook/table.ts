import type { PlayerPile } from '../../model/state.js';
import type { Noun } from './noun.js';

/** The pieces of the table as text. */
export interface TablePhrases {
  /** A heading and what stands under it. */
  readonly field: (label: string, value: string) => string;
  /** Items that are not part of a sentence. */
  readonly items: (items: readonly string[]) => string;
  /** An item and a remark on it. */
  readonly aside: (item: string, remark: string) => string;
  /** A color, as a remark on a city. */
  readonly color: (color: Noun) => string;
  /** "2 of 8". */
  readonly outOf: (count: number, total: number) => string;
  /** A number on its own. */
  readonly number: (value: number) => string;
  /** Whose turn it is. */
  readonly turn: (number: number, player: Noun) => string;
  /** "3 cards". */
  readonly cards: (count: number) => string;
  /** "2 red cubes". */
  readonly cubes: (count: number, color: Noun) => string;
  /** A player card that has left the game. */
  readonly playerCard: (card: Noun) => string;
  /** An infection card that has left the game. */
  readonly infectionCard: (city: Noun) => string;
  /** How far the team has come against a disease, and its cubes in the supply. */
  readonly disease: (status: Noun, supply: number) => string;
  /** What a player with no role and no name is called. `number` counts from 1. */
  readonly seat: (number: number) => string;
  /** A seat's heading. `who` is the role, with the player's name if they have one. */
  readonly player: (number: number, who: string, city: Noun) => string;
  /** What a pile of the player deck holds, in a game that may call its crises `emergencies`. */
  readonly pile: (pile: PlayerPile, emergencies?: boolean) => string;
  /** An empty hand. */
  readonly none: string;
  /** The heading of the cities that are linked to a pawn's. */
  readonly links: string;
  /** The heading of a stored event. */
  readonly stored: string;
  /** The heading of the top piles of the player deck. */
  readonly topPiles: string;
  /** The heading of the known layers of the infection deck. */
  readonly knownLayers: string;
  /** The heading of what has left the game. */
  readonly removed: string;
  /** The heading of the ongoing crisis. */
  readonly crisis: string;
  /** The heading of the crises that are over. */
  readonly pastCrises: string;
  /** The heading of the cards that are drawn but not resolved. */
  readonly pending: string;
  /** The heading of this turn's outbreaks. */
  readonly brokeOut: string;
  /** The heading of the number of Infect Cities steps left. */
  readonly infectSteps: string;
  /** The heading of the challenges. */
  readonly challenges: string;
  /** The strain, before the first epidemic. */
  readonly undecided: string;
  /** The heading of the Field Operative's samples. */
  readonly samples: string;
  /** The heading of the mutation events that are over. */
  readonly pastMutations: string;
  /** The heading of the cards that are at work. */
  readonly inForce: string;
  /** The heading of the roles whose once-a-turn power is used. */
  readonly used: string;
  /** The heading of the cities where the current player has treated. */
  readonly treated: string;
  /** How long a card lasts that ends with a player's next turn. */
  readonly until: (player: Noun) => string;
  /** The heading of the emergencies that are over. */
  readonly pastEmergencies: string;
  /** The heading of the player cards that Resource Planning showed. */
  readonly knownCards: string;
  /** The heading of the city of an epidemic that a role or an event may still answer. */
  readonly answerable: string;
  /** "2 doses". */
  readonly doses: (count: number) => string;
  /** The heading of the roles that the CDC has taken out of the game. */
  readonly retired: string;
  /** A research line with no sequence card. */
  readonly closed: string;
  /** A line with no disease. */
  readonly untied: string;
  /** A line with a disease. */
  readonly tiedTo: (color: Noun) => string;
  /** A line that has been tested. */
  readonly tested: string;
  /** A tied line that has not. */
  readonly untested: string;
  /** The heading of the diseases that a sequence card allows. */
  readonly allows: string;
  /** The heading of the cubes and cards on a line. */
  readonly onLine: string;
  /** The heading of the cubes that a line lacks. */
  readonly needs: string;
  /** What stands under that heading for a full line. */
  readonly full: string;
  /** The gray spots of an untied line, which will take its disease's color. */
  readonly graySpots: (count: number) => string;
  /** The spots of an eradicated color. */
  readonly anySpots: (count: number) => string;
  /** The heading of the diseases that have never had a cube in a city. */
  readonly neverPlaced: string;
}
