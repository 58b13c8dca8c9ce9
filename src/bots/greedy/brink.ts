// How the greedy bot values the actions that only On the Brink has.
import { sum } from '../../model/collections.js';
import type { ActionOf, AnyAction, AnyCity, AnyColor, AnyRole } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { cubesAt, currentPlayer, isCured, playerAt, supplyOf } from '../../rules/table.js';
import { infectionRate } from '../../rules/turn/infect.js';
import { AT_ONCE, CURE, NEVER, type Priorities } from './priorities.js';

/** The roles that this bot gets most out of, best first. */
const BEST_ROLES: readonly AnyRole[] = [
  'scientist',
  'medic',
  'generalist',
  'researcher',
  'quarantine-specialist',
];

/** With no more cubes than this in the supply, samples go back to it. */
const LOW_SUPPLY = 3;

/** On the scale of `score`. Any other action scores zero. */
export function brinkScore(game: Game, priorities: Priorities, action: AnyAction): number {
  const { table } = game;
  const { turn } = table;
  const { city: here } = currentPlayer(table);
  switch (action.type) {
    case 'take-sample':
      return priorities.treatment(here, action.color) + (isCured(table, action.color) ? -1 : 2);
    case 'return-sample':
      return supplyOf(table, action.color) <= LOW_SUPPLY ? AT_ONCE : NEVER;
    case 'recover-card':
      return priorities.gain(here, turn.player);
    case 'collect-card':
      return priorities.handover(action.card, action.giver, turn.player);
    case 're-examined-research':
      return priorities.gain(action.card, action.player) - priorities.worth(action.type);
    case 'commercial-travel-ban':
      return turn.phase === 'infect' && turn.infected === 0 && table.epidemics > 0 && infectionRate(game) > 1
        ? 1
        : -1;
    case 'mobile-hospital':
      return turn.actionsLeft >= game.rules.actionsPerTurn ? AT_ONCE : NEVER;
    case 'remove-cube':
      return cubesAt(table, here, action.color);
    case 'rapid-vaccine-deployment':
      return AT_ONCE + action.cubes.length;
    case 'new-assignment':
      return rankOf(playerAt(table, action.player).role) === BEST_ROLES.length &&
        rankOf(action.role) < BEST_ROLES.length
        ? AT_ONCE - rankOf(action.role)
        : NEVER;
    case 'special-orders':
      return turn.actionsLeft > 1 &&
        escortScore(game, priorities, action.pawn, playerAt(table, action.pawn).city) >= 0
        ? CURE
        : NEVER;
    default:
      return 0;
  }
}

/** A teammate's pawn is moved only to bring a full set of cards nearer to a station. */
export function escortScore({ table }: Game, priorities: Priorities, pawn: number, to: AnyCity): number {
  const from = priorities.stationDistance(playerAt(table, pawn).city);
  return from > 0 && priorities.canCure(pawn) ? (CURE / 2) * (from - priorities.stationDistance(to)) : NEVER;
}

/** Purple takes cards that the other cures may need, so they count double, unless it is the last cure. */
export function purpleCureScore(
  { table, rules }: Game,
  priorities: Priorities,
  { cards }: ActionOf<'discover-cure'>,
): number {
  const isLast = rules.colors.every((color: AnyColor) => color === 'purple' || isCured(table, color));
  return isLast ? AT_ONCE : CURE - 2 * sum(cards.map((card) => priorities.worth(card)));
}

function rankOf(role: AnyRole): number {
  return BEST_ROLES.includes(role) ? BEST_ROLES.indexOf(role) : BEST_ROLES.length;
}
