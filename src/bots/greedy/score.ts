// How good an action looks right now. One that the bot does not know scores zero, as doing nothing does.
import type { MoveType } from '../../model/action.js';
import { sum } from '../../model/collections.js';
import type { ActionOf, AnyAction, AnyCity } from '../../model/wide.js';
import { cubesAt, isCured, ownRulesOf, powersOf } from '../../rules/table.js';
import { LAB_SCORES } from './in-the-lab.js';
import { BRINK_SCORES } from './on-the-brink.js';
import type { Priorities } from './priorities.js';
import { AT_ONCE, CURE, EVENT_CARD, NEVER, type Scores } from './scale.js';
import { EMERGENCY_SCORES } from './state-of-emergency.js';

const SCORES: Scores = {
  drive: move,
  'shuttle-flight': move,
  'direct-flight': (flight, priorities) => move(flight, priorities, flight.to),
  'charter-flight': (flight, priorities) => move(flight, priorities, priorities.here),
  'operations-flight': ({ to, card }, priorities) => priorities.pull(to) - priorities.hands.worth(card),
  dispatch: ({ pawn, to }, priorities) =>
    pawn === priorities.table.turn.player ? priorities.pull(to) : NEVER,
  'discover-cure': cure,
  'cdc-cure': cure,
  treat: ({ color, city, dish }, priorities) =>
    priorities.treatment(city ?? priorities.here, color) + (priorities.lab?.sample(color, dish) ?? 0),
  'share-knowledge': ({ card, giver, taker }, { hands }) => hands.handover(card, giver, taker),
  'build-station': ({ from }, priorities) =>
    from
      ? NEVER
      : priorities.station(priorities.here) -
        (powersOf(priorities).buildsFree ? 0 : priorities.hands.worth(priorities.here)),
  pass: (_, priorities) => priorities.waiting(priorities.here),
  discard: ({ card }, { hands }) => -hands.worth(card),

  airlift({ pawn, to }, priorities) {
    const { player, actionsLeft } = priorities.table.turn;
    return pawn === player && actionsLeft > 0 ? priorities.pull(to) - EVENT_CARD : NEVER;
  },
  'borrowed-time': () => AT_ONCE,
  forecast: () => AT_ONCE,
  'arrange-forecast': ({ order }, priorities) =>
    order.reduce((total, card, place) => total + place * priorities.danger(card), 0),
  'government-grant': ({ city, from }, priorities) =>
    from || city !== priorities.here ? NEVER : priorities.station(city) - 1,
  'one-quiet-night': (_, priorities) => (priorities.isBeforeDanger() ? 1 : -1),
  'resilient-population': ({ city }, priorities) =>
    priorities.table.turn.phase === 'intensify' ? priorities.danger(city) : priorities.danger(city) / 10 - 1,
  'remote-treatment': ({ cubes }, { table }) =>
    cubes.reduce((total, { city, color }) => total + cubesAt(table, city, color), -EVENT_CARD),

  ...BRINK_SCORES,
  ...LAB_SCORES,
  ...EMERGENCY_SCORES,
};

export function score(action: AnyAction, priorities: Priorities): number {
  const scoreOf = SCORES[action.type] as ((action: AnyAction, priorities: Priorities) => number) | undefined;
  return scoreOf?.(action, priorities) ?? 0;
}

/** A teammate's pawn goes only where Special Orders can send it for no card. */
function move({ type, to, pawn }: ActionOf<MoveType>, priorities: Priorities, fare?: AnyCity): number {
  if (pawn !== undefined)
    return pawn === priorities.table.turn.specialOrders && !fare ? priorities.escort(pawn, to) : NEVER;
  return (
    priorities.pull(to) - (fare && powersOf(priorities).keepsFare !== type ? priorities.hands.worth(fare) : 0)
  );
}

/** Of the ways to cure, the one that costs least. */
function cure(
  { color, cards }: ActionOf<'discover-cure' | 'cdc-cure'>,
  { table, rules, hands }: Priorities,
): number {
  const cost = sum(cards.map((card) => hands.worth(card)));
  const disease = ownRulesOf(rules, color);
  if (!disease || rules.colors.every((other) => other === color || isCured(table, other)))
    return AT_ONCE - cost / 100;
  // It takes cards that the other cures may need. They count double, unless nothing but its cure stops the disease.
  return disease.untreatable || table.lab ? AT_ONCE - cost / 2 : CURE - 2 * cost;
}
