// The move generator: one move for each legal action, but for those that come in thousands.
import { nextCrises } from './facts.js';
import { listActions } from './list-actions.js';
import { listEvents } from './list-events.js';
import type { Model } from './model.js';
import { arrangeMove, Kind, moveOf } from './move.js';
import { MoveList } from './move-list.js';
import { EventCard, firstCard, Phase } from './numbers.js';

export const MOST_MOVES = 16_384;

/** More than any variant has: Remote Treatment and the cures each come to about 50,000 at most. */
const MOST_OF_ANY_VARIANT = 1 << 18;

let shared: MoveList | undefined;
let scratch: Int32Array | undefined;

function scratchArray(): Int32Array {
  return (scratch ??= new Int32Array(MOST_OF_ANY_VARIANT));
}

/** The list lasts until the next call. */
function listMoves(model: Model, out: Int32Array): MoveList {
  const list = (shared ??= new MoveList()).open(out);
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
  model.game.box?.listFreeMoves(model, list);
  return list;
}

/** The same with the moves that come in thousands, up to `MOST_MOVES` in all. */
export function listAllMoves(model: Model, out: Int32Array = scratchArray()): MoveList {
  const list = listMoves(model, out);
  if (!model.isOver()) model.game.box?.listCapped(model, list, MOST_MOVES);
  return list;
}

/** The legal moves as an array of their own, however many there are. */
export function legalMovesOf(model: Model): Int32Array {
  return scratchArray().slice(0, listMoves(model, scratchArray()).flatten());
}

/** Whether the game waits for a choice beside which nothing can be played. */
export function owesChoice(model: Model): boolean {
  return (
    model.decks.forecast > 0 ||
    model.phase === Phase.ChooseCrisis ||
    (model.game.box?.owesChoice(model) ?? false)
  );
}

function listChoices(model: Model, list: MoveList): void {
  const { forecast } = model.decks;
  if (forecast > 0) {
    let orders = 1;
    for (let cards = 2; cards <= forecast; cards++) orders *= cards;
    // Each group is of up to 32 orders.
    for (let first = 0; first < orders; first += 32)
      list.addGroup(arrangeMove(first), -1 >>> Math.max(0, first + 32 - orders), 0);
  } else if (model.phase === Phase.ChooseCrisis) {
    for (const card of nextCrises(model)) list.add(moveOf(Kind.ResolveCrisis, card));
  } else {
    model.game.box!.listChoices(model, list);
  }
}

function listDiscards(model: Model, seat: number, list: MoveList): void {
  list.addCities(moveOf(Kind.Discard, seat), model.handWord(seat, 0), model.handWord(seat, 1));
  for (let events = model.hand(seat, EventCard.Suit); events; events &= events - 1)
    list.add(moveOf(Kind.Discard, seat, firstCard(EventCard.Suit, events)));
}
