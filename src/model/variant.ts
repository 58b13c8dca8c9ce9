import type { Color, RulesetId } from './games.js';

/** Changes to a game's numbers or its board. Whatever is left out stays as the game has it. */
export interface Variant {
  /** 1 to 12. The Generalist has one more. */
  readonly actionsPerTurn?: number;
  /** 1 to 16. The Archivist has one more, and Limited Options leaves one fewer. */
  readonly handLimit?: number;
  /** 2 to 12. The Scientist needs one fewer. */
  readonly cureCards?: number;
  /** The player cards of a draw, 1 to 4. */
  readonly cardsPerDraw?: number;
  /** 1 to 200. Purple keeps its own number. */
  readonly cubesPerColor?: number;
  /** 1 to 64. */
  readonly maxStations?: number;
  /** The outbreak that loses the game, 1 to 99. */
  readonly losingOutbreak?: number;
  /** The infection rate, 1 to 16, after 0, 1, 2, … epidemics. The last holds from there on. */
  readonly infectionRates?: readonly number[];
  /** The cubes, 1 to 3, that each of the setup's infection cards places. */
  readonly setupCubes?: readonly number[];
  /** The cards dealt to each player, 0 to 16, by the number of players, 1 to 5. It adds to the game's own. */
  readonly startingHand?: Readonly<Record<number, number>>;
  /** Whether hands lie open, whatever the difficulty. */
  readonly openHands?: boolean;
  /** The game that is played on `board`. The default is `base`. */
  readonly extends?: RulesetId;
  /** Given exactly when the ruleset is `custom`. */
  readonly board?: Board;
}

/** A board of one's own. The order of its cities and links makes no difference. */
export interface Board {
  /** The id of the city where the pawns and the first station begin. */
  readonly start: string;
  /** One to four colors of up to 16 cities each. */
  readonly cities: readonly BoardCity[];
  /** Pairs of ids. Each link runs both ways. */
  readonly links: readonly (readonly [string, string])[];
}

/** One city of a board of one's own. */
export interface BoardCity {
  /** Letters, digits, hyphens and underscores. It may not be the id of a card or a color. */
  readonly id: string;
  /** Plain text, as it is shown. */
  readonly name: string;
  /** The color of its cards. */
  readonly color: Color;
  /** The figure that decides who starts. The default is 0. */
  readonly population?: number;
  /** Degrees north. Without coordinates, a board is laid out from its links. */
  readonly latitude?: number;
  /** Degrees east. */
  readonly longitude?: number;
}
