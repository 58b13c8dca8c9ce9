// What all events share: who can play them, and where the card goes.
import { remove } from '../../model/collections.js';
import type { AnyEvent, AnyReason, AnyTable } from '../../model/wide.js';
import type { Game, Play } from '../game.js';
import { playerAt } from '../table.js';
import { holderOf } from './hands.js';

/** False between the cards of an Infect Cities step, in a game that allows no event there. */
export function allowsEvents({ table, rules }: Game): boolean {
  return rules.eventsBetweenInfections || table.turn.infected === 0;
}

export function needEventInHand(table: AnyTable, card: AnyEvent): AnyReason | undefined {
  return holderOf(table, card) < 0
    ? { code: 'event-not-held', rule: 'event.play', params: { card } }
    : undefined;
}

export function spendEvent(play: Play, seat: number, card: AnyEvent): void {
  const { table, rules, log } = play;
  const player = playerAt(table, seat);
  const stored = player.stored === card;
  if (stored) player.stored = null;
  else remove(player.hand, card);
  const { lay } = rules.actionRules[card];
  if (lay) lay(play, stored);
  else putEventAway(play, card, stored);
  log?.push({ type: 'event-played', player: seat, card, stored });
}

/** A played event goes to the player discard. One that was stored leaves the game. */
export function putEventAway({ table }: Play, card: AnyEvent, stored: boolean): void {
  (stored ? table.removed.playerCards : table.playerDiscard).push(card);
}
