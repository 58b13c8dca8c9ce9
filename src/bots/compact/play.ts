// What the players' moves do to a model. Nothing is checked: the planner makes only legal moves.
import { forecastCards, type Chance, remove, takeTop } from './decks.js';
import type { Model } from './model.js';
import { eventOf, firstOf, Kind, kindOf, type Move, reorder, secondOf, thirdOf } from './move.js';
import { bitOf, EventCard, firstCard, Missing, Phase, Role } from './numbers.js';
import { proceed, resolveThreat } from './turn.js';

const FORECAST_CARDS = 6;

/** Plays any move. */
export function play(model: Model, move: Move, chance: Chance): void {
  switch (kindOf(move)) {
    case Kind.Continue:
      return proceed(model, chance);
    case Kind.ResolveCrisis:
      return resolveThreat(model, firstOf(move), chance);
    case Kind.Forecast:
      spendEvent(model, EventCard.Forecast);
      return openForecast(model, chance);
    default:
      return act(model, move);
  }
}

/** Plays a move that reveals no card. */
export function act(model: Model, move: Move): void {
  const kind = kindOf(move);
  if (kind === Kind.Nothing) return;
  if (kind === Kind.Walk) return walk(model, firstOf(move), secondOf(move));
  if (kind === Kind.Pass) return spendActions(model, model.actionsLeft);
  if (kind === Kind.Discard) return discard(model, firstOf(move), secondOf(move));
  if (kind === Kind.ArrangeForecast) return arrangeForecast(model, thirdOf(move));
  if (kind >= Kind.Airlift) return playEvent(model, move);
  spendActions(model, 1);
  takeAction(model, move);
}

function takeAction(model: Model, move: Move): void {
  const { player } = model;
  const first = firstOf(move);
  const second = secondOf(move);
  switch (kindOf(move)) {
    case Kind.DirectFlight:
      return fly(model, first, second, second);
    case Kind.CharterFlight:
      return fly(model, first, second, model.cityOf(first));
    case Kind.OperationsFlight:
      model.flown = true;
      return fly(model, first, second, thirdOf(move));
    case Kind.Dispatch:
      return arrive(model, first, second);
    case Kind.Build:
      if (model.game.roles[player] !== Role.OperationsExpert) model.take(player, first);
      return build(model, first, second);
    case Kind.Treat:
      return treat(model, first);
    case Kind.Share:
      model.take(first, thirdOf(move));
      return model.give(second, thirdOf(move));
    case Kind.Cure:
      return cure(model, first, thirdOf(move));
    case Kind.Store:
      model.spentEvents &= ~bitOf(first);
      model.stored = first;
  }
}

function playEvent(model: Model, move: Move): void {
  const first = firstOf(move);
  const second = secondOf(move);
  spendEvent(model, eventOf(move));
  switch (kindOf(move)) {
    case Kind.Airlift:
      return arrive(model, first, second);
    case Kind.GovernmentGrant:
      return build(model, first, second);
    case Kind.ResilientPopulation:
      return remove(model.decks.discard, first);
    case Kind.RemoteTreatment:
      if (second !== Missing.None) removeCubes(model, second, thirdOf(move) >> 2, 1);
      return removeCubes(model, first, thirdOf(move) & 3, 1);
    case Kind.BorrowedTime:
      model.actionsLeft += 2;
      model.phase = Phase.Action;
      return;
    case Kind.OneQuietNight:
      model.quietNight = true;
  }
}

function spendActions(model: Model, count: number): void {
  model.actionsLeft -= count;
  if (model.actionsLeft === 0) model.phase = Phase.Draw;
}

function spendEvent(model: Model, event: number): void {
  if (model.stored === event) model.stored = Missing.None;
  for (let seat = 0; seat < model.game.seats; seat++)
    if (model.holds(seat, event)) discard(model, seat, event);
}

function discard(model: Model, seat: number, card: number): void {
  model.take(seat, card);
  if (card >= EventCard.Airlift) model.spentEvents |= bitOf(card);
}

function walk(model: Model, pawn: number, to: number): void {
  spendActions(model, model.distance(model.cityOf(pawn), to));
  // The way matters only to a Medic, who clears cured cubes in passing.
  if (model.cured === 0 || model.game.roles[pawn] !== Role.Medic) return model.place(pawn, to);
  while (model.cityOf(pawn) !== to) arrive(model, pawn, nextStop(model, model.cityOf(pawn), to));
}

/** The next city on a shortest walk: of several, the one with the most cubes of a cured disease. */
export function nextStop(model: Model, from: number, to: number): number {
  const byRoad = bestStop(model, model.game.board.neighbors[from]!, from, to, Missing.None);
  return model.hasStation(from) ? bestStop(model, model.stations.cities, from, to, byRoad) : byRoad;
}

function bestStop(model: Model, stops: readonly number[], from: number, to: number, rival: number): number {
  const remaining = model.distance(from, to) - 1;
  let best = rival;
  for (const stop of stops) {
    if (model.distance(stop, to) !== remaining) continue;
    if (best === Missing.None || curedCubes(model, stop) > curedCubes(model, best)) best = stop;
  }
  return best;
}

export function curedCubes(model: Model, city: number): number {
  let cubes = 0;
  for (let cured = model.cured; cured; cured &= cured - 1) cubes += model.cubes(city, firstCard(0, cured));
  return cubes;
}

function fly(model: Model, pawn: number, to: number, card: number): void {
  model.take(model.player, card);
  arrive(model, pawn, to);
}

function arrive(model: Model, pawn: number, city: number): void {
  model.place(pawn, city);
  if (model.game.roles[pawn] !== Role.Medic) return;
  for (let cured = model.cured; cured; cured &= cured - 1) {
    const color = firstCard(0, cured);
    removeCubes(model, city, color, model.cubes(city, color));
  }
}

function build(model: Model, city: number, from: number): void {
  const kept = model.stations.cities.filter((station) => station !== from);
  model.stations = model.game.board.stationsAt([...kept, city]);
}

function treat(model: Model, color: number): void {
  const city = model.cityOf(model.player);
  const all = model.isCured(color) || model.game.roles[model.player] === Role.Medic;
  removeCubes(model, city, color, all ? model.cubes(city, color) : 1);
}

function removeCubes(model: Model, city: number, color: number, count: number): void {
  model.addCubes(city, color, -count);
  noteEradication(model, color);
}

function noteEradication(model: Model, color: number): void {
  const gone = model.onBoard(color) === 0 && model.isCured(color);
  if (gone && model.game.board.ruleset.eradication) model.eradicated |= 1 << color;
}

function cure(model: Model, color: number, cards: number): void {
  for (let rest = cards; rest; rest &= rest - 1) model.take(model.player, firstCard(color, rest));
  model.cured |= 1 << color;
  if (model.cured === (1 << model.game.board.colors) - 1) {
    model.phase = Phase.Won;
    return;
  }
  const medic = model.game.seatOf[Role.Medic]!;
  if (medic >= 0) arrive(model, medic, model.cityOf(medic));
  noteEradication(model, color);
}

function openForecast({ decks }: Model, chance: Chance): void {
  const cards = [];
  while (cards.length < FORECAST_CARDS && decks.layers.length > 0) cards.push(takeTop(decks, chance));
  decks.layers.push(...cards.reverse().map((city) => [city]));
  decks.forecast = cards.length;
}

function arrangeForecast({ decks }: Model, order: number): void {
  const cards = reorder(forecastCards(decks), order);
  decks.layers.splice(-cards.length, cards.length, ...cards.reverse().map((city) => [city]));
  decks.forecast = 0;
}
