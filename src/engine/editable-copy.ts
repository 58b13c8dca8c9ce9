// Every driver copies tables here, so it is written for speed: V8 is several times slower to spread an object
// once it has seen a frozen one at that line, and literals give every copy one shape.
import type { AnyTable } from '../model/wide.js';
import type { EditableTable } from '../rules/game.js';

/** A copy for the rules to edit, with no secret. The compiler rejects it if a field is missing or a list is shared. */
export function editableCopy(table: AnyTable): EditableTable {
  const { turn, removed, cubes, travelBan, strain } = table;
  const copy: EditableTable = {
    format: table.format,
    ruleset: table.ruleset,
    revision: table.revision,
    settings: table.settings,
    tick: table.tick,
    players: table.players.map(({ role, city, hand, stored, samples }) =>
      samples ? { role, city, hand: [...hand], stored, samples } : { role, city, hand: [...hand], stored },
    ),
    turn: {
      number: turn.number,
      player: turn.player,
      actionsLeft: turn.actionsLeft,
      phase: turn.phase,
      pending: [...turn.pending],
      infectSteps: turn.infectSteps,
      infected: turn.infected,
      flown: turn.flown,
      brokeOut: [...turn.brokeOut],
    },
    cubes: Object.isFrozen(cubes) ? { ...cubes } : copyPlain(cubes),
    supply: Object.assign({}, table.supply),
    diseases: Object.assign({}, table.diseases),
    stations: [...table.stations],
    outbreaks: table.outbreaks,
    epidemics: table.epidemics,
    playerDiscard: [...table.playerDiscard],
    infectionDiscard: [...table.infectionDiscard],
    playerPiles: table.playerPiles.map(({ size, epidemics, crises }) => ({ size, epidemics, crises })),
    infectionLayers: table.infectionLayers.map((layer) => [...layer]),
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
  // The cards' own fields are optional, and are replaced rather than edited.
  if (strain) copy.strain = strain;
  if (travelBan === undefined) return copy;
  return Object.assign(copy, { travelBan, turn: Object.assign({}, turn, copy.turn) });
}

function copyPlain(cubes: AnyTable['cubes']): EditableTable['cubes'] {
  return { ...cubes };
}
