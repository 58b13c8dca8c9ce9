// When going on can lose the game in this turn, finds the actions and events that prevent it.
import { owesChoice } from '../../compact/list.js';
import type { Model } from '../../compact/model.js';
import {
  eventOf,
  firstOf,
  Kind,
  kindOf,
  type Move,
  movesPawn,
  secondOf,
  thirdOf,
} from '../../compact/move.js';
import { Ending, EventCard, Missing, Phase, Role, Size } from '../../compact/numbers.js';
import { turnsLeftIn } from '../deck-odds.js';
import { missingCards } from '../reach.js';
import type { Scoring } from '../score/scoring.js';
import { SEARCH_STEPS, Steps } from '../work.js';
import { isLostOnCount } from './count.js';
import { explore, type Goal, movesTo, type Node } from './explore.js';
import type { Survival } from './survival.js';

/** The futures that are searched for a loss, and how many of the fatal ones each position meets. */
const SAMPLES = 128;
const TRIALS = 8;
/** The moves that are tried: some for any risk, and more as the loss becomes certain. */
const LEAST_TRIES = 1000;
const MOST_TRIES = 20_000;
/** How many rescues are returned. */
const RESCUES = 4;

/** The roles that shield a city or clear it by being there. */
const GUARDS = [Role.Medic, Role.QuarantineSpecialist, Role.ContainmentSpecialist];

/**
 * The lines from `root` that outlive the most futures in which `planned` loses, the best by the score first.
 * There are none if it never loses, or if nothing does better.
 */
export function findRescues(root: Model, planned: Model, survival: Survival, scoring: Scoring): Move[][] {
  const fatal = turnsLeftIn(root) > 0 && !isLostOnCount(root) ? survival.fatalFutures(planned, SAMPLES) : [];
  if (fatal.length === 0) return [];
  scoring.prepare(root);
  const goal = new Rescue(root, planned, fatal, survival, scoring);
  explore(
    root,
    goal,
    LEAST_TRIES + (MOST_TRIES * fatal.length * fatal.length) / SAMPLES ** 2,
    survival.work.allow(SEARCH_STEPS, root),
  );
  return goal.best.map(({ node }) => movesTo(node));
}

class Rescue implements Goal {
  best: { node: Node; score: number }[] = [];
  private mostSaved = 1;
  private readonly root: Model;
  private readonly survival: Survival;
  private readonly scoring: Scoring;
  private readonly trials: readonly number[];
  /** The cities where a cube less or a shield could matter, and the same with their neighbors. */
  private readonly struck = new Set<number>();
  private readonly near = new Set<number>();
  /** Whether a loss can come before the team has another moment for events. */
  private urgent = false;
  /** How many trials were outlived, by `exposureOf`. */
  private readonly saved = new Map<string, number>();

  constructor(root: Model, planned: Model, fatal: readonly number[], survival: Survival, scoring: Scoring) {
    this.root = root;
    this.survival = survival;
    this.scoring = scoring;
    this.trials = fatal.slice(0, TRIALS);
    for (const future of this.trials) {
      survival.outlives(planned, future);
      this.study(planned, survival.end);
    }
    for (const city of this.struck)
      for (const each of [city, ...root.game.board.neighbors[city]!]) this.near.add(each);
  }

  /** The walk of the nearest pawn that can help. A flight can make any longer one short. */
  estimate(model: Model): number {
    let nearest: number = Size.Cities;
    model.game.roles.forEach((role, pawn) => {
      if (pawn !== model.player && !GUARDS.includes(role)) return;
      for (const city of this.struck) nearest = Math.min(nearest, model.distance(model.cityOf(pawn), city));
    });
    return Math.min(nearest, 2);
  }

  visit(node: Node, model: Model): 'expand' | 'leave' {
    const isActing = this.root.phase <= Phase.Draw && this.root.decks.forecast === 0;
    if (isActing && !isSettled(model)) return 'expand';
    const saved = this.countSaved(model);
    if (saved > this.mostSaved) [this.best, this.mostSaved] = [[], saved];
    if (saved === this.mostSaved) this.offer(node, model);
    // The actions that are left after a rescue can still be put to use.
    return (saved < this.trials.length || model.actionsLeft > 0) && kindOf(node.move) !== Kind.ArrangeForecast
      ? 'expand'
      : 'leave';
  }

