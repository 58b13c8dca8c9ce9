// Games that are lost on the count of cards or of actions, however the cards fall.
import { BORROWED_ACTIONS } from '../../../cards/events/borrowed-time.js';
import { Exchange } from '../../compact/brink/state.js';
import { cardsToCure, discardedCards } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { bitOf, countOf, EventCard, Phase, Role } from '../../compact/numbers.js';
import { turnsLeftIn } from '../deck-odds.js';

export function isLostOnCount(model: Model): boolean {
  if (model.isOver()) return !model.isWon();
  const { board, seats } = model.game;
  const turnsLeft = turnsLeftIn(model);
  let undrawn = 0;
  let work = 0;
  for (let color = 0; color < board.colors; color++) {
    if (model.isCured(color)) continue;
    const unseen = countOf(model.decks.unseen(color));
    let held = 0;
    let fewestCards = Infinity;
    let leastWork = Infinity;
    for (let seat = 0; seat < seats; seat++) {
      const own = countOf(model.hand(seat, color));
      const draws = drawsBeforeLastTurn(model, seat, turnsLeft);
      const cards = fewestCardsFor(model, seat, color);
      held += own;
      if (draws < 0 || cards > Math.max(own, mostCardsOf(model, seat))) continue;
      fewestCards = Math.min(fewestCards, cards);
      leastWork = Math.min(leastWork, 1 + Math.max(0, cards - own - Math.min(draws, unseen)));
    }
    const lacking = fewestCards - held - recoverable(model, color);
    if (lacking > unseen) return true;
    undrawn += Math.max(0, lacking);
    work += leastWork;
  }
  return (
    undrawn > model.decks.size - (model.decks.size % board.cardsPerDraw) || work > mostWork(model, turnsLeft)
  );
}

/** How often an event could yet be played, if it is still to come and the Contingency Planner brings it back. */
function playsLeft(model: Model, event: EventCard): number {
  const live = model.events | model.decks.unseen(EventCard.Suit);
  const stores = model.game.has(Role.ContingencyPlanner) || (live & bitOf(EventCard.NewAssignment)) !== 0;
  return (
    Number((live & bitOf(event)) !== 0) + Number(stores && ((live | model.spentEvents) & bitOf(event)) !== 0)
  );
}

function mayBecome(model: Model, seat: number, role: Role): boolean {
  return model.game.roles[seat] === role || playsLeft(model, EventCard.NewAssignment) > 0;
}

/** The cards that a seat draws before its last turn's actions, or -1 if it has no action to come. */
function drawsBeforeLastTurn(model: Model, seat: number, turnsLeft: number): number {
  const turns = Math.max(0, Math.ceil((turnsLeft - model.waitOf(seat)) / model.game.seats));
  const actsNow = seat === model.player && model.phase <= Phase.Draw;
  return turns + Number(actsNow) === 0 ? -1 : model.game.board.cardsPerDraw * (turns + Number(actsNow) - 1);
}

function fewestCardsFor(model: Model, seat: number, color: number): number {
  const cards = cardsToCure(model, seat, color);
  return mayBecome(model, seat, Role.FieldOperative) ? cards - Exchange.Cards : cards;
}

/** A cure is made from a hand that is within its limit. */
function mostCardsOf(model: Model, seat: number): number {
  return model.game.handLimits[seat]! + playsLeft(model, EventCard.NewAssignment);
}

function recoverable(model: Model, color: number): number {
  const archives = model.game.has(Role.Archivist) || playsLeft(model, EventCard.NewAssignment) > 0;
  const most = archives ? Infinity : playsLeft(model, EventCard.ReExaminedResearch);
  return most === 0 ? 0 : Math.min(countOf(discardedCards(model, color)), most);
}

/** The most cures and handovers that are left: one for each action, and those that are free. */
function mostWork(model: Model, turnsLeft: number): number {
  const { actions, seats } = model.game;
  let work = model.actionsLeft + BORROWED_ACTIONS * playsLeft(model, EventCard.BorrowedTime);
  for (let turn = 1; turn <= turnsLeft; turn++) work += actions[(model.player + turn) % seats]!;
  // An Epidemiologist or a new Generalist adds one to each turn, and so does each play of two events.
  const assignments = playsLeft(model, EventCard.NewAssignment);
  if (model.game.has(Role.Epidemiologist) || assignments > 0) work += turnsLeft + 1;
  return work + assignments + playsLeft(model, EventCard.ReExaminedResearch);
}
