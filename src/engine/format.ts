// The quickest look at a table. It needs no game's rules, so what imports only this bundles small.
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { gameIds } from '../model/ids.js';
import { quote } from '../model/quote.js';
import { FORMAT, REVISION } from '../model/state.js';

const GAME_IDS = /* @__PURE__ */ new Set<unknown>(gameIds);

/** Refuses a value that is no table of a game that this release knows. */
export function requireTable(table: unknown): void {
  if (!isRecord(table) || table.format !== FORMAT || table.revision !== REVISION) {
    refuseNewer(table);
    throw new InvalidInputError(
      'invalid-state',
      '',
      `expected a game's state or table, but found ${quote(table)}`,
    );
  }
  if (GAME_IDS.has(table.ruleset)) return;
  const problem = `expected ${gameIds.join(' or ')}, but found ${quote(table.ruleset)}`;
  throw new InvalidInputError('invalid-argument', 'ruleset', problem);
}

/** Refuses a state, table or record that a later release wrote. `format` is the latest of its kind. */
export function refuseNewer(value: unknown, format: number = FORMAT): void {
  if (!isRecord(value)) return;
  for (const [key, known] of [
    ['format', format],
    ['revision', REVISION],
  ] as const) {
    const found = value[key];
    if (typeof found === 'number' && Number.isInteger(found) && found > known) {
      throw new InvalidInputError(
        'upgrade-required',
        key,
        `${found} is newer than ${known}, the latest that this release knows: upgrade pandemic-rules`,
      );
    }
  }
}
