// Reads a variant, and applies it to a game's data.
import { freeze } from 'immer';
import { BASE_IDS } from '../model/boxes/base.js';
import { sum } from '../model/collections.js';
import type { InputErrorCode } from '../model/errors.js';
import { cityInfo, type AnyCityInfo, type AnyRuleset } from '../model/ruleset.js';
import type { Board, Variant } from '../model/variant.js';
import type { AnyColor } from '../model/wide.js';
import { refuseFirst, type Faults } from '../schema/faults.js';
import { plainCopy } from '../schema/plain.js';
import { conform } from '../schema/schema.js';
import { BASE } from './base.js';
import { layOut } from './board.js';
import { boardFaults, canonicalBoard } from './custom-board.js';
import { VARIANT_SCHEMA } from './variant-schema.js';

const MOST_LINKS_WITH_MORE_CUBES = 6;

/** The checked, frozen form of each object that has been read as a variant. A checked form is its own. */
const READ = new WeakMap<object, { readonly text?: string; readonly variant: Variant }>();

/** Each save of one game brings a new copy of its variant, which need not be checked and compiled again. */
let lastRead: { readonly text: string; readonly variant: WeakRef<Variant> } | undefined;

/** A checked and frozen copy of a variant, in one order. `at` is the path of the value. */
export function readVariant(input: unknown, code: InputErrorCode, at: string[]): Variant {
  const known = READ.get(input as object);
  if (known && known.variant === input) return known.variant;
  const value = plainCopy(input, code);
  // The caller may have edited its object since it was last read.
  const text = textOf(value);
  if (known?.text === text) return known.variant;
  const variant = (lastRead?.text === text && lastRead.variant.deref()) || checked(value, code, at);
  READ.set(variant, { variant }).set(input as object, { text, variant });
  lastRead = { text, variant: new WeakRef(variant) };
  return variant;
}

function checked(value: unknown, code: InputErrorCode, at: string[]): Variant {
  const { $schema, ...given } = conform(VARIANT_SCHEMA, value, code, at);
  if (given.board) refuseFirst(code, boardFaults(given.board, given.extends), [...at, 'board']);
  return freeze(given.board ? { ...given, board: canonicalBoard(given.board) } : given, true);
}

/** What JSON would drop or turn to null is marked, so that a bad value never has the text of a good one. */
function textOf(value: unknown): string {
  return JSON.stringify(value, (_key, part) =>
    ['object', 'string', 'boolean'].includes(typeof part) || Number.isFinite(part) ? part : [typeof part],
  );
}

export function applyVariant(ruleset: AnyRuleset, variant: Variant): AnyRuleset {
  const { startingHand, openHands, extends: parent, board, ...numbers } = variant;
  return {
    ...ruleset,
    ...numbers,
    startingHand: { ...ruleset.startingHand, ...startingHand },
    ...(openHands !== undefined && { openHands: openHands ? 'always' : [] }),
    ...(board && onBoard(board)),
  };
}

/** The rules take a custom board's ids for those of the boards that the compiler knows. */
function onBoard({ start, cities, links }: Board): Partial<AnyRuleset> {
  const ids = cities.map(({ id }) => id);
  const infos = cities.map(({ id, name, color, population = 0, latitude = null, longitude = null }) => ({
    id,
    name,
    color,
    population,
    latitude,
    longitude,
  }));
  return {
    id: 'custom',
    name: 'the custom game',
    cities: ids,
    infectionCards: ids,
    colors: BASE_IDS.colors.filter((color) => cities.some((city) => city.color === color)),
    start,
    ...layOut(infos as AnyCityInfo[], links as AnyRuleset['links']),
  } as object;
}

/** What keeps a game with a variant from being played at all. */
export function* playFaults(ruleset: AnyRuleset, variant: Variant): Faults {
  // Rapid Vaccine Deployment lists every linked set of five cubes, which this keeps to a number that can be built.
  const crowded = ruleset.cities.find(
    (city) => cityInfo(ruleset, city).neighbors.length > MOST_LINKS_WITH_MORE_CUBES,
  );
  if (crowded && ruleset.boxes.includes('on-the-brink') && ruleset.cubesPerColor > BASE.cubesPerColor)
    yield [
      'cubesPerColor',
      `can pass ${BASE.cubesPerColor} with On the Brink only if no city has more than ${MOST_LINKS_WITH_MORE_CUBES} links, and "${crowded}" has`,
    ];
  for (const color of ruleset.colors) {
    const count = citiesOf(ruleset, color);
    if (count > 0 && count < ruleset.cureCards)
      yield [
        blamed(variant, 'cureCards'),
        `a cure takes ${ruleset.cureCards} cards, but only ${count} cities are ${color}`,
      ];
  }
}

/** What could keep it from being set up for this many seats with this many events, whatever the shuffle. */
export function* setupFaults(
  ruleset: AnyRuleset,
  variant: Variant,
  seats: number,
  events: number,
  hands = seats,
  discarded = 0,
): Faults {
  const { cities, setupCubes, cubesPerColor, startingHand } = ruleset;
  if (setupCubes.length > cities.length)
    yield [
      blamed(variant, 'setupCubes'),
      `setupCubes reveals ${setupCubes.length} infection cards, but there are only ${cities.length}`,
    ];
  for (const color of ruleset.colors) {
    const most = sum([...setupCubes].sort((a, b) => b - a).slice(0, citiesOf(ruleset, color)));
    if (most > cubesPerColor)
      yield [
        blamed(variant, 'cubesPerColor', 'setupCubes'),
        `setupCubes can place ${most} ${color} cubes, but cubesPerColor is ${cubesPerColor}`,
      ];
  }
  const [dealt, cards] = [hands * startingHand[seats]!, cities.length + events - discarded];
  if (dealt > cards)
    yield [
      blamed(variant, 'startingHand'),
      `the starting hands of ${seats} players take ${dealt} cards, but there are only ${cards}`,
    ];
}

/** The first of these numbers that the variant changes, or else its board. */
function blamed(variant: Variant, ...keys: (keyof Variant)[]): string {
  return keys.find((key) => key in variant) ?? 'board.cities';
}

function citiesOf(ruleset: AnyRuleset, color: AnyColor): number {
  return ruleset.cities.filter((city) => cityInfo(ruleset, city).color === color).length;
}
