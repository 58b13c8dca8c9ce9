import type { Chance } from '../compact/chance.js';
import { isActing } from '../compact/facts.js';
import type { Model } from '../compact/model.js';
import { Kind } from '../compact/move.js';
import { Phase } from '../compact/numbers.js';
import { act, play } from '../compact/play.js';
import { rolloutMove } from './between-turns.js';
import { reassignments } from './brink/events.js';
import { DeckOdds } from './deck-odds.js';
import { logOddsOf } from './log-odds.js';
import { Scoring } from './score/scoring.js';
import type { ScoreWeights } from './score/weights.js';
import { Line } from './search/line.js';
import { type Breadth, TurnSearch } from './search/search.js';
import { isLostOnCount } from './tactics/count.js';
import { findWin } from './tactics/win.js';
import { Network } from './value/network.js';
import { Work } from './work.js';

/** All that training produces for one game. */
export interface Weights {
  readonly score: ScoreWeights;
  readonly network: Float64Array;
}

/** An end of turn and its chance to win. The line lasts until the next search of the same breadth. */
export interface RatedEnd {
  readonly line: Line;
  readonly value: number;
  /** What ends are ranked by: the value's log-odds, with what the score knows beyond it. */
  readonly merit: number;
}

/**
 * The score foretells a part of the network's error, and the network holds on to events a little too long. Both
 * figures are in log-odds, from a regression of rollouts on the network's value.
 */
export const SCORE_WEIGHT = 0.3;
const EVENT_BONUS = 0.08;

/** The moves that a sampled future tries for a win in the last turn that the deck allows. */
const LAST_TURN_TRIES = 600;

/** Puts the search, the score and the network together, to play and rate single turns. */
export class Evaluator {
  readonly deckOdds = new DeckOdds();
  /** What its searches may still do. It has no bound until one is set. */
  readonly work = new Work();
  readonly scoring: Scoring;
  readonly network: Network;
  private readonly searches = new Map<Breadth, TurnSearch>();

  constructor(weights: Weights) {
    this.scoring = new Scoring(weights.score, this.deckOdds);
    this.network = new Network(weights.network, this.deckOdds);
  }

  /** The ends of the current turn that the score likes, the best by the network first. */
  rateTurn(model: Model, breadth: Breadth): RatedEnd[] {
    if (!this.searches.has(breadth))
      this.searches.set(breadth, new TurnSearch(this.scoring, breadth, model, this.work));
    const ends = this.searches.get(breadth)!.run(model);
    const rated = [];
    for (let index = 0; index < ends.size; index++) {
      const line = ends.at(index);
      if (line.model.isWon()) return [{ line, value: 1, merit: Infinity }];
      rated.push(this.rate(model, line));
    }
    const win = this.deckOdds.turnsLeft === 0 && findWin(model, LAST_TURN_TRIES, this.work);
    if (win)
      return [
        { line: win.reduce((line, move) => line.push(move), new Line(model)), value: 1, merit: Infinity },
      ];
    const { line: best } = rated.sort(byMerit)[0]!;
    // The score knows little of what a role is worth, so the network sees each new one.
    const roles =
      best.model.game.roles[model.player] === model.game.roles[model.player]
        ? reassignments(best.model, model.player)
        : [];
    for (const move of roles) {
      const line = new Line(model).copy(best).play(move);
      if (line.model.discarder() < 0) rated.push(this.rate(model, line));
    }
    return rated.sort(byMerit);
  }

  /** The chance to win once a turn's actions are taken. The deck odds must have surveyed this model's decks. */
  valueOfEnd(model: Model): number {
    return isLostOnCount(model) ? 0 : this.network.value(model);
  }

  /** Ends the actions, and plays by the rollout policy until the next player is to act or the game is over. */
  finishTurn(model: Model, chance: Chance): void {
    if (isActing(model)) act(model, Kind.Pass);
    this.playCards(model, chance);
  }

  /** Plays by the rollout policy until a player is to act or the game is over. */
  playCards(model: Model, chance: Chance): void {
    while ((model.phase !== Phase.Action || model.decks.forecast > 0) && !model.isOver())
      play(model, rolloutMove(model, this.scoring), chance);
  }

  /** The chance to win when a player is to act, or the game is over. */
  valueOfTurn(model: Model, breadth: Breadth): number {
    return model.isOver() ? Number(model.isWon()) : this.rateTurn(model, breadth)[0]!.value;
  }

  private rate(root: Model, line: Line): RatedEnd {
    const value = this.valueOfEnd(line.model);
    const bonus = root.events & ~line.model.events ? EVENT_BONUS : 0;
    return { line, value, merit: logOddsOf(value) + SCORE_WEIGHT * line.score + bonus };
  }
}

function byMerit(a: RatedEnd, b: RatedEnd): number {
  return b.merit - a.merit;
}
