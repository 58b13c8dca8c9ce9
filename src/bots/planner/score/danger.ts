// The part of the score that comes from the cubes.
import { firstInfected, type Model, withoutCity } from '../../compact/model.js';
import { Disease, Missing, Role, Seats, Size, suitOf } from '../../compact/numbers.js';
import { type DeckOdds, Horizon } from '../deck-odds.js';
import { isFedBy, neighborsWith } from '../reach.js';
import { fading, type ScoreWeights } from './weights.js';

export class Danger {
  private readonly weights: ScoreWeights;
  private readonly deckOdds: DeckOdds;
  private readonly nearness: Float64Array;
  /** By city times four plus cubes: the harm of a city's own color, in the open and under quarantine. */
  private readonly open = new Float64Array(Size.Cities * 4);
  private readonly shielded = new Float64Array(Size.Cities * 4);
  /** By cubes: the harm of any other color. */
  private readonly foreign: Float64Array;
  /** By seat: the part of a city's harm that a pawn in it takes away. */
  private readonly covers = new Float64Array(Seats.Most);
  private future = 0.5;
  /** By color. One line of play seldom differs from the last in more than one color's cubes. */
  private readonly colorHarms: ColorHarm[] = Array.from({ length: Disease.Count }, () => new ColorHarm());

  constructor(weights: ScoreWeights, deckOdds: DeckOdds) {
    const { cube1, cube2, cube3 } = weights;
    this.weights = weights;
    this.deckOdds = deckOdds;
    this.nearness = fading(weights.coverFade);
    this.foreign = Float64Array.of(0, cube1, cube1 + cube2, cube1 + cube2 + cube3);
  }

  prepare(model: Model, future: number): void {
    const w = this.weights;
    const { board, roles, seats } = model.game;
    const alarm = 1 + w.alarm / Math.max(1, board.ruleset.losingOutbreak - model.outbreaks);
    this.future = future;
    for (const city of board.cities) this.prepareCity(city, alarm);
    for (const colorHarm of this.colorHarms) colorHarm.cacheKey = -1;
    for (let seat = 0; seat < seats; seat++) {
      const cover =
        seat === model.player ? w.moverCover : model.waitOf(seat) === 0 ? w.nextCover : w.laterCover;
      const strength = cover + (roles[seat] === Role.Medic ? w.medicCover : 0);
      this.covers[seat] = strength / (1 + strength);
    }
  }

  total(model: Model): number {
    let total = 0;
    for (let color = 0; color < model.game.board.diseases; color++) {
      const { fixed, hot, cities, harms } = this.colorHarm(model, color);
      total += fixed;
      for (let index = 0; index < hot; index++)
        total += harms[index]! * this.exposure(model, cities[index]!, -1);
    }
    return total;
  }

  addAppeal(model: Model, pawn: number, spots: readonly number[], appeal: Float64Array): void {
    for (let color = 0; color < model.game.board.diseases; color++) {
      const { hot, cities, harms } = this.colorHarm(model, color);
      for (let index = 0; index < hot; index++) {
        const city = cities[index]!;
        const pull = harms[index]! * this.exposure(model, city, pawn) * this.covers[pawn]!;
        for (const spot of spots) appeal[spot]! += pull * this.nearness[model.distance(city, spot)]!;
      }
    }
    if (model.game.roles[pawn] !== Role.QuarantineSpecialist) return;
    for (const spot of spots) {
      appeal[spot]! += this.sheltered(model, spot);
      for (const neighbor of model.game.board.neighbors[spot]!)
        appeal[spot]! += this.sheltered(model, neighbor);
    }
  }

  private prepareCity(city: number, alarm: number): void {
    const { weights: w, open, shielded } = this;
    const now = this.deckOdds.hits(city, 0);
    const soon = this.deckOdds.hits(city, Horizon.Last);
    const one = w.cube1 + soon * w.hitSoon1;
    const two = one + (w.cube2 + soon * w.hitSoon2) * alarm;
    const three = two + (w.cube3 + soon * w.hitSoon3) * alarm;
    const at = city * 4;
    open[at + 1] = one + now * w.hitNow1;
    open[at + 2] = two + now * (w.hitNow1 + w.hitNow2);
    open[at + 3] = three + now * (w.hitNow1 + w.hitNow2 + w.hitNow3 * alarm);
    shielded[at + 1] = one / (1 + w.shield);
    shielded[at + 2] = two / (1 + w.shield);
    shielded[at + 3] = three / (1 + w.shield);
  }

