// The events that guard against infections, and where to aim them.
import { cardsDue, isClosed, isShielded } from '../compact/facts.js';
import { timelyEvents } from '../compact/list-events.js';
import type { Model } from '../compact/model.js';
import { arrangeMove, Kind, type Move, moveOf, orderOf, remoteTreatmentMove } from '../compact/move.js';
import { bitOf, Disease, EventCard, Missing, placeOf, Role, Size, suitOf } from '../compact/numbers.js';
import { act } from '../compact/play.js';
import { cubesCleared } from '../compact/walk.js';
import { isFedBy, neighborsWith, playableEvents } from './reach.js';

/** The harm of an infection card, in outbreaks, by the cubes in its city. */
const HARM = [0.02, 0.04, 0.12, 1];

/** Whether the planner may play an event at this moment. */
export function mayPlay(model: Model, event: EventCard): boolean {
  return (playableEvents(model) & timelyEvents(model) & bitOf(event)) !== 0;
}

/** The harm of drawing an infection card. */
function harmOf(model: Model, card: number): number {
  if (card >= Size.Cities) return HARM[1]!;
  const hasPurple = model.game.board.diseases > Disease.Purple && model.cubes(card, Disease.Purple) > 0;
  return harmOfCube(model, card, suitOf(card)) + (hasPurple ? harmOfCube(model, card, Disease.Purple) : 0);
}

function harmOfCube(model: Model, city: number, color: number): number {
  if (model.isEradicated(color) || isShielded(model, city, color)) return 0;
  const cubes = model.cubes(city, color);
  const shortage = ((cubes === 3 ? 4 : 1) * 4) / (model.supply(color) + 1) ** 2;
  return shortage + HARM[cubes]! * (cubes === 3 ? 1 + neighborsWith(model, city, color, 3) : 1);
}

/** The cards that may come up in this Infect Cities step, each with its chance. */
function comingCards(model: Model): { card: number; odds: number }[] {
  const { decks } = model;
  const coming = [];
  let due = cardsDue(model);
  for (let layer = decks.layerCount() - 1; layer >= -1 && due > 0; layer--) {
    const cards = layer >= 0 ? decks.layer(layer) : decks.discard();
    for (const card of cards) coming.push({ card, odds: Math.min(1, due / cards.length) });
    due -= cards.length;
  }
  return coming;
}

/** The harm expected of this Infect Cities step, against what the team can bear and how long it must. */
export function riskOf(model: Model): number {
  if (model.quietNight && model.decks.infected === 0) return 0;
  let harm = 0;
  for (const { card, odds } of comingCards(model)) harm += odds * harmOf(model, card);
  const bearable = model.game.board.ruleset.losingOutbreak - model.outbreaks;
  // Late in the game an event that is kept may never be played.
  const lateness = 1 + 8 / (model.decks.size + 2);
  return (harm * lateness) / bearable;
}

/** The playable events that soften this Infect Cities step, in the order in which to spend them. */
export function protections(model: Model): Move[] {
  const { decks } = model;
  const moves: Move[] = [];
  const isWhole = decks.infected === 0 && !model.quietNight;
  if (mayPlay(model, EventCard.Forecast) && decks.layerCount() > 0) moves.push(Kind.Forecast);
  if (mayPlay(model, EventCard.OneQuietNight) && isWhole) moves.push(Kind.OneQuietNight);
  if (mayPlay(model, EventCard.RemoteTreatment)) moves.push(...remoteTreatment(model));
  if (mayPlay(model, EventCard.CommercialTravelBan) && isWhole) moves.push(Kind.CommercialTravelBan);
  return moves;
}

