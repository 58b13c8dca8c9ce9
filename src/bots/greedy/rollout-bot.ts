import type { AnyAction } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { waitingFor } from '../../rules/turn/waiting.js';
import { shortlistBot, type UniversalBot } from '../bot.js';
import { isMove } from '../kit/moves.js';
import { listWork } from '../kit/work.js';
import { Priorities } from './priorities.js';
import { bestOf } from './scale.js';
import { score } from './score.js';

/** The moves that take no card. */
const FREE_MOVES = ['drive', 'shuttle-flight', 'pilot-flight'] as const;

/**
 * A policy for the playouts of a search, quicker for each action than {@link randomBot}. It cures, treats and
 * shares as {@link greedyBot} would, or else drives toward the fullest city nearby. It spends no card on a flight
 * and plays no event. The seed only breaks ties.
 */
export function rolloutBot(seed: string | number): UniversalBot {
  return shortlistBot(seed, (game) => {
    const waiting = waitingFor(game);
    if (waiting === 'action') return act(game);
    const answers: AnyAction[] = [];
    for (const rule of game.rules.answers[waiting]) rule.list(game, answers);
    if (answers.length === 1) return answers;
    const priorities = new Priorities(game);
    return bestOf(answers, (action) => score(action, priorities));
  });
}

function act(game: Game): AnyAction[] {
  const priorities = new Priorities(game);
  const [goal, pull] = priorities.nearestWork(priorities.here);
  const worth = (action: AnyAction): number => score(action, priorities);
  const work = listWork(game).filter((action) => worth(action) > pull);
  if (work.length > 0) return bestOf(work, worth);
  const moves: AnyAction[] = [];
  for (const type of FREE_MOVES)
    if (type in game.rules.actionRules) game.rules.actionRules[type].list(game, moves);
  const steps = moves.filter((move) => isMove(game, move, game.table.turn.player));
  return pull > 0 && steps.length > 0
    ? bestOf(steps, ({ to }) => -priorities.drives(to, goal))
    : [{ type: 'pass' }];
}
