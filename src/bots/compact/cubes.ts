// Taking cubes off the board, and the wins and eradications that follow.
import { curesLeft } from './facts.js';
import type { Model } from './model.js';
import { Ending, firstCard } from './numbers.js';

export function removeCubes(model: Model, city: number, color: number, count: number): void {
  model.addCubes(city, color, -count);
  if (model.onBoard(color) > 0) return;
  noteWin(model);
  noteEradication(model, color);
}

export function treatCubes(model: Model, city: number, color: number, count: number): void {
  removeCubes(model, city, color, count);
  model.game.box?.afterTreat(model, city, color);
}

export function noteWin(model: Model): void {
  if (curesLeft(model) === 0 && !model.game.box?.blocksWin(model)) model.ending = Ending.Won;
}

export function noteEradication(model: Model, color: number): void {
  const gone = model.onBoard(color) === 0 && model.isCured(color);
  if (gone && model.game.board.ruleset.eradication) model.eradicated |= 1 << color;
}

/** What the Medic does wherever the pawn is. */
export function clearCuredCubes(model: Model, city: number): void {
  for (let cured = model.cured; cured; cured &= cured - 1) {
    const color = firstCard(0, cured);
    if (model.cubes(city, color) > 0) removeCubes(model, city, color, model.cubes(city, color));
  }
}
