// What the events that lie on the table share.
import type { RuleId } from '../../model/rule-ids.js';
import { fieldsLike, FLAG, orNull, SEAT } from '../../model/shape.js';
import type { LastingEvent } from '../../model/state.js';
import type { AnyEvent, AnyTable } from '../../model/wide.js';
import { whenAllowed, type Fieldless } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { putEventAway } from '../../rules/decks/event-card.js';
import type { Play } from '../../rules/game.js';
import { EVENT } from '../../rules/turn/timing.js';

type Key = { [K in keyof AnyTable]-?: LastingEvent | null extends AnyTable[K] ? K : never }[keyof AnyTable];
type Id = AnyEvent & Fieldless;

/** An event that lies in `table[key]` until its module ends it. */
export function lastingEvent(card: Id, key: Key): Card {
  return {
    tableState: { [key]: orNull(fieldsLike<LastingEvent>({ player: SEAT, stored: FLAG })) },
    playerCards: (table) => (table[key] ? [{ path: key, id: card }] : []),
    inForce: (table) => (table[key] ? {} : undefined),
    actions: {
      [card]: {
        ...EVENT,
        fields: {},
        check: () => undefined,
        lay({ table }: Play, stored: boolean) {
          table[key] = { player: table.turn.player, stored };
        },
        perform() {},
        list: whenAllowed(card),
      },
    },
  };
}

/** One that ends at the latest when the player in whose turn it was played next starts a turn. */
export function eventForOneRound(
  card: Id,
  key: Key,
  end = (play: Play): void => endEvent(play, card, key, 'event.one-round'),
): Card {
  return {
    ...lastingEvent(card, key),
    inForce: (table) => (table[key] ? { until: table[key].player } : undefined),
    onTurnStart(play) {
      if (play.table[key]?.player === play.table.turn.player) end(play);
    },
  };
}

/** Takes the card off the table, and tells whether it was stored. */
export function clearEvent(play: Play, card: Id, key: Key): boolean {
  const { stored } = play.table[key]!;
  play.table[key] = null;
  putEventAway(play, card, stored);
  return stored;
}

export function endEvent(play: Play, card: Id, key: Key, rule: RuleId): void {
  const stored = clearEvent(play, card, key);
  play.log?.push({ type: 'event-ended', card, stored, rule });
}
