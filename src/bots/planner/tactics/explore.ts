// A search over the rules' own moves, for what the beam search of errands may miss.
import { hashOfModel, hashWithinTurn } from '../../compact/hash.js';
import { legalMovesOf } from '../../compact/list.js';
import { holderOf, waitsFor } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { eventOf, Kind, kindOf, type Move, reveals } from '../../compact/move.js';
import { EventCard, Role } from '../../compact/numbers.js';
import { act } from '../../compact/play.js';

/** A position that the search has reached. */
export interface Node {
  readonly model: Model;
  readonly parent: Node | null;
  readonly move: Move;
  /** The moves that led here. Discards do not count, so that one way to make them is tried to the end first. */
  readonly depth: number;
}

export interface Goal {
  /** Returns a test for the moves from a position that can matter. */
  relevantMoves(model: Model): (move: Move) => boolean;
  /** Guesses how many moves a position is from the goal. `Infinity` drops it, unseen by `visit`. */
  estimate(model: Model): number;
  /** Sees each position once, and says whether to go on from it, to leave it, or to end the search. */
  visit(node: Node): 'expand' | 'leave' | 'stop';
}

/** A best-first search of the moves that reveal no card. It ends when none is left, or after trying `limit`. */
export function explore(root: Model, goal: Goal, limit: number): void {
  const seen = new Set([hashWithinTurn(root)]);
  const queues: Node[][] = [[{ model: root, parent: null, move: Kind.Nothing, depth: 0 }]];
  const trial = root.clone();
  let tried = 0;
  for (let parent = takeFirst(queues); parent && tried < limit; parent = takeFirst(queues)) {
    const isRelevant = goal.relevantMoves(parent.model);
    for (const move of legalMovesOf(parent.model)) {
      if (reveals(move) || !isRelevant(move) || !maySend(parent.model, move)) continue;
      tried++;
      act(trial.copy(parent.model), move);
      const estimate = goal.estimate(trial);
      if (estimate === Infinity) continue;
      const key = trial.decks === root.decks ? hashWithinTurn(trial) : hashOfModel(trial);
      if (seen.has(key)) continue;
      seen.add(key);
      const node = {
        model: trial.clone(),
        parent,
        move,
        depth: parent.depth + Number(kindOf(move) !== Kind.Discard),
      };
      const verdict = goal.visit(node);
      if (verdict === 'stop') return;
      if (verdict === 'expand') (queues[node.depth + estimate] ??= []).push(node);
    }
  }
}

export function movesTo(node: Node): Move[] {
  return node.parent ? [...movesTo(node.parent), node.move] : [];
}

function takeFirst(queues: readonly (Node[] | undefined)[]): Node | undefined {
  return queues.find((queue) => queue?.length)?.pop();
}

/** Whether a move is one that the planner may make, when it keeps to one seat's events and samples. */
function maySend(model: Model, move: Move): boolean {
  if (!model.game.setup.ownEventsOnly) return true;
  if (kindOf(move) === Kind.ReturnSample) return model.game.roles[waitsFor(model)] === Role.FieldOperative;
  return eventOf(move) < EventCard.Airlift || holderOf(model, eventOf(move)) === waitsFor(model);
}
