import { discardedCards } from '../../compact/facts.js';
import { firstInfected, type Model, withoutCity } from '../../compact/model.js';
import { Disease, EventCard, firstCard, Role, Size } from '../../compact/numbers.js';
import { canPlay } from '../reach.js';
import { canCureAny, wantsStation } from './jobs.js';

/** Why a city may be worth going to. */
export const enum Site {
  /** There may be a job here that is worth a walk. */
  Chore = 1,
  /** There may be a job here that is worth a flight. */
  Mission = 2,
  /** This may be a good place to end the turn in, even by a flight. */
  Landmark = 4,
}

/** A cured disease, or purple, with no more cubes than this is worth hunting down. */
const FEW_CUBES = 3;

/** Marks each city with its kinds of `Site`, for the current player. */
export function markSites(model: Model, sites: Uint8Array): void {
  sites.fill(0, 0, Size.Cities);
  for (let color = 0; color < model.game.board.diseases; color++) markCubes(model, color, sites);
  for (let color = 0; color < model.game.board.colors; color++) markCards(model, color, sites);
  markPawns(model, sites);
  const station = canCureAny(model) ? Site.Mission | Site.Landmark : Site.Landmark;
  for (const city of model.stations.cities) sites[city]! |= station;
  if (model.game.roles[model.player] !== Role.OperationsExpert) return;
  for (const city of model.game.board.cities) if (wantsStation(model, city)) sites[city]! |= Site.Chore;
}

function markCubes(model: Model, color: number, sites: Uint8Array): void {
  const hunted = (model.isCured(color) || color === Disease.Purple) && model.onBoard(color) <= FEW_CUBES;
  for (let region = 0; region < model.game.board.colors; region++) {
    for (let row = model.cubeRow(color, region); row;) {
      const city = firstInfected(region, row);
      sites[city]! |= hunted || model.cubes(city, color) > 1 ? Site.Mission | Site.Landmark : Site.Chore;
      row = withoutCity(row, city);
    }
  }
}

function markCards(model: Model, color: number, sites: Uint8Array): void {
  const { player, game } = model;
  const summons = game.roles[player] === Role.Dispatcher || canPlay(model, EventCard.Airlift);
  const meeting = model.isCured(color) ? 0 : Site.Landmark | (summons ? Site.Chore : 0);
  for (let seat = 0; seat < game.seats; seat++) {
    const site = seat === player ? meeting | Site.Landmark | Site.Chore : meeting;
    for (let cards = model.hand(seat, color); cards; cards &= cards - 1)
      sites[firstCard(color, cards)]! |= site;
  }
  if (game.roles[player] !== Role.Archivist || model.isCured(color)) return;
  for (let cards = discardedCards(model, color); cards; cards &= cards - 1)
    sites[firstCard(color, cards)]! |= Site.Mission;
}

function markPawns(model: Model, sites: Uint8Array): void {
  const { player, game } = model;
  const isResearcher = game.roles[player] === Role.Researcher;
  for (let seat = 0; seat < game.seats; seat++) {
    if (seat === player) continue;
    const city = model.cityOf(seat);
    const shares =
      isResearcher || game.roles[player] === Role.Epidemiologist || game.roles[seat] === Role.Researcher;
    const matches = model.holds(seat, city) || model.holds(player, city);
    sites[city]! |= shares || matches ? Site.Mission | Site.Landmark : Site.Landmark;
    if (!isResearcher || !game.setup.researcherReachesNeighbors) continue;
    for (const neighbor of game.board.neighbors[city]!) sites[neighbor]! |= Site.Mission;
  }
}
