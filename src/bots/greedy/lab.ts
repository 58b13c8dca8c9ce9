// How the greedy bot works the lab: it ties a line to the color of which the team has most cards, samples the cubes
// that the line lacks, and sends them on once they would fill a good part of it.
import { cubesOn, isLine, lineTiedTo, openLines } from '../../cards/lab/bench.js';
import { ROUTES } from '../../cards/lab/process.js';
import {
  allowsDisease,
  cubesIn,
  seat,
  seating,
  spotsOf,
  takesAnyCube,
} from '../../cards/lab/sequence-cards.js';
import {
  DISHES,
  LINES,
  type Dish,
  type Line,
  type SampleDish,
  type SequenceCard,
} from '../../model/boxes/lab.js';
import { distinct, sum } from '../../model/collections.js';
import type { ActionOf, AnyAction, AnyColor } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { cubesAt, isCured, ownRulesOf, supplyOf } from '../../rules/table.js';
import { standingIn, type Hands } from './hands.js';
import { NEVER } from './scale.js';

const LAB_ACTIONS = ['characterize', 'process', 'test', 'sequence'] as const;

type LabAction = ActionOf<(typeof LAB_ACTIONS)[number]>;

/** Filling all of a line's empty spots. */
const FILL = 40;
/** What is left of that for each further `process` that it takes. */
const DISCOUNT = 0.85;
const SAMPLE = 14;
const TIE = 12;
const TEST = 25;
const NEW_CARD = 8;
/** The cards of a color that the team should hold before it ties a line. */
const ENOUGH_CARDS = 2;
/** The cubes of a color that stay in the supply. */
const RESERVE = 4;

export class LabPlan {
  readonly #game: Game;
  readonly #hands: Hands;
  #wanted: AnyColor[] | undefined;

  constructor(game: Game, hands: Hands) {
    this.#game = game;
    this.#hands = hands;
  }

