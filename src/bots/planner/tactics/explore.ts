// A search over the rules' own moves, for what the beam search of errands may miss.
import { senderOf, waitsFor } from '../../compact/facts.js';
import { hashOfModel, hashWithinTurn } from '../../compact/hash.js';
import { legalMovesOf } from '../../compact/list.js';
import type { Model } from '../../compact/model.js';
import { Kind, kindOf, type Move, reveals } from '../../compact/move.js';
import { act } from '../../compact/play.js';
import { Steps, type Work } from '../work.js';

/** A position that the search has reached. */
export interface Node {
  /** Made again when the search goes on from here, so that the many nodes that wait take little memory. */
  model: Model | null;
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
  visit(node: Node, model: Model): 'expand' | 'leave' | 'stop';
}

/** A best-first search of the moves that reveal no card. It ends when none is left, `limit` are tried or the work is spent. */
export function explore(root: Model, goal: Goal, limit: number, work: Work): void {
  const seen = new Set([hashWithinTurn(root)]);
  const queues: Node[][] = [[{ model: root, parent: null, move: Kind.Nothing, depth: 0 }]];
  const trial = root.clone();
  let tried = 0;
  for (let parent = takeFirst(queues); parent; parent = takeFirst(queues)) {
    const model = modelOf(parent);
    const isRelevant = goal.relevantMoves(model);
    const moves = legalMovesOf(model);
    work.add(Steps.listedMove * moves.length);
    for (const move of moves) {
      if (tried >= limit || work.isSpent) return;
      if (reveals(move) || !isRelevant(move) || !maySend(model, move)) continue;
      tried++;
      work.add(Steps.triedMove);
      act(trial.copy(model), move);
      const estimate = goal.estimate(trial);
      if (estimate === Infinity) continue;
      const key = trial.decks === root.decks ? hashWithinTurn(trial) : hashOfModel(trial);
      if (seen.has(key)) continue;
      seen.add(key);
      const node = {
        model: null,
        parent,
        move,
        depth: parent.depth + Number(kindOf(move) !== Kind.Discard),
      };
      const verdict = goal.visit(node, trial);
      if (verdict === 'stop') return;
      if (verdict === 'expand') (queues[node.depth + estimate] ??= []).push(node);
    }
  }
}

export function movesTo(node: Node): Move[] {
  return node.parent ? [...movesTo(node.parent), node.move] : [];
}

function modelOf(node: Node): Model {
  if (node.model) return node.model;
  const model = modelOf(node.parent!).clone();
  act(model, node.move);
  return (node.model = model);
}

function takeFirst(queues: readonly (Node[] | undefined)[]): Node | undefined {
  return queues.find((queue) => queue?.length)?.pop();
}

/** Whether a move is one that the planner may make, when it keeps to one seat's events and samples. */
function maySend(model: Model, move: Move): boolean {
  return !model.game.setup.ownEventsOnly || senderOf(model, move) === waitsFor(model);
}
