// The ids and types of the Superbug challenge.
import type { City, GameId } from '../games.js';
import type { Who } from '../refusal.js';
import { BASE_IDS } from './base.js';

export const SUPERBUG_CARDS = ['superbug-1', 'superbug-2'] as const;

export const DOSES = 24;

const BONUS_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** How many bonus cards the box has. */
export const BONUS_CARD_COUNT = BONUS_NUMBERS.length;

/** Every id that a bonus card can have. The settings say how many there are of each color. */
export const BONUS_CARDS = /* @__PURE__ */ BASE_IDS.colors.flatMap((color) =>
  BONUS_NUMBERS.map((number) => `bonus-${color}-${number}` as const),
);

/** The shape of each action of the Superbug challenge, by its `type`. */
export interface SuperbugActions<R extends GameId> {
  /** Replace the station here with a factory. */
  'build-factory': { readonly type: 'build-factory' };
  /** Take some of the doses of the factory here. */
  'collect-vaccine': { readonly type: 'collect-vaccine'; readonly doses: number };
  /** Spend a dose to clear a city of purple. The default is the pawn's. */
  'distribute-vaccine': { readonly type: 'distribute-vaccine'; readonly city?: City<R> };
  /** On any turn, for no action, return one of this player's doses to the supply. */
  'return-dose': { readonly type: 'return-dose'; readonly player: number };
  /** Give one of the last doses to a factory. */
  'supply-factory': { readonly type: 'supply-factory'; readonly city: City<R> };
}

/** The decision of the Superbug challenge. */
export interface SuperbugDecisions<R extends GameId> {
  /** `supply-factory` with one of `cities`, which are sorted by id. */
  'supply-factory': {
    readonly kind: 'supply-factory';
    readonly player: number;
    readonly cities: readonly City<R>[];
  };
}

/** The shape of each effect of the Superbug challenge, by its `type`. */
export interface SuperbugEffects<R extends GameId> {
  /** A station left the game, and an empty factory took its place. */
  'factory-built': { type: 'factory-built'; city: City<R> };
  /** One dose went from the supply to a factory. */
  'dose-made': { type: 'dose-made'; city: City<R> };
  /** Doses went from a factory to a player. */
  'doses-collected': { type: 'doses-collected'; player: number; city: City<R>; count: number };
  /** One of a player's doses went to the supply: `used` on a city, or given back. */
  'dose-spent': { type: 'dose-spent'; player: number; used: boolean };
}

/** The `params` of each refusal of the Superbug challenge, by its `code`. */
export interface SuperbugRefusals {
  /** The city has no factory. */
  'no-factory': { city: City<GameId> };
  /** The city has a factory already. */
  'factory-exists': { city: City<GameId> };
  /** All `count` factories are built. */
  'no-factory-left': { count: number };
  /** The factory has only `count` doses. */
  'too-few-doses': { city: City<GameId>; count: number };
  /** This player has no dose. */
  'no-dose': Who;
  /** This player must first choose the factories that gain a dose. */
  'must-supply-factory': Who;
  /** No choice of factories is due. */
  'no-supply-due': Record<string, never>;
  /** The city has no factory that still waits for a dose. */
  'factory-not-waiting': { city: City<GameId> };
}
