import { Missing } from '../numbers.js';

/** What a turn of On the Brink has used or gained. */
export const enum TurnFlag {
  Recovered = 1,
  Collected = 2,
  Sampled = 4,
  MobileHospital = 8,
  /** Mobile Hospital has met several colors, and waits for one. */
  ChoosingCube = 16,
  /** The travel ban came after the first infection card. */
  BanWaits = 32,
}

/** The Field Operative's exchange in a cure. */
export const enum Exchange {
  Samples = 3,
  Cards = 2,
}

/** All that On the Brink adds to a model. It is replaced and never edited, so copies of a model share it. */
export interface Expansion {
  /** A mask of `TurnFlag`. */
  readonly flags: number;
  /** The pawn that is under Special Orders. */
  readonly orderedPawn: number;
  /** The color that the very last move cured. */
  readonly justCured: number;
  /** The places that were treated in this turn, under Virulent Strain. */
  readonly treated: readonly number[];
  /** The Field Operative's samples, by color. */
  readonly samples: readonly number[];
  /** The seat whose next turn ends the travel ban, and whether the card then leaves the game. */
  readonly banSeat: number;
  readonly banStored: boolean;
  /** The color of the virulent strain. */
  readonly strain: number;
  /** The mask of strain cards whose Intensify is past, and the card that is before its own. */
  readonly strainCards: number;
  readonly risingCard: number;
  /** All of those, in the order in which they came. */
  readonly strainOrder: readonly number[];
}

export const NO_EXPANSION: Expansion = {
  flags: 0,
  orderedPawn: Missing.None,
  justCured: Missing.None,
  treated: [],
  samples: [0, 0, 0, 0, 0],
  banSeat: Missing.None,
  banStored: false,
  strain: Missing.None,
  strainCards: 0,
  risingCard: Missing.None,
  strainOrder: [],
};

/** Spelt out, since copies made by spreading differ in shape, and V8 then reads them all slowly. */
export function copyOf(expansion: Expansion): Expansion {
  return {
    flags: expansion.flags,
    orderedPawn: expansion.orderedPawn,
    justCured: expansion.justCured,
    treated: expansion.treated,
    samples: expansion.samples,
    banSeat: expansion.banSeat,
    banStored: expansion.banStored,
    strain: expansion.strain,
    strainCards: expansion.strainCards,
    risingCard: expansion.risingCard,
    strainOrder: expansion.strainOrder,
  };
}
