// When one player could have the cards for one cure, and make it. Turns count from 0, which is the next.
import type { Model } from '../../compact/model.js';
import { countOf, EventCard, firstCard, Role } from '../../compact/numbers.js';
import { flightTrip, missingCards, stationTrip } from '../reach.js';

/** Later than any turn of a game. */
export const NEVER = 60;

/** A player who lacks more cards than this is not worth a flight. */
const WORTH_A_FLIGHT = 2;

/** The best few of some numbers, the lowest first. */
class Lowest {
  readonly values = new Int32Array(4);

  clear(): void {
    for (let rank = 0; rank < this.values.length; rank++) this.values[rank] = NEVER;
  }

  add(value: number): void {
    const { values } = this;
    let carried = value;
    for (let rank = 0; rank < values.length; rank++) {
      const held = values[rank]!;
      values[rank] = Math.min(held, carried);
      carried = Math.max(held, carried);
    }
  }
}

export class Schedule {
  /** The teammates' cards of the color, and those of them that are the Researcher's. */
  cards = 0;
  researcherCards = 0;
  /** For those cards: the actions that each handover takes on foot, and the turn in which it could be done. */
  readonly costs = new Lowest();
  readonly turns = new Lowest();
  /** The shortest walk of a giver or of the taker to a card's city. */
  nearest = 0;
  /** The actions that the player needs to get to a station. */
  trip = 0;
  /** The turn of the cure, if each of those cards were the last one needed. */
  private readonly cures = new Lowest();
  private ownCure = 0;
  private airlifts = false;
  private grants = false;
  private flies = false;
  /** The earliest handover and cure so far, of the ways to hand over the card between `begin` and `end`. */
  private turn = 0;
  private cure = 0;

  survey(model: Model, seat: number, color: number): void {
    this.cards = this.researcherCards = 0;
    this.nearest = NEVER;
    this.costs.clear();
    this.turns.clear();
    this.cures.clear();
    const missing = missingCards(model, seat, color);
    this.flies = missing <= WORTH_A_FLIGHT;
    this.airlifts = missing <= 1 && model.hasEvent(EventCard.Airlift);
    this.grants = this.flies && model.hasEvent(EventCard.GovernmentGrant);
    this.trip = this.flies ? stationTrip(model, seat, color) : model.stations.away[model.cityOf(seat)]!;
    this.ownCure = turnOf(model, seat, this.airlifts || this.grants ? 1 : this.trip + 1);
    if (missing <= 0) return;
    for (let giver = 0; giver < model.game.seats; giver++) {
      if (giver === seat || model.hand(giver, color) === 0) continue;
      if (model.game.roles[giver] === Role.Researcher) this.addResearcher(model, giver, seat, color);
      else if (model.game.roles[seat] === Role.Epidemiologist) this.addCollected(model, giver, seat, color);
      else this.addMatching(model, giver, seat, color);
    }
  }

  /** The turn of a cure that takes so many handovers. Each after the first is taken to cost a turn. */
  cureTurn(handovers: number): number {
    if (handovers <= 0) return this.ownCure;
    if (handovers > Math.min(this.cards, this.cures.values.length)) return NEVER;
    return this.cures.values[handovers - 1]! + Math.max(0, handovers - Math.max(1, this.researcherCards));
  }

  private addResearcher(model: Model, giver: number, taker: number, color: number): void {
    const from = model.cityOf(giver);
    const to = model.cityOf(taker);
    const apart = model.distance(from, to);
    const giverTrip = this.airlifts ? 0 : this.tripOf(model, giver, to, color);
    const takerTrip = this.airlifts ? 0 : this.tripOf(model, taker, from, color);
    const dispatcher = model.game.seatOf[Role.Dispatcher]!;
    const dispatched = dispatcher < 0 ? NEVER : model.waitOf(dispatcher);
    this.researcherCards = countOf(model.hand(giver, color));
    for (let cards = 1; cards <= this.researcherCards; cards++) {
      this.begin();
      this.give(model, giver, taker, to, giverTrip + cards, -1);
      this.give(model, giver, taker, to, cards, dispatched);
      if (model.game.board.ruleset.takeFromResearcher) {
        this.take(model, taker, from, takerTrip + cards, -1);
        this.take(model, taker, from, cards + Number(taker === dispatcher), dispatched);
      }
      this.end(apart + cards);
    }
  }

  /** The Epidemiologist collects one card in each turn, for no action. */
  private addCollected(model: Model, giver: number, taker: number, color: number): void {
    const from = model.cityOf(giver);
    const trip = Math.max(1, this.tripOf(model, taker, from, color));
    for (let card = 0; card < countOf(model.hand(giver, color)); card++) {
      this.begin();
      this.take(model, taker, from, trip + card * model.game.actions[taker]!, -1);
      this.end(model.distance(from, model.cityOf(taker)) + card);
    }
  }

