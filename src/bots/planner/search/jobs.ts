// The useful things that the current player can do in a city.
import type { Model } from '../../compact/model.js';
import { Kind, type Move, moveOf } from '../../compact/move.js';
import { bitOf, EventCard, firstCard, lastCard, Missing, Role, suitOf } from '../../compact/numbers.js';
import { missingCards } from '../reach.js';

/** Takes an action, and the move that must come before it or `Kind.Nothing`. */
export interface JobList {
  addJob(preparation: Move, action: Move): void;
}

/** Lists the jobs in the current player's city. */
export function listJobs(model: Model, list: JobList): void {
  const here = model.cityOf(model.player);
  for (let color = 0; color < model.game.board.colors; color++) {
    if (model.cubes(here, color) > 0) list.addJob(Kind.Nothing, moveOf(Kind.Treat, color));
    if (canCure(model, color)) listCure(model, color, list);
  }
  if (wantsStation(model, here))
    list.addJob(Kind.Nothing, moveOf(Kind.Build, here, stationToMove(model, here)));
  for (let seat = 0; seat < model.game.seats; seat++)
    if (seat !== model.player) listMeeting(model, seat, list);
}

/** The Contingency Planner's jobs, which need no city. */
export function listStores(model: Model, list: JobList): void {
  if (model.game.roles[model.player] !== Role.ContingencyPlanner || model.stored !== Missing.None) return;
  for (let events = model.spentEvents; events; events &= events - 1) {
    list.addJob(Kind.Nothing, moveOf(Kind.Store, firstCard(EventCard.Suit, events)));
  }
}

export function canCure(model: Model, color: number): boolean {
  return !model.isCured(color) && missingCards(model, model.player, color) <= 0;
}

export function canCureAny(model: Model): boolean {
  for (let color = 0; color < model.game.board.colors; color++) if (canCure(model, color)) return true;
  return false;
}

export function wantsStation(model: Model, city: number): boolean {
  const { player, game } = model;
  const isExpert = game.roles[player] === Role.OperationsExpert;
  if (!game.board.building || model.hasStation(city) || !(isExpert || model.holds(player, city)))
    return false;
  return model.stations.away[city]! > 1;
}

/** None while a station is in the box, and then the one nearest to another or to the new one. */
export function stationToMove(model: Model, site: number): number {
  const { board } = model.game;
  const { cities } = model.stations;
  if (cities.length < board.ruleset.maxStations) return Missing.None;
  let best: number = Missing.None;
  let least = Infinity;
  for (const station of cities) {
    let gap = board.drives(station, site);
    for (const other of cities) if (other !== station) gap = Math.min(gap, board.drives(station, other));
    if (gap < least) [best, least] = [station, gap];
  }
  return best;
}

function listCure(model: Model, color: number, list: JobList): void {
  const here = model.cityOf(model.player);
  let cards = model.hand(model.player, color);
  for (let spare = -missingCards(model, model.player, color); spare > 0; spare--) cards &= cards - 1;
  const cure = moveOf(Kind.Cure, color, 0, cards);
  if (model.hasStation(here)) list.addJob(Kind.Nothing, cure);
  else if (model.hasEvent(EventCard.GovernmentGrant)) {
    list.addJob(moveOf(Kind.GovernmentGrant, here, stationToMove(model, here)), cure);
  }
}

/** Lists the handovers with a teammate who is here, or who can be brought here. */
function listMeeting(model: Model, mate: number, list: JobList): void {
  const { player, game } = model;
  const here = model.cityOf(player);
  if (model.cityOf(mate) === here) return listHandovers(model, mate, Kind.Nothing, list);
  if (game.roles[player] === Role.Dispatcher && model.actionsLeft > 1) {
    listHandovers(model, mate, moveOf(Kind.Dispatch, mate, here), list);
  }
  if (model.hasEvent(EventCard.Airlift)) listHandovers(model, mate, moveOf(Kind.Airlift, mate, here), list);
  const reaches = game.researcherReachesNeighbors && game.roles[player] === Role.Researcher;
  if (reaches && game.board.drives(here, model.cityOf(mate)) === 1) {
    listResearch(model, player, mate, Kind.Nothing, list);
  }
}

function listHandovers(model: Model, mate: number, meeting: Move, list: JobList): void {
  const { player, game } = model;
  if (game.roles[player] === Role.Researcher) listResearch(model, player, mate, meeting, list);
  else listMatching(model, player, mate, meeting, list);
  if (game.roles[mate] === Role.Researcher && game.board.ruleset.takeFromResearcher) {
    listResearch(model, mate, player, meeting, list);
  } else listMatching(model, mate, player, meeting, list);
}

function listMatching(model: Model, giver: number, taker: number, meeting: Move, list: JobList): void {
  const here = model.cityOf(model.player);
  if (model.holds(giver, here) && !model.isCured(suitOf(here))) {
    list.addJob(meeting, moveOf(Kind.Share, giver, taker, here));
  }
}

/** One card of each color is enough to try, since the next action can hand over another. */
function listResearch(model: Model, giver: number, taker: number, meeting: Move, list: JobList): void {
  const here = model.cityOf(model.player);
  for (let color = 0; color < model.game.board.colors; color++) {
    const cards = model.hand(giver, color);
    if (cards === 0 || model.isCured(color)) continue;
    const others = color === suitOf(here) ? cards & ~bitOf(here) : cards;
    list.addJob(meeting, moveOf(Kind.Share, giver, taker, lastCard(color, others || cards)));
  }
}
