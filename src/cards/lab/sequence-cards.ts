// The 14 sequence cards, and how cubes take their spots.
import type { ResearchLine, SequenceCard } from '../../model/boxes/lab.js';
import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import { difference } from '../../model/collections.js';
import type { AnyColor } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { isEradicated } from '../../rules/table.js';

interface Sequence {
  /** The diseases that it allows. Null is any. */
  readonly allows: readonly AnyColor[] | null;
  /** Its spots of each color. A gray one takes the color of the line's disease. */
  readonly spots: Counts & { readonly gray?: number };
}

export type Counts = { readonly [C in AnyColor]?: number };

const gray = 2;

export const SEQUENCES: Readonly<Record<SequenceCard, Sequence>> = {
  blue: { allows: ['blue'], spots: { blue: 4 } },
  yellow: { allows: ['yellow'], spots: { yellow: 4 } },
  black: { allows: ['black'], spots: { black: 4 } },
  red: { allows: ['red'], spots: { red: 4 } },
  'blue-yellow': { allows: ['blue', 'yellow'], spots: { blue: 1, yellow: 3, gray } },
  'blue-black': { allows: ['blue', 'black'], spots: { blue: 3, black: 1, gray } },
  'blue-red': { allows: ['blue', 'red'], spots: { blue: 1, red: 3, gray } },
  'yellow-black': { allows: ['yellow', 'black'], spots: { yellow: 1, black: 3, gray } },
  'yellow-red': { allows: ['yellow', 'red'], spots: { yellow: 1, red: 3, gray } },
  'black-red': { allows: ['black', 'red'], spots: { black: 3, red: 1, gray } },
  'any-blue': { allows: null, spots: { blue: 4, yellow: 1, black: 1, gray } },
  'any-yellow': { allows: null, spots: { blue: 1, yellow: 4, red: 1, gray } },
  'any-black': { allows: null, spots: { yellow: 1, black: 4, red: 1, gray } },
  'any-red': { allows: null, spots: { blue: 1, black: 1, red: 4, gray } },
};

export function allowsDisease(card: SequenceCard, color: AnyColor): boolean {
  return SEQUENCES[card].allows?.includes(color) ?? true;
}

/** One color for each cube, in the ruleset's order. */
export function cubesIn(counts: Counts): AnyColor[] {
  return BRINK_IDS.colors.flatMap((color) => Array<AnyColor>(counts[color] ?? 0).fill(color));
}

/** A spot takes any cube once its color is eradicated, or if the board has no such disease. */
export function takesAnyCube({ table, rules }: Game, spot: AnyColor): boolean {
  return isEradicated(table, spot) || !rules.colors.includes(spot);
}

/** Gives each cube a spot of its own color, and what is left to the spots that take any. */
export function seat(
  spots: readonly AnyColor[],
  cubes: readonly AnyColor[],
  takesAny: (spot: AnyColor) => boolean,
): { empty: AnyColor[]; left: AnyColor[] } {
  const [empty, left] = [difference(spots, cubes), difference(cubes, spots)];
  const taken = empty.filter(takesAny).slice(0, left.length);
  return { empty: difference(empty, taken), left: left.slice(taken.length) };
}

/** The color of each of a card's spots, on a line that is tied to a disease. */
export function spotsOf(card: SequenceCard, disease: AnyColor): AnyColor[] {
  const { spots } = SEQUENCES[card];
  return cubesIn({ ...spots, [disease]: (spots[disease] ?? 0) + (spots.gray ?? 0) });
}

/** The empty spots of a tied line, and any of its cubes that have none. */
export function seating(
  game: Game,
  { card, color, cubes }: ResearchLine,
): { empty: AnyColor[]; left: AnyColor[] } {
  const { empty, left } = seat(spotsOf(card, color!), cubesIn(cubes), (spot) => takesAnyCube(game, spot));
  // A cube keeps the spot that it took while the strain was eradicated.
  const { strain } = game.table;
  return seat(empty, left, (spot) => spot === strain?.color && strain.cards.includes('hidden-pocket'));
}
