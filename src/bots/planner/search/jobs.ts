// The useful things that the current player can do in a city.
import { specialCureMove } from '../../compact/brink/cures.js';
import { canCollect, canRecover, hasSamplesFor } from '../../compact/brink/facts.js';
import { TurnFlag } from '../../compact/brink/state.js';
import type { Model } from '../../compact/model.js';
import { Kind, type Move, moveOf } from '../../compact/move.js';
import {
  bitOf,
  Disease,
  EventCard,
  firstCard,
  lastCard,
  Missing,
  Role,
  suitOf,
} from '../../compact/numbers.js';
import { missingForPurple, purpleCure } from '../brink/purple.js';
import { canPlay, missingCards } from '../reach.js';

/** Takes an action, and the move that must come before it or `Kind.Nothing`. */
export interface JobList {
  addJob(preparation: Move, action: Move): void;
}

/** Lists the jobs in the current player's city. */
export function listJobs(model: Model, list: JobList): void {
  const { player, game } = model;
  const here = model.cityOf(player);
  if (canCollect(model)) listCollecting(model, list);
  if (model.actionsLeft === 0) return;
  const samples = game.roles[player] === Role.FieldOperative && !(model.expansion.flags & TurnFlag.Sampled);
  for (let color = 0; color < game.board.diseases; color++) {
    if (canCure(model, color)) listCure(model, color, list);
    if (model.cubes(here, color) === 0) continue;
    list.addJob(Kind.Nothing, moveOf(Kind.Treat, color));
    if (samples && !model.isCured(color)) list.addJob(Kind.Nothing, moveOf(Kind.TakeSample, color));
  }
  if (wantsStation(model, here))
    list.addJob(Kind.Nothing, moveOf(Kind.Build, stationToMove(model, here), here));
  if (game.roles[player] === Role.Archivist && canRecover(model, here))
    list.addJob(Kind.Nothing, Kind.Recover);
  for (let seat = 0; seat < game.seats; seat++) if (seat !== player) listMeeting(model, seat, list);
}

/** The Contingency Planner's jobs, which need no city. */
export function listStores(model: Model, list: JobList): void {
  if (model.game.roles[model.player] !== Role.ContingencyPlanner || model.stored !== Missing.None) return;
  for (let events = model.spentEvents; events; events &= events - 1) {
    list.addJob(Kind.Nothing, moveOf(Kind.Store, firstCard(EventCard.Suit, events)));
  }
}

function canCure(model: Model, color: number): boolean {
  if (model.isCured(color)) return false;
  const { player } = model;
  return (
    (color === Disease.Purple ? missingForPurple(model, player) : missingCards(model, player, color)) <= 0
  );
}

export function canCureAny(model: Model): boolean {
  for (let color = 0; color < model.game.board.diseases; color++) if (canCure(model, color)) return true;
  return false;
}

export function wantsStation(model: Model, city: number): boolean {
  const { player, game } = model;
  const isExpert = game.roles[player] === Role.OperationsExpert;
  if (!game.board.building || model.hasStation(city) || !(isExpert || model.holds(player, city)))
    return false;
  return model.stations.away[city]! > 1;
}

/** None while a station is in the box, and then the one nearest to another or to the new one, but for `kept`. */
export function stationToMove(model: Model, site: number, kept: number = Missing.None): number {
  const { board } = model.game;
  const { cities } = model.stations;
  if (cities.length < board.ruleset.maxStations) return Missing.None;
  let best: number = Missing.None;
  let least = Infinity;
  for (const station of cities) {
    let gap = board.drives(station, site);
    for (const other of cities) if (other !== station) gap = Math.min(gap, board.drives(station, other));
    if (gap < least && station !== kept) [best, least] = [station, gap];
  }
  return best;
}

function listCure(model: Model, color: number, list: JobList): void {
  const here = model.cityOf(model.player);
  const cure = color === Disease.Purple ? purpleCure(model) : colorCure(model, color);
  if (model.hasStation(here)) list.addJob(Kind.Nothing, cure);
  else if (canPlay(model, EventCard.GovernmentGrant))
    list.addJob(moveOf(Kind.GovernmentGrant, stationToMove(model, here), here), cure);
}

function colorCure(model: Model, color: number): Move {
  let cards = model.hand(model.player, color);
  for (let spare = -missingCards(model, model.player, color); spare > 0; spare--) cards &= cards - 1;
  return specialCureMove(color, cards, hasSamplesFor(model, model.player, color));
}

function listCollecting(model: Model, list: JobList): void {
  const { player, game } = model;
  for (let mate = 0; mate < game.seats; mate++) {
    if (mate === player || model.cityOf(mate) !== model.cityOf(player)) continue;
    for (let color = 0; color < game.board.colors; color++) {
      const cards = model.hand(mate, color);
      if (cards !== 0 && !model.isCured(color))
        list.addJob(Kind.Nothing, moveOf(Kind.Collect, mate, lastCard(color, cards)));
    }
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
  if (canPlay(model, EventCard.Airlift)) listHandovers(model, mate, moveOf(Kind.Airlift, mate, here), list);
  const reaches = game.setup.researcherReachesNeighbors && game.roles[player] === Role.Researcher;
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
    list.addJob(meeting, moveOf(Kind.Share, giver, here, taker));
  }
}

/** One card of each color is enough to try, since the next action can hand over another. */
function listResearch(model: Model, giver: number, taker: number, meeting: Move, list: JobList): void {
  const here = model.cityOf(model.player);
  for (let color = 0; color < model.game.board.colors; color++) {
    const cards = model.hand(giver, color);
    if (cards === 0 || model.isCured(color)) continue;
    const others = color === suitOf(here) ? cards & ~bitOf(here) : cards;
    list.addJob(meeting, moveOf(Kind.Share, giver, lastCard(color, others || cards), taker));
  }
}
