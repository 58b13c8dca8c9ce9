import { sum } from '../../model/collections.js';
import { cubesInBox } from '../../model/ruleset.js';
import type { AnyColor } from '../../model/wide.js';
import { cubesAt, cubesLost, isCured, samplesOf, supplyOf } from '../../rules/table.js';
import type { Game } from '../../rules/game.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';

export function* boardFaults(game: Game): Faults {
  const { table, rules } = game;
  for (const color of rules.colors) {
    const placed = sum(rules.cities.map((city) => cubesAt(table, city, color)));
    yield* cubeFaults(game, color, placed);
    yield* diseaseFaults(game, color, placed);
  }
  yield* stationFaults(game);
}

function* cubeFaults(game: Game, color: AnyColor, placed: number): Faults {
  const { table, rules } = game;
  const lost = cubesLost(table, color);
  const out = placed + lost + sum(table.players.map((player) => samplesOf(player, color)));
  const left = cubesInBox(rules, color) - out;
  if (lost > 0 && !rules.crises.includes('unacceptable-losses') && rules.strainCards.length === 0)
    yield [`removed.cubes.${color}`, `no cube leaves a game of ${rules.name}`];
  if (left < 0)
    yield ['cubes', `${out} ${color} cubes are out, but there are only ${cubesInBox(rules, color)}`];
  if (supplyOf(table, color) !== left)
    yield [
      `supply.${color}`,
      `is ${supplyOf(table, color)}, but the ${color} cubes that are out leave ${left}`,
    ];
}

function* diseaseFaults(game: Game, color: AnyColor, placed: number): Faults {
  const { table, rules } = game;
  const path = `diseases.${color}`;
  if (table.diseases[color] === 'eradicated') {
    if (!rules.eradication) yield [path, `${rules.name} has no eradication`];
    if (placed > 0) yield [path, `is eradicated, but ${color} cubes are on the board`];
  }
  // The last cure wins before the Medic acts or anything is eradicated.
  if (!isCured(table, color) || table.outcome?.result === 'won') return;
  // A disease that comes back to an empty supply ends the game before it has a cube.
  const ranOut = table.outcome?.color === color;
  if (table.diseases[color] === 'cured' && placed === 0 && rules.eradication && !ranOut) {
    yield [path, `is cured with no ${color} cube on the board, and so would be eradicated`];
  }
  const medic = table.players.find((player) => player.role === 'medic');
  if (medic && cubesAt(table, medic.city, color) > 0) {
    yield [`cubes.${medic.city}.${color}`, `cubes of a cured disease cannot stay in the Medic's city`];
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
