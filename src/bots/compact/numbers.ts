// The model's vocabulary. Everything is a small integer, so that a search allocates little.
//
// A card is its suit times 16 plus its rank. The first four suits are the colors of cities, and a city has the
// number of its card, so `city >> 4` is its color. A set of cards is a bit mask: 16 bits for a suit, or two suits
// to a 32-bit word.

export const enum Size {
  /** Above every city's number. */
  Cities = 64,
  /** Above the number of every card that a hand can hold. */
  Cards = 80,
  /** The colors of cities. */
  Colors = 4,
  /** The suits that a hand can hold: the colors and the events. */
  Suits = 5,
  /** The words of a set of cards. */
  Words = 3,
}

/** The colors of cubes are those of the cities, and then Mutation's. */
export const enum Disease {
  Purple = 4,
  Count = 5,
}

export const enum Seats {
  Most = 5,
}

/** No city, card, color or seat. It fits the seven bits that a move has for each. */
export const enum Missing {
  None = 127,
}

export const enum EventCard {
  Suit = 4,
  Airlift = 64,
  GovernmentGrant,
  OneQuietNight,
  ResilientPopulation,
  Forecast,
  BorrowedTime,
  RemoteTreatment,
  CommercialTravelBan,
  MobileHospital,
  NewAssignment,
  RapidVaccineDeployment,
  ReExaminedResearch,
  SpecialOrders,
}

/** The player cards that are resolved when drawn: crises, mutation events, and from `Epidemic` on the epidemics. */
export const enum ThreatCard {
  Suit = 5,
  Contamination = 80,
  HotSpot,
  LimitedOptions,
  LogisticsFailure,
  PlanesGrounded,
  UnacceptableLosses,
  MutationIntensifies,
  MutationSpreads,
  MutationThreatens,
  Epidemic = 96,
  ChronicEffect,
  ComplexMolecularStructure,
  GovernmentInterference,
  HiddenPocket,
  RateEffect,
  SlipperySlope,
  UnacceptableLoss,
  UncountedPopulations,
}

/** The two infection cards that name no city. */
export const enum MutationCard {
  First = 89,
  Second,
}

export const enum Role {
  ContingencyPlanner,
  Dispatcher,
  Generalist,
  Medic,
  OperationsExpert,
  QuarantineSpecialist,
  Researcher,
  Scientist,
  Archivist,
  ContainmentSpecialist,
  Epidemiologist,
  FieldOperative,
  Troubleshooter,
  Count,
  /** No power. Any number of seats may have it. */
  None = Count,
}

/** Where a turn rests. */
export const enum Phase {
  Action,
  Draw,
  ChooseCrisis,
  Crisis,
  Epidemic,
  Intensify,
  Infect,
}

/** How a game ended. */
export const enum Ending {
  None,
  Won,
  Outbreaks,
  PlayerDeck,
  InfectionRate,
  /** Plus the color that ran out. */
  Cubes,
}

export function suitOf(card: number): number {
  return card >> 4;
}

/** A card's bit in the mask of its suit. */
export function bitOf(card: number): number {
  return 1 << (card & 15);
}

/** A card's bit in one word of a set, or 0 if another word holds it. */
export function bitIn(word: number, card: number): number {
  return card >> 5 === word ? 1 << card : 0;
}

/** One suit's mask, from the word that holds it. */
export function suitIn(word: number, suit: number): number {
  return (word >>> ((suit & 1) << 4)) & 0xffff;
}

/** The last card of a set that is not empty. The mask starts at `suit`, and may span the next one. */
export function lastCard(suit: number, mask: number): number {
  return (suit << 4) + 31 - Math.clz32(mask);
}

/** The first card of a set that is not empty. `mask &= mask - 1` then drops it. */
export function firstCard(suit: number, mask: number): number {
  return (suit << 4) + 31 - Math.clz32(mask & -mask);
}

/** The card of a set of two words that has `index` cards before it. Its branches would be random, so it has none. */
export function nthOfBoth(low: number, high: number, index: number): number {
  const lows = countOf(low);
  // Each `skips` is all ones if the card lies beyond the part that was counted, and 0 if not.
  const skips = (lows - index - 1) >> 31;
  const word = low ^ ((low ^ high) & skips);
  const rest = index - (lows & skips);
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  // Each byte counts the cards of the bytes below it, and has its top bit set in `passed` if they are all skipped.
  const before = Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010100);
  const passed = ((Math.imul(rest, 0x01010101) | 0x80808080) - before) & 0x80808080;
  const at = 24 - Math.clz32(passed);
  return (32 & skips) + at + NTH_BIT[(((word >> at) & 0xff) << 3) + rest - ((before >> at) & 0xff)]!;
}

/** By a byte times 8 plus n: the place of its nth bit. */
const NTH_BIT = /* @__PURE__ */ Uint8Array.from(
  { length: 256 * 8 },
  (_, at) => cardsOf(0, at >> 3)[at & 7] ?? 0,
);

/** The size of a set. */
export function countOf(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The size of a set of two words. */
export function countOfBoth(low: number, high: number): number {
  return countOf(low) + countOf(high);
}

export function cardsOf(suit: number, mask: number): number[] {
  const cards = [];
  for (let rest = mask; rest; rest &= rest - 1) cards.push(firstCard(suit, rest));
  return cards;
}

/** The mask of some cards of one suit. */
export function maskOf(cards: readonly number[]): number {
  return cards.reduce((mask, card) => mask | bitOf(card), 0);
}

/** The words of a set of any cards below the epidemics. */
export function wordsOf(cards: readonly number[]): number[] {
  const words = [0, 0, 0];
  for (const card of cards) words[card >> 5]! |= 1 << card;
  return words;
}

/** One number for a color in a city. */
export function placeOf(city: number, color: number): number {
  return (city << 3) + color;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** The binomial coefficient. */
export function choose(size: number, chosen: number): number {
  let ways = 1;
  for (let count = 0; count < chosen; count++) ways = (ways * Math.max(0, size - count)) / (count + 1);
  return ways;
}
