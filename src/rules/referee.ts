// The three things that a driver asks of the rules: check an action, carry it out, and list the legal ones.
import { namesCards, type FieldKind } from '../model/action-fields.js';
import { isEvent } from '../model/cards.js';
import type { AnyAction, AnyEvent, AnyReason, AnyTable } from '../model/wide.js';
import type { AnyActionRule, Waiting } from './action-rule.js';
import { allowsEvents, needEventInHand, spendEvent } from './decks/event-card.js';
import { holderOf } from './decks/hands.js';
import type { Game, Play } from './game.js';
import { spendAction } from './turn/turn.js';
import { waitingFor } from './turn/waiting.js';

/** Why a well-formed action is illegal, if it is. */
export function whyIllegal(game: Game, action: AnyAction): AnyReason | undefined {
  if (game.table.outcome) return { code: 'game-over', rule: 'ending.final', params: {} };
  const { type } = action;
  const rule = game.rules.actionRules[type];
  const waiting = waitingFor(game);
  const timely = rule.timing.at.includes(waiting) && (rule.cost !== 'card' || allowsEvents(game));
  return (
    (rule.cost === 'card' ? needEventInHand(game.table, type as AnyEvent) : undefined) ??
    (timely ? rule.check(game, action) : rule.timing.refusal(game, waiting, type))
  );
}

/** Pays for a legal action and carries it out. */
export function perform(play: Play, action: AnyAction): void {
  const rule = play.rules.actionRules[action.type];
  const sender = senderUnder(rule, play.table, action);
  play.table.tick++;
  if (rule.cost === 'action') spendAction(play);
  if (rule.cost === 'card') spendEvent(play, sender, action.type as AnyEvent);
  rule.perform(play, action, sender);
  for (const hook of play.rules.hooks.afterAction) hook(play, action);
}

/** Every legal action, once: the answers to the decision, and then each player's events. */
export function listActions(game: Game): AnyAction[] {
  const out: AnyAction[] = [];
  if (game.table.outcome) return out;
  const waiting = waitingFor(game);
  for (const rule of game.rules.answers[waiting]) rule.list(game, out);
  if (!allowsEvents(game)) return out;
  for (const { hand, stored } of game.table.players) {
    for (const card of hand) if (isEvent(card)) listEvent(game, card, waiting, out);
    if (stored) listEvent(game, stored, waiting, out);
  }
  return out;
}

function listEvent(game: Game, card: AnyEvent, waiting: Waiting, out: AnyAction[]): void {
  const rule = game.rules.actionRules[card];
  if (rule.timing.at.includes(waiting)) rule.list(game, out);
}

/** The seat entitled to send an action, or -1 if it takes a card or a choice that nobody has. */
export function senderOf({ table, rules }: Game, action: AnyAction): number {
  return senderUnder(rules.actionRules[action.type], table, action);
}

function senderUnder(rule: AnyActionRule, table: AnyTable, action: AnyAction): number {
  if (rule.cost === 'card') return holderOf(table, action.type as AnyEvent);
  return rule.sender ? rule.sender(table, action) : table.turn.player;
}

/** The player cards that an action spends or moves. */
export function cardsUsed(game: Game, action: AnyAction): unknown[] {
  const rule = game.rules.actionRules[action.type];
  const named = Object.entries<FieldKind>(rule.fields).flatMap(([key, kind]) =>
    namesCards(kind) ? Reflect.get(action, key) : [],
  );
  return [...named, rule.cost === 'card' ? action.type : undefined, rule.impliedCard?.(game, action)].filter(
    Boolean,
  );
}
