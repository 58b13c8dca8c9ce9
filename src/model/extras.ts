import type { GameId } from './vocabulary.js';

/** The ways in which a game can go beyond the types of the base game and Hot Zone, all unused. */
export interface NoExtras {
  /** What stands for a coordinate that the board does not give. */
  noCoordinate: never;
}

/** What each game adds to the types that all games share. */
export interface Extras {
  /** Nothing. */
  base: NoExtras;
  /** Nothing. */
  'hot-zone-north-america': NoExtras;
  /** A city may lack coordinates. */
  custom: Omit<NoExtras, 'noCoordinate'> & { noCoordinate: null };
}

/** What a game adds to one type: `never`, for the base game and Hot Zone. */
export type Extra<R extends GameId, K extends keyof Extras['base']> = Extras[R][K];
