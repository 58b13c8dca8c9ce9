import type { AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { settingsFaults } from '../settings.js';
import { boardFaults } from './board.js';
import { brinkFaults } from './brink.js';
import { cardFaults } from './cards.js';
import { placesOf, repeats, seatFaults, type Faults } from '../../schema/faults.js';
import { outcomeFaults } from './outcome.js';
import { turnFaults } from './turn.js';

/** Every contradiction in a table of the right shape. A table with none plays to its end. */
export function* tableFaults(game: Game): Faults {
  const { table } = game;
  yield* settingsFaults(table.settings, 'settings.');
  yield* playerFaults(table);
  yield* seatFaults('turn.player', table.turn.player, table.players.length);
  yield* brinkFaults(game);
  yield* outcomeFaults(game);
  yield* boardFaults(game);
  yield* cardFaults(game);
  yield* turnFaults(game);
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
