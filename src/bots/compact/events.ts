// What the events do to a model.
import { BORROWED_ACTIONS } from '../../cards/events/borrowed-time.js';
import { FORECAST_CARDS } from '../../cards/events/forecast.js';
import type { Chance } from './chance.js';
import { clearCuredCubes, removeCubes, returnSamples } from './cubes.js';
import { TurnFlag } from './brink/state.js';
import { holderOf, infectedCities } from './facts.js';
import type { Model } from './model.js';
import { eventOf, firstOf, Kind, kindOf, type Move, secondOf, thirdOf, vaccinePlacesOf } from './move.js';
import { bitOf, EventCard, Missing, Phase, Role } from './numbers.js';
import { arrive } from './pawns.js';

export function discard(model: Model, seat: number, card: number): void {
  model.take(seat, card);
  if (card >= EventCard.Airlift) model.spentEvents |= bitOf(card);
}

/** Builds a station, which comes from the box if `from` is none. */
export function moveStation(model: Model, from: number, to: number): void {
  if (from !== Missing.None) model.toggleStation(from);
  model.toggleStation(to);
}

export function playForecast(model: Model, chance: Chance): void {
  const decks = model.editDecks();
  const cards = decks.lift(FORECAST_CARDS, chance);
  decks.stack(cards);
  decks.forecast = cards.length;
  decks.forecaster = holderOf(model, EventCard.Forecast);
  spendEvent(model, EventCard.Forecast);
}

/** Plays any event but Forecast. */
export function playEvent(model: Model, move: Move): void {
  const first = firstOf(move);
  const second = secondOf(move);
  const wasStored = model.stored === eventOf(move);
  spendEvent(model, eventOf(move));
  switch (kindOf(move)) {
    case Kind.Airlift:
      return arrive(model, first, second);
    case Kind.GovernmentGrant:
      return moveStation(model, first, second);
    case Kind.OneQuietNight:
      model.quietNight = true;
      return;
    case Kind.ResilientPopulation:
      return model.editDecks().removeFromDiscard(second);
    case Kind.BorrowedTime:
      return gainActions(model, BORROWED_ACTIONS);
    case Kind.RemoteTreatment:
      if (second !== Missing.None) removeCubes(model, second, thirdOf(move) >> 3, 1);
      return removeCubes(model, first, thirdOf(move) & 7, 1);
    case Kind.CommercialTravelBan:
      // The card stays on the table until the ban ends.
      model.spentEvents &= ~bitOf(EventCard.CommercialTravelBan);
      return model.editExpansion({ banSeat: model.player, banStored: wasStored });
    case Kind.MobileHospital:
      return model.editExpansion({ flags: model.expansion.flags | TurnFlag.MobileHospital });
    case Kind.NewAssignment:
      return reassign(model, first, second);
    case Kind.RapidVaccineDeployment:
      for (const city of vaccinatedCities(model, move))
        removeCubes(model, city, model.expansion.justCured, 1);
      return;
    case Kind.ReExaminedResearch:
      return model.give(first, second);
    case Kind.SpecialOrders:
      return model.editExpansion({ orderedPawn: first });
  }
}

/** The cities of a Rapid Vaccine Deployment, once for each cube. */
export function vaccinatedCities(model: Model, move: Move): number[] {
  const cities = infectedCities(model, model.expansion.justCured);
  return vaccinePlacesOf(move).map((place) => cities[place]!);
}

/** A stored event leaves the game. */
export function spendEvent(model: Model, event: number): void {
  if (model.stored !== event) return discard(model, holderOf(model, event), event);
  model.events &= ~bitOf(event);
  model.stored = Missing.None;
}

function gainActions(model: Model, count: number): void {
  model.actionsLeft += count;
  model.phase = Phase.Action;
}

function reassign(model: Model, seat: number, role: Role): void {
  const old = model.game.roles[seat];
  model.game = model.game.withRole(seat, role);
  if (old === Role.ContingencyPlanner && model.stored !== Missing.None) {
    model.spentEvents |= bitOf(model.stored);
    spendEvent(model, model.stored);
  }
  if (old === Role.FieldOperative)
    model.expansion.samples.forEach((count, color) => count > 0 && returnSamples(model, color, count));
  if (role === Role.Medic) clearCuredCubes(model, model.cityOf(seat));
  if (role === Role.Generalist && seat === model.player && model.phase <= Phase.Draw) gainActions(model, 1);
}
