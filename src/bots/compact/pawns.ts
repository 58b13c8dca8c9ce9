// Moving pawns, and what they do as they arrive.
import { clearCuredCubes } from './cubes.js';
import type { Model } from './model.js';
import { Role } from './numbers.js';

export function arrive(model: Model, pawn: number, city: number): void {
  model.place(pawn, city);
  if (model.cured !== 0 && model.game.roles[pawn] === Role.Medic) clearCuredCubes(model, city);
  model.game.box?.afterArrival(model, pawn);
}

export function drive(model: Model, pawn: number, city: number): void {
  arrive(model, pawn, city);
  model.game.box?.afterDrive(model, pawn);
}

/** The current player pays, whichever pawn flies. */
export function flyDirect(model: Model, pawn: number, city: number): void {
  const { player } = model;
  if (model.game.roles[player] !== Role.Troubleshooter) model.take(player, city);
  arrive(model, pawn, city);
}
