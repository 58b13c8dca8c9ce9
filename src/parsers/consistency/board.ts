import { sum } from '../../model/collections.js';
import { cubesInBox } from '../../model/ruleset.js';
import type { AnyColor } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import type { Allowance } from '../../rules/hooks.js';
import { cubesAt, cubesElsewhere, cubesLost, isCured, supplyOf } from '../../rules/table.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';
import { allowanceOf } from './allowance.js';

export function* boardFaults(game: Game): Faults {
  const { table, rules } = game;
  const allowed = allowanceOf(game);
  for (const color of rules.colors) {
    const placed = sum(rules.cities.map((city) => cubesAt(table, city, color)));
    yield* cubeFaults(game, allowed, color, placed);
    yield* diseaseFaults(game, allowed, color, placed);
  }
  yield* stationFaults(game);
}

function* cubeFaults(game: Game, allowed: Allowance, color: AnyColor, placed: number): Faults {
  const { table, rules } = game;
  const lost = cubesLost(table, color);
  const out = placed + cubesElsewhere(game, color);
  const left = cubesInBox(rules, color) - out;
  if (lost > 0 && !allowed.lostCubes)
    yield [`removed.cubes.${color}`, `no cube leaves a game of ${rules.name}`];
  if (left < 0)
    yield ['cubes', `${out} ${color} cubes are out, but there are only ${cubesInBox(rules, color)}`];
  if (supplyOf(table, color) !== left)
    yield [
      `supply.${color}`,
      `is ${supplyOf(table, color)}, but the ${color} cubes that are out leave ${left}`,
    ];
}

function* diseaseFaults(game: Game, allowed: Allowance, color: AnyColor, placed: number): Faults {
  const { table, rules } = game;
  const path = `diseases.${color}`;
  if (table.diseases[color] === 'eradicated') {
    if (!rules.eradication) yield [path, `${rules.name} has no eradication`];
    if (placed > 0 && !allowed.eradicatedCubes)
      yield [path, `is eradicated, but ${color} cubes are on the board`];
  }
  // The last cure wins before anything is eradicated.
  if (!isCured(table, color) || table.outcome?.result === 'won') return;
  // A disease that comes back to an empty supply ends the game before it has a cube.
  const ranOut = table.outcome?.color === color;
  if (table.diseases[color] === 'cured' && placed === 0 && rules.eradication && !ranOut) {
    yield [path, `is cured with no ${color} cube on the board, and so would be eradicated`];
  }
}

function* stationFaults({ table: { stations }, rules }: Game): Faults {
  yield* repeats(placesOf('stations', stations));
  if (!rules.actions.includes('build-station') && stations.join() !== rules.start) {
    yield ['stations', `in ${rules.name} the only station is in "${rules.start}"`];
  }
  if (stations.length > rules.maxStations)
    yield ['stations', `has ${stations.length}, but there are only ${rules.maxStations}`];
}
