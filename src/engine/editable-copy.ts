// Every driver copies tables here, so it is written for speed: V8 is several times slower to spread an object
// once it has seen a frozen one at that line, and literals give every copy one shape.
import { copyTurn, withFields } from '../model/copy-fields.js';
import type { AnyTable } from '../model/wide.js';
import type { EditableTable, Rules } from '../rules/game.js';
import { rulesFor } from './guard.js';

/** A copy for the rules to edit, with no secret. The compiler rejects it if a field is missing or a list is shared. */
export function editableCopy(table: AnyTable, rules: Rules = rulesFor(table)): EditableTable {
  const { turn, removed, cubes } = table;
  const copy: EditableTable = {
    format: table.format,
    ruleset: table.ruleset,
    revision: table.revision,
    settings: table.settings,
    tick: table.tick,
    players: mapped(table.players, (player) => {
      const { role, city, hand, stored } = player;
      return withFields(rules.playerFields, player, { role, city, hand: [...hand], stored });
    }),
    turn: copyTurn(turn, rules.turnFields),
    cubes: Object.isFrozen(cubes) ? { ...cubes } : copyPlain(cubes),
    supply: Object.assign({}, table.supply),
    diseases: Object.assign({}, table.diseases),
    stations: [...table.stations],
    outbreaks: table.outbreaks,
    epidemics: table.epidemics,
    playerDiscard: [...table.playerDiscard],
    infectionDiscard: [...table.infectionDiscard],
    playerPiles: mapped(table.playerPiles, ({ size, epidemics, crises, bonus }) =>
      bonus === undefined ? { size, epidemics, crises } : { size, epidemics, crises, bonus },
    ),
    infectionLayers: mapped(table.infectionLayers, (layer) => [...layer]),
    crisis: table.crisis,
    outcome: table.outcome,
    quietNight: table.quietNight,
    forecast: table.forecast,
    removed: {
      playerCards: [...removed.playerCards],
      infectionCards: [...removed.infectionCards],
      crises: [...removed.crises],
      cubes: removed.cubes,
    },
  };
  return withFields(rules.tableFields, table, copy);
}

/** `map` gives another kind of array once V8 has optimized its caller, and every rule is then compiled anew. */
function mapped<T, C>(items: readonly T[], copy: (item: T) => C): C[] {
  const copies: unknown[] = [...items];
  for (let at = 0; at < items.length; at++) copies[at] = copy(items[at]!);
  return copies as C[];
}

function copyPlain(cubes: AnyTable['cubes']): EditableTable['cubes'] {
  return { ...cubes };
}
