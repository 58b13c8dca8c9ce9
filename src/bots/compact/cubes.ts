// Taking cubes off the board, and the wins and eradications that follow.
import { curesLeft, purpleRemains } from './facts.js';
import type { Model } from './model.js';
import { Disease, Ending, firstCard, placeOf } from './numbers.js';

export function removeCubes(model: Model, city: number, color: number, count: number): void {
  model.addCubes(city, color, -count);
  if (model.onBoard(color) > 0) return;
  if (color === Disease.Purple) noteWin(model);
  noteEradication(model, color);
}

/** A removal that frees the pawns which Government Interference holds. */
export function treatCubes(model: Model, city: number, color: number, count: number): void {
  removeCubes(model, city, color, count);
  if (!model.game.setup.virulent) return;
  const { treated } = model.expansion;
  const place = placeOf(city, color);
  if (!treated.includes(place)) model.editExpansion({ treated: [...treated, place] });
}

export function noteWin(model: Model): void {
  if (curesLeft(model) === 0 && !purpleRemains(model)) model.ending = Ending.Won;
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

/** Moves the Field Operative's samples to the supply. A negative count takes them from it. */
export function returnSamples(model: Model, color: number, count: number): void {
  const samples = model.expansion.samples.slice();
  samples[color]! -= count;
  model.editExpansion({ samples });
  model.addSupply(color, count);
}
