import { InvalidInputError, type Action, type GameId, type Table } from 'pandemic-rules';
import { greedyBot, plannerBot, type Bot, type PlannerOptions } from 'pandemic-rules/bots';

/** A bot that also says what it means to do. */
export interface Adviser extends Bot<GameId> {
  explain(table: Table<GameId>): { plan: Action<GameId>[]; winChance?: number };
}

/** The planner or, in a game that the planner refuses, the greedy bot, which plays them all. */
export function adviser(seed: string | number, options?: PlannerOptions): Adviser {
  const [planner, greedy] = [plannerBot(seed, options), greedyBot(seed)];
  function either<T>(plan: () => T, fallBack: () => T): T {
    try {
      return plan();
    } catch (error) {
      if (error instanceof InvalidInputError) return fallBack();
      throw error;
    }
  }
  return {
    choose: (table) =>
      either(
        () => planner.choose(table),
        () => greedy.choose(table),
      ),
    explain: (table) =>
      either<ReturnType<Adviser['explain']>>(
        () => planner.explain(table),
        () => ({ plan: [greedy.choose(table)] }),
      ),
  };
}
