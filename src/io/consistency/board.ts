import { sum } from '../../model/collections.js';
import type { AnyColor, AnyTable } from '../../model/wide.js';
import { cubesAt, cubesLost, isCured, supplyOf } from '../../rules/table.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { placesOf, repeats, type Faults } from './faults.js';

export function* boardFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  for (const color of ruleset.colors) {
    const placed = sum(ruleset.cities.map((city) => cubesAt(table, city, color)));
    yield* cubeFaults(table, color, placed, ruleset);
    yield* diseaseFaults(table, color, placed, ruleset);
  }
  yield* stationFaults(table, ruleset);
}

function* cubeFaults(table: AnyTable, color: AnyColor, placed: number, ruleset: AnyRuleset): Faults {
  const lost = cubesLost(table, color);
  const left = ruleset.cubesPerColor - placed - lost;
  if (lost > 0 && !ruleset.crises.includes('unacceptable-losses'))
    yield [`removed.cubes.${color}`, `no cube leaves a game of ${ruleset.name}`];
  if (left < 0)
    yield ['cubes', `${placed + lost} ${color} cubes are out, but there are only ${ruleset.cubesPerColor}`];
  if (supplyOf(table, color) !== left)
    yield [
      `supply.${color}`,
      `is ${supplyOf(table, color)}, but the ${color} cubes that are out leave ${left}`,
    ];
}

function* diseaseFaults(table: AnyTable, color: AnyColor, placed: number, ruleset: AnyRuleset): Faults {
  const path = `diseases.${color}`;
  if (table.diseases[color] === 'eradicated') {
    if (!ruleset.eradication) yield [path, `${ruleset.name} has no eradication`];
    if (placed > 0) yield [path, `is eradicated, but ${color} cubes are on the board`];
  }
  // The last cure wins before the Medic acts or anything is eradicated.
  if (!isCured(table, color) || table.outcome?.result === 'won') return;
  if (table.diseases[color] === 'cured' && placed === 0 && ruleset.eradication) {
    yield [path, `is cured with no ${color} cube on the board, and so would be eradicated`];
  }
  const medic = table.players.find((player) => player.role === 'medic');
  if (medic && cubesAt(table, medic.city, color) > 0) {
    yield [`cubes.${medic.city}.${color}`, `cubes of a cured disease cannot stay in the Medic's city`];
  }
}

function* stationFaults({ stations }: AnyTable, ruleset: AnyRuleset): Faults {
  yield* repeats(placesOf('stations', stations));
  if (!ruleset.actions.includes('build-station') && stations.join() !== ruleset.start) {
    yield ['stations', `in ${ruleset.name} the only station is in "${ruleset.start}"`];
  }
  if (stations.length > ruleset.maxStations)
    yield ['stations', `has ${stations.length}, but there are only ${ruleset.maxStations}`];
}
