import { remove } from '../../model/collections.js';
import type { AnyReason, AnyTable } from '../../model/wide.js';
import { needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { needDiscarded } from '../../rules/decks/hands.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.contingency-planner.store';

/** Stores one event from the player discard, outside the hand. */
export const contingencyPlanner: Card = {
  powers: {
    storeRule: 'role.contingency-planner.kept',
    onGivenUp({ table, log }, seat) {
      const player = playerAt(table, seat);
      if (!player.stored) return;
      table.playerDiscard.push(player.stored);
      log?.push({ type: 'stored-event-discarded', player: seat, card: player.stored });
      player.stored = null;
    },
  },
  actions: {
    'store-event': {
      ...TURN_ACTION,
      fields: { card: 'event' },
      check: ({ table }, { card }) =>
        needRole(table, 'contingency-planner', RULE) ??
        needEmptyStore(table) ??
        needDiscarded(table, card, RULE),
      perform({ table, log }, { card }, player) {
        remove(table.playerDiscard, card);
        currentPlayer(table).stored = card;
        log?.push({ type: 'event-stored', player, card });
      },
      list({ table, rules }, out) {
        const { role, stored } = currentPlayer(table);
        if (role !== 'contingency-planner' || stored) return;
        for (const card of rules.events)
          if (table.playerDiscard.includes(card)) out.push({ type: 'store-event', card });
      },
    },
  },
  messages: {
    'event-already-stored': ({ card }, { name }) =>
      `${name(card)} is already stored, and must be played first`,
  },
};

function needEmptyStore(table: AnyTable): AnyReason | undefined {
  const card = currentPlayer(table).stored;
  if (!card) return undefined;
  return { code: 'event-already-stored', rule: 'role.contingency-planner.one-event', params: { card } };
}
