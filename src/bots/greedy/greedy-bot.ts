import type { AnyAction, AnyCity, AnyTable } from '../../model/wide.js';
import { cubesAt, currentPlayer } from '../../rules/table.js';
import { shortlistBot, type UniversalBot } from '../bot.js';
import { Outlook } from './priorities.js';

/**
 * Takes the action that looks best right now, with no search: it cures, passes cards to whoever collects
 * their color, treats the fullest cities and heads for the nearest such job. The seed only breaks ties.
 */
export function greedyBot(seed: string | number): UniversalBot {
  return shortlistBot(seed, (table, actions) => {
    const outlook = new Outlook(table);
    const scores = actions.map((action) => score(table, outlook, action));
    const best = Math.max(...scores);
    return actions.filter((_, index) => scores[index] === best);
  });
}

const NEVER = -100;
const AT_ONCE = 100;

/** Doing nothing scores zero. */
function score(table: AnyTable, outlook: Outlook, action: AnyAction): number {
  const { city: here, role } = currentPlayer(table);
  const danger = (city: AnyCity): number => outlook.danger(city);
  if ('pawn' in action && action.pawn !== table.turn.player) return NEVER;
  switch (action.type) {
    case 'discover-cure':
    case 'borrowed-time':
    case 'forecast':
      return AT_ONCE;
    case 'treat':
      return outlook.treatment(here, action.color);
    case 'share-knowledge':
      return outlook.handover(action.card, action.giver, action.taker);
    case 'drive':
    case 'shuttle-flight':
    case 'dispatch':
      return outlook.pull(action.to);
    case 'direct-flight':
      return outlook.pull(action.to) - outlook.worth(action.to);
    case 'charter-flight':
      return outlook.pull(action.to) - outlook.worth(here);
    case 'operations-flight':
      return outlook.pull(action.to) - outlook.worth(action.card);
    case 'airlift':
      return table.turn.actionsLeft > 0 ? outlook.pull(action.to) - outlook.worth('airlift') : NEVER;
    case 'build-station':
      return action.from
        ? NEVER
        : outlook.station(here) - (role === 'operations-expert' ? 0 : outlook.worth(here));
    case 'government-grant':
      return action.from || action.city !== here ? NEVER : outlook.station(here) - 1;
    case 'pass':
      return outlook.waiting(here);
    case 'discard':
      return -outlook.worth(action.card);
    case 'one-quiet-night':
      return table.turn.phase === 'infect' && table.turn.infected === 0 && table.epidemics > 0 ? 1 : -1;
    case 'resilient-population':
      return table.turn.phase === 'intensify' ? danger(action.city) : danger(action.city) / 10 - 1;
    case 'arrange-forecast':
      return action.order.reduce((total, city, place) => total + place * danger(city), 0);
    case 'remote-treatment':
      return action.cubes.reduce((total, { city, color }) => total + cubesAt(table, city, color), -5);
    default:
      return 0;
  }
}
