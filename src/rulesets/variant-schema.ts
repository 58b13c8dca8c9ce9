// The shape of a variant. Its limits keep every list of legal actions small enough to build.
import * as v from 'valibot';
import { BASE_IDS } from '../model/boxes/base.js';
import { rulesetIds } from '../model/ids.js';
import { FULL, MOST_PLAYERS } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import { flag, list, object, oneOf, sparse, whole, type Schema } from '../schema/schema.js';
import { refusedIdPattern } from './city-id.js';

export const CITIES_PER_COLOR = 16;
export const MOST_CITIES = 4 * CITIES_PER_COLOR;
export const MOST_CARDS_PER_DRAW = 4;
export const MOST_CUBES = 200;
export const MOST_OUTBREAKS = 99;
export const LONGEST_ID = 40;
export const LONGEST_NAME = 80;

const LARGEST_HAND = 16;
/** More than there are pairs of cities, and few enough for a state that holds them to be saved. */
const MOST_LINKS = 2500;

/** A character is a code point, as in JSON Schema. */
function text(most: number): Schema<string> {
  const expected = `text of 1 to ${most} characters`;
  return v.pipe(
    v.string(expected),
    v.maxCodePoints(most, expected),
    // The JSON Schema is written from the last schema of a pipe on, and its converter cannot read maxCodePoints.
    v.string(expected),
    v.minLength(1, expected),
    v.metadata({ maxLength: most }),
  );
}

function between(least: number, most: number): Schema<number> {
  const expected = `a number from ${least} to ${most}`;
  return v.pipe(v.number(expected), v.minValue(least, expected), v.maxValue(most, expected));
}

function boardSchema(): Schema<unknown> {
  const id = text(LONGEST_ID);
  const city = object({
    // `boardFaults` refuses these ids with their causes. Only the JSON Schema reads the pattern, so it is built late.
    id: v.pipe(
      id,
      v.metadata({
        get not() {
          return { pattern: refusedIdPattern() };
        },
      }),
    ),
    name: text(LONGEST_NAME),
    color: oneOf(BASE_IDS.colors, 'a color'),
    population: v.optional(between(0, Number.MAX_SAFE_INTEGER)),
    latitude: v.optional(between(-90, 90)),
    longitude: v.optional(between(-180, 180)),
  });
  return object({
    start: id,
    cities: list(city, 2, MOST_CITIES),
    links: list(list(id, 2, 2), 0, MOST_LINKS),
  });
}

/** The result has its keys in this order, whatever their order in the input. */
export const VARIANT_SCHEMA = sparse({
  // Editors find the JSON Schema by this key. It is dropped.
  $schema: v.string('text'),
  actionsPerTurn: whole(1, 12),
  handLimit: whole(1, LARGEST_HAND),
  cureCards: whole(2, 12),
  cardsPerDraw: whole(1, MOST_CARDS_PER_DRAW),
  cubesPerColor: whole(1, MOST_CUBES),
  maxStations: whole(1, MOST_CITIES),
  losingOutbreak: whole(1, MOST_OUTBREAKS),
  infectionRates: list(whole(1, 16), 1, 32),
  setupCubes: list(whole(1, FULL), 0, MOST_CITIES),
  startingHand: sparse(
    Object.fromEntries(Array.from({ length: MOST_PLAYERS }, (_, seat) => [seat + 1, whole(0, LARGEST_HAND)])),
  ),
  openHands: flag(),
  extends: oneOf(rulesetIds, 'the game that is played on the board'),
  board: boardSchema(),
}) as Schema<Variant & { $schema?: string }>;
