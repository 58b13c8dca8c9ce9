// The three things that a driver asks of the rules: check an action, carry it out, and list the legal ones.
import { FIELD_KINDS, type FieldKind } from '../model/action-fields.js';
import type { AnyAction, AnyEvent, AnyHandCard, AnyReason } from '../model/wide.js';
import type { AnyActionRule, Waiting } from './action-rule.js';
import { NO_MARK } from './actor.js';
import { allowsEvents, needEventInHand, spendEvent } from './decks/event-card.js';
import { holderOf } from './decks/hands.js';
import type { Game, Play } from './game.js';
import { isWon, win } from './turn/ending.js';
import { beginNextTurn, spendAction } from './turn/turn.js';
import { waitingFor } from './turn/waiting.js';

/** Carries out a well-formed action if it is legal, and tells whether it was. */
export function performIfLegal(play: Play, action: AnyAction): boolean {
  const rule = play.rules.actionRules[action.type];
  if (whyIllegal(play, action, rule)) return false;
  perform(play, action, rule);
  return true;
}

/** Why a well-formed action is illegal, if it is. */
export function whyIllegal(
  game: Game,
  action: AnyAction,
  rule: AnyActionRule = game.rules.actionRules[action.type],
): AnyReason | undefined {
  if (game.table.outcome) return { code: 'game-over', rule: 'ending.final', params: {} };
  const waiting = waitingFor(game);
  const timely = rule.timing.at.includes(waiting) && (rule.cost !== 'card' || allowsEvents(game));
  return (
    (rule.cost === 'card' ? needEventInHand(game, action.type as AnyEvent) : undefined) ??
    (timely ? rule.check(game, action) : rule.timing.refusal(game, waiting, action.type))
  );
}

/** Pays for a legal action and carries it out. */
export function perform(
  play: Play,
  action: AnyAction,
  rule: AnyActionRule = play.rules.actionRules[action.type],
): void {
  const sender = senderUnder(rule, play, action);
  play.table.tick++;
  if (rule.cost === 'action') spendAction(play);
  rule.perform(
    play,
    action,
    sender,
    rule.cost === 'card' ? spendEvent(play, sender, action.type as AnyEvent) : NO_MARK,
  );
  // A disease with rules of its own can be beaten by a removal, which is the last thing that an action does.
  if (play.rules.hooks.disease.length > 0 && !play.table.outcome && isWon(play)) win(play);
  if (play.table.turn.infectSteps === 0 && !play.table.outcome && waitingFor(play) === 'infect')
    beginNextTurn(play);
  for (const hook of play.rules.hooks.afterAction) hook(play, action);
}

/** Every legal action, once: the answers to the decision, and then each player's events. */
export function listActions(game: Game): AnyAction[] {
  const out: AnyAction[] = [];
  if (game.table.outcome) return out;
  const waiting = waitingFor(game);
  const { table, rules } = game;
  const answers = rules.answers[waiting];
  for (let at = 0; at < answers.length; at++) answers[at]!.list(game, out);
  if (!allowsEvents(game)) return out;
  const reserves = rules.hooks.reserve;
  for (let seat = 0; seat < table.players.length; seat++) {
    listEvents(game, table.players[seat]!.hand, waiting, out);
    for (let at = 0; at < reserves.length; at++)
      listEvents(game, reserves[at]!.cards(table, seat), waiting, out);
  }
  return out;
}

function listEvents(game: Game, cards: readonly AnyHandCard[], waiting: Waiting, out: AnyAction[]): void {
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (!game.rules.isEvent(card)) continue;
    const rule = game.rules.actionRules[card];
    if (rule.timing.at.includes(waiting)) rule.list(game, out);
  }
}

/** The seat entitled to send an action, or -1 if it takes a card or a choice that nobody has. */
export function senderOf(game: Game, action: AnyAction): number {
  return senderUnder(game.rules.actionRules[action.type], game, action);
}

function senderUnder(rule: AnyActionRule, game: Game, action: AnyAction): number {
  if (rule.cost === 'card') return holderOf(game, action.type as AnyEvent);
  return rule.sender ? rule.sender(game, action) : game.table.turn.player;
}

/** The player cards that an action spends or moves. */
export function cardsUsed(game: Game, action: AnyAction): unknown[] {
  const rule = game.rules.actionRules[action.type];
  const named = Object.entries<FieldKind>(rule.fields).flatMap(([key, kind]) =>
    FIELD_KINDS[kind].namesCards ? Reflect.get(action, key) : [],
  );
  return [...named, rule.cost === 'card' ? action.type : undefined, rule.impliedCard?.(game, action)].filter(
    Boolean,
  );
}
