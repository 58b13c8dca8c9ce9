// Rates a table by the network's view of the nearest table that it knows, and by terms for what that leaves out.
import { openLines } from '../../../cards/lab/bench.js';
import { LINES, type Lab } from '../../../model/boxes/lab.js';
import { sum } from '../../../model/collections.js';
import type { AnyTable } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import type { Decks } from '../../compact/decks.js';
import { CARDS } from '../../compact/ids.js';
import type { Model } from '../../compact/model.js';
import { ascending, countOf, Phase } from '../../compact/numbers.js';
import { Horizon } from '../deck-odds.js';
import { ROLLOUT_BREADTH } from '../efforts.js';
import { SCORE_WEIGHT, type Evaluator } from '../evaluator.js';
import { logOddsOf } from '../log-odds.js';
import { leaderOf } from '../reach.js';
import { evaluatorOf } from '../weights/index.js';
import { Steps, type Work } from '../work.js';
import { labWork } from './lab-work.js';
import { NearestTable } from './nearest.js';
import { vaccineWork } from './vaccine-work.js';

/** Beyond the merit of any game that goes on. */
export const WON = 1000;

/** The terms, in log-odds. An event that the network does not know, while much of the deck is left: */
const EVENT = 0.08;
/** What a marker shows beyond its city's cubes, for each draw of that city's card: */
const MARKER = 0.06;
/** The cubes that a city can expect from elsewhere than its card, beside those draws. */
const OTHER_CUBES = 0.2;
/** Each action that the lab or the vaccine still takes, and the actions that a turn can spare for them: */
const LAB_ACTION = 0.2;
const LAB_PACE = 2;
const VACCINE_ACTION = 0.15;
const VACCINE_PACE = 1.3;
/** The actions that a tied line loses for each card of its color that the team has yet to draw. */
const CARD_WAIT = 1;
/** In the Lab challenge, each action from a pawn to a station, and from the mean city: */
const PAWN_AWAY = 0.04;
const CITY_AWAY = 0.3;

export class Judge {
  readonly nearest: NearestTable;
  readonly work: Work;
  private readonly evaluator: Evaluator;
  private readonly labWorks = new Map<Lab | string, number>();
  private readonly root: Model;
  private decks: Decks;

  constructor(root: Game) {
    this.nearest = new NearestTable(root);
    this.decks = this.nearest.decksOf(root);
    this.root = this.nearest.read(root.table, this.decks);
    this.evaluator = evaluatorOf(this.root.game);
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
    return this.evaluator.scoring.score(model) + this.terms(game, model);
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
    return logOddsOf(value) + this.terms(game, line.model);
  }

  private rate(game: Game, model: Model, scoreWeight: number): number {
    const { outcome } = game.table;
    if (outcome) return outcome.result === 'won' ? WON : -WON;
    const { network, scoring, deckOdds } = this.evaluator;
    this.work.add(Steps.ratedTable);
    const isLost = deckOdds.turnsLeft === 0 && model.phase <= Phase.Draw;
    const known = network.logOdds(model) + (scoreWeight && scoreWeight * scoring.score(model));
    return known + this.terms(game, model) - (isLost ? WON / 2 : 0);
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

  private terms(game: Game, model: Model): number {
    const { table } = game;
    const { turnsLeft } = this.evaluator.deckOdds;
    let terms = EVENT * Math.min(1, turnsLeft / 10) * unknownEvents(game) + MARKER * this.spareMarkers(table);
    if (table.lab)
      terms +=
        LAB_ACTION *
          (LAB_PACE * turnsLeft - this.labWork(game) - CARD_WAIT * this.cardsAwaited(game.table, model)) -
        remoteness(model);
    if (table.factories) terms += VACCINE_ACTION * (VACCINE_PACE * turnsLeft - vaccineWork(game, model));
    return terms;
  }

  private spareMarkers({ quarantines = {}, cubes }: AnyTable): number {
    let spare = 0;
    for (const [id, shows] of Object.entries(quarantines)) {
      const most = Math.max(...Object.values(cubes[id as keyof typeof cubes]!));
      const draws = this.evaluator.deckOdds.hits(this.nearest.board.numberOf(id), Horizon.Last);
      spare += Math.max(0, shows - most) * (OTHER_CUBES + draws);
    }
    return spare;
  }

  /** How many more cards the tied lines lack than they would with the best colors. */
  private cardsAwaited(table: AnyTable, model: Model): number {
    const { board, seats } = model.game;
    const lacking = board.regionSizes.map((_, color) => {
      let held = 0;
      for (let seat = 0; seat < seats; seat++) held += countOf(model.hand(seat, color));
      return model.isCured(color) ? Infinity : Math.max(0, board.ruleset.cureCards - held);
    });
    const tied = LINES.flatMap(
      (name) => lacking[board.colorOf(table.lab!.lines[name]?.color ?? 'purple')] ?? [],
    );
    return sum(tied) - sum(lacking.sort(ascending).slice(0, tied.length));
  }

  private labWork(game: Game): number {
    const lab = game.table.lab!;
    const { labWorks } = this;
    if (labWorks.has(lab)) return labWorks.get(lab)!;
    const key = JSON.stringify([lab.dishes, lab.lines, game.table.diseases]);
    const work = labWorks.get(key) ?? labWork(game);
    labWorks.set(key, work).set(lab, work);
    return work;
  }
}

function unknownEvents({ table, rules }: Game): number {
  let count = 0;
  for (const { hand } of table.cdc ? [...table.players, table.cdc] : table.players)
    for (const card of hand) if (rules.isEvent(card) && !(card in CARDS)) count++;
  return count;
}

function remoteness(model: Model): number {
  const { away, meanAway } = model.stations;
  let pawns = 0;
  for (let seat = 0; seat < model.game.seats; seat++) pawns += away[model.cityOf(seat)]!;
  return PAWN_AWAY * pawns + CITY_AWAY * meanAway;
}
