// Code written against release 1.0.0 that is generic in its ruleset, or leans on inference.
// Compiled, never run, and never edited.
import {
  apply,
  createGame,
  legalActions,
  type ActionsByType,
  type ActionType,
  type GameHistory,
  type GameState,
  type Ruleset,
  type RulesetId,
} from 'pandemic-rules';
import { greedyBot, plannerBot, randomBot, type PlannerBot } from 'pandemic-rules/bots';
import type { ReadOptions } from 'pandemic-rules/text';

export function playsOneType<T extends ActionType>(state: GameState, action: ActionsByType[T]) {
  return apply(state, action);
}

export function widensItsHistory(history: GameHistory): GameHistory<RulesetId> {
  return history;
}

export function dealsAtEachDifficulty(ruleset: Ruleset, difficulty: keyof Ruleset['difficulties']) {
  return [createGame({ seed: 1, players: 2, difficulty }), ruleset.difficulties[difficulty].epidemics];
}

export function readsItsOptions(options: ReadOptions) {
  return createGame({ seed: 1, players: 2, ruleset: options.ruleset });
}

export function writesBotsInPlace() {
  const own: PlannerBot = { ...plannerBot(1), choose: (table) => legalActions(table)[0]! };
  const explaining: PlannerBot = {
    ...own,
    explain: (table) => ({ plan: legalActions(table), winChance: 0 }),
  };
  const bots = [randomBot(1), greedyBot(1)];
  bots.push({ choose: (table) => legalActions(table)[0]! });
  return [explaining, bots];
}