/** Takes two cubes, one after the other, from where the next infections would hurt most. */
function remoteTreatment(model: Model): Move[] {
  const { board } = model.game;
  const odds = new Map(comingCards(model).map(({ card, odds }) => [card, odds]));
  const cubes = [];
  for (const city of board.cities) {
    for (let color = 0; color < board.diseases; color++) {
      for (let level = model.cubes(city, color); level > 0; level--) {
        const exposure = 0.1 + (isFedBy(city, color) ? 0.1 + (odds.get(city) ?? 0) : 0);
        cubes.push({ place: placeOf(city, color), harm: exposure * HARM[level]! });
      }
    }
  }
  const [first, second] = cubes.sort((a, b) => b.harm - a.harm);
  return first ? [remoteTreatmentMove(first.place, second?.place ?? placeOf(Missing.None, 0))] : [];
}

/** Airlifts of a pawn that shields or clears cubes, which halve the risk of this step. The safest comes first. */
export function airlifts(model: Model): Move[] {
  if (!mayPlay(model, EventCard.Airlift)) return [];
  const { roles, board } = model.game;
  const cities = comingCards(model)
    .filter(({ card, odds }) => card < Size.Cities && odds * harmOf(model, card) > HARM[2]!)
    .map(({ card }) => card);
  const moves = roles.flatMap((role, pawn) => {
    if (isClosed(model, model.cityOf(pawn))) return [];
    const landings =
      role === Role.QuarantineSpecialist
        ? [...new Set(cities.flatMap((city) => [city, ...board.neighbors[city]!]))]
        : cities.filter((city) => cubesCleared(model, pawn, city) > 0);
    return landings
      .filter((city) => city !== model.cityOf(pawn))
      .map((city) => moveOf(Kind.Airlift, pawn, city));
  });
  const enough = moves.length > 0 ? riskOf(model) / 2 : 0;
  const rated = moves
    .map((move) => ({ move, risk: riskAfter(model, move) }))
    .filter(({ risk }) => risk < enough);
  return rated.sort((a, b) => a.risk - b.risk).map(({ move }) => move);
}

function riskAfter(model: Model, move: Move): number {
  const after = model.clone();
  act(after, move);
  return riskOf(after);
}

/** Resilient Population for each city in the discard, if it can be played. The most dangerous comes first. */
export function resilientPopulations(model: Model): Move[] {
  if (!mayPlay(model, EventCard.ResilientPopulation)) return [];
  const cities = model.decks.discard().filter((card) => card < Size.Cities);
  return byDanger(model, cities, 0.1)
    .reverse()
    .map((city) => moveOf(Kind.ResilientPopulation, 0, city));
}

/** Sorts infection cards from the safest up. One counts for more by `remoteness` for each step from the nearest pawn. */
function byDanger(model: Model, cards: readonly number[], remoteness: number): number[] {
  const helpAway = (card: number): number =>
    card < Size.Cities
      ? Math.min(...model.game.roles.map((_, seat) => model.distance(model.cityOf(seat), card)))
      : 0;
  const rated = cards.map((card) => ({
    card,
    danger: harmOf(model, card) * (1 + remoteness * helpAway(card)),
  }));
  return rated.sort((a, b) => a.danger - b.danger).map(({ card }) => card);
}

function safestFirst(model: Model): number[] {
  return byDanger(model, model.decks.forecastCards(), 0.01);
}

function arrangement(model: Model, cards: readonly number[]): Move {
  return arrangeMove(orderOf(model.decks.forecastCards(), cards));
}

export function safestOrder(model: Model): Move {
  return arrangement(model, safestFirst(model));
}

/** The orders that swap the last card of this step, or of the next, with a later one. */
export function forecastOrders(model: Model): Move[] {
  const cards = safestFirst(model);
  const lasts = [
    cardsDue(model) - 1,
    cardsDue(model) + model.game.board.rateAfter(model.decks.epidemics) - 1,
  ];
  return lasts.flatMap((last) =>
    cards.slice(last + 1).map((card, offset) => {
      const swapped = [...cards];
      [swapped[last], swapped[last + 1 + offset]] = [card, cards[last]!];
      return arrangement(model, swapped);
    }),
  );
}
