// Placing cubes, and outbreaks.
import { FULL } from '../../model/state.js';
import { type Chance, Pick } from './chance.js';
import { isShielded } from './facts.js';
import type { Model } from './model.js';
import { Ending, Missing, placeOf, Size } from './numbers.js';

/** Resolves one card: places `count` cubes in a city, which breaks out once if they do not all fit. */
export function infect(model: Model, city: number, color: number, count: number): void {
  if (model.isOver() || model.isEradicated(color) || isSpared(model, city, color)) return;
  if (overflows(model, city, color, count)) new Chain(model, color, city).run();
}

/** Resolves one card that places a cube in each of several cities, before any of them breaks out. */
export function infectAll(model: Model, cities: readonly number[], color: number): void {
  if (model.isEradicated(color)) return;
  const chain = new Chain(model, color, Missing.None);
  chain.spread(cities);
  chain.run();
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
  const fitting = Math.min(count, FULL - model.cubes(city, color));
  const placed = Math.min(fitting, model.supply(color));
  model.addCubes(city, color, placed);
  if (placed < fitting) model.ending = Ending.Cubes + color;
  return fitting < count;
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

  constructor(model: Model, color: number, first: number) {
    this.model = model;
    this.color = color;
    if (first === Missing.None) return;
    this.queue.push(first);
    this.close(first);
  }

  run(): void {
    const { model, color, queue } = this;
    const { neighbors, ruleset } = model.game.board;
    const decks = model.editDecks();
    const weight = model.game.box?.outbreakWeight(model, color) ?? 1;
    for (let next = 0; next < queue.length && !model.isOver(); next++) {
      const place = placeOf(queue[next]!, color);
      if (!decks.brokeOut.includes(place)) decks.brokeOut.push(place);
      model.outbreaks = Math.min(model.outbreaks + weight, ruleset.losingOutbreak);
      if (model.outbreaks === ruleset.losingOutbreak) model.ending = Ending.Outbreaks;
      else this.spread(neighbors[queue[next]!]!);
    }
  }

  spread(cities: readonly number[]): void {
    const { model, color } = this;
    for (let index = 0; index < cities.length && !model.isOver(); index++) {
      const city = cities[index]!;
      if ((city < 32 ? this.low : this.high) & (1 << city) || isSpared(model, city, color)) continue;
      const breaksOut = overflows(model, city, color, 1);
      if (breaksOut) this.queue.push(city);
      if (breaksOut || model.game.setup.oneCubePerChain) this.close(city);
    }
  }

  private close(city: number): void {
    if (city < 32) this.low |= 1 << city;
    else this.high |= 1 << city;
  }
}
