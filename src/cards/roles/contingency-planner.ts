import type { Reason } from '../../model/refusal.js';
import type { AnyEvent, AnyTable } from '../../model/wide.js';
import { without } from '../../rules/lists.js';
import { needRole } from '../../rules/board/pawns.js';
import type { ActionRule } from '../../rules/play.js';
import { currentPlayer } from '../../rules/table.js';

const RULE = 'role.contingency-planner.store';

export const storeEvent: ActionRule<'store-event'> = {
  check: (table, { card }) =>
    needRole(table, 'contingency-planner', RULE) ?? needEmptyStore(table) ?? needDiscarded(table, card),
  perform({ table, log }, { card }) {
    table.playerDiscard = without(table.playerDiscard, card);
    currentPlayer(table).stored = card;
    log?.push({ type: 'event-stored', player: table.turn.player, card });
  },
  list(table, out, ruleset) {
    const { role, stored } = currentPlayer(table);
    if (role !== 'contingency-planner' || stored) return;
    for (const card of ruleset.events)
      if (table.playerDiscard.includes(card)) out.push({ type: 'store-event', card });
  },
};

function needEmptyStore(table: AnyTable): Reason | undefined {
  const card = currentPlayer(table).stored;
  return card
    ? { code: 'event-already-stored', rule: 'role.contingency-planner.one-event', params: { card } }
    : undefined;
}

function needDiscarded(table: AnyTable, card: AnyEvent): Reason | undefined {
  return table.playerDiscard.includes(card)
    ? undefined
    : { code: 'not-in-player-discard', rule: RULE, params: { card } };
}
