// Sorts the library's actions into menus. Whether one is legal is always the library's to say.
import { check, cityOf, distance, rulesetOf } from 'pandemic-rules';
import { follow } from 'pandemic-rules/tabletop';
import type { Action, ActionType, City, HandCard, Table } from './types';

export function isCity(table: Table, id: string): boolean {
  return id in rulesetOf(table).board;
}

export function isEvent(table: Table, id: string): boolean {
  return rulesetOf(table).events.some((event) => event === id);
}

/** The city on the map that an action points at. */
export function targetOf(action: Action): City | undefined {
  if ('to' in action) return action.to;
  return 'city' in action ? action.city : undefined;
}

/** The card that a legal move would cost, found by trying it. */
export function fareOf(state: Table, action: Action): HandCard | undefined {
  if (!('to' in action)) return undefined;
  const next = follow(state, action);
  return next.done ? next.effects.find((effect) => effect.type === 'card-discarded')?.card : undefined;
}

/** The plain ways of moving to a city, legal or not, so that `check` can say what stands in the way. */
export function movesTo(table: Table, to: City, choosing: ActionType | null): Action[] {
  if (choosing === 'airlift') return [{ type: choosing, to, pawn: table.turn.player }];
  if (choosing === 'government-grant') return [{ type: choosing, city: to }];
  return (['drive', 'direct-flight', 'charter-flight', 'shuttle-flight'] as const)
    .filter((type) => rulesetOf(table).actions.includes(type))
    .map((type) => ({ type, to }));
}

/** The fewest drives to a city, if there are several and all of them can be made now. */
export function roadTo(state: Table, goal: City, pawn: number): Action[] | undefined {
  const drives: Action[] = [];
  let from = state.players[pawn]?.city;
  while (from && from !== goal) {
    const left = distance(state, from, goal);
    const to = cityOf(state, from).neighbors.find((next) => distance(state, next, goal) < left);
    if (!to || !check(state, { type: 'drive', to, pawn }).ok) return undefined;
    drives.push({ type: 'drive', to, pawn });
    const next = follow(state, { type: 'drive', to, pawn });
    if (next.done) state = next.table;
    from = to;
  }
  return drives.length > 1 ? drives : undefined;
}

/** What a player most likely meant by a type of action that has no legal form, for `check` to explain. */
export function attemptAt(table: Table, type: ActionType): unknown {
  const { player } = table.turn;
  const { city, hand } = table.players[player] ?? { city: rulesetOf(table).start, hand: [] };
  switch (type) {
    case 'treat':
      return { type, color: cityOf(table, city).color };
    case 'share-knowledge': {
      const others = [...table.players.keys()].filter((seat) => seat !== player);
      const taker = others.find((seat) => table.players[seat]?.city === city) ?? others[0];
      return { type, card: city, giver: player, taker };
    }
    case 'discover-cure': {
      const sets = rulesetOf(table).colors.map((color) => ({
        color,
        cards: hand.filter((card) => isCity(table, card) && cityOf(table, card).color === color),
      }));
      return { type, ...sets.sort((a, b) => b.cards.length - a.cards.length)[0] };
    }
    case 'store-event':
      return {
        type,
        card: table.playerDiscard.find((card) => isEvent(table, card)) ?? rulesetOf(table).events[0],
      };
    case 'airlift':
      return { type, pawn: player, to: cityOf(table, city).neighbors[0] };
    case 'government-grant':
    case 'resilient-population':
      return { type, city };
    case 'remote-treatment':
      return { type, cubes: [] };
    default:
      return { type };
  }
}
