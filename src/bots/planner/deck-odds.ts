import { playerDeckSize } from '../compact/decks.js';
import type { Model } from '../compact/model.js';
import { Phase, Seats, Size, suitOf } from '../compact/numbers.js';
import { rateAfter } from '../compact/turn.js';

export const enum Horizon {
  /** How many turns' infections the odds cover, this turn's first. */
  Turns = 4,
  Last = Turns - 1,
}

/** What the decks are likely to bring. No action changes it, so one survey serves a whole search. */
export class DeckOdds {
  /** How many turns can follow this one before the player deck runs out. */
  turnsLeft = 0;
  epidemicsLeft = 0;
  crisesLeft = 0;
  /** The chance that the next card is a crisis. */
  crisisOdds = 0;
  /** The chance that the next epidemic comes in each turn. */
  readonly epidemicIn = new Float64Array(Horizon.Turns);
  /** The cards of each suit in the player deck. */
  readonly unseen = new Int32Array(Size.Suits);
  /** The city and event cards that each seat can expect to draw in time for a turn of its own. */
  readonly draws = new Int32Array(Seats.Most);
  /** The chance that each city is the bottom infection card. */
  readonly bottom = new Float64Array(Size.Cities);
  private readonly expected = new Float64Array(Size.Cities * Horizon.Turns);
  /** How many infection cards are revealed by the end of each turn, with no epidemic. */
  private readonly revealed = new Float64Array(Horizon.Turns);

  /** How often a city's infection card is expected to come up by the end of a turn. This one is turn 0. */
  hits(city: number, turn: number): number {
    return this.expected[city * Horizon.Turns + turn]!;
  }

  survey(model: Model): void {
    this.surveyPlayerDeck(model);
    this.surveyEpidemics(model);
    this.surveyInfectionDeck(model);
  }

  private surveyPlayerDeck(model: Model): void {
    const { decks, game } = model;
    const size = playerDeckSize(decks);
    this.turnsLeft = (size >> 1) + Number(model.phase > Phase.Draw);
    this.unseen.fill(0);
    for (const card of decks.unseen) this.unseen[suitOf(card)]!++;
    for (let seat = 0; seat < game.seats; seat++) {
      const ownTurns = Math.ceil((this.turnsLeft - model.waitOf(seat)) / game.seats);
      const drawsNow = seat === model.player && model.phase <= Phase.Draw;
      const cards = 2 * Math.max(0, drawsNow ? ownTurns : ownTurns - 1);
      this.draws[seat] = Math.round((cards * decks.unseen.length) / Math.max(1, size));
    }
    const top = decks.piles.at(-1);
    this.crisisOdds = top ? top.crises / top.size : 0;
    this.epidemicsLeft = decks.piles.reduce((total, pile) => total + pile.epidemics, 0);
    this.crisesLeft = decks.piles.reduce((total, pile) => total + pile.crises, 0);
  }

  private surveyEpidemics({ decks, phase }: Model): void {
    this.epidemicIn.fill(0);
    let calm = 1;
    let card = phase > Phase.Draw ? 2 : 0;
    for (let pile = decks.piles.length - 1; pile >= 0; pile--) {
      const { size, epidemics } = decks.piles[pile]!;
      for (let left = size; left > 0 && card < 2 * Horizon.Turns; left--, card++) {
        const odds = calm * Math.min(1, epidemics / left);
        this.epidemicIn[card >> 1]! += odds;
        calm -= odds;
      }
    }
  }

  private surveyInfectionDeck(model: Model): void {
    const { layers, discard, epidemics, infectSteps, infected } = model.decks;
    const rate = rateAfter(model, epidemics);
    for (let turn = 0; turn < Horizon.Turns; turn++)
      this.revealed[turn] = (infectSteps + turn) * rate - infected;
    this.expected.fill(0);
    this.bottom.fill(0);
    let above = 0;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      this.surveyLayer(model, layers[layer]!, above, false);
      above += layers[layer]!.length;
    }
    this.surveyLayer(model, discard, above, true);
    const lowest = layers[0] ?? discard;
    for (const city of lowest) this.bottom[city] = 1 / lowest.length;
  }

  /** Sums over the turn in which the next epidemic comes, and ignores any after it. */
  private surveyLayer(model: Model, cities: readonly number[], above: number, discarded: boolean): void {
    const { discard, epidemics } = model.decks;
    const raisedRate = rateAfter(model, epidemics + 1);
    for (let turn = 0; turn < Horizon.Turns; turn++) {
      let calm = 1;
      let hits = 0;
      for (let strike = 0; strike <= turn; strike++) {
        const before = strike === 0 ? 0 : this.revealed[strike - 1]!;
        const drawn = share(before - above, cities.length);
        const again = share(raisedRate * (turn - strike + 1), discard.length + before + 1);
        hits += this.epidemicIn[strike]! * (drawn + (discarded ? 1 : drawn) * again);
        calm -= this.epidemicIn[strike]!;
      }
      hits += calm * share(this.revealed[turn]! - above, cities.length);
      for (const city of cities) this.expected[city * Horizon.Turns + turn] = hits;
    }
  }
}

/** The chance that one card is among the first `drawn` of `size`. */
function share(drawn: number, size: number): number {
  return drawn <= 0 ? 0 : Math.min(1, drawn / size);
}
