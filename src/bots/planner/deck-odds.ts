import { cardsDue } from '../compact/facts.js';
import type { Model } from '../compact/model.js';
import { countOf, Missing, Phase, Seats, Size } from '../compact/numbers.js';

export const enum Horizon {
  /** How many turns' infections the odds cover, this turn's first. */
  Turns = 4,
  Last = Turns - 1,
}

/** What the decks are likely to bring. No action changes it, so one survey serves a whole search. */
export class DeckOdds {
  /** The cards in the player deck but for epidemics and crises. */
  ordinaryCards = 0;
  /** The cards in the infection discard, and those in the layers above the bottom one. */
  discardSize = 0;
  knownCards = 0;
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
    const { size } = decks;
    const piles = decks.piles();
    this.turnsLeft = turnsLeftIn(model);
    this.ordinaryCards = decks.ordinaryCards;
    for (let suit = 0; suit < Size.Suits; suit++) this.unseen[suit] = countOf(decks.unseen(suit));
    this.unseen[Size.Colors]! -= decks.eventsLeftOut;
    for (let seat = 0; seat < game.seats; seat++) {
      const ownTurns = Math.ceil((this.turnsLeft - model.waitOf(seat)) / game.seats);
      const drawsNow = seat === model.player && model.phase <= Phase.Draw;
      const cards = game.board.cardsPerDraw * Math.max(0, drawsNow ? ownTurns : ownTurns - 1);
      this.draws[seat] = Math.round((cards * this.ordinaryCards) / Math.max(1, size));
    }
    const top = piles.at(-1);
    this.crisisOdds = top ? top.crises / top.size : 0;
    this.epidemicsLeft = piles.reduce((total, pile) => total + pile.epidemics, 0);
    this.crisesLeft = piles.reduce((total, pile) => total + pile.crises, 0);
  }

  private surveyEpidemics({ decks, phase, game }: Model): void {
    const { cardsPerDraw } = game.board;
    const piles = decks.piles();
    this.epidemicIn.fill(0);
    let calm = 1;
    let card = phase > Phase.Draw ? cardsPerDraw : 0;
    for (let pile = piles.length - 1; pile >= 0; pile--) {
      const { size, epidemics } = piles[pile]!;
      for (let left = size; left > 0 && card < cardsPerDraw * Horizon.Turns; left--, card++) {
        const odds = calm * Math.min(1, epidemics / left);
        this.epidemicIn[Math.floor(card / cardsPerDraw)]! += odds;
        calm -= odds;
      }
    }
  }

  private surveyInfectionDeck(model: Model): void {
    const { decks, game, expansion } = model;
    const layers = decks.layers();
    const discard = decks.discard();
    const bannedTurns = expansion.banSeat === Missing.None ? 0 : 1 + model.waitOf(expansion.banSeat);
    const rate = game.board.rateAfter(decks.epidemics);
    this.revealed[0] = cardsDue(model) + (decks.infectSteps - 1) * rate;
    for (let turn = 1; turn < Horizon.Turns; turn++)
      this.revealed[turn] = this.revealed[turn - 1]! + (turn < bannedTurns ? 1 : rate);
    this.discardSize = discard.length;
    this.expected.fill(0);
    this.bottom.fill(0);
    let above = 0;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      this.surveyLayer(model, layers[layer]!, above, false);
      above += layers[layer]!.length;
    }
    this.surveyLayer(model, discard, above, true);
    const lowest = layers[0] ?? discard;
    this.knownCards = above - (layers[0]?.length ?? 0);
    for (const city of lowest) if (city < Size.Cities) this.bottom[city] = 1 / lowest.length;
  }

  /** Sums over the turn in which the next epidemic comes, and ignores any after it. */
  private surveyLayer(model: Model, cities: readonly number[], above: number, discarded: boolean): void {
    const raisedRate = model.game.board.rateAfter(model.decks.epidemics + 1);
    for (let turn = 0; turn < Horizon.Turns; turn++) {
      let calm = 1;
      let hits = 0;
      for (let strike = 0; strike <= turn; strike++) {
        const before = strike === 0 ? 0 : this.revealed[strike - 1]!;
        const drawn = share(before - above, cities.length);
        const again = share(raisedRate * (turn - strike + 1), this.discardSize + before + 1);
        hits += this.epidemicIn[strike]! * (drawn + (discarded ? 1 : drawn) * again);
        calm -= this.epidemicIn[strike]!;
      }
      hits += calm * share(this.revealed[turn]! - above, cities.length);
      for (const city of cities) if (city < Size.Cities) this.expected[city * Horizon.Turns + turn] = hits;
    }
  }
}

/** How many turns can follow this one before the player deck runs out. */
export function turnsLeftIn({ decks, phase, game }: Model): number {
  return Math.floor(decks.size / game.board.cardsPerDraw) + Number(phase > Phase.Draw);
}

/** The chance that one card is among the first `drawn` of `size`. */
function share(drawn: number, size: number): number {
  return drawn <= 0 ? 0 : Math.min(1, drawn / size);
}
