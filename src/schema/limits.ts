// Every limit on input. docs/errors.md states them, so they may be raised but never lowered.
/** The characters, or bytes, of one JSON text. */
export const LONGEST_TEXT = 4_000_000;

/** A state nests five deep. */
export const DEEPEST = 16;

/** A state holds about six hundred values. */
export const MOST_VALUES = 10_000;

/** The player deck ends any game within a thousand. */
export const MOST_ACTIONS = 10_000;

/** A followed game takes about three thousand, and each position in it some four hundred more. */
export const MOST_JOURNAL_VALUES = 100_000;

/** More than any deck or pile can hold. */
export const MOST_CARDS = 150;

/** The most epidemics, and the most crises, that a position or the `crises` option can bring into a game. */
export const MOST_THREATS = 20;

export const LONGEST_SEED = 1000;

/** The highest `tick` and turn number of a save. */
export const HIGHEST_COUNT = 999_999_999;

/** The highest turn number of a position: so far below a save's that the game can always be saved. */
export const LATEST_START = 999_999;
