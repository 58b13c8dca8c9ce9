// Finds a win in this turn whenever the rules allow one. It tries every move, but for those that another move or
// another order does at least as well: a flight to anywhere lands only where there is something to do, and an
// event waits until just before it is needed.
import { holdsPawns, purpleRemains } from '../../compact/brink/facts.js';
import { controls, discardedCards, infectedCities } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { firstOf, Kind, kindOf, type Move, orderIn, secondOf, thirdOf } from '../../compact/move.js';
import { bitOf, Disease, EventCard, Role, suitOf } from '../../compact/numbers.js';
import { SEARCH_STEPS, Work } from '../work.js';
import { isLostOnCount } from './count.js';
import { explore, movesTo } from './explore.js';
import { actionsAvailable, actionsToWin, usesOf } from './win-bound.js';

/** The moves of a win before the draw, if one is found within `limit` tries. */
export function findWin(
  root: Model,
  limit: number,
  work: Work = new Work().allow(SEARCH_STEPS, root),
): Move[] | undefined {
  if (estimate(root) === Infinity || isLostOnCount(root)) return undefined;
  let moves: Move[] | undefined;
  explore(
    root,
    {
      relevantMoves,
      estimate,
      visit(node, model) {
        if (!model.isWon()) return 'expand';
        moves = movesTo(node);
        return 'stop';
      },
    },
    limit,
    work,
  );
  return moves;
}

function estimate(model: Model): number {
  if (model.isWon()) return 0;
  const needed = actionsToWin(model);
  return needed > actionsAvailable(model) ? Infinity : 2 * needed;
}

function relevantMoves(model: Model): (move: Move) => boolean {
  const { player, game, expansion } = model;
  const colors =
    (purpleRemains(model) ? 1 << Disease.Purple : 0) | (holdsPawns(model) ? 1 << expansion.strain : 0);
  const matters = (color: number): boolean => ((colors >> color) & 1) === 1;
  const targets = new Set(game.board.cities.filter((city) => isTarget(model, city)));
  if (purpleRemains(model)) for (const city of infectedCities(model, Disease.Purple)) targets.add(city);
  // An event that is played in place of a discard cannot wait.
  const isUrgent = model.discarder() >= 0;
  const pawnCities = game.roles.flatMap((_, pawn) => (controls(model, pawn) ? [model.cityOf(pawn)] : []));
  const canShuttle = pawnCities.some((city) => model.hasStation(city));
  const clears = (role: number | undefined): boolean =>
    colors !== 0 && (role === Role.ContainmentSpecialist || role === Role.Medic);
  return (move) => {
    const first = firstOf(move);
    const second = secondOf(move);
    switch (kindOf(move)) {
      case Kind.CharterFlight:
      case Kind.OperationsFlight:
        return targets.has(second);
      case Kind.Airlift:
        if (clears(game.roles[first])) return true;
        return isUrgent || first === player ? targets.has(second) : second === model.cityOf(player);
      case Kind.GovernmentGrant:
        return isUrgent || canShuttle ? targets.has(second) : pawnCities.includes(second);
      case Kind.Share:
        return thirdOf(move) === player;
      case Kind.ReExaminedResearch:
        return first === player;
      case Kind.NewAssignment:
        return first === player || second === Role.Researcher || clears(second);
      case Kind.Treat:
        return matters(first);
      case Kind.RemoteTreatment:
        return matters(thirdOf(move) & 7) || matters(thirdOf(move) >> 3);
      case Kind.MobileHospital:
        return colors !== 0;
      case Kind.Pass:
      case Kind.OneQuietNight:
      case Kind.ResilientPopulation:
      case Kind.CommercialTravelBan:
      case Kind.ReturnSample:
        return false;
      case Kind.ArrangeForecast:
        return orderIn(move) === 0;
      default:
        return true;
    }
  };
}

/** Whether a city has a station or a pawn, or a card or a sample to be had or spent there. */
function isTarget(model: Model, city: number): boolean {
  const { roles, board } = model.game;
  if (
    model.hasStation(city) ||
    roles.some((_, seat) => model.cityOf(seat) === city || model.holds(seat, city))
  )
    return true;
  const role = roles[model.player];
  if (role === Role.FieldOperative && board.regionSizes.some((_, color) => model.cubes(city, color) > 0))
    return true;
  const recovers = role === Role.Archivist || usesOf(model, EventCard.NewAssignment) > 0;
  return recovers && (discardedCards(model, suitOf(city)) & bitOf(city)) !== 0;
}
