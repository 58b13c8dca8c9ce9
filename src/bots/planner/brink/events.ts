// Where to aim the events that add to a turn, most of which come with On the Brink.
import { TurnFlag } from '../../compact/brink/state.js';
import { MOST_VACCINES, vaccineMove } from '../../compact/brink/vaccine.js';
import { discardedCards, infectedCities } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { Kind, type Move, moveOf } from '../../compact/move.js';
import { cardsOf, EventCard, lastCard, Missing } from '../../compact/numbers.js';
import { canPlay, leaderOf, missingCards } from '../reach.js';

/** Re-examined Research is tried for a player who lacks no more cards than this. */
const NEARLY_CURED = 2;

/** The events that are worth trying before a turn's first action. */
export function openings(model: Model): Move[] {
  if (model.events === 0) return [];
  const moves: Move[] = canPlay(model, EventCard.BorrowedTime) ? [Kind.BorrowedTime] : [];
  const { game, expansion, player } = model;
  if (canPlay(model, EventCard.RapidVaccineDeployment)) moves.push(vaccination(model));
  moves.push(...reExaminations(model, NEARLY_CURED), ...reassignments(model, player));
  if (model.actionsLeft === 0) return moves;
  if (canPlay(model, EventCard.MobileHospital) && !(expansion.flags & TurnFlag.MobileHospital))
    moves.push(Kind.MobileHospital);
  if (canPlay(model, EventCard.SpecialOrders) && expansion.orderedPawn === Missing.None)
    for (let pawn = 0; pawn < game.seats; pawn++)
      if (pawn !== player) moves.push(moveOf(Kind.SpecialOrders, pawn));
  return moves;
}

/** For each color, a card from the discard for whoever is nearest to its cure. */
export function reExaminations(model: Model, mostMissing: number): Move[] {
  if (!canPlay(model, EventCard.ReExaminedResearch)) return [];
  return model.game.board.regionSizes.flatMap((_, color) => {
    const cards = discardedCards(model, color);
    const seat = leaderOf(model, color, model.player);
    const missing = missingCards(model, seat, color);
    const isWanted = cards !== 0 && !model.isCured(color) && missing > 0 && missing <= mostMissing;
    return isWanted ? [moveOf(Kind.ReExaminedResearch, seat, lastCard(color, cards))] : [];
  });
}

export function reassignments(model: Model, seat: number): Move[] {
  if (!canPlay(model, EventCard.NewAssignment)) return [];
  const free = model.game.board.roles.filter((role) => !model.game.has(role));
  return free.map((role) => moveOf(Kind.NewAssignment, seat, role));
}

/** The color for Mobile Hospital: the strain, which may hold the pawn, or else the one with the most cubes. */
export function cubeChoice(model: Model): Move {
  const here = model.cityOf(model.player);
  const merit = (color: number): number =>
    model.cubes(here, color) + (color === model.expansion.strain ? 1.5 : 0);
  const colors = cardsOf(0, model.colorsIn(here));
  return moveOf(Kind.RemoveCube, colors.sort((a, b) => merit(b) - merit(a))[0]);
}

/** The best of the Rapid Vaccine Deployments that grow from one city, or no move if none can be played. */
export function vaccination(model: Model): Move {
  const color = model.expansion.justCured;
  if (color === Missing.None || model.isOver()) return Kind.Nothing;
  const cities = infectedCities(model, color);
  const [best] = cities.map((city) => growFrom(model, cities, city)).sort((a, b) => b.gain - a.gain);
  return best ? vaccineMove(best.taken) : Kind.Nothing;
}

/** Takes one cube after another, each from the fullest city that is chosen or linked to one that is. */
function growFrom(model: Model, cities: readonly number[], first: number): { taken: number[]; gain: number } {
  const taken: number[] = [];
  const left = (city: number): number =>
    model.cubes(city, model.expansion.justCured) - taken.filter((other) => other === city).length;
  let gain = 0;
  let next: number | undefined = first;
  while (next !== undefined && taken.length < MOST_VACCINES) {
    gain += 1 + left(next) ** 2;
    taken.push(next);
    const linked = cities.filter(
      (city) => left(city) > 0 && taken.some((other) => model.game.board.drives(city, other) <= 1),
    );
    next = linked.sort((a, b) => left(b) - left(a))[0];
  }
  return { taken, gain };
}
