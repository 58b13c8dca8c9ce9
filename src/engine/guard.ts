// The quick look that every public function takes at its table. Only the parsers check a whole one.
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';
import { FORMAT, REVISION } from '../model/state.js';
import type { AnyTable } from '../model/wide.js';
import { rulesetById } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';

/** The ruleset of a table that came from a caller. */
export function rulesFor(table: Pick<AnyTable, 'ruleset' | 'format' | 'revision'>): AnyRuleset {
  if (!isRecord(table) || table.format !== FORMAT || table.revision !== REVISION) {
    refuseNewer(table);
    throw new InvalidInputError(
      'invalid-state',
      '',
      `expected a game's state or table, but found ${quote(table)}`,
    );
  }
  return rulesetById(table.ruleset);
}

/** The same for a caller that reads hands, which a seat's view may hide. */
export function rulesForPlay(table: AnyTable): AnyRuleset {
  const ruleset = rulesFor(table);
  if (Array.isArray(table.players) && [...table.players].every((player) => player?.hand)) return ruleset;
  throw new InvalidInputError(
    'invalid-table',
    'players',
    'every hand must be there: a seat view hides some, and carries its own decision and actions',
  );
}

/** Refuses a state, table or record that a later release wrote. */
export function refuseNewer(value: unknown): void {
  if (!isRecord(value)) return;
  for (const [key, known] of [
    ['format', FORMAT],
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
