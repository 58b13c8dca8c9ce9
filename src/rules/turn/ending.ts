import type { RuleId } from '../../model/rule-ids.js';
import type { LossReason, Outcome } from '../../model/state.js';
import type { AnyColor, Known } from '../../model/wide.js';
import type { Game, Play } from '../game.js';
import { isCured } from '../table.js';

/** Play stops at the first ending: whoever calls this, and their callers, must do nothing more. */
function end({ table, log }: Play, outcome: Outcome<Known>, rule: RuleId): void {
  table.outcome = outcome;
  log?.push({ type: 'game-ended', outcome: { ...outcome }, rule });
}

export function isWon({ table, rules }: Game): boolean {
  return rules.colors.every((color) => isCured(table, color));
}

export function win(play: Play): void {
  end(play, { result: 'won' }, 'ending.win');
}

export function lose(play: Play, reason: Exclude<LossReason, 'cubes'>, rule: RuleId): void {
  end(play, { result: 'lost', reason }, rule);
}

export function loseForCubes(play: Play, color: AnyColor, rule: RuleId): void {
  end(play, { result: 'lost', reason: 'cubes', color }, rule);
}
