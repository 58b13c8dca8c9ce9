// How the greedy bot scores the actions that On the Brink adds.
import { infectionRate } from '../../rules/turn/infect.js';
import type { AnyRole } from '../../model/wide.js';
import { cubesAt, isCured, playerAt, supplyOf } from '../../rules/table.js';
import { AT_ONCE, CURE, EVENT_CARD, NEVER, type Scores } from './scale.js';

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

export const BRINK_SCORES: Scores = {
  'take-sample': ({ color }, priorities) =>
    priorities.treatment(priorities.here, color) + (isCured(priorities.table, color) ? -1 : 2),
  'return-sample': ({ color }, { table }) => (supplyOf(table, color) <= LOW_SUPPLY ? AT_ONCE : NEVER),
  'recover-card': (_, { table, hands, here }) => hands.gain(here, table.turn.player),
  'collect-card': ({ card, giver }, { table, hands }) => hands.handover(card, giver, table.turn.player),
  're-examined-research': ({ card, player }, { hands }) => hands.gain(card, player) - EVENT_CARD,
  'commercial-travel-ban': (_, priorities) =>
    priorities.isBeforeDanger() && infectionRate(priorities) > 1 ? 1 : -1,
  'mobile-hospital': (_, { table, rules }) =>
    table.turn.actionsLeft >= rules.actionsPerTurn ? AT_ONCE : NEVER,
  'remove-cube': ({ color }, { table, here }) => cubesAt(table, here, color),
  'rapid-vaccine-deployment': ({ cubes }) => AT_ONCE + cubes.length,
  'new-assignment': ({ player, role }, { table }) => roleChange(playerAt(table, player).role, role, AT_ONCE),
  'special-orders': ({ pawn }, priorities) =>
    priorities.table.turn.actionsLeft > 1 &&
    priorities.escort(pawn, playerAt(priorities.table, pawn).city) >= 0
      ? CURE
      : NEVER,
};

/** A role that this bot makes little of is given up for the best that is free. */
export function roleChange(from: AnyRole, to: AnyRole, worth: number): number {
  return !BEST_ROLES.includes(from) && BEST_ROLES.includes(to) ? worth - BEST_ROLES.indexOf(to) : NEVER;
}
