import { memo } from '../../model/collections.js';
import type { Reason } from '../../model/refusal.js';
import type { AnyCity, AnyTable } from '../../model/wide.js';
import { movePawn, needElsewhere, needRole } from '../../rules/board/pawns.js';
import { shared, type ActionRule } from '../../rules/play.js';
import { currentPlayer } from '../../rules/table.js';

const dispatchOf = memo((pawn: number) => memo((to: AnyCity) => shared({ type: 'dispatch', pawn, to })));

export const dispatch: ActionRule<'dispatch'> = {
  check: (table, { pawn, to }) =>
    needRole(table, 'dispatcher', 'role.dispatcher.gather') ??
    needElsewhere(table, pawn, to) ??
    needPawn(table, to),
  perform: (play, { pawn, to }) => movePawn(play, pawn, to, 'dispatch'),
  list(table, out) {
    if (currentPlayer(table).role !== 'dispatcher') return;
    const cities = table.players.map((player) => player.city);
    const destinations = cities.filter((city, seat) => cities.indexOf(city) === seat);
    cities.forEach((from, pawn) => {
      for (const to of destinations) if (to !== from) out.push(dispatchOf(pawn)(to));
    });
  },
};

function needPawn(table: AnyTable, city: AnyCity): Reason | undefined {
  if (table.players.some((player) => player.city === city)) return undefined;
  return { code: 'no-pawn-there', rule: 'role.dispatcher.gather', params: { city } };
}