  relevantMoves(model: Model): (move: Move) => boolean {
    const { player, game } = model;
    const nearsCure = game.board.regionSizes.some(
      (_, color) => !model.isCured(color) && missingCards(model, player, color) <= 1,
    );
    const isUsefulCard = (city: number): boolean =>
      model.actionsLeft > 0 &&
      (nearsCure || this.near.has(city) || model.distance(model.cityOf(player), city) <= 1);
    const canWait = model.phase <= Phase.Draw && !this.urgent;
    return (move) => {
      const first = firstOf(move);
      const second = secondOf(move);
      if (movesPawn(move)) return this.isUsefulTrip(model, move, nearsCure);
      switch (kindOf(move)) {
        case Kind.Share:
          return thirdOf(move) === player && isUsefulCard(second);
        case Kind.Collect:
          return isUsefulCard(second);
        case Kind.ReExaminedResearch:
          return first === player && isUsefulCard(second);
        case Kind.GovernmentGrant:
          return model.actionsLeft > 0 && (second === model.cityOf(player) || this.near.has(second));
        case Kind.NewAssignment:
          return GUARDS.includes(second) || (first === player && model.phase <= Phase.Draw);
        case Kind.RemoteTreatment:
          return !canWait && (this.struck.has(first) || this.struck.has(second));
        case Kind.Discard:
          return model.phase <= Phase.Draw;
        case Kind.Pass:
          return false;
        default:
          return !canWait || !CAN_WAIT.includes(eventOf(move));
      }
    };
  }

  private isUsefulTrip(model: Model, move: Move, nearsCure: boolean): boolean {
    const pawn = firstOf(move);
    const to = secondOf(move);
    const kind = kindOf(move);
    // Contamination strikes around the current player.
    const matters = model.actionsLeft > 0 || model.game.board.ruleset.crises.length > 0;
    if (!(pawn === model.player && matters) && !GUARDS.includes(model.game.roles[pawn]!)) return false;
    const landsAnywhere =
      kind === Kind.CharterFlight || kind === Kind.OperationsFlight || kind === Kind.Airlift;
    return (
      !landsAnywhere ||
      this.near.has(to) ||
      (nearsCure && model.hasStation(to)) ||
      (pawn === model.player && model.decks.pending.length > 0)
    );
  }

  private study(start: Model, end: Model): void {
    const { board } = start.game;
    const lacking = end.ending >= Ending.Cubes ? end.ending - Ending.Cubes : Missing.None;
    // A crisis that loses the game may leave the turn in the phase that follows it.
    this.urgent ||= end.phase !== Phase.Infect || start.game.board.ruleset.crises.length > 0;
    for (const place of end.decks.brokeOut) this.struck.add(place >> 3);
    if (lacking === Missing.None) return;
    for (const city of board.cities) if (end.cubes(city, lacking) > 0) this.struck.add(city);
    for (const city of end.decks.discard()) if (board.cities.includes(city)) this.struck.add(city);
  }

  private countSaved(model: Model): number {
    const key = model.decks === this.root.decks ? exposureOf(model) : '';
    const saved =
      (key ? this.saved.get(key) : undefined) ??
      this.trials.filter((future) => this.survival.outlives(model, future)).length;
    this.saved.set(key, saved);
    return saved;
  }

  private offer(node: Node, model: Model): void {
    this.survival.work.add(Steps.scoredPosition);
    // Of two lines that score alike, the shorter is better.
    const score = this.scoring.score(model) - 1e-6 * node.depth;
    if (this.best.length === RESCUES && score <= this.best.at(-1)!.score) return;
    this.best = [...this.best, { node, score }].sort((a, b) => b.score - a.score).slice(0, RESCUES);
  }
}

/** The events that do as well just before the infections as before the draw. */
const CAN_WAIT = [EventCard.OneQuietNight, EventCard.ResilientPopulation, EventCard.CommercialTravelBan];

function isSettled(model: Model): boolean {
  return model.discarder() < 0 && !owesChoice(model);
}

/** All that a turn's moves change and that its infections depend on, as text. */
function exposureOf(model: Model): string {
  const { board, roles } = model.game;
  const parts = [model.cured, model.events, Number(model.quietNight), model.expansion.banSeat];
  for (let color = 0; color < board.diseases; color++) {
    parts.push(model.supply(color));
    for (let region = 0; region < board.colors; region++) parts.push(model.cubeRow(color, region));
  }
  roles.forEach((role, seat) => {
    if (GUARDS.includes(role) || (seat === model.player && board.ruleset.crises.length > 0))
      parts.push(role, model.cityOf(seat));
  });
  return parts.join();
}
