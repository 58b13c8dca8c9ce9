// The move generator: one move for each legal action, but for Rapid Vaccine Deployment's thousands of sets.
import { TurnFlag } from './brink/state.js';
import { listActions } from './list-actions.js';
import { listEvents, listFreePowers } from './list-events.js';
import type { Model } from './model.js';
import { Kind, type Move, moveOf } from './move.js';
import { MoveList } from './move-list.js';
import { cardsOf, EventCard, firstCard, Phase } from './numbers.js';

let shared: MoveList | undefined;

/** The list lasts until the next call. */
export function listMoves(model: Model): MoveList {
  const list = (shared ??= new MoveList()).clear();
  if (model.isOver()) return list;
  if (owesChoice(model)) {
    listChoices(model, list);
    return list;
  }
  const discarder = model.discarder();
  if (discarder >= 0) listDiscards(model, discarder, list);
  else if (model.phase === Phase.Action) listActions(model, list);
  else list.add(Kind.Continue);
  if (model.events !== 0) listEvents(model, list);
  if (model.game.setup.onTheBrink) listFreePowers(model, list);
  return list;
}

/** The legal moves as an array of their own, however many there are. */
export function legalMovesOf(model: Model): Move[] {
  return listMoves(model).toArray();
}

/** A short cut for nearly half of all positions: if true, `continue` is the only move of a game without samples. */
export function mustContinue(model: Model): boolean {
  return (
    model.phase !== Phase.Action &&
    model.events === 0 &&
    !owesChoice(model) &&
    model.discarder() < 0 &&
    !model.isOver()
  );
}

/** Whether the game waits for a choice beside which nothing can be played. */
export function owesChoice({ decks, phase, expansion }: Model): boolean {
  return (
    decks.forecast > 0 || phase === Phase.ChooseCrisis || (expansion.flags & TurnFlag.ChoosingCube) !== 0
  );
}

function listChoices(model: Model, list: MoveList): void {
  const { forecast, pending } = model.decks;
  if (forecast > 0) {
    let orders = 1;
    for (let cards = 2; cards <= forecast; cards++) orders *= cards;
    for (let order = 0; order < orders; order++) list.add(moveOf(Kind.ArrangeForecast, 0, 0, order));
  } else if (model.phase === Phase.ChooseCrisis) {
    for (const card of pending) list.add(moveOf(Kind.ResolveCrisis, card));
  } else {
    const colors = model.colorsIn(model.cityOf(model.player));
    for (const color of cardsOf(0, colors)) list.add(moveOf(Kind.RemoveCube, color));
  }
}

function listDiscards(model: Model, seat: number, list: MoveList): void {
  list.addCities(moveOf(Kind.Discard, seat), model.handWord(seat, 0), model.handWord(seat, 1));
  for (let events = model.hand(seat, EventCard.Suit); events; events &= events - 1)
    list.add(moveOf(Kind.Discard, seat, firstCard(EventCard.Suit, events)));
}
