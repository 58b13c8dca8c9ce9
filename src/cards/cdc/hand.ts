// The CDC's hand, and its part of a turn.
import { difference } from '../../model/collections.js';
import type { AnyHandCard, AnyTable } from '../../model/wide.js';
import type { Actor, Mark } from '../../rules/actor.js';
import type { Powers } from '../../rules/card.js';
import { handLimit } from '../../rules/decks/hands.js';
import type { Game, Play } from '../../rules/game.js';

export const BY_CDC: Mark = { cdc: true };

/** No role changes what the CDC pays. */
const NO_POWERS: Powers = {};

export function cdcActor(table: AnyTable): Actor {
  const setHand = ({ table }: Pick<Play, 'table'>, hand: readonly AnyHandCard[]): void => {
    table.cdc = { ...table.cdc!, hand };
  };
  return {
    seat: 0,
    get hand() {
      return table.cdc!.hand;
    },
    powers: NO_POWERS,
    mark: BY_CDC,
    anywhere: true,
    needCard: (card, rule) =>
      table.cdc!.hand.includes(card) ? undefined : { code: 'cdc-lacks-card', rule, params: { card } },
    give: (play, card) => setHand(play, [...play.table.cdc!.hand, card]),
    take: (play, card) => setHand(play, difference(play.table.cdc!.hand, [card])),
  };
}

/** How many cards the CDC holds above the limit. */
export function cdcExcess(game: Game): number {
  return game.table.cdc!.hand.length - handLimit(game);
}

/** Whether the turn has come to the CDC's part, even if it has no action left. */
export function isCdcTurn({ turn }: AnyTable): boolean {
  return turn.cdcActions !== null;
}

export function spendCdcAction({ table: { turn }, log }: Play): void {
  turn.cdcActions!--;
  log?.push({ type: 'action-spent', player: turn.player, left: turn.cdcActions!, ...BY_CDC });
}