  private addMatching(model: Model, giver: number, taker: number, color: number): void {
    for (let cards = model.hand(giver, color); cards; cards &= cards - 1) {
      const city = firstCard(color, cards);
      const giverWalk = model.distance(model.cityOf(giver), city);
      const takerWalk = model.distance(model.cityOf(taker), city);
      const giverTrip = this.tripOf(model, giver, city, color);
      const takerTrip = this.tripOf(model, taker, city, color);
      this.nearest = Math.min(this.nearest, giverWalk, takerWalk);
      this.begin();
      this.take(model, taker, city, takerTrip + 1, this.airlifts ? -1 : turnOf(model, giver, giverTrip));
      this.give(
        model,
        giver,
        taker,
        city,
        giverTrip + 1,
        this.airlifts ? -1 : turnOf(model, taker, takerTrip),
      );
      if (this.airlifts) this.take(model, taker, city, 1, turnOf(model, giver, giverTrip));
      this.dispatch(model, giver, taker, city, giverTrip, takerTrip);
      this.end(giverWalk + takerWalk + 1);
    }
  }

  /** Once either of the two is in the city, the Dispatcher brings the other. */
  private dispatch(
    model: Model,
    giver: number,
    taker: number,
    city: number,
    giverTrip: number,
    takerTrip: number,
  ): void {
    const dispatcher = model.game.seatOf[Role.Dispatcher]!;
    if (dispatcher < 0) return;
    const arrival = Math.min(turnOf(model, giver, giverTrip), turnOf(model, taker, takerTrip));
    const escorted = Math.min(giverTrip, takerTrip) + 1;
    const met = Math.min(
      turnOf(model, dispatcher, escorted),
      notBefore(model, model.waitOf(dispatcher), arrival),
    );
    if (taker === dispatcher) this.take(model, taker, city, escorted + 1, -1);
    this.take(model, taker, city, taker === dispatcher ? 2 : 1, met);
    this.give(model, giver, taker, city, 1, met);
  }

  private tripOf(model: Model, seat: number, city: number, color: number): number {
    const walk = model.distance(model.cityOf(seat), city);
    return this.flies && walk > 1 ? flightTrip(model, seat, city, color) : walk;
  }

  private begin(): void {
    this.turn = this.cure = NEVER;
  }

  private end(cost: number): void {
    this.cards++;
    this.costs.add(cost);
    this.turns.add(this.turn);
    this.cures.add(this.cure);
  }

  /** The taker takes the card with the last of so many actions, once the giver is there. */
  private take(model: Model, taker: number, city: number, actions: number, giverArrives: number): void {
    const earliest = turnOf(model, taker, actions);
    const turn = notBefore(model, earliest, giverArrives);
    const rest = this.stationFrom(model, taker, city) + 1;
    const cure =
      turn === earliest ? turnOf(model, taker, actions + rest) : turn + delayOf(model, taker, 1 + rest);
    this.turn = Math.min(this.turn, turn);
    this.cure = Math.min(this.cure, cure);
  }

  private give(
    model: Model,
    giver: number,
    taker: number,
    city: number,
    actions: number,
    takerArrives: number,
  ): void {
    const turn = notBefore(model, turnOf(model, giver, actions), takerArrives);
    const rest = this.stationFrom(model, taker, city) + 1;
    this.turn = Math.min(this.turn, turn);
    this.cure = Math.min(
      this.cure,
      notBefore(model, model.waitOf(taker), turn) + delayOf(model, taker, rest),
    );
  }

  private stationFrom(model: Model, seat: number, city: number): number {
    if (this.grants) return 0;
    const away = model.stations.away[city]!;
    return model.game.roles[seat] === Role.OperationsExpert ? Math.min(1, away) : away;
  }
}

/** The turn in which a seat takes its nth action from now. No action needs no turn. */
function turnOf(model: Model, seat: number, actions: number): number {
  return actions === 0 ? -1 : model.waitOf(seat) + delayOf(model, seat, actions);
}

/** The turns from a seat's first action to its nth. */
function delayOf({ game }: Model, seat: number, actions: number): number {
  let delay = 0;
  for (let left = actions; left > game.actions[seat]!; left -= game.actions[seat]!) delay += game.seats;
  return delay;
}

/** The first turn of the same seat that is neither before `turn` nor before `earliest`. */
function notBefore(model: Model, turn: number, earliest: number): number {
  if (earliest >= NEVER) return NEVER;
  let later = turn;
  while (later < earliest) later += model.game.seats;
  return later;
}
