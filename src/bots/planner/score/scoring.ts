// A quick score that steers the search. It is trained to agree with the value network, in log-odds of winning.
import { Exchange, NO_EXPANSION } from '../../compact/brink/state.js';
import type { Model } from '../../compact/model.js';
import { Disease, EventCard, firstCard, Missing, suitOf } from '../../compact/numbers.js';
import type { DeckOdds } from '../deck-odds.js';
import { Danger } from './danger.js';
import { Research } from './research.js';
import type { ScoreWeights } from './weights.js';

/** Above any other score. */
const WIN = 1000;

/** Round guesses, which training leaves alone: for each event that On the Brink adds, and for a useful sample. */
const EXPANSION_EVENTS = [0.4, 0.2, 0.2, 0.25, 0.45, 0.2];
const SAMPLE = 0.15;

export class Scoring {
  private readonly weights: ScoreWeights;
  private readonly deckOdds: DeckOdds;
  private readonly danger: Danger;
  private readonly research: Research;
  /** By `EventCard`. */
  private readonly events: Float64Array;
  /** From 1 down: what pays off later is worth less near the end of the deck. */
  private future = 0.5;

  constructor(weights: ScoreWeights, deckOdds: DeckOdds) {
    const { airlift, governmentGrant, oneQuietNight, resilientPopulation, forecast } = weights;
    const events = [airlift, governmentGrant, oneQuietNight, resilientPopulation, forecast];
    this.weights = weights;
    this.deckOdds = deckOdds;
    this.danger = new Danger(weights, deckOdds);
    this.research = new Research(weights, deckOdds);
    this.events = Float64Array.from([
      ...events,
      weights.borrowedTime,
      weights.remoteTreatment,
      ...EXPANSION_EVENTS,
    ]);
  }

  /** Surveys the decks. The scores that follow are for models that share these decks and this player. */
  prepare(model: Model): void {
    this.deckOdds.survey(model);
    this.future = Math.min(1, (this.deckOdds.turnsLeft + 2) / 12);
    this.danger.prepare(model, this.future);
    this.research.prepare(model);
  }

  score(model: Model): number {
    if (model.isWon()) return WIN + model.actionsLeft;
    let score = this.holdings(model) - this.danger.total(model);
    for (let color = 0; color < model.game.board.colors; color++) score += this.research.worth(model, color);
    return model.expansion === NO_EXPANSION ? score : score + this.expansionScore(model);
  }

  /** What the score loses when a seat loses a card. The model is left as it was. */
  worthOfCard(model: Model, seat: number, card: number): number {
    const before = this.shareOfSuit(model, suitOf(card));
    model.take(seat, card);
    const after = this.shareOfSuit(model, suitOf(card));
    model.give(seat, card);
    return before - after;
  }

  /** Roughly how the score depends on where one pawn stands, by city. It costs about as much as two scores. */
  appeal(model: Model, pawn: number, cities: readonly number[], appeal: Float64Array): void {
    for (const city of cities) appeal[city] = -this.weights.nearStation * model.stations.away[city]!;
    this.danger.addAppeal(model, pawn, cities, appeal);
    this.research.addAppeal(model, pawn, cities, appeal);
  }

  private expansionScore(model: Model): number {
    const { samples } = model.expansion;
    let score = model.game.board.diseases > Disease.Purple ? this.research.purpleWorth(model) : 0;
    for (let color = 0; color < model.game.board.colors; color++)
      score +=
        SAMPLE * (model.isCured(color) ? Exchange.Samples : Math.min(samples[color]!, Exchange.Samples));
    return score;
  }

  private shareOfSuit(model: Model, suit: number): number {
    return this.holdings(model) + (suit === EventCard.Suit ? 0 : this.research.worth(model, suit));
  }

  private holdings(model: Model): number {
    const w = this.weights;
    let cards = Number(model.stored !== Missing.None);
    let crowding = 0;
    let away = 0;
    for (let seat = 0; seat < model.game.seats; seat++) {
      const limit = model.handLimit(seat);
      cards += model.handSize(seat);
      crowding += Math.max(0, Math.min(model.handSize(seat), limit) + model.game.board.cardsPerDraw - limit);
      away += model.stations.away[model.cityOf(seat)]!;
    }
    let lasting = -w.stationSpread * model.stations.meanAway;
    for (let events = model.events; events; events &= events - 1)
      lasting += this.events[firstCard(0, events)]!;
    const quiet = model.quietNight ? w.quietNight : 0;
    return w.card * cards - w.crowding * crowding - w.nearStation * away + quiet + lasting * this.future;
  }
}
