// What all events share: who can play them, and where the card goes.
import { remove } from '../../model/collections.js';
import type { AnyEvent, AnyReason } from '../../model/wide.js';
import { NO_MARK, type Mark } from '../actor.js';
import type { Game, Play } from '../game.js';
import { playerAt } from '../table.js';
import { holderOf, reserveOf } from './hands.js';

/** False between the cards of an Infect Cities step, in a game that allows no event there. */
export function allowsEvents({ table, rules }: Game): boolean {
  return rules.eventsBetweenInfections || table.turn.infected === 0;
}

export function needEventInHand(game: Game, card: AnyEvent): AnyReason | undefined {
  return holderOf(game, card) < 0
    ? { code: 'event-not-held', rule: 'event.play', params: { card } }
    : undefined;
}

/** Plays the card from a seat's hand or reserve, and tells whose it was. */
export function spendEvent(play: Play, seat: number, card: AnyEvent): Mark {
  const { table, rules, log } = play;
  const reserve = reserveOf(play, seat, card);
  if (reserve) reserve.take(play, seat, card);
  else remove(playerAt(table, seat).hand, card);
  const { stored = false, mark = NO_MARK } = reserve ?? {};
  const { lay } = rules.actionRules[card];
  if (lay) lay(play, stored);
  else putEventAway(play, card, stored);
  log?.push({ type: 'event-played', player: seat, card, stored, ...mark });
  return mark;
}

/** A played event goes to the player discard. One that was stored leaves the game. */
export function putEventAway({ table }: Play, card: AnyEvent, stored: boolean): void {
  (stored ? table.removed.playerCards : table.playerDiscard).push(card);
}

/** The most often that an event can have been played: once from a hand, and once more from a store. */
export function timesPlayed(game: Game, card: AnyEvent): number {
  const { playerDiscard, players, removed } = game.table;
  if (removed.playerCards.includes(card)) return 2;
  return Number(
    playerDiscard.includes(card) || players.some((_, seat) => reserveOf(game, seat, card)?.stored),
  );
}
