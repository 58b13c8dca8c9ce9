// Games with other numbers and other boards, out to the limits of a variant.
import fc from 'fast-check';
import { createGame, RulesError, rulesetOf } from 'pandemic-rules';
import { choices } from '../../support/index.js';

const COLORS = ['blue', 'yellow', 'black', 'red'];
const CHALLENGES = ['virulent-strain', 'mutation'];
const number = (min, max) => fc.noBias(fc.integer({ min, max }));
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 4 }, { arbitrary: rare, weight: 1 });

/** A road through all cities, with some short cuts. */
function boards() {
  return fc
    .record({
      colors: fc.subarray(COLORS, { minLength: 1 }),
      sizes: fc.array(mostly(number(5, 9), fc.constant(16)), { minLength: 4, maxLength: 4 }),
      cuts: fc.array(fc.tuple(number(0, 63), number(0, 63)), { maxLength: 30, size: 'max' }),
    })
    .map(({ colors, sizes, cuts }) => {
      const cities = colors.flatMap((color, index) =>
        Array.from({ length: sizes[index] }, (_, rank) => ({
          id: `town-${rank}-${color}`,
          name: `${color} ${rank}`,
          color,
        })),
      );
      const pairs = [
        ...cities.slice(1).map((_, index) => [index, index + 1]),
        ...cuts.map((cut) => cut.map((end) => end % cities.length)),
      ];
      const links = new Set(
        pairs
          .filter(([a, b]) => a !== b)
          .map((pair) =>
            pair
              .map((end) => cities[end].id)
              .sort()
              .join(),
          ),
      );
      return { start: cities[0].id, cities, links: [...links].map((link) => link.split(',')) };
    });
}

function numbers() {
  return fc.record(
    {
      actionsPerTurn: mostly(number(1, 6), fc.constant(12)),
      cardsPerDraw: number(1, 4),
      handLimit: mostly(number(3, 9), fc.constantFrom(1, 16)),
      cureCards: mostly(number(2, 5), number(6, 8)),
      cubesPerColor: mostly(number(18, 30), fc.constant(200)),
      maxStations: mostly(number(1, 3), fc.constant(64)),
      losingOutbreak: mostly(number(1, 12), fc.constant(99)),
      infectionRates: fc.array(mostly(number(1, 4), fc.constant(16)), { minLength: 1, maxLength: 5 }),
      setupCubes: fc.array(number(1, 3), { maxLength: 5 }),
    },
    { requiredKeys: [] },
  );
}

/** Whole games, as `games` gives them, of one to five seats. The parent is the game whose rules they take. */
export function variantGames(parent) {
  const { roles, houseRules, challenges } = rulesetOf(parent);
  const options = fc
    .record({
      seed: fc.nat(),
      players: fc.noBias(
        fc.shuffledSubarray([...roles], { minLength: 1, maxLength: Math.min(5, roles.length) }),
      ),
      houseRules: mostly(fc.constant([]), fc.subarray([...houseRules])),
      difficulty: fc.constantFrom('introductory', 'standard', 'heroic'),
      numbers: numbers(),
      hand: mostly(number(0, 5), fc.constant(9)),
      ...(challenges.length > 0 && { challenges: fc.subarray([...challenges], { maxLength: 2 }) }),
      epidemics: mostly(fc.constant(undefined), fc.constant(0)),
      powerless: mostly(fc.constant(0), number(1, 5)),
      board: fc.option(boards(), { freq: 2 }),
    })
    .map(({ numbers, hand, board, epidemics, powerless, ...rest }) => ({
      ...rest,
      ...(epidemics === 0 && { epidemics }),
      players: rest.players.map((role, seat) => (seat < powerless ? 'none' : role)),
      ruleset: board ? 'custom' : parent,
      variant: {
        ...numbers,
        startingHand: { [rest.players.length]: hand },
        ...(board && { extends: parent, board }),
      },
    }))
    .filter(canBeDealt);
  return fc.record({ start: fc.record({ options }), choices: choices() });
}

/** Games of On the Brink that last, with hands full enough for every card to be played. */
export function brinkGames() {
  const { roles, events } = rulesetOf('on-the-brink');
  const options = fc
    .record({
      seed: fc.nat(),
      players: fc.noBias(fc.shuffledSubarray([...roles], { minLength: 2, maxLength: 5 })),
      challenges: fc.noBias(fc.constantFrom([], ['mutation'], ['virulent-strain'], CHALLENGES, CHALLENGES)),
      difficulty: fc.constantFrom('standard', 'legendary'),
      hasAllEvents: fc.boolean(),
      cureCards: fc.constantFrom(2, 3, 5),
    })
    .map(({ hasAllEvents, cureCards, ...rest }) => ({
      ...rest,
      ruleset: 'on-the-brink',
      ...(hasAllEvents && { events: [...events] }),
      variant: { cureCards, losingOutbreak: 16, startingHand: { [rest.players.length]: 6 } },
    }));
  return fc.record({ start: fc.record({ options }), choices: choices(200) });
}

function canBeDealt(options) {
  try {
    return Boolean(createGame(options));
  } catch (error) {
    if (error instanceof RulesError) return false;
    throw error;
  }
}

/** Equal for lists of the same actions. It is much quicker to compare than the lists. */
export function asText(actions) {
  return actions
    .map((action) => JSON.stringify(action))
    .sort()
    .join();
}
