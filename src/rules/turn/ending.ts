import { firstOf } from '../../model/collections.js';
import type { RulesetId } from '../../model/games.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cite } from '../../model/ruleset.js';
import type { LossReason, Outcome } from '../../model/state.js';
import type { AnyColor } from '../../model/wide.js';
import type { Game, Play } from '../game.js';
import { isCured, ownRulesOf } from '../table.js';

/** Play stops at the first ending: whoever calls this, and their callers, must do nothing more. */
function end({ table, log }: Play, outcome: Outcome<RulesetId>, rule: RuleId): void {
  table.outcome = outcome;
  log?.push({ type: 'game-ended', outcome: { ...outcome }, rule });
}

export function isWon(game: Game): boolean {
  const { table, rules } = game;
  return rules.colors.every((color) => ownRulesOf(rules, color)?.isBeaten(game) ?? isCured(table, color));
}

export function win(play: Play): void {
  end(play, { result: 'won' }, cite(play.rules, 'ending.win'));
}

export function lose(play: Play, reason: Exclude<LossReason, 'cubes'>, rule: RuleId): void {
  end(play, { result: 'lost', reason }, rule);
}

export function runOutOfCards(play: Play): void {
  const rule = firstOf(play.rules.hooks.winsWithoutCards, (wins) => wins(play));
  if (rule) end(play, { result: 'won' }, rule);
  else lose(play, 'player-deck', 'ending.player-deck');
}

export function loseForCubes(play: Play, color: AnyColor, rule: RuleId): void {
  end(play, { result: 'lost', reason: 'cubes', color }, rule);
}
