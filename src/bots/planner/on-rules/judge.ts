// Rates a table by the network's view of the nearest table that it knows, and by terms for what that leaves out.
import { openLines } from '../../../cards/lab/bench.js';
import type { AnyTable } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import type { Decks } from '../../compact/decks.js';
import type { Model } from '../../compact/model.js';
import { Phase } from '../../compact/numbers.js';
import { ROLLOUT_BREADTH } from '../efforts.js';
import { SCORE_WEIGHT, type Evaluator } from '../evaluator.js';
import { logOddsOf } from '../log-odds.js';
import { leaderOf } from '../reach.js';
import { evaluatorOf } from '../weights/index.js';
import { Steps, type Work } from '../work.js';
import { NearestTable } from './nearest.js';
import { Terms } from './terms.js';

/** Beyond the merit of any game that goes on. */
export const WON = 1000;

export class Judge {
  private readonly nearest: NearestTable;
  readonly work: Work;
  private readonly evaluator: Evaluator;
  private readonly terms: Terms;
  private readonly root: Model;
  private decks: Decks;

  constructor(root: Game) {
    this.nearest = new NearestTable(root);
    this.decks = this.nearest.decksOf(root);
    this.root = this.nearest.read(root.table, this.decks);
    this.evaluator = evaluatorOf(this.root.game);
    this.terms = new Terms(this.evaluator.deckOdds);
    this.work = this.evaluator.work;
    this.evaluator.network.reset();
  }

  /** Starts a piece of work. */
  allow(steps: number): this {
    this.work.allow(steps, this.root);
    return this;
  }

  /** Surveys the decks, and returns the model. The merits that follow are for tables that share them and the player. */
  survey(game: Game): Model {
    this.work.add(Steps.surveyedTable);
    this.decks = this.nearest.decksOf(game);
    const model = this.modelOf(game.table);
    this.evaluator.scoring.prepare(model);
    return model;
  }

  /** The log-odds of winning if the current player takes no more actions. */
  logOdds(game: Game): number {
    return this.rate(game, this.modelOf(game.table), 0);
  }

  /** What tables are ranked by: the same, with what the score knows beyond it. */
  merit(game: Game): number {
    return this.rate(game, this.modelOf(game.table), SCORE_WEIGHT);
  }

  /** A quicker and rougher merit, without the network. */
  score(game: Game): number {
    const { outcome } = game.table;
    if (outcome) return outcome.result === 'won' ? WON : -WON;
    const model = this.modelOf(game.table);
    this.work.add(Steps.scoredTable);
    return this.evaluator.scoring.score(model) + this.terms.of(game, model);
  }

  /** The log-odds as a turn starts, with no search: it is rated as the end of the last, with no cards to come. */
  logOddsBeforeTurn(game: Game): number {
    const { table } = game;
    const player = (table.turn.player + table.players.length - 1) % table.players.length;
    const turn = { ...table.turn, player, phase: 'infect', actionsLeft: 0, infectSteps: 0 } as const;
    const ended = { rules: game.rules, table: { ...table, turn } };
    return this.rate(ended, this.survey(ended), 0);
  }

  /** The log-odds after the model's own quick search of a turn, which knows neither a lab nor a vaccine. */
  logOddsOnModel(game: Game): number {
    const model = this.survey(game);
    const { value, line } = this.evaluator.rateTurn(model, ROLLOUT_BREADTH)[0]!;
    return logOddsOf(value) + this.terms.of(game, line.model);
  }

  private rate(game: Game, model: Model, scoreWeight: number): number {
    const { outcome } = game.table;
    if (outcome) return outcome.result === 'won' ? WON : -WON;
    const { network, scoring, deckOdds } = this.evaluator;
    this.work.add(Steps.ratedTable);
    const isLost = deckOdds.turnsLeft === 0 && model.phase <= Phase.Draw;
    const known = network.logOdds(model) + (scoreWeight && scoreWeight * scoring.score(model));
    return known + this.terms.of(game, model) - (isLost ? WON / 2 : 0);
  }

  /** A marker stops as many cubes as it shows, so its city is like one with so many fewer. */
  private modelOf(table: AnyTable): Model {
    const { board } = this.nearest;
    const model = this.nearest.read(table, this.decks);
    for (const [id, shows] of Object.entries(table.quarantines ?? {})) {
      const city = board.numberOf(id);
      for (let color = 0; color < board.diseases; color++) {
        const hidden = Math.min(shows, model.cubes(city, color));
        model.addCubes(city, color, -hidden);
        model.addSupply(color, -hidden);
      }
    }
    if (table.lab) this.handOutLaidCards(model, table);
    return model;
  }

  /** A cure in the lab takes as many cards as any other, if those on its line count for the best hand. */
  private handOutLaidCards(model: Model, table: AnyTable): void {
    for (const [, { color, cards }] of openLines(table)) {
      const suit = color ? this.nearest.board.colorOf(color) : -1;
      if (suit < 0 || suit >= model.game.board.colors) continue;
      for (const id of cards) this.nearest.giveCard(model, leaderOf(model, suit, 0), id);
    }
  }
}
