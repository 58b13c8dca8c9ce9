import { orNull, SEAT } from '../../model/shape.js';
import type { AnyReason, AnyTable } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import { who } from '../../rules/table.js';
import { EVENT, needActionPhase } from '../../rules/turn/timing.js';

const ID = 'special-orders';
const RULE = 'event.special-orders';

/** For the rest of the turn, the current player's four ordinary moves may also move one named teammate. */
export const specialOrders: Card = {
  turnState: { specialOrders: orNull(SEAT) },
  inForce: ({ turn }) => (turn.specialOrders === null ? undefined : { player: turn.specialOrders! }),
  *faults({ table: { turn } }) {
    if (turn.specialOrders === turn.player)
      yield ['turn.specialOrders', 'names a teammate, and never the current player'];
  },
  escort: {
    rule: RULE,
    allows: ({ table }, pawn) => table.turn.specialOrders === pawn,
    refusal({ table }) {
      const ordered = table.turn.specialOrders;
      return typeof ordered === 'number'
        ? { code: 'other-pawn-ordered', rule: RULE, params: who(table, ordered) }
        : undefined;
    },
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: { pawn: 'seat' },
      check: ({ table }, { pawn }) => needOrders(table, pawn),
      perform({ table, log }, { pawn }) {
        table.turn.specialOrders = pawn;
        log?.push({ type: 'pawn-ordered', player: pawn });
      },
      list({ table }, out) {
        for (const pawn of table.players.keys()) if (!needOrders(table, pawn)) out.push({ type: ID, pawn });
      },
    },
  },
  messages: {
    'own-pawn': (who, { name, the }) =>
      `${name('special-orders')} must name a teammate of ${the(who)}, whose turn it is`,
    'other-pawn-ordered': (who, { name, the }) => `${name('special-orders')} lets only ${the(who)} be moved`,
  },
};

function needOrders(table: AnyTable, pawn: number): AnyReason | undefined {
  const late = needActionPhase(table, ID);
  if (late) return late;
  if (table.turn.specialOrders !== null)
    return { code: 'already-in-force', rule: 'event.needs-target', params: { card: ID } };
  return pawn === table.turn.player
    ? { code: 'own-pawn', rule: 'event.special-orders.moves', params: who(table, pawn) }
    : undefined;
}
