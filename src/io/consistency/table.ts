import type { AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { settingsFaults } from '../settings.js';
import { boardFaults } from './board.js';
import { cardFaults } from './cards.js';
import { placesOf, repeats, type Faults } from './faults.js';
import { outcomeFaults } from './outcome.js';
import { turnFaults } from './turn.js';

/** Every contradiction in a table of the right shape. A table with none plays to its end. */
export function* tableFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  yield* settingsFaults(table.settings, 'settings.');
  yield* playerFaults(table);
  yield* outcomeFaults(table, ruleset);
  yield* boardFaults(table, ruleset);
  yield* cardFaults(table, ruleset);
  yield* turnFaults(table, ruleset);
}

function* playerFaults({ players }: AnyTable): Faults {
  const roles = placesOf(
    'players',
    players.map((player) => player.role),
  );
  yield* repeats(roles.map(({ path, id }) => ({ path: `${path}.role`, id })));
  for (const [seat, { role, stored }] of players.entries()) {
    if (stored && role !== 'contingency-planner')
      yield [`players.${seat}.stored`, 'only the Contingency Planner stores an event'];
  }
}