  /** The harm that a quarantine takes from a city. */
  private sheltered(model: Model, city: number): number {
    const at = city * 4 + model.cubes(city, suitOf(city));
    return this.open[at]! - this.shielded[at]!;
  }

  /** The part of a city's harm that the pawns, all but `absent`, are not expected to prevent. */
  private exposure(model: Model, city: number, absent: number): number {
    let exposure = 1;
    for (let seat = 0; seat < model.game.seats; seat++) {
      if (seat !== absent)
        exposure *= 1 - this.covers[seat]! * this.nearness[model.distance(model.cityOf(seat), city)]!;
    }
    return exposure;
  }

  private colorHarm(model: Model, color: number): ColorHarm {
    const colorHarm = this.colorHarms[color]!;
    const specialist = model.game.seatOf[Role.QuarantineSpecialist]!;
    const quarantine = specialist < 0 ? Missing.None : model.cityOf(specialist);
    if (colorHarm.isStale(model, color, quarantine)) this.weigh(model, color, quarantine, colorHarm);
    return colorHarm;
  }

  private weigh(model: Model, color: number, quarantine: number, colorHarm: ColorHarm): void {
    const w = this.weights;
    const { board } = model.game;
    let scale = model.isCured(color) ? w.curedHarm : 1;
    if (color === model.expansion.strain) scale *= w.strainHarm;
    if (color === Disease.Purple) scale *= w.purpleHarm;
    let fixed = (scale * w.supply) / (model.supply(color) + 2);
    if (model.isCured(color)) fixed -= (w.lastCubes * this.future) / (model.onBoard(color) + 1);
    if (model.isEradicated(color)) fixed = -(w.eradication + w.lastCubes) * this.future;
    colorHarm.hot = 0;
    for (let region = 0; region < board.colors; region++) {
      for (let row = model.cubeRow(color, region); row;) {
        const city = firstInfected(region, row);
        const cubes = model.cubes(city, color);
        const own =
          quarantine !== Missing.None && board.drives(quarantine, city) <= 1 ? this.shielded : this.open;
        const chain = cubes === 3 ? 1 + w.chain * neighborsWith(model, city, color, 3) : 1;
        const harm = scale * chain * (isFedBy(city, color) ? own[city * 4 + cubes]! : this.foreign[cubes]!);
        if (cubes === 1) fixed += harm;
        else colorHarm.addHot(city, harm);
        row = withoutCity(row, city);
      }
    }
    colorHarm.fixed = fixed;
  }
}

/** The harm of one color's cubes. */
class ColorHarm {
  /** What it was worked out for: the supply, the quarantine and the cure, and the cubes in each region. */
  cacheKey = -1;
  private readonly rows = new Int32Array(Size.Colors);
  /** The harm that no pawn nearby lessens. */
  fixed = 0.5;
  /** The cities with two cubes or more: how many, which, and the harm of each. */
  hot = 0;
  readonly cities = new Int32Array(Size.Cities);
  readonly harms = new Float64Array(Size.Cities);

  /** Whether it must be worked out again, which the caller then does. */
  isStale(model: Model, color: number, quarantine: number): boolean {
    const cacheKey = (model.supply(color) << 8) + quarantine * 2 + ((model.cured >> color) & 1);
    let changes = this.cacheKey ^ cacheKey;
    this.cacheKey = cacheKey;
    for (let region = 0; region < Size.Colors; region++) {
      changes |= this.rows[region]! ^ model.cubeRow(color, region);
      this.rows[region] = model.cubeRow(color, region);
    }
    return changes !== 0;
  }

  addHot(city: number, harm: number): void {
    this.cities[this.hot] = city;
    this.harms[this.hot++] = harm;
  }
}
