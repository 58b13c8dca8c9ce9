// The events that guard against infections, and where to aim them.
import { forecastCards, playerDeckSize } from '../compact/decks.js';
import type { Model } from '../compact/model.js';
import { Kind, type Move, moveOf, orderOf } from '../compact/move.js';
import { EventCard, Missing, Phase, Role, suitOf } from '../compact/numbers.js';
import { curedCubes } from '../compact/play.js';
import { rateAfter } from '../compact/turn.js';
import { neighborsWith } from './reach.js';

/** The harm of an infection card, in outbreaks, by the cubes in its city. */
const HARM = [0.02, 0.04, 0.12, 1];

/** How many cities an Airlift to the rescue considers. */
const RESCUES = 3;

/** The last moment at which every event can still affect an Infect Cities step. */
export function isBeforeInfections(model: Model): boolean {
  return model.phase === Phase.Infect && model.decks.infected === 0;
}

/** Hot Zone allows no event between the cards of one Infect Cities step. */
export function barsEvents({ game, decks }: Model): boolean {
  return decks.infected > 0 && !game.board.ruleset.eventsBetweenInfections;
}

/** The harm of one more cube in a city. */
function harmOf(model: Model, city: number): number {
  const color = suitOf(city);
  if (model.isEradicated(color) || model.isShielded(city, color)) return 0;
  const cubes = model.cubes(city, color);
  const shortage = ((cubes === 3 ? 4 : 1) * 4) / (model.supply(color) + 1) ** 2;
  return shortage + HARM[cubes]! * (cubes === 3 ? 1 + neighborsWith(model, city, color, 3) : 1);
}

/** The chance that each card of a layer comes up in this Infect Cities step, from the top layer down. */
function comingLayers(model: Model): { cities: readonly number[]; odds: number }[] {
  const { layers, discard, epidemics } = model.decks;
  const coming = [];
  let cards = rateAfter(model, epidemics);
  for (let layer = layers.length - 1; layer >= -1 && cards > 0; layer--) {
    const cities = layers[layer] ?? discard;
    coming.push({ cities, odds: Math.min(1, cards / cities.length) });
    cards -= cities.length;
  }
  return coming;
}

/** The harm expected of the next Infect Cities step, against what the team can bear and how long it must. */
export function riskOf(model: Model): number {
  if (model.quietNight) return 0;
  let harm = 0;
  for (const { cities, odds } of comingLayers(model))
    for (const city of cities) harm += odds * harmOf(model, city);
  const bearable = model.game.board.ruleset.losingOutbreak - model.outbreaks;
  // Late in the game an event that is kept may never be played.
  const lateness = 1 + 8 / (playerDeckSize(model.decks) + 2);
  return (harm * lateness) / bearable;
}

/** The playable events that soften the next Infect Cities step, in the order in which to spend them. */
export function protections(model: Model): Move[] {
  const { decks } = model;
  if (barsEvents(model)) return [];
  const moves: Move[] = [];
  const isUnknown = (decks.layers.at(-1)?.length ?? 0) > 1;
  if (model.hasEvent(EventCard.Forecast) && isUnknown) moves.push(Kind.Forecast);
  if (model.hasEvent(EventCard.OneQuietNight) && !model.quietNight) moves.push(Kind.OneQuietNight);
  if (model.hasEvent(EventCard.RemoteTreatment)) moves.push(...remoteTreatment(model));
  return moves;
}

/** Takes two cubes, one after the other, from where the next infections would hurt most. */
function remoteTreatment(model: Model): Move[] {
  const { board } = model.game;
  const odds = new Map<number, number>();
  for (const layer of comingLayers(model)) for (const city of layer.cities) odds.set(city, layer.odds);
  const cubes = [];
  for (const city of board.cities) {
    for (let color = 0; color < board.colors; color++) {
      const exposure = 0.1 + (color === suitOf(city) ? 0.1 + (odds.get(city) ?? 0) : 0);
      for (let level = model.cubes(city, color); level > 0; level--) {
        cubes.push({ city, color, harm: exposure * HARM[level]! });
      }
    }
  }
  const [first, second] = cubes.sort((a, b) => b.harm - a.harm);
  if (!first) return [];
  const colors = first.color + 4 * (second?.color ?? 0);
  return [moveOf(Kind.RemoteTreatment, first.city, second?.city ?? Missing.None, colors)];
}

/** Airlifts that bring the Quarantine Specialist, or a Medic with a cure, to the cities most at risk. */
export function rescues(model: Model): Move[] {
  if (!model.hasEvent(EventCard.Airlift)) return [];
  const specialist = model.game.seatOf[Role.QuarantineSpecialist]!;
  const medic = model.game.seatOf[Role.Medic]!;
  const risks = comingLayers(model).flatMap(({ cities, odds }) =>
    cities.map((city) => ({ city, harm: odds * harmOf(model, city) })),
  );
  const worst = risks.filter(({ harm }) => harm > HARM[2]!).sort((a, b) => b.harm - a.harm);
  return worst.slice(0, RESCUES).flatMap(({ city }) => {
    const pawns = curedCubes(model, city) > 0 ? [specialist, medic] : [specialist];
    const movable = pawns.filter((pawn) => pawn >= 0 && model.cityOf(pawn) !== city);
    return movable.map((pawn) => moveOf(Kind.Airlift, pawn, city));
  });
}

/** Resilient Population for the most dangerous city in the discard, if it can be played. */
export function resilientPopulation(model: Model): Move | undefined {
  const { discard } = model.decks;
  if (!model.hasEvent(EventCard.ResilientPopulation) || discard.length === 0) return undefined;
  const danger = (city: number): number => harmOf(model, city) * (1 + 0.1 * helpAway(model, city));
  const worst = discard.reduce((best, city) => (danger(city) > danger(best) ? city : best));
  return moveOf(Kind.ResilientPopulation, worst);
}

/** The distance from a city to the nearest pawn. */
function helpAway(model: Model, city: number): number {
  return Math.min(...model.game.roles.map((_, seat) => model.distance(model.cityOf(seat), city)));
}

function safestFirst(model: Model): number[] {
  const danger = (city: number): number => harmOf(model, city) * (1 + 0.01 * helpAway(model, city));
  return forecastCards(model.decks).sort((a, b) => danger(a) - danger(b));
}

function arrangement(model: Model, cards: readonly number[]): Move {
  return moveOf(Kind.ArrangeForecast, 0, 0, orderOf(forecastCards(model.decks), cards));
}

export function safestOrder(model: Model): Move {
  return arrangement(model, safestFirst(model));
}

/** The orders that swap the last card of the coming step with a later one. */
export function forecastOrders(model: Model): Move[] {
  const cards = safestFirst(model);
  const last = rateAfter(model, model.decks.epidemics) - 1;
  return cards.slice(last + 1).map((card, offset) => {
    const swapped = [...cards];
    [swapped[last], swapped[last + 1 + offset]] = [card, cards[last]!];
    return arrangement(model, swapped);
  });
}
