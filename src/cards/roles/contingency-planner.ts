import { remove } from '../../model/collections.js';
import { EVENT_IDS } from '../../model/id-sets.js';
import { idOf, orNull } from '../../model/shape.js';
import type { AnyEvent, AnyReason, AnyTable } from '../../model/wide.js';
import { NO_MARK } from '../../rules/actor.js';
import { needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { needDiscarded } from '../../rules/decks/hands.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';
import type { Place } from '../../schema/faults.js';

const RULE = 'role.contingency-planner.store';
const NONE: readonly AnyEvent[] = [];

/** Stores one event from the player discard, outside the hand. */
export const contingencyPlanner: Card = {
  playerState: { stored: orNull(idOf(EVENT_IDS)) },
  reserve: {
    rule: 'role.contingency-planner.kept',
    stored: true,
    mark: NO_MARK,
    cards({ players }, seat) {
      const { stored } = players[seat]!;
      return stored ? [stored] : NONE;
    },
    take({ table }, seat) {
      playerAt(table, seat).stored = null;
    },
  },
  playerCards({ players }) {
    const places: Place<AnyEvent>[] = [];
    for (let seat = 0; seat < players.length; seat++) {
      const { stored } = players[seat]!;
      if (stored) places.push({ path: `players.${seat}.stored`, id: stored });
    }
    return places;
  },
  *faults({ table }) {
    for (const [seat, { role, stored }] of table.players.entries())
      if (stored && role !== 'contingency-planner')
        yield [`players.${seat}.stored`, 'only the Contingency Planner stores an event'];
  },
  powers: {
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
