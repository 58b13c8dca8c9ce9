// About how many actions the Lab challenge still takes.
import { openLines } from '../../../cards/lab/bench.js';
import {
  allowsDisease,
  seating,
  spotsOf,
  takesAnyCube,
  type Counts,
} from '../../../cards/lab/sequence-cards.js';
import { DISHES, SAMPLE_DISHES, type Dish, type ResearchLine } from '../../../model/boxes/lab.js';
import { sum } from '../../../model/collections.js';
import type { AnyColor } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { isCured } from '../../../rules/table.js';

/** A cube for a sample dish, with the way to it. */
const SAMPLE = 1.5;
/** All the work on a disease for which no line has a card. */
const WITHOUT_LINE = 16;

/** Cubes by color, in the ruleset's order. */
type Cubes = readonly number[];
type Dishes = Partial<Record<Dish, Cubes>>;

/** A way to use a line: its disease, its empty spots, and the actions that it takes beside filling those. */
interface Use {
  readonly color: AnyColor;
  readonly spots: Cubes;
  readonly actions: number;
}

/** It tries each disease on each line that is not tied, and each dish for each line. */
export function labWork(game: Game): number {
  const { table, rules } = game;
  const uncured = rules.colors.filter((color) => !isCured(table, color));
  const cubesOf = (counts: Counts): Cubes => rules.colors.map((color) => counts[color] ?? 0);
  const filled = DISHES.map((dish) => [dish, cubesOf(table.lab!.dishes[dish])] as const).filter(
    ([, cubes]) => sum(cubes) > 0,
  );
  const [upper = [], lower = []] = openLines(table).map(([, line]) => usesOf(game, line, uncured));
  let mostSaved = 0;
  for (let share = lower.length > 0 ? 0 : (1 << filled.length) - 1; share < 1 << filled.length; share++) {
    const savings = (uses: readonly Use[], side: number): number[] => {
      const dishes: Dishes = {};
      for (const [at, [dish, cubes]] of filled.entries())
        if (((share >> at) & 1) === side) dishes[dish] = cubes;
      return uses.map(({ spots, actions }) => WITHOUT_LINE - actions - fillingWork(spots, dishes));
    };
    const [first, second] = [savings(upper, 1), savings(lower, 0)];
    mostSaved = Math.max(mostSaved, ...first, ...second);
    for (const [i, one] of upper.entries())
      for (const [j, other] of lower.entries())
        if (one.color !== other.color) mostSaved = Math.max(mostSaved, first[i]! + second[j]!);
  }
  return WITHOUT_LINE * uncured.length - mostSaved;
}

function usesOf(game: Game, line: ResearchLine, uncured: readonly AnyColor[]): Use[] {
  const colors = line.color ? [line.color] : uncured.filter((color) => allowsDisease(line.card, color));
  return colors.map((color) => {
    const empty = line.color ? seating(game, line).empty : spotsOf(line.card, color);
    const wanted = empty.map((spot) => (takesAnyCube(game, spot) ? color : spot));
    const spots = game.rules.colors.map((each) => wanted.filter((spot) => spot === each).length);
    return { color, spots, actions: 1 + Number(!line.color) + Number(!line.tested) };
  });
}

function less(wanted: Cubes, cubes: Cubes | undefined): Cubes {
  return cubes ? wanted.map((count, color) => Math.max(0, count - cubes[color]!)) : wanted;
}

/** The samples and the `process` actions that fill some spots, with whatever these dishes hold. */
function fillingWork(spots: Cubes, dishes: Dishes): number {
  if (sum(spots) === 0) return 0;
  const ungrown = less(spots, dishes.growth);
  if (sum(ungrown) === 0) return 1;
  if ([dishes.centrifuge, dishes.separator].some((cubes) => sum(less(ungrown, cubes)) === 0))
    return 1 + Number(sum(ungrown) < sum(spots));
  const halves = ungrown.map((count) => Math.ceil(count / 2));
  const unspun = less(halves, dishes.centrifuge);
  const samples = less(unspun, dishes.separator);
  let least = Infinity;
  // A dish through the separator brings one cube of each color. The centrifuge then takes a dish for each color that is short.
  for (let separated = 0; separated <= Math.max(...samples); separated++) {
    const spun = samples.filter((count) => count > separated).length;
    const growths =
      Number(spun > 0 || sum(unspun) < sum(halves)) + Number(separated > 0 || sum(samples) < sum(unspun));
    least = Math.min(
      least,
      SAMPLE * missingSamples(samples, dishes, separated) + separated + spun + growths + 1,
    );
  }
  return least;
}

function missingSamples(samples: Cubes, dishes: Dishes, separated: number): number {
  let missing = samples;
  let separations = separated;
  for (const name of SAMPLE_DISHES) {
    const dish = dishes[name];
    if (!dish) continue;
    const spins = dish.map((count, color) =>
      samples[color]! > separated ? Math.min(count, missing[color]!) : 0,
    );
    const color = spins.indexOf(Math.max(...spins));
    const bySpinning = missing.map((count, each) => (each === color ? count - spins[color]! : count));
    const bySeparating = less(missing, dish.map(Math.sign));
    const separates = separations > 0 && sum(bySeparating) < sum(bySpinning);
    missing = separates ? bySeparating : bySpinning;
    separations -= Number(separates);
  }
  return sum(missing);
}
