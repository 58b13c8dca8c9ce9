// The ways to go on from a table that are worth racing.
import type { AnyAction } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { waitingFor } from '../../../rules/turn/waiting.js';
import { isMove } from '../../kit/moves.js';
import { riskOf } from '../events.js';
import type { Judge } from './judge.js';
import type { Line } from './line.js';
import { waitAt, type Option } from './rollouts.js';
import { isEvent, shortlist } from './shortlist.js';

/** In log-odds: what an event must gain to be played between turns with no sample, since it could also wait. */
const HASTE = 0.15;
/** What any other action must gain over doing nothing. */
const TIE = 0.001;
/** The ways that are rated to play one event, and to take one kind of other action. */
const MOST = { plays: 3, others: 16 };
/** The levels of `riskOf` from which events are raced: before an Infect Cities step, and in it. */
const RISK = { before: 0.06, during: 0.2 };

/** A line of the search with its pass and its draw, or up to the card that it draws. */
export function turnOption(end: Line, prior: number): Option {
  const { actions, certain, table } = end;
  if (table.outcome || certain < Infinity) return { actions: actions.slice(0, certain), end, prior };
  const pass: AnyAction[] = table.turn.actionsLeft > 0 ? [{ type: 'pass' }] : [];
  return { actions: [...actions, ...pass, { type: 'continue' }], end, prior };
}

/** Some single actions, the best by the table that they leave first. One that draws a card leaves it as it is. */
export function restOptions(judge: Judge, root: Line, actions: readonly AnyAction[]): Option[] {
  if (actions.length < 2) return actions.map((last) => ({ actions, end: root, last, prior: 0 }));
  judge.survey(root);
  const now = judge.merit(root);
  const level = judge.logOdds(root);
  const wait = waitAt(root);
  const listed = shortlist(root, actions, (action) => (isEvent(root, action) ? MOST.plays : MOST.others));
  const options = listed.map((last): Option => {
    const after = root.branch().play(last.type === wait?.type ? [] : [last]);
    const isKnown = after.certain === Infinity && after.actions.length > 0 && !judge.work.isSpent;
    const gain = isKnown ? meritAfter(judge, root, after) - now : 0;
    const doubt = !wait || last.type === wait.type ? 0 : isEvent(root, last) ? HASTE : TIE;
    return { actions: [last], end: root, last, prior: level + gain - doubt };
  });
  return options.sort((a, b) => b.prior - a.prior);
}

function meritAfter(judge: Judge, root: Line, after: Line): number {
  // The last action of a turn starts the next, which has yet to be searched.
  const table =
    after.table.turn.number === root.table.turn.number
      ? after.table
      : { ...after.table, turn: root.table.turn };
  const game = { table, rules: root.rules };
  judge.survey(game);
  return judge.merit(game);
}

/** Whether only sampled cards can tell the answers to a decision apart. */
export function needsSamples(judge: Judge, root: Line): boolean {
  const waiting = waitingFor(root);
  if (waiting !== 'infect') return !['epidemic', 'crisis', 'intensify'].includes(waiting);
  return riskOf(judge.survey(root)) > (root.table.turn.infected === 0 ? RISK.before : RISK.during);
}

/** What some actions do, beside moving the current player. */
export function deedsOf(game: Game, actions: readonly AnyAction[]): string {
  const deeds = actions.filter(
    (action) => action.type !== 'pass' && !isMove(game, action, game.table.turn.player),
  );
  return deeds
    .map((action) => JSON.stringify(action))
    .sort()
    .join();
}
