import type { AnyAction, AnyActionType } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { waitingFor } from '../../rules/turn/waiting.js';

/** What is done in a city, and so can be worth a journey. */
export const WORK: readonly AnyActionType[] = [
  'discover-cure',
  'treat',
  'share-knowledge',
  'build-station',
  'take-sample',
  'recover-card',
  'collect-card',
];

/** The legal actions of some types, none of them an event: far quicker than a filter of them all. */
export function listOnly(game: Game, types: readonly AnyActionType[]): AnyAction[] {
  const actions: AnyAction[] = [];
  if (game.table.outcome) return actions;
  const allowed = game.rules.answers[waitingFor(game)];
  for (const type of types) {
    const rule = game.rules.actionRules[type];
    if (allowed.includes(rule)) rule.list(game, actions);
  }
  return actions;
}
