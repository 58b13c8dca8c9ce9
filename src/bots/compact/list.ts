// The move generator: one move for each legal action, but for Rapid Vaccine Deployment's thousands of sets.
import { TurnFlag } from './expansion.js';
import { listActions } from './list-actions.js';
import { listEvents, listFreePowers } from './list-events.js';
import type { Model } from './model.js';
import { Kind, type Move, moveOf } from './move.js';
import { MoveList, type MoveSink } from './move-sinks.js';
import { cardsOf, EventCard, firstCard, Phase } from './numbers.js';
import { colorsIn } from './pawns.js';

export function listMoves(model: Model, sink: MoveSink): void {
  if (model.isOver()) return;
  if (owesChoice(model)) return listChoices(model, sink);
  const discarder = model.discarder();
  if (discarder >= 0) listDiscards(model, discarder, sink);
  else if (model.phase === Phase.Action) listActions(model, sink);
  else sink.add(Kind.Continue);
  if (model.events !== 0) listEvents(model, sink);
  if (model.game.setup.onTheBrink) listFreePowers(model, sink);
}

let scratch: MoveList | undefined;

/** The legal moves as a list of their own, however many there are. */
export function legalMovesOf(model: Model): Move[] {
  scratch ??= new MoveList(new Int32Array(1024));
  scratch.size = 0;
  listMoves(model, scratch);
  const { moves, size } = scratch;
  if (size > moves.length) {
    scratch.moves = new Int32Array(size);
    return legalMovesOf(model);
  }
  const list = [];
  for (let index = 0; index < size; index++) list.push(moves[index]!);
  return list;
}

/** Whether the game waits for a choice beside which nothing can be played. */
export function owesChoice({ decks, phase, expansion }: Model): boolean {
  return (
    decks.forecast > 0 || phase === Phase.ChooseCrisis || (expansion.flags & TurnFlag.ChoosingCube) !== 0
  );
}

function listChoices(model: Model, sink: MoveSink): void {
  const { forecast, pending } = model.decks;
  if (forecast > 0) {
    let orders = 1;
    for (let cards = 2; cards <= forecast; cards++) orders *= cards;
    for (let order = 0; order < orders; order++) sink.add(moveOf(Kind.ArrangeForecast, 0, 0, order));
  } else if (model.phase === Phase.ChooseCrisis) {
    for (const card of pending) sink.add(moveOf(Kind.ResolveCrisis, card));
  } else {
    const colors = colorsIn(model, model.cityOf(model.player));
    for (const color of cardsOf(0, colors)) sink.add(moveOf(Kind.RemoveCube, color));
  }
}

function listDiscards(model: Model, seat: number, sink: MoveSink): void {
  sink.addCities(moveOf(Kind.Discard, seat), model.handWord(seat, 0), model.handWord(seat, 1));
  for (let events = model.hand(seat, EventCard.Suit); events; events &= events - 1)
    sink.add(moveOf(Kind.Discard, seat, firstCard(EventCard.Suit, events)));
}
