// A lower bound on the actions that a win in this turn takes. It must never be too high, or a win is missed.
import { BORROWED_ACTIONS } from '../../../cards/events/borrowed-time.js';
import { canCollect, purpleRemains } from '../../compact/brink/facts.js';
import { Exchange, TurnFlag } from '../../compact/brink/state.js';
import { cardsToCure, controls, curesLeft, discardedCards, infectedCities } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { bitOf, countOf, Disease, EventCard, Phase, Role, suitOf } from '../../compact/numbers.js';

/** How often an event could still be played: once from a hand, and once more from the Contingency Planner's store. */
export function usesOf(model: Model, event: EventCard): number {
  const isHeld = model.hasEvent(event);
  const isAround = (isHeld && model.stored !== event) || (model.spentEvents & bitOf(event)) !== 0;
  const mayStore =
    model.game.roles[model.player] === Role.ContingencyPlanner || model.hasEvent(EventCard.NewAssignment);
  return Number(isHeld) + Number(isAround && mayStore);
}

/** The most actions that this turn can still have. */
export function actionsAvailable(model: Model): number {
  if (model.phase > Phase.Draw) return 0;
  return (
    model.actionsLeft +
    BORROWED_ACTIONS * usesOf(model, EventCard.BorrowedTime) +
    usesOf(model, EventCard.NewAssignment)
  );
}

export function actionsToWin(model: Model): number {
  let missing = 0;
  for (let color = 0; color < model.game.board.colors; color++) {
    if (model.isCured(color)) continue;
    const lacking = cardsLacking(model, color, countOf(model.hand(model.player, color)));
    if (lacking > cardsInReach(model, color)) return Infinity;
    missing += lacking;
  }
  const cures = curesLeft(model);
  if (!purpleRemains(model)) return actionsToCure(model, cures, missing) + travelNeeded(model, missing);
  const held = countOf(model.handWord(model.player, 0)) + countOf(model.handWord(model.player, 1));
  const withPurple = Math.max(missing, cardsLacking(model, Disease.Purple, held));
  return Math.min(
    actionsToCure(model, cures + 1, withPurple) + travelNeeded(model, withPurple),
    actionsToCure(model, cures, missing) + actionsToClearPurple(model),
  );
}

function actionsToCure(model: Model, cures: number, missing: number): number {
  return (
    cures + Math.max(0, missing - Number(canCollect(model)) - usesOf(model, EventCard.ReExaminedResearch))
  );
}

/** Whatever role New Assignment gives, it is worth no more than one card of each color. */
function cardsLacking(model: Model, color: number, held: number): number {
  const { player, expansion } = model;
  const samples = expansion.samples[color]! + Number(!(expansion.flags & TurnFlag.Sampled));
  const exchanges = model.game.roles[player] === Role.FieldOperative && samples >= Exchange.Samples;
  const spared = (exchanges ? Exchange.Cards : 0) + usesOf(model, EventCard.NewAssignment);
  return Math.max(0, cardsToCure(model, player, color) - spared - held);
}

/** The most cards of a color that the current player could gain. */
function cardsInReach(model: Model, color: number): number {
  const { player, game } = model;
  const reachesAll =
    canCollect(model) ||
    usesOf(model, EventCard.Airlift) +
      usesOf(model, EventCard.SpecialOrders) +
      usesOf(model, EventCard.NewAssignment) >
      0;
  let cards = 0;
  for (let mate = 0; mate < game.seats; mate++) {
    if (mate === player) continue;
    const city = model.cityOf(mate);
    const givesAny = game.roles[mate] === Role.Researcher && game.board.ruleset.takeFromResearcher;
    if (reachesAll || givesAny || controls(model, mate)) cards += countOf(model.hand(mate, color));
    else cards += Number(suitOf(city) === color && model.holds(mate, city));
  }
  const returns = usesOf(model, EventCard.ReExaminedResearch) + Number(game.roles[player] === Role.Archivist);
  return cards + Math.min(returns, countOf(discardedCards(model, color)));
}

/** 1 if the next thing to do cannot be done before an action is spent on a move or on a station, or else 0. */
function travelNeeded(model: Model, missing: number): number {
  const { player, game } = model;
  const here = model.cityOf(player);
  if (usesOf(model, EventCard.Airlift) > 0) return 0;
  if (!model.hasStation(here) && usesOf(model, EventCard.GovernmentGrant) === 0) return 1;
  const mayRecover =
    game.roles[player] === Role.Archivist ||
    usesOf(model, EventCard.ReExaminedResearch) + usesOf(model, EventCard.NewAssignment) > 0;
  if (missing === 0 || mayRecover) return 0;
  return Number(!game.roles.some((_, mate) => mate !== player && model.cityOf(mate) === here));
}

/** Each city takes an action to clear, and without help, one for each cube and one to get there. */
function actionsToClearPurple(model: Model): number {
  const { game, player } = model;
  const cities = infectedCities(model, Disease.Purple);
  const remote = 2 * usesOf(model, EventCard.RemoteTreatment);
  const isHelped =
    game.has(Role.ContainmentSpecialist) ||
    (model.expansion.flags & TurnFlag.MobileHospital) !== 0 ||
    usesOf(model, EventCard.MobileHospital) + usesOf(model, EventCard.NewAssignment) > 0;
  // The cube that Mobile Hospital is about to take is paid for.
  const isPaid = (model.expansion.flags & TurnFlag.ChoosingCube) !== 0;
  if (isHelped) return Math.max(0, cities.length - remote - Number(isPaid));
  const treats = game.roles[player] === Role.Medic ? cities.length : model.onBoard(Disease.Purple);
  const trips =
    cities.filter((city) => city !== model.cityOf(player)).length - usesOf(model, EventCard.Airlift);
  return Math.max(0, treats - remote) + Math.max(0, trips - remote);
}
