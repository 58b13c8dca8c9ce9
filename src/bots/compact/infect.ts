import type { Model } from './model.js';
import { Phase, Size } from './numbers.js';

/** The spread of one card's disease. */
interface Chain {
  readonly color: number;
  /** The cities that have broken out or are about to, in order. */
  readonly outbreaks: number[];
  readonly reached: number[];
}

/** Resolves one card: places `count` cubes in each city, and then runs the chain of outbreaks. */
export function infect(model: Model, cities: readonly number[], color: number, count: number): void {
  if (model.isEradicated(color)) return;
  const { board } = model.game;
  const chain: Chain = { color, outbreaks: [], reached: [] };
  for (const city of cities) expose(model, chain, city, count);
  // The list grows on the way, which makes it a queue.
  for (const city of chain.outbreaks) {
    if (model.isOver()) return;
    const outbreak = city * Size.Colors + color;
    if (!model.decks.brokeOut.includes(outbreak)) model.decks.brokeOut.push(outbreak);
    if (++model.outbreaks >= board.ruleset.losingOutbreak) model.phase = Phase.Lost;
    for (const neighbor of board.neighbors[city]!) expose(model, chain, neighbor, 1);
  }
}

function expose(model: Model, chain: Chain, city: number, count: number): void {
  if (model.isOver() || isSpared(model, chain, city)) return;
  chain.reached.push(city);
  const placed = Math.min(count, 3 - model.cubes(city, chain.color));
  if (placed > model.supply(chain.color)) model.phase = Phase.Lost;
  else model.addCubes(city, chain.color, placed);
  if (placed < count) chain.outbreaks.push(city);
}

function isSpared(model: Model, { color, outbreaks, reached }: Chain, city: number): boolean {
  const { game, decks } = model;
  return (
    model.isShielded(city, color) ||
    outbreaks.includes(city) ||
    (game.oneCubePerChain && reached.includes(city)) ||
    (game.oneOutbreakPerTurn && decks.brokeOut.includes(city * Size.Colors + color))
  );
}
