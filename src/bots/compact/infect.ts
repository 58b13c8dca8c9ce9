// Placing cubes, and outbreaks.
import { FULL } from '../../model/state.js';
import { type Chance, Pick } from './chance.js';
import { isShielded } from './facts.js';
import type { Model } from './model.js';
import { Ending, Missing, placeOf, Size } from './numbers.js';

/** Resolves one card: places `count` cubes in a city, which breaks out once if they do not all fit. */
export function infect(model: Model, city: number, color: number, count: number): void {
  if (model.isOver() || model.isEradicated(color) || isSpared(model, city, color)) return;
  if (overflows(model, city, color, count)) new Chain(model, color).startAt(city).run();
}

/** Resolves one card that places a cube in each of several cities, before any of them breaks out. */
export function infectAll(model: Model, cities: readonly number[], color: number): void {
  if (!model.isEradicated(color)) new Chain(model, color).spread(cities).run();
}

/** The city of the bottom infection card, which is discarded with any other card that lay under it. */
export function revealBottomCity(model: Model, chance: Chance): number {
  const decks = model.editDecks();
  let card = decks.reveal(Pick.BottomCard, chance);
  while (card >= Size.Cities && card !== Missing.None)
    card = decks.hasCityCards() ? decks.reveal(Pick.BottomCard, chance) : Missing.None;
  return card;
}

function isSpared(model: Model, city: number, color: number): boolean {
  if (isShielded(model, city, color)) return true;
  return model.game.setup.oneOutbreakPerTurn && model.decks.brokeOut.includes(placeOf(city, color));
}

/** Places the cubes that fit, and tells whether one did not. A cube that the supply lacks loses the game. */
function overflows(model: Model, city: number, color: number, count: number): boolean {
  const room = FULL - model.cubes(city, color);
  // The lesser of the two, with no branch, since it would be random.
  let placed = count + ((room - count) & ((room - count) >> 31));
  if (placed > model.supply(color)) {
    placed = model.supply(color);
    model.ending = Ending.Cubes + color;
  }
  model.addCubes(city, color, placed);
  return room < count;
}

/** The outbreaks that follow from one card. */
class Chain {
  private readonly model: Model;
  private readonly color: number;
  /** The cities that have broken out or are about to, in order. */
  private readonly queue: number[] = [];
  /** The two words of the set of cities that this card can no longer reach. */
  private low = 0;
  private high = 0;

  constructor(model: Model, color: number) {
    this.model = model;
    this.color = color;
  }

  startAt(city: number): this {
    this.queue.push(city);
    this.close(city);
    return this;
  }

  run(): void {
    const { model, color } = this;
    const { neighbors, ruleset } = model.game.board;
    const weight = model.game.box?.outbreakWeight(model, color) ?? 1;
    const decks = model.editDecks();
    for (let next = 0; next < this.queue.length && !model.isOver(); next++) {
      const city = this.queue[next]!;
      decks.noteOutbreak(placeOf(city, color));
      model.outbreaks = Math.min(model.outbreaks + weight, ruleset.losingOutbreak);
      if (model.outbreaks === ruleset.losingOutbreak) model.ending = Ending.Outbreaks;
      else this.spread(neighbors[city]!);
    }
  }

  spread(cities: readonly number[]): this {
    const { model, color } = this;
    for (let index = 0; index < cities.length && !model.isOver(); index++) {
      const city = cities[index]!;
      const closed = (this.low & ((city - 32) >> 31)) | (this.high & ((31 - city) >> 31));
      if (closed & (1 << city) || isSpared(model, city, color)) continue;
      if (overflows(model, city, color, 1)) this.startAt(city);
      else if (model.game.setup.oneCubePerChain) this.close(city);
    }
    return this;
  }

  private close(city: number): void {
    const high = (city >> 5) << city;
    this.high |= high;
    this.low |= (1 << city) ^ high;
  }
}
