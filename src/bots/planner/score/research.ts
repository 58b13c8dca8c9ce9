// The part of the score that comes from the way to the cures.
import { purpleRemains } from '../../compact/brink/facts.js';
import { curesLeft } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { countOf, Disease, firstCard, Role } from '../../compact/numbers.js';
import { missingForPurple } from '../brink/purple.js';
import type { DeckOdds } from '../deck-odds.js';
import { leaderOf, missingCards, stationTrip } from '../reach.js';
import { fading, type ScoreWeights } from './weights.js';

/** More cards than any cure lacks. */
const TOO_MANY = 62;

export class Research {
  private readonly weights: ScoreWeights;
  private readonly deckOdds: DeckOdds;
  /** By the cards that are missing. */
  private readonly progress = new Float64Array(TOO_MANY + 2);
  private readonly meeting: Float64Array;
  private urgency = 1.5;

  constructor(weights: ScoreWeights, deckOdds: DeckOdds) {
    this.weights = weights;
    this.deckOdds = deckOdds;
    this.meeting = fading(weights.meetingFade);
    [weights.short4, weights.short3, weights.short2, weights.short1, weights.short0].forEach(
      (worth, index) => {
        this.progress[4 - index] = this.progress[5 - index]! + worth;
      },
    );
  }

  prepare(model: Model): void {
    this.urgency = 1 + (this.weights.haste * curesLeft(model)) / (this.deckOdds.turnsLeft + 2);
  }

  worth(model: Model, color: number): number {
    const w = this.weights;
    if (model.isCured(color)) return this.urgency * (this.progress[0]! + w.cure);
    const { seats, board } = model.game;
    let fewest = TOO_MANY;
    let leaders = 0;
    let pairs = 0;
    let spare = this.deckOdds.unseen[color]! - board.ruleset.cureCards;
    for (let seat = 0; seat < seats; seat++) {
      const held = countOf(model.hand(seat, color));
      const missing = missingCards(model, seat, color);
      if (missing <= fewest) leaders = (missing < fewest ? 0 : leaders) | (1 << seat);
      fewest = Math.min(fewest, missing);
      pairs += held * (held - 1);
      spare += held;
    }
    let best = 0;
    for (; leaders; leaders &= leaders - 1)
      best = Math.max(best, this.prospect(model, firstCard(0, leaders), color, fewest));
    return this.urgency * (best + w.pair * pairs - w.scarcity / Math.max(0.25, spare + 1));
  }

  /** Purple counts for more as the other cures are made, since it is then all that is left to do. */
  purpleWorth(model: Model): number {
    const weight = (this.urgency * (this.progress[0]! + this.weights.cure)) / (1 + curesLeft(model)) ** 2;
    if (model.isCured(Disease.Purple)) return weight + this.weights.eradication;
    if (!purpleRemains(model)) return 0.8 * weight;
    let fewest = TOO_MANY;
    for (let seat = 0; seat < model.game.seats; seat++)
      fewest = Math.min(fewest, missingForPurple(model, seat));
    return weight * (0.3 / (1 + fewest) + 1 / (2 + model.onBoard(Disease.Purple)));
  }

  addAppeal(model: Model, pawn: number, spots: readonly number[], appeal: Float64Array): void {
    const { seats, board } = model.game;
    for (let color = 0; color < board.colors; color++) {
      if (model.isCured(color)) continue;
      const leader = leaderOf(model, color, pawn);
      const missing = missingCards(model, leader, color);
      if (missing <= 0) {
        const pull = leader === pawn ? this.urgency * this.weights.stationTrip : 0;
        for (const spot of spots) appeal[spot]! -= pull * model.stations.away[spot]!;
        continue;
      }
      const pull =
        (this.urgency * (this.progress[missing - 1]! - this.progress[missing]!)) / (1 + 1 / missing);
      for (let giver = 0; giver < seats; giver++) {
        if (giver === leader || (giver !== pawn && leader !== pawn) || model.hand(giver, color) === 0)
          continue;
        const other = model.cityOf(giver === pawn ? leader : giver);
        for (const spot of spots)
          appeal[spot]! += pull * this.credit(model, giver, leader, color, spot, other);
      }
    }
  }

  /** How near a seat is to a cure, with part credit for the cards that teammates could hand over. */
  private prospect(model: Model, seat: number, color: number, missing: number): number {
    if (missing <= 0) return this.progress[0]! - this.weights.stationTrip * stationTrip(model, seat, color);
    let credit = 0;
    for (let giver = 0; giver < model.game.seats; giver++) {
      if (giver === seat || model.hand(giver, color) === 0) continue;
      credit += this.credit(model, giver, seat, color, model.cityOf(giver), model.cityOf(seat));
    }
    // Credit has diminishing returns, and never makes up for all that is missing.
    const short = missing - (credit * missing) / (credit + missing);
    const whole = short | 0;
    return this.progress[whole]! + (short - whole) * (this.progress[whole + 1]! - this.progress[whole]!);
  }

  /** What a giver's cards count for when the giver and the taker stand in two cities, in either order. */
  private credit(
    model: Model,
    giver: number,
    taker: number,
    color: number,
    one: number,
    other: number,
  ): number {
    const w = this.weights;
    if (model.game.roles[giver] === Role.Researcher || model.game.roles[taker] === Role.Epidemiologist) {
      const each = w.researcherCard + w.researcherMeeting * this.meeting[model.distance(one, other)]!;
      return each * countOf(model.hand(giver, color));
    }
    let credit = 0;
    for (let cards = model.hand(giver, color); cards; cards &= cards - 1) {
      const card = firstCard(color, cards);
      const steps = model.distance(one, card) + model.distance(other, card);
      const waits = (one === card || other === card) && steps <= 3;
      credit += w.teammateCard + w.meeting * this.meeting[steps]! + (waits ? w.waiting : 0);
    }
    return credit;
  }
}
