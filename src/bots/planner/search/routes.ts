import { canFly } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { Kind, type Move, moveOf } from '../../compact/move.js';
import { bitOf, EventCard, firstCard, Missing, Role, Size, suitOf } from '../../compact/numbers.js';
import { playableEvents } from '../reach.js';
import type { Scoring } from '../score/scoring.js';
import { stationToMove } from './jobs.js';
import type { Line } from './line.js';

/** A way to a city: walk to the departure, make one hop, and walk the rest. */
export interface Route {
  departure: number;
  hop: Move;
  /** What the card that the hop spends is worth. */
  cost: number;
}

/** The cost of a card that was taken during the turn, and so was wanted. */
const WANTED = 1;
/** Keeps Airlifts from crowding walks out of the places that are tried. */
const EVENT_COST = 0.15;

/** Finds the ways for a pawn to reach a city. */
export class Routes {
  /** The events that routes may spend, as a mask. */
  events = 0;
  private readonly scoring: Scoring;
  private readonly costs = new Float64Array(Size.Cards);
  private readonly found: Route[] = [];
  private count = 0;
  /** The current player's city cards. */
  private readonly hand: number[] = [];
  private handSize = 0;
  /** For each number of actions, the flight that spends the least. */
  private readonly flights: Route[] = [];

  constructor(scoring: Scoring) {
    this.scoring = scoring;
  }

  /** Prices the cards at the start of a search. */
  price(root: Model): void {
    this.costs.fill(WANTED);
    this.survey(root);
    for (let index = 0; index < this.handSize; index++) {
      const card = this.hand[index]!;
      this.costs[card] = this.scoring.worthOfCard(root, root.player, card);
    }
  }

  /** Notes what the current player can spend. The routes that follow are for this model. */
  survey(model: Model): void {
    this.events = playableEvents(model);
    this.handSize = 0;
    for (let color = 0; color < model.game.board.colors; color++) {
      for (let cards = model.hand(model.player, color); cards; cards &= cards - 1) {
        this.hand[this.handSize++] = firstCard(color, cards);
      }
    }
  }

  at(index: number): Route {
    return this.found[index]!;
  }

  /** Lists the routes of at most `budget` actions and returns their number. Only a `far` one may hop. */
  find(model: Model, pawn: number, to: number, budget: number, far: boolean): number {
    const from = model.cityOf(pawn);
    const walk = model.distance(from, to);
    this.count = 0;
    if (walk <= budget) this.add(from, Kind.Nothing, 0);
    if (!far || walk === 0) return this.count;
    let limit = Math.min(budget, walk - 1);
    if (model.game.roles[model.player] === Role.Dispatcher) limit = this.findDispatch(model, pawn, to, limit);
    if (limit > 0) this.findFlights(model, pawn, to, limit);
    if (pawn === model.player && walk > 1) this.findEvents(model, to, Math.min(budget, walk - 2));
    return this.count;
  }

  /** Plays a route in `line`. */
  follow(line: Line, pawn: number, to: number, { departure, hop }: Route): Line {
    if (line.model.cityOf(pawn) !== departure) line.play(moveOf(Kind.Walk, pawn, departure));
    line.play(hop);
    return line.model.cityOf(pawn) === to ? line : line.play(moveOf(Kind.Walk, pawn, to));
  }

  private add(departure: number, hop: Move, cost: number): void {
    const route = (this.found[this.count++] ??= { departure, hop, cost });
    route.departure = departure;
    route.hop = hop;
    route.cost = cost;
  }

  /** Returns the most actions that a flight may take and still be quicker. */
  private findDispatch(model: Model, pawn: number, to: number, limit: number): number {
    let landing: number = Missing.None;
    for (let seat = 0; seat < model.game.seats; seat++) {
      const city = model.cityOf(seat);
      if (1 + model.distance(city, to) > limit) continue;
      landing = city;
      limit = model.distance(city, to);
    }
    if (landing !== Missing.None) this.add(model.cityOf(pawn), moveOf(Kind.Dispatch, pawn, landing), 0);
    return limit;
  }

  /** Adds each flight that spends less than any quicker one. */
  private findFlights(model: Model, pawn: number, to: number, limit: number): void {
    const { game } = model;
    if (!canFly(model) || (pawn !== model.player && !game.board.ruleset.dispatcherFlies)) return;
    const from = model.cityOf(pawn);
    for (let actions = 0; actions <= limit; actions++) {
      (this.flights[actions] ??= { departure: from, hop: Kind.Nothing, cost: Infinity }).cost = Infinity;
    }
    const expert = game.roles[model.player] === Role.OperationsExpert && game.setup.operationsFlightAnywhere;
    const keepsCards = game.roles[model.player] === Role.Troubleshooter;
    const isOwnPawn = pawn === model.player;
    const station = expert && isOwnPawn && !model.flown ? nearestStation(model, from) : Missing.None;
    for (let index = 0; index < this.handSize; index++) {
      const card = this.hand[index]!;
      const cost = model.isCured(suitOf(card)) ? Math.min(0, this.costs[card]!) : this.costs[card]!;
      this.consider(
        1 + model.distance(card, to),
        limit,
        from,
        moveOf(Kind.DirectFlight, pawn, card),
        keepsCards ? 0 : cost,
      );
      this.consider(1 + model.distance(from, card), limit, card, moveOf(Kind.CharterFlight, pawn, to), cost);
      if (station === Missing.None) continue;
      const flight = moveOf(Kind.OperationsFlight, pawn, to, card);
      this.consider(1 + model.distance(from, station), limit, station, flight, cost);
    }
    let least = Infinity;
    for (let actions = 1; actions <= limit; actions++) {
      const { departure, hop, cost } = this.flights[actions]!;
      if (cost < least) this.add(departure, hop, (least = cost));
    }
  }

  private consider(actions: number, limit: number, departure: number, hop: Move, cost: number): void {
    if (actions > limit || cost >= this.flights[actions]!.cost) return;
    const flight = this.flights[actions]!;
    flight.departure = departure;
    flight.hop = hop;
    flight.cost = cost;
  }

  /** An event is worth a thought when it saves two actions. */
  private findEvents(model: Model, to: number, limit: number): void {
    const { player, stations } = model;
    const from = model.cityOf(player);
    if (this.events & bitOf(EventCard.Airlift)) this.add(from, moveOf(Kind.Airlift, player, to), EVENT_COST);
    if (!(this.events & bitOf(EventCard.GovernmentGrant))) return;
    if (stations.away[from]! < limit) this.addGrant(model, to, from);
    if (stations.away[to]! < limit) this.addGrant(model, from, to);
  }

  /** A station at one end of the route, for a shuttle flight to or from the station nearest to the other end. */
  private addGrant(model: Model, site: number, otherEnd: number): void {
    const kept = nearestStation(model, otherEnd);
    const moved = stationToMove(model, site, kept);
    const isFull = model.stations.cities.length >= model.game.board.ruleset.maxStations;
    if (kept === Missing.None || (isFull && moved === Missing.None)) return;
    this.add(model.cityOf(model.player), moveOf(Kind.GovernmentGrant, moved, site), 0);
  }
}

function nearestStation(model: Model, from: number): number {
  for (const station of model.stations.cities) {
    if (model.game.board.drives(from, station) === model.stations.away[from]) return station;
  }
  return Missing.None;
}
