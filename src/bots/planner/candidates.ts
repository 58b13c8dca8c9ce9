// The ways to go on from a table that are worth racing.
import { isActing, senderOf } from '../compact/facts.js';
import { legalMovesOf, owesChoice } from '../compact/list.js';
import type { Model } from '../compact/model.js';
import { Kind, type Move, reveals } from '../compact/move.js';
import { EventCard, Phase } from '../compact/numbers.js';
import { act } from '../compact/play.js';
import { alternatives, rolloutMove } from './between-turns.js';
import { vaccination } from './brink/events.js';
import { discardChoices, ranked } from './discards.js';
import type { Evaluator } from './evaluator.js';
import { addLogOdds } from './log-odds.js';
import type { Breadth } from './search/search.js';
import { findRescues } from './tactics/rescue.js';
import type { Survival } from './tactics/survival.js';

/** In log-odds: the lead of the rollout policy's move, so that a tie does not overturn it. */
const HEAD_START = 0.02;

export class Candidate {
  readonly moves: readonly Move[];
  /** The position before any card is revealed, and the last move if it reveals one. */
  readonly end: Model;
  readonly reveal: Move;
  /** What is thought of its chance to win before any sample. */
  prior: number;
  /** Whether it was found as a way out of a loss, which always earns it a place in the race. */
  isRescue = false;

  constructor(root: Model, moves: readonly Move[], prior: number) {
    this.moves = moves;
    this.prior = prior;
    this.end = root.clone();
    this.reveal = reveals(moves.at(-1)!) ? moves.at(-1)! : Kind.Nothing;
    for (const move of moves) if (!reveals(move)) act(this.end, move);
  }
}

/** Whether a model rests where a plan runs up to the draw, and is not one answer. */
export function isInTurn(model: Model): boolean {
  return model.phase <= Phase.Draw && model.decks.forecast === 0;
}

/** The best `count` ends of the turn by the network, and then any rescues. */
export function turnCandidates(
  evaluator: Evaluator,
  root: Model,
  breadth: Breadth,
  count: number,
  survival: Survival,
): Candidate[] {
  const rated = evaluator.rateTurn(root, breadth).slice(0, count);
  const { value: best, merit: most } = rated[0]!;
  const candidates = rated.map(({ line, value, merit }) =>
    wholeTurn(root, line.moves(), value === 0 || line.model.isWon() ? value : addLogOdds(best, merit - most)),
  );
  for (const moves of findRescues(root, candidates[0]!.end, survival, evaluator.scoring)) {
    const rescue = wholeTurn(root, moves, 0);
    const known = candidates.find(({ end }) => end.isTranspositionOf(rescue.end));
    rescue.prior = evaluator.valueOfEnd(rescue.end);
    (known ?? rescue).isRescue = true;
    if (!known) candidates.push(rescue);
  }
  return candidates;
}

/** Adds the pass and the draw to some moves, as far as they are due. */
function wholeTurn(root: Model, moves: readonly Move[], prior: number): Candidate {
  const end = root.clone();
  for (const move of moves) act(end, move);
  const ending = end.isOver() ? [] : [...(isActing(end) ? [Kind.Pass] : []), Kind.Continue];
  return new Candidate(root, [...moves, ...ending], prior);
}

/** The answers to a decision between turns, the rollout policy's first. */
export function restCandidates(evaluator: Evaluator, root: Model, survival: Survival): Candidate[] {
  const { scoring } = evaluator;
  const usual = rolloutMove(root, scoring);
  const discards = root.decks.forecast === 0 && root.discarder() >= 0;
  const others = discards ? [] : alternatives(root).filter((move) => move !== usual);
  // Only a choice or an event can be a rescue, and a discard leaves time for one.
  const hasWays =
    !discards && (root.events !== 0 || root.decks.forecast > 0 || root.game.box?.hasFreeMoves(root));
  const rescues = hasWays ? findRescues(root, root, survival, scoring) : [];
  if (!discards && others.length + rescues.length === 0) return [new Candidate(root, [usual], 0.5)];
  scoring.prepare(root);
  const value = evaluator.valueOfEnd(root);
  const choices = discards ? discardChoices(root, scoring) : [];
  const shortfall = (score: number): number => score - choices[0]!.score;
  return [
    new Candidate(root, [usual], addLogOdds(value, HEAD_START)),
    ...choices
      .filter(({ move }) => move !== usual)
      .map(({ move, score }) => new Candidate(root, [move], addLogOdds(value, shortfall(score)))),
    ...[...new Set(others)].map((move) => new Candidate(root, [move], value)),
    ...rescues
      .filter((moves) => moves.length > 1 || ![usual, ...others].includes(moves[0]!))
      .map((moves) => Object.assign(new Candidate(root, moves, value), { isRescue: true })),
  ];
}

/** The moves of a seat that the game does not wait for: its events, and the return of its samples. */
export function movesOutOfTurn(root: Model, seat: number): Move[] {
  const vaccinates = !owesChoice(root) && root.hasEvent(EventCard.RapidVaccineDeployment);
  const moves = [...legalMovesOf(root), vaccinates ? vaccination(root) : Kind.Nothing];
  return moves.filter((move) => move !== Kind.Nothing && senderOf(root, move) === seat);
}

/** The best few of some moves, for a seat that is asked for one although the game does not wait for it. */
export function givenCandidates(
  evaluator: Evaluator,
  root: Model,
  moves: readonly Move[],
  count: number,
  survival: Survival,
): Candidate[] {
  evaluator.scoring.prepare(root);
  const value = evaluator.valueOfEnd(root);
  const fatal = survival.fatalFutures(root, 32).slice(0, 4);
  const rated = ranked(root, moves, evaluator.scoring).map(({ move }) => ({
    move,
    saved: evaluator.work.isSpent
      ? 0
      : fatal.filter((future) => survival.outlives(root, future, move)).length,
  }));
  return rated
    .sort((a, b) => b.saved - a.saved)
    .slice(0, count)
    .map(({ move }) => new Candidate(root, [move], value));
}
