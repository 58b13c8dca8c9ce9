// Searches one turn. A step of the search is a whole errand, "go there and do that", so that a long walk to a
// good job is never cut for looking idle on the way. A last step picks the city to end the turn in.
import { BORROWED_ACTIONS } from '../../../cards/events/borrowed-time.js';
import { canCollect } from '../../compact/brink/facts.js';
import { TurnFlag } from '../../compact/brink/state.js';
import { controls, isActing } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { Kind, type Move } from '../../compact/move.js';
import { bitOf, EventCard, Missing, Role, Size } from '../../compact/numbers.js';
import { cubesCleared } from '../../compact/walk.js';
import { cubeChoice, openings, vaccination } from '../brink/events.js';
import { cheapestDiscard } from '../discards.js';
import { canPlay } from '../reach.js';
import type { Scoring } from '../score/scoring.js';
import { Steps, type Work } from '../work.js';
import { type JobList, listJobs, listStores } from './jobs.js';
import { Beam, Line } from './line.js';
import { Placings } from './placings.js';
import { Routes } from './routes.js';
import { markSites, Site } from './sites.js';

/** How much work a search does. */
export interface Breadth {
  /** The lines kept for each number of actions left. */
  readonly lines: number;
  /** The ends of turn that are returned. */
  readonly ends: number;
  /** The places that are tried for a pawn at the end of each line. */
  readonly spots: number;
  /** The most that a new place is expected to add to the score. A line that needs more is not finished. */
  readonly pruningMargin: number;
}

/** Lines that spend an event compete only with each other, since the score is a poor evaluator of that price. */
class SplitBeam {
  readonly withoutEvents: Beam;
  readonly withEvents: Beam;

  constructor(width: number) {
    this.withoutEvents = new Beam(width);
    this.withEvents = new Beam(Math.ceil(width / 3));
  }

  get size(): number {
    return this.withoutEvents.size + this.withEvents.size;
  }

  at(index: number): Line {
    return index < this.withoutEvents.size
      ? this.withoutEvents.at(index)
      : this.withEvents.at(index - this.withoutEvents.size);
  }

  clear(): void {
    this.withoutEvents.size = this.withEvents.size = 0;
  }
}

/** The ends of a turn. They last until the next search. */
export interface Ends {
  readonly size: number;
  at(index: number): Line;
}

export class TurnSearch implements JobList {
  private readonly scoring: Scoring;
  private readonly breadth: Breadth;
  private readonly work: Work;
  private readonly routes: Routes;
  private readonly placings: Placings;
  private readonly sites = new Uint8Array(Size.Cities);
  /** By the actions left. */
  private readonly open: SplitBeam[] = [];
  private readonly ends: SplitBeam;
  private readonly arrival: Line;
  private readonly draft: Line;
  private rootEvents = 0;
  /** The actions left in the line being extended. A line that has spent none of them is only an end. */
  private actionsLeft = 0;

  constructor(scoring: Scoring, breadth: Breadth, like: Model, work: Work) {
    this.work = work;
    this.scoring = scoring;
    this.breadth = breadth;
    this.routes = new Routes(scoring);
    this.placings = new Placings(scoring, this.routes, breadth.spots);
    this.ends = new SplitBeam(breadth.ends);
    this.arrival = new Line(like);
    this.draft = new Line(like);
  }

  /** Finds the best ways, by the score, to play from `root` up to the draw. */
  run(root: Model): Ends {
    const most = root.actionsLeft + BORROWED_ACTIONS;
    for (let left = 0; left <= most; left++) (this.open[left] ??= new SplitBeam(this.breadth.lines)).clear();
    this.ends.clear();
    this.begin(root);
    for (let left = most; left > 0; left--) {
      const lines = this.open[left]!;
      for (let index = 0; index < lines.size && !this.work.isSpent; index++) this.extend(lines.at(index));
    }
    for (let left = 1; left <= most; left++) {
      const lines = this.open[left]!;
      for (let index = 0; index < lines.size; index++) this.finish(lines.at(index));
    }
    return this.ends;
  }

