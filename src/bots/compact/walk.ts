// The planner's walks: any number of drives and shuttle flights as one move.
import { hasHospital } from './brink/facts.js';
import { isClosed } from './facts.js';
import type { Model } from './model.js';
import { firstOf, Kind, kindOf, type Move, moveOf, secondOf } from './move.js';
import { firstCard, Missing, Role } from './numbers.js';
import { arrive } from './pawns.js';

/** Takes a pawn along a shortest way. Neither Mobile Hospital nor Government Interference may be in force. */
export function walk(model: Model, pawn: number, to: number): void {
  const role = model.game.roles[pawn];
  const clears = role === Role.ContainmentSpecialist || (role === Role.Medic && model.cured !== 0);
  if (!clears) return model.place(pawn, to);
  while (model.cityOf(pawn) !== to) arrive(model, pawn, nextStop(model, pawn, to));
}

/** The part of a move that is one action: all of it, unless it is a walk. */
export function firstStep(model: Model, move: Move): Move {
  if (kindOf(move) !== Kind.Walk) return move;
  const pawn = firstOf(move);
  const stop = nextStop(model, pawn, secondOf(move));
  return moveOf(
    model.game.board.drives(model.cityOf(pawn), stop) > 1 ? Kind.ShuttleFlight : Kind.Drive,
    pawn,
    stop,
  );
}

/** About how many cubes a pawn takes off a city by driving there. */
export function cubesCleared(model: Model, pawn: number, city: number): number {
  const role = model.game.roles[pawn];
  let cubes = hasHospital(model, pawn) && model.colorsIn(city) !== 0 ? 1 : 0;
  if (role === Role.Medic)
    for (let cured = model.cured; cured; cured &= cured - 1) cubes += model.cubes(city, firstCard(0, cured));
  if (role === Role.ContainmentSpecialist)
    for (let color = 0; color < model.game.board.diseases; color++) cubes += model.cubes(city, color) >> 1;
  return cubes;
}

/** The next city on a shortest walk: of several, one that lets the pawn go on, and where it clears the most. */
function nextStop(model: Model, pawn: number, to: number): number {
  const from = model.cityOf(pawn);
  const byRoad = bestStop(model, model.game.board.neighbors[from]!, pawn, to, Missing.None);
  return model.hasStation(from) ? bestStop(model, model.stations.cities, pawn, to, byRoad) : byRoad;
}

function bestStop(model: Model, stops: readonly number[], pawn: number, to: number, rival: number): number {
  const remaining = model.distance(model.cityOf(pawn), to) - 1;
  let best = rival;
  for (const stop of stops) {
    if (model.distance(stop, to) !== remaining) continue;
    if (best === Missing.None || meritOf(model, pawn, stop) > meritOf(model, pawn, best)) best = stop;
  }
  return best;
}

function meritOf(model: Model, pawn: number, stop: number): number {
  return cubesCleared(model, pawn, stop) - (isClosed(model, stop) && !hasHospital(model, pawn) ? 2 : 0);
}
