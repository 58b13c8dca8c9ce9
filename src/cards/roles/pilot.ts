import type { MoveType } from '../../model/action.js';
import { recordOf } from '../../model/collections.js';
import { MOVE_TYPES } from '../../model/ids.js';
import type { AnyCity, AnyReason } from '../../model/wide.js';
import { restricted, type ActionRule } from '../../rules/action-rule.js';
import {
  movePawn,
  needDeparture,
  needFreePawn,
  needRole,
  needTeammate,
  notTogether,
} from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.pilot.flight';
const LINKS = 3;

/** The Pilot's own pawn has none of the ordinary moves, and the Pilot does not build. */
function notForPilot<T extends MoveType | 'build-station'>(rule: ActionRule<T>): ActionRule<T> {
  const forPilot = restricted(rule, ({ table }, action) =>
    (Reflect.get(action, 'pawn') ?? table.turn.player) === table.turn.player
      ? { code: 'not-for-pilot', rule: 'role.pilot.limits', params: { action: action.type } }
      : undefined,
  );
  const ruleAt = ({ table }: Game): ActionRule<T> =>
    currentPlayer(table).role === 'pilot' ? forPilot : rule;
  return {
    ...rule,
    check: (game, action) => ruleAt(game).check(game, action),
    list: (game, out) => ruleAt(game).list(game, out),
  };
}

/** Goes up to three links at once, and may bring one pawn along. */
export const pilot: Card = {
  amends: recordOf([...MOVE_TYPES, 'build-station'], () => notForPilot),
  actions: {
    'pilot-flight': {
      ...TURN_ACTION,
      fields: { to: 'city', passenger: 'seat?' },
      check: (game, { to, passenger }) =>
        needRole(game.table, 'pilot', RULE) ??
        needDeparture(game, game.table.turn.player, to, 'pilot-flight') ??
        (isInRange(game, to)
          ? undefined
          : { code: 'too-far', rule: RULE, params: { city: to, count: LINKS } }) ??
        (passenger === undefined ? undefined : needPassenger(game, passenger)),
      perform(play, { to, passenger }, seat) {
        movePawn(play, seat, to, 'pilot-flight');
        if (passenger !== undefined) movePawn(play, passenger, to, 'pilot-flight');
      },
      list(game, out) {
        const { table, rules } = game;
        const { role, city } = currentPlayer(table);
        if (role !== 'pilot' || needFreePawn(game, table.turn.player, 'pilot-flight')) return;
        const passengers = [...table.players.keys()].filter((seat) => !needPassenger(game, seat));
        for (const to of rules.cities) {
          if (to === city || !isInRange(game, to)) continue;
          out.push({ type: 'pilot-flight', to });
          for (const passenger of passengers) out.push({ type: 'pilot-flight', to, passenger });
        }
      },
    },
  },
  messages: {
    'not-for-pilot': ({ action }, { name }) => `The ${name('pilot')} has no ${name(action)}`,
    'too-far': ({ city, count }, { name }) => `${name(city)} is more than ${count} links away`,
  },
};

function isInRange({ table, rules }: Game, to: AnyCity): boolean {
  return rules.distances[currentPlayer(table).city]![to]! <= LINKS;
}

/** Whatever would hold a passenger in the city holds the Pilot too. */
function needPassenger({ table }: Game, seat: number): AnyReason | undefined {
  const isHere = playerAt(table, seat).city === currentPlayer(table).city;
  return (
    needTeammate(table, seat, RULE) ??
    (isHere ? undefined : notTogether(table, table.turn.player, seat, RULE))
  );
}