  score(action: LabAction): number {
    switch (action.type) {
      case 'characterize': {
        const promise = this.#promise(this.#game.table.lab!.lines[action.line]!.card, action.color);
        return promise > 0 ? TIE + promise - this.#hands.worth(action.card) / 4 : NEVER;
      }
      case 'test': {
        const { color } = this.#game.table.lab!.lines[action.line]!;
        return (
          TEST -
          this.#hands.worth(action.card) / 4 +
          (action.city ? cubesAt(this.#game.table, action.city, color!) : 0)
        );
      }
      case 'process':
        return this.#process(action);
      case 'sequence':
        return this.#needsCard() ? NEW_CARD : -1;
    }
  }

  /** The best that the current player could do in the lab, at any station. */
  stationWorth(): number {
    const { table, rules } = this.#game;
    const [station] = table.stations;
    if (!station) return 0;
    const [game, actions] = [standingIn(this.#game, table.turn.player, station), [] as AnyAction[]];
    for (const type of LAB_ACTIONS) rules.actionRules[type].list(game, actions);
    return actions.reduce((best, action) => Math.max(best, this.score(action as LabAction)), 0);
  }

  /** What one more cube of a color is worth to the lines. Each that is in the lab already will become two. */
  sampleWorth(color: AnyColor): number {
    const { table } = this.#game;
    this.#wanted ??= this.#findWanted();
    const coming = sum(DISHES.map((dish) => cubesOn(table, dish)[color]! * (dish === 'growth' ? 1 : 2)));
    const wanted = this.#wanted.filter((spot) => spot === color).length;
    return wanted > coming && supplyOf(table, color) > RESERVE ? SAMPLE : 0;
  }

  /** What a Treat gains by putting its cube in a dish. Cubes of one color go together, for the centrifuge. */
  sample(color: AnyColor, dish: SampleDish | undefined): number {
    if (!dish) return 0;
    const cubes = cubesIn(cubesOn(this.#game.table, dish));
    const fit = cubes.includes(color) ? 1 : -cubes.length / 4;
    return this.sampleWorth(color) > 0 ? SAMPLE + fit : -1;
  }

  /** What the drawn sequence card gains on a line, against being discarded. */
  placing(name: Line | undefined): number {
    if (!name) return 0;
    const { table } = this.#game;
    const [{ card }, line] = [table.turn.sequencing!, table.lab!.lines[name]];
    if (!line) return TIE + this.#bestPromise(card);
    if (!line.color) return this.#bestPromise(card) - this.#bestPromise(line.card) - 0.1;
    if (!allowsDisease(card, line.color)) return NEVER;
    return (
      3 * (seating(this.#game, line).empty.length - seating(this.#game, { ...line, card }).empty.length) - 0.1
    );
  }

  /** How near the cure of a color would be on a card. It is above zero if a line should be tied so. */
  #promise(card: SequenceCard, color: AnyColor): number {
    const { table, rules } = this.#game;
    if (isCured(table, color) || lineTiedTo(table, color) || !allowsDisease(card, color)) return -TIE;
    // Few sequence cards allow a disease that has no cities, and any city cards cure it.
    if (ownRulesOf(rules, color)) return table.lab!.neverPlaced.includes(color) ? 0 : TIE;
    const cards = this.#hands.together(color);
    return cards < ENOUGH_CARDS ? cards - ENOUGH_CARDS : 3 * cards + 4 - spotsOf(card, color).length;
  }

  #bestPromise(card: SequenceCard): number {
    return Math.max(...this.#game.rules.colors.map((color) => this.#promise(card, color)));
  }

  /** Whether some disease has no line, while one line is free to take a better card. */
  #needsCard(): boolean {
    const { table, rules } = this.#game;
    if (rules.colors.every((color) => isCured(table, color) || lineTiedTo(table, color))) return false;
    return LINES.map((name) => table.lab!.lines[name]).some((line) =>
      line ? !line.color && this.#bestPromise(line.card) <= 0 : table.stations.length > 1,
    );
  }

  /** The empty spots of each line, as it is tied or is likely to be. */
  #findWanted(): AnyColor[] {
    const { table, rules } = this.#game;
    return openLines(table).flatMap(([, line]) => {
      if (line.color) return seating(this.#game, line).empty;
      const best = this.#bestPromise(line.card);
      return best > 0
        ? spotsOf(
            line.card,
            rules.colors.find((color) => this.#promise(line.card, color) === best)!,
          )
        : [];
    });
  }

  #process({ from, to, color, purple }: ActionOf<'process'>): number {
    const cubes = [
      ...cubesIn(cubesOn(this.#game.table, from)),
      ...(purple === from ? (['purple'] as const) : []),
    ];
    const kept =
      to === 'centrifuge'
        ? cubes.filter((cube) => cube === color)
        : to === 'separator'
          ? distinct(cubes)
          : cubes;
    // The Superbug's one purple cube must neither be lost, nor go on before there is a line to take two of it.
    const isWasted =
      purple && (purple !== from || !kept.includes('purple') || !lineTiedTo(this.#game.table, 'purple'));
    const worth = isWasted ? 0 : this.#delivery(kept, to);
    return worth > 0 ? worth : NEVER;
  }

  /** What cubes that arrive somewhere are worth, by the best way on from there. */
  #delivery(arriving: readonly AnyColor[], to: Dish | Line): number {
    const game = this.#game;
    const { table } = game;
    if (isLine(to)) {
      const line = table.lab!.lines[to];
      const spots = line?.color ? seating(game, line).empty : [];
      const { empty } = seat(spots, arriving, (spot) => takesAnyCube(game, spot));
      // With the Superbug no more purple will come, so what there is must fill every purple spot.
      if (
        table.factories &&
        arriving.includes('purple') &&
        (empty.includes('purple') || !spots.includes('purple'))
      )
        return 0;
      return spots.length > 0 ? FILL * (1 - empty.length / spots.length) ** 2 : 0;
    }
    const grown = to === 'growth' ? arriving : [];
    if (
      grown.some((color) => supplyOf(table, color) - grown.filter((cube) => cube === color).length < RESERVE)
    )
      return 0;
    const cubes = [...cubesIn(cubesOn(table, to)), ...arriving, ...grown];
    return DISCOUNT * Math.max(...ROUTES[to].map((next) => this.#delivery(cubes, next)));
  }
}
