// Which of the legal actions are worth rating.
import type { AnyAction, AnyActionType } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { waitingFor } from '../../../rules/turn/waiting.js';
import { Priorities } from '../../greedy/priorities.js';
import { score } from '../../greedy/score.js';

/** These cost nothing, so any error of the network would have them taken. */
const GIVING_BACK: readonly AnyActionType[] = ['return-sample', 'return-dose'];

export function isEvent({ rules }: Game, { type }: AnyAction): boolean {
  return rules.actionRules[type].cost === 'card';
}

/** The legal actions that play no event. */
export function listAnswers(game: Game): AnyAction[] {
  const answers: AnyAction[] = [];
  for (const rule of game.rules.answers[waitingFor(game)]) rule.list(game, answers);
  return answers;
}

/** Keeps so many actions of each type. Where there are more, those that `greedyBot` likes best, and in that order. */
export function shortlist(
  game: Game,
  actions: readonly AnyAction[],
  most: (action: AnyAction) => number,
): AnyAction[] {
  const byType = new Map<AnyActionType, AnyAction[]>();
  for (const action of actions) {
    if (actions.length > 1 && GIVING_BACK.includes(action.type) && score(action, new Priorities(game)) < 0)
      continue;
    if (byType.has(action.type)) byType.get(action.type)!.push(action);
    else byType.set(action.type, [action]);
  }
  const priorities = new Priorities(game);
  return [...byType.values()].flatMap((alike) => {
    const count = most(alike[0]!);
    if (alike.length <= count) return alike;
    const scored = alike.map((action) => ({ action, worth: score(action, priorities) }));
    return scored
      .sort((a, b) => b.worth - a.worth)
      .slice(0, count)
      .map(({ action }) => action);
  });
}
