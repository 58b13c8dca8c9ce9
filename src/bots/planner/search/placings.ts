import type { Model } from '../../compact/model.js';
import { Kind } from '../../compact/move.js';
import { Size } from '../../compact/numbers.js';
import type { Scoring } from '../score/scoring.js';
import type { Route, Routes } from './routes.js';
import { Site } from './sites.js';

/** A city to leave a pawn in, and the way there. */
export interface Placing extends Route {
  city: number;
  merit: number;
}

/** Picks the few places for a pawn that deserve a full score. */
export class Placings {
  size = 0;
  private readonly scoring: Scoring;
  private readonly routes: Routes;
  private readonly best: Placing[];
  private readonly spots: number[] = [];
  private readonly appeal = new Float64Array(Size.Cities);

  constructor(scoring: Scoring, routes: Routes, width: number) {
    this.scoring = scoring;
    this.routes = routes;
    this.best = Array.from({ length: width }, () => ({
      city: 0,
      merit: 0.5,
      departure: 0,
      hop: Kind.Nothing,
      cost: 0.5,
    }));
  }

  at(rank: number): Placing {
    return this.best[rank]!;
  }

  /** Considers every city in walking distance, and the landmarks beyond. `routes` must have surveyed the model. */
  choose(model: Model, pawn: number, sites: Uint8Array): void {
    const { spots, appeal } = this;
    const from = model.cityOf(pawn);
    const budget = model.actionsLeft;
    this.size = spots.length = 0;
    for (const city of model.game.board.cities) {
      if (city !== from && (sites[city]! & Site.Landmark || model.distance(from, city) <= budget))
        spots.push(city);
    }
    this.scoring.appeal(model, pawn, spots, appeal);
    // Walks come first, since they raise the bar that spares most of the search for flights.
    for (const city of spots)
      if (model.distance(from, city) <= budget) this.offer(city, from, Kind.Nothing, 0);
    for (const city of spots) {
      if (!(sites[city]! & Site.Landmark) || appeal[city]! <= this.floor()) continue;
      const count = this.routes.find(model, pawn, city, budget, true);
      for (let index = 0; index < count; index++) {
        const { departure, hop, cost } = this.routes.at(index);
        if (hop !== Kind.Nothing) this.offer(city, departure, hop, cost);
      }
    }
  }

  private floor(): number {
    return this.size < this.best.length ? -Infinity : this.best[this.size - 1]!.merit;
  }

  private offer(city: number, departure: number, hop: number, cost: number): void {
    const { best } = this;
    const merit = this.appeal[city]! - cost;
    if (merit <= this.floor()) return;
    if (this.size < best.length) this.size++;
    let rank = this.size - 1;
    const placing = best[rank]!;
    for (; rank > 0 && best[rank - 1]!.merit < merit; rank--) best[rank] = best[rank - 1]!;
    best[rank] = placing;
    placing.city = city;
    placing.merit = merit;
    placing.departure = departure;
    placing.hop = hop;
    placing.cost = cost;
  }
}