  addJob(preparation: Move, action: Move): void {
    const line = this.draft.copy(this.arrival).play(preparation).play(action);
    this.keep(line, true);
    if (
      line.model.expansion.justCured !== Missing.None &&
      canPlay(line.model, EventCard.RapidVaccineDeployment)
    )
      this.keep(line.play(vaccination(line.model)), true);
  }

  private begin(root: Model): void {
    this.scoring.prepare(root);
    this.routes.price(root);
    this.rootEvents = root.events;
    this.actionsLeft = Infinity;
    const start = this.arrival.start(root);
    if (root.expansion.flags & TurnFlag.ChoosingCube) start.play(cubeChoice(root));
    // Playing it is one way to get under the hand limit.
    if (root.discarder() >= 0 && canPlay(root, EventCard.BorrowedTime))
      this.keep(this.draft.copy(start).play(Kind.BorrowedTime), true);
    this.keep(start, true);
    if (start.model.isOver()) return;
    for (const move of openings(start.model)) this.keep(this.draft.copy(start).play(move), true);
    if (canCollect(start.model)) listJobs(start.model, this);
  }

  /** Tries every errand from a line. */
  private extend(line: Line): void {
    const { model } = line;
    const { player, game } = model;
    this.survey(model);
    listStores(this.arrival.copy(line).model, this);
    for (const city of game.board.cities) {
      const site = this.sites[city]!;
      if (site & (Site.Chore | Site.Mission) || city === model.cityOf(player))
        this.runErrands(line, city, site);
    }
    for (let pawn = 0; pawn < game.seats; pawn++)
      if (pawn !== player && controls(model, pawn)) this.placePawn(line, pawn, true);
  }

  private runErrands(line: Line, city: number, site: number): void {
    const { model } = line;
    const { player } = model;
    const clears = cubesCleared(model, player, city) > 0;
    const budget = clears || canCollect(model) ? model.actionsLeft : model.actionsLeft - 1;
    const count = this.routes.find(model, player, city, budget, (site & Site.Mission) !== 0);
    for (let index = 0; index < count; index++) {
      const arrival = this.routes.follow(this.arrival.copy(line), player, city, this.routes.at(index));
      if (clears) this.keep(this.draft.copy(arrival), true);
      if (!arrival.blocked && !arrival.model.isOver()) listJobs(arrival.model, this);
    }
  }

  private finish(line: Line): void {
    if (line.score + this.breadth.pruningMargin < this.endsOf(line.model).floor()) return;
    const { model } = line;
    this.survey(model);
    // An event that only places a pawn can wait for that pawn's next turn, unless the pawn is a shield.
    const isShield = model.game.roles[model.player] === Role.QuarantineSpecialist;
    this.routes.events &= isShield ? bitOf(EventCard.Airlift) : 0;
    this.placePawn(line, model.player, false);
  }

  /** Tries the most appealing places where a pawn could be left. */
  private placePawn(line: Line, pawn: number, goesOn: boolean): void {
    const { placings } = this;
    placings.choose(line.model, pawn, this.sites);
    for (let rank = 0; rank < placings.size; rank++) {
      const placing = placings.at(rank);
      this.keep(this.routes.follow(this.draft.copy(line), pawn, placing.city, placing), goesOn);
    }
  }

  private survey(model: Model): void {
    this.actionsLeft = model.actionsLeft;
    this.routes.survey(model);
    markSites(model, this.sites);
  }

  private keep(line: Line, goesOn: boolean): void {
    const { model } = line;
    if (line.blocked) return;
    while (model.discarder() >= 0 && !model.isOver()) line.play(cheapestDiscard(model, this.scoring));
    this.work.add(Steps.scoredPosition);
    line.score = this.scoring.score(model);
    this.endsOf(model).offer(line);
    if (!goesOn || !isActing(model) || model.actionsLeft >= this.actionsLeft) return;
    const beams = this.open[model.actionsLeft]!;
    (this.spendsEvent(model) ? beams.withEvents : beams.withoutEvents).offer(line);
  }

  private endsOf(model: Model): Beam {
    return this.spendsEvent(model) ? this.ends.withEvents : this.ends.withoutEvents;
  }

  private spendsEvent(model: Model): boolean {
    return this.rootEvents !== 0 && (this.rootEvents & ~model.events) !== 0;
  }
}
