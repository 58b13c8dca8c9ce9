// Cures of purple, and cures with the Field Operative's samples.
import { cardsToCure, cityCardsOf } from '../facts.js';
import type { Model } from '../model.js';
import { cureMaskOf, cureMove, firstOf, Kind, type Move, moveOf } from '../move.js';
import type { MoveList } from '../move-list.js';
import { cardsOf, countOf, Disease } from '../numbers.js';
import { hasSamplesFor } from './facts.js';
import { Exchange } from './state.js';

/** The most city cards of one hand that a purple cure can choose from: more than any hand limit. */
export const PURPLE_CHOICES = 18;
const WITH_SAMPLES = 8;

/** `cards` is a mask of the color's suit. For purple, it is a mask of places among the hand's city cards. */
export function specialCureMove(color: number, cards: number, withSamples: boolean): Move {
  if (color !== Disease.Purple && !withSamples) return cureMove(color, cards);
  return moveOf(Kind.SpecialCure, color + (withSamples ? WITH_SAMPLES : 0), cards);
}

export function specialCureOf(
  model: Model,
  move: Move,
): { color: number; cards: number[]; withSamples: boolean } {
  const color = firstOf(move) % WITH_SAMPLES;
  const hand = cityCardsOf(model, model.player);
  const mask = cureMaskOf(move);
  const cards =
    color === Disease.Purple ? cardsOf(0, mask).map((place) => hand[place]!) : cardsOf(color, mask);
  return { color, cards, withSamples: firstOf(move) >= WITH_SAMPLES };
}

/** For a current player who stands at a station. */
export function listSpecialCures(model: Model, list: MoveList): void {
  const { player, game } = model;
  for (let color = 0; color < game.board.diseases; color++) {
    if (model.isCured(color)) continue;
    const size = cardsToCure(model, player, color);
    if (color === Disease.Purple && model.handSize(player) >= size) listSets(model, color, size, false, list);
    if (hasSamplesFor(model, player, color)) listSets(model, color, size - Exchange.Cards, true, list);
  }
}

/** Lists a cure for each set of `size` cards. A purple one must name a city that has purple cubes. */
function listSets(model: Model, color: number, size: number, withSamples: boolean, list: MoveList): void {
  let cards = 0;
  let keys = 0;
  if (color === Disease.Purple) {
    cityCardsOf(model, model.player)
      .slice(0, PURPLE_CHOICES)
      .forEach((city, place) => {
        cards |= 1 << place;
        if (model.cubes(city, color) > 0) keys |= 1 << place;
      });
  } else {
    cards = keys = model.hand(model.player, color);
  }
  // In a variant, samples can pay for a whole cure.
  if (size === 0) list.add(specialCureMove(color, 0, withSamples));
  if (countOf(cards) < size) return;
  for (let set = cards; set; set = (set - 1) & cards)
    if (countOf(set) === size && set & keys) list.add(specialCureMove(color, set, withSamples));
}
