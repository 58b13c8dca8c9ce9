import { rolloutMove } from './between-turns.js';
import type { Chance } from '../compact/decks.js';
import type { Model } from '../compact/model.js';
import { Kind } from '../compact/move.js';
import { Phase } from '../compact/numbers.js';
import { act, play } from '../compact/play.js';
import { DeckOdds } from './deck-odds.js';
import { Scoring } from './score/scoring.js';
import type { ScoreWeights } from './score/weights.js';
import type { Line } from './search/line.js';
import { type Breadth, TurnSearch } from './search/search.js';
import { Network } from './value/network.js';

/** All that training produces for one ruleset. */
export interface Weights {
  readonly score: ScoreWeights;
  readonly network: Float64Array;
}

/** An end of turn and its chance to win. The line lasts until the next search of the same breadth. */
export interface RatedEnd {
  readonly line: Line;
  readonly value: number;
}

/** Puts the search, the score and the network together, to play and rate single turns. */
export class Evaluator {
  readonly deckOdds = new DeckOdds();
  readonly scoring: Scoring;
  readonly network: Network;
  private readonly searches = new Map<Breadth, TurnSearch>();

  constructor(weights: Weights) {
    this.scoring = new Scoring(weights.score, this.deckOdds);
    this.network = new Network(weights.network, this.deckOdds);
  }

  /** The ends of the current turn that the score likes, in the network's order, the best first. */
  rateTurn(model: Model, breadth: Breadth): RatedEnd[] {
    if (!this.searches.has(breadth)) this.searches.set(breadth, new TurnSearch(this.scoring, breadth, model));
    const ends = this.searches.get(breadth)!.run(model);
    const rated = [];
    for (let index = 0; index < ends.size; index++) {
      const line = ends.at(index);
      if (line.model.phase === Phase.Won) return [{ line, value: 1 }];
      rated.push({ line, value: this.network.value(line.model) });
    }
    return rated.sort((a, b) => b.value - a.value);
  }

  /** Ends the actions, and plays by the rollout policy until the next player is to act or the game is over. */
  finishTurn(model: Model, chance: Chance): void {
    if (model.phase === Phase.Action) act(model, Kind.Pass);
    this.playCards(model, chance);
  }

  /** Plays by the rollout policy until a player is to act or the game is over. */
  playCards(model: Model, chance: Chance): void {
    while (model.phase !== Phase.Action && !model.isOver())
      play(model, rolloutMove(model, this.scoring), chance);
  }

  /** The chance to win when a player is to act, or the game is over. */
  valueOfTurn(model: Model, breadth: Breadth): number {
    return model.isOver() ? this.network.value(model) : this.rateTurn(model, breadth)[0]!.value;
  }
}
