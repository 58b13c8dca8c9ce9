// States from outside are copied before use, so that no argument is ever frozen, changed or kept.
import { freeze, type Draft } from 'immer';
import { recordOf } from '../model/collections.js';
import { InvalidInputError, RulesError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import { FORMAT, REVISION } from '../model/state.js';
import type { AnyCity, AnyColor, AnySecret, AnyState, AnyTable } from '../model/wide.js';
import { FULL, layCubes } from '../rules/board/cubes.js';
import { rulesFor } from './guard.js';

/** The states and tables that the library made itself, and so knows to be deeply frozen. */
const OWN = new WeakSet<AnyTable>();

/** Records a deeply frozen state or table as the library's own. */
export function claim<T extends AnyTable>(table: T): T {
  OWN.add(table);
  return table;
}

export function ownState(state: AnyState): AnyState {
  if (OWN.has(state) && state.secret) return state;
  const table = copyTable(state);
  return claim(freeze(Object.assign(table, { secret: copySecret(state) }), true));
}

/** The result may be a whole state: take only the table's fields from it. */
export function ownTable(table: AnyTable): AnyTable {
  return OWN.has(table) ? table : claim(freeze(copyTable(table), true));
}

/** An editable copy with its keys in the standard order. Its settings and rows of cubes are frozen. */
export function copyTable(table: AnyTable): Draft<AnyTable> {
  const ruleset = rulesFor(table);
  return orDamaged(() => {
    const { settings, turn, removed, outcome, forecast } = table;
    return {
      format: FORMAT,
      ruleset: ruleset.id,
      revision: REVISION,
      settings: freeze(
        {
          difficulty: settings.difficulty,
          epidemics: settings.epidemics,
          events: [...settings.events],
          crises: [...settings.crises],
          houseRules: [...settings.houseRules],
        },
        true,
      ),
      tick: table.tick,
      players: [...table.players].map(({ role, city, hand, stored }) => ({
        role,
        city,
        hand: [...hand],
        stored,
      })),
      turn: {
        number: turn.number,
        player: turn.player,
        actionsLeft: turn.actionsLeft,
        phase: turn.phase,
        pending: [...turn.pending],
        infectSteps: turn.infectSteps,
        infected: turn.infected,
        flown: turn.flown,
        brokeOut: [...turn.brokeOut].map(({ city, color }) => ({ city, color })),
      },
      cubes: OWN.has(table)
        ? { ...table.cubes }
        : layCubes(ruleset, (city, color) => cubeCount(table, city, color)),
      supply: recordOf(ruleset.colors, (color) => table.supply[color]),
      diseases: recordOf(ruleset.colors, (color) => table.diseases[color]),
      stations: [...table.stations],
      outbreaks: table.outbreaks,
      epidemics: table.epidemics,
      playerDiscard: [...table.playerDiscard],
      infectionDiscard: [...table.infectionDiscard],
      playerPiles: [...table.playerPiles].map(({ size, epidemics, crises }) => ({ size, epidemics, crises })),
      infectionLayers: [...table.infectionLayers].map((layer) => [...layer]),
      crisis: table.crisis,
      outcome: outcome && copyOutcome(outcome),
      quietNight: table.quietNight,
      forecast: forecast && { player: forecast.player, cards: [...forecast.cards] },
      removed: {
        playerCards: [...removed.playerCards],
        infectionCards: [...removed.infectionCards],
        crises: [...removed.crises],
        cubes: recordOf(ruleset.colors, (color) => removed.cubes[color]),
      },
    };
  });
}

export function copySecret({ secret }: AnyState): Draft<AnySecret> {
  if (!secret) {
    throw new InvalidInputError(
      'invalid-state',
      'secret',
      'is missing: this is a view, and playing takes the whole state',
    );
  }
  return orDamaged(() => ({
    rng: [...secret.rng],
    playerDeck: [...secret.playerDeck],
    infectionDeck: [...secret.infectionDeck],
  }));
}

function copyOutcome(outcome: NonNullable<AnyTable['outcome']>): AnyTable['outcome'] {
  if (outcome.result === 'won') return { result: 'won' };
  const { result, reason, color } = outcome;
  return color ? { result, reason, color } : { result, reason };
}

/** Rows of cubes are shared between games, so a wrong count must never get into one. */
function cubeCount(table: AnyTable, city: AnyCity, color: AnyColor): number {
  const count = table.cubes[city]?.[color];
  if (count !== undefined && Number.isInteger(count) && count >= 0 && count <= FULL) return count + 0;
  throw new InvalidInputError(
    'invalid-state',
    `cubes.${city}.${color}`,
    `expected 0 to ${FULL} cubes, but found ${quote(count)}`,
  );
}

function orDamaged<T>(copy: () => T): T {
  try {
    return copy();
  } catch (cause) {
    if (cause instanceof RulesError) throw cause;
    throw new InvalidInputError(
      'invalid-state',
      '',
      'parts of this state are missing or damaged: parseState or parseTable will say which',
      { cause },
    );
  }
}
