// How good an action looks right now.
import type { AnyAction, AnyInfectionCard } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { cubesAt, currentPlayer } from '../../rules/table.js';
import { brinkScore, escortScore, purpleCureScore } from './brink.js';
import { AT_ONCE, NEVER, type Priorities } from './priorities.js';

/** The items that share the highest score. */
export function bestOf<T>(items: T[], scoreOf: (item: T) => number): T[] {
  if (items.length === 1) return items;
  const scores = items.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b));
  return items.filter((_, index) => scores[index] === best);
}

/** Doing nothing scores zero. */
export function score(game: Game, priorities: Priorities, action: AnyAction): number {
  const { table } = game;
  const { city: here, role } = currentPlayer(table);
  const danger = (card: AnyInfectionCard): number => priorities.danger(card);
  if ('to' in action && 'pawn' in action && action.pawn !== undefined && action.pawn !== table.turn.player) {
    const ordered =
      action.pawn === table.turn.specialOrders && ['drive', 'shuttle-flight'].includes(action.type);
    return ordered ? escortScore(game, priorities, action.pawn, action.to) : NEVER;
  }
  switch (action.type) {
    case 'discover-cure':
      return action.color === 'purple'
        ? purpleCureScore(game, priorities, action)
        : AT_ONCE + Number('samples' in action);
    case 'borrowed-time':
    case 'forecast':
      return AT_ONCE;
    case 'treat':
      return priorities.treatment(here, action.color);
    case 'share-knowledge':
      return priorities.handover(action.card, action.giver, action.taker);
    case 'drive':
    case 'shuttle-flight':
    case 'dispatch':
      return priorities.pull(action.to);
    case 'direct-flight':
      return priorities.pull(action.to) - (role === 'troubleshooter' ? 0 : priorities.worth(action.to));
    case 'charter-flight':
      return priorities.pull(action.to) - priorities.worth(here);
    case 'operations-flight':
      return priorities.pull(action.to) - priorities.worth(action.card);
    case 'airlift':
      return table.turn.actionsLeft > 0 ? priorities.pull(action.to) - priorities.worth('airlift') : NEVER;
    case 'build-station':
      return action.from
        ? NEVER
        : priorities.station(here) - (role === 'operations-expert' ? 0 : priorities.worth(here));
    case 'government-grant':
      return action.from || action.city !== here ? NEVER : priorities.station(here) - 1;
    case 'pass':
      return priorities.waiting(here);
    case 'discard':
      return -priorities.worth(action.card);
    case 'one-quiet-night':
      return table.turn.phase === 'infect' && table.turn.infected === 0 && table.epidemics > 0 ? 1 : -1;
    case 'resilient-population':
      return table.turn.phase === 'intensify' ? danger(action.city) : danger(action.city) / 10 - 1;
    case 'arrange-forecast':
      return action.order.reduce((total, city, place) => total + place * danger(city), 0);
    case 'remote-treatment':
      return action.cubes.reduce((total, { city, color }) => total + cubesAt(table, city, color), -5);
    default:
      return brinkScore(game, priorities, action);
  }
}
