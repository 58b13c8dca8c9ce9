// The draw of player cards, and the order in which its epidemics and crises resolve.
import { distinct, remove } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cite } from '../../model/ruleset.js';
import type { Phase } from '../../model/state.js';
import type { AnyCrisis, AnyThreatCard } from '../../model/wide.js';
import type { Actor } from '../actor.js';
import { deckSize, takePlayerCard } from '../decks/player-deck.js';
import type { Game, Play, Rules } from '../game.js';
import { runOutOfCards } from './ending.js';
import { beginEpidemic } from './epidemic.js';

/** How many cards the next draw takes. */
export function cardsInDraw({ table, rules }: Game): number {
  return rules.hooks.extraDraws.reduce((count, extra) => count + extra(table), rules.cardsPerDraw);
}

/** Draws cards together, and starts on the threats among them. */
export function drawPlayerCards(play: Play, actor: Actor, count: number): void {
  if (drawCards(play, actor, count)) resolveNextThreat(play);
}

/** Draws cards, whose threats join those that wait. With too few in the deck it ends the game, and gives false. */
export function drawCards(play: Play, actor: Actor, count: number): boolean {
  const { table, rules, log } = play;
  if (deckSize(table.playerPiles) < count) {
    runOutOfCards(play);
    return false;
  }
  const { pending } = table.turn;
  for (let drawn = 0; drawn < count; drawn++) {
    const card = takePlayerCard(play);
    log?.push({ type: 'card-drawn', player: actor.seat, card, ...actor.mark });
    if (rules.isThreat(card)) pending.push(card);
    else actor.give(play, card);
  }
  if (pending.length > 1) pending.sort((a, b) => rankOf(rules, a) - rankOf(rules, b));
  return true;
}

/** Piled crises resolve first, then loose ones, then epidemics. */
export function rankOf(rules: Rules, card: AnyThreatCard): number {
  return rules.isEpidemic(card) ? 2 : rules.isPiledCrisis(card) ? 0 : 1;
}

/** The different crises that could be resolved next. */
export function nextCrises({ table: { turn }, rules }: Game): AnyCrisis[] {
  const crises = turn.pending.filter(rules.isCrisis);
  return distinct(crises.filter((card) => rankOf(rules, card) === rankOf(rules, turn.pending[0]!)));
}

export function resolveNextThreat(play: Play): void {
  const { turn } = play.table;
  const next = turn.pending[0];
  if (!next) turn.phase = 'infect';
  else if (nextCrises(play).length > 1) turn.phase = 'choose-crisis';
  else resolveThreat(play, next);
}

export function resolveThreat(play: Play, card: AnyThreatCard): void {
  const { turn } = play.table;
  remove(turn.pending, card);
  if (play.rules.isCrisis(card)) {
    resolveCrisis(play, card);
    turn.phase = phaseBefore(play);
  } else {
    turn.phase = 'intensify';
    beginEpidemic(play, card);
  }
}

/** Where the turn rests after one card is finished. */
export function phaseBefore({ table: { turn }, rules }: Game): Phase {
  if (turn.pending.length === 0) return 'infect';
  return rules.isEpidemic(turn.pending[0]) ? 'epidemic' : 'crisis';
}

function resolveCrisis(play: Play, card: AnyCrisis): void {
  const { table, rules, log } = play;
  const { rule, lasts, loose, resolve } = rules.crisisRules[card];
  const ongoing = lasts === 'ongoing';
  log?.push({
    type: 'crisis-began',
    card,
    ongoing,
    ...(lasts === 'delayed' && { delayed: true }),
    rule: cite(rules, rule),
  });
  const endsLate = rules.crisesOverlap && !ongoing;
  if (!loose && !endsLate) endOngoingCrisis(play);
  if (ongoing) table.crisis = card;
  else if (lasts) table.delayed = [...table.delayed!, card];
  else table.removed.crises.push(card);
  resolve?.(play);
  if (!loose && endsLate && !table.outcome) endOngoingCrisis(play);
}

function endOngoingCrisis(play: Play): void {
  const { table, rules, log } = play;
  const card = table.crisis;
  if (!card) return;
  table.crisis = null;
  table.removed.crises.push(card);
  log?.push({ type: 'crisis-ended', card, rule: cite(rules, 'crisis.ongoing') });
  rules.crisisRules[card].end?.(play);
}

/** The rule that orders the crises that are drawn. */
export function orderRule({ table, rules }: Game): RuleId {
  const next = table.turn.pending.find(rules.isCrisis);
  return (next && rules.crisisRules[next].orderRule) ?? cite(rules, 'crisis.order');
}
