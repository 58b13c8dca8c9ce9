import type { BrinkDecision, BrinkEffectsByType } from './brink.js';
import type { BRINK_IDS } from './ids.js';
import type { GameId } from './games.js';

/** What On the Brink adds to each type that all games share. */
export interface BrinkExtras {
  /** More numbers of players. */
  players: 5;
  /** More difficulties. */
  difficulty: 'legendary';
  /** Its optional parts. */
  challenge: (typeof BRINK_IDS.challenges)[number];
  /** The cards that can stand for epidemics. */
  strainCard: (typeof BRINK_IDS.strainCards)[number];
  /** The infection cards that are no cities. */
  infectionCard: (typeof BRINK_IDS.mutationCards)[number];
  /** The city cards that can be taken back from the player discard. */
  recoverable: (typeof BRINK_IDS.cities)[number];
  /** What a cure's `samples` can be. */
  samples: true;
  /** More effects. */
  effect: BrinkEffectsByType[keyof BrinkEffectsByType];
  /** More decisions. */
  decision: BrinkDecision;
  /** More things that bring a cube. */
  cubeCause: 'mutation' | 'hidden-pocket' | 'uncounted-populations';
  /** More things that remove a cube. */
  remover: 'containment-specialist' | 'field-operative' | 'mobile-hospital' | 'rapid-vaccine-deployment';
  /** More things that a field of an action can be expected to hold. */
  expected: 'role' | 'true';
  /** What stands for a coordinate that the board does not give. */
  noCoordinate: never;
}

/** No addition to any type. */
export type NoExtras = Record<keyof BrinkExtras, never>;

/** What each game adds to the types that all games share. */
export interface Extras {
  /** Nothing. */
  base: NoExtras;
  /** Nothing. */
  'hot-zone-north-america': NoExtras;
  /** Its cards, effects and decision. */
  'on-the-brink': BrinkExtras;
  /** A city may lack coordinates. */
  custom: Omit<NoExtras, 'noCoordinate'> & { noCoordinate: null };
}

/** What a game adds to one type: `never`, for the base game and Hot Zone. */
export type Extra<R extends GameId, K extends keyof Extras['base']> = Extras[R][K];
