// What the events do to a model.
import { BORROWED_ACTIONS } from '../../cards/events/borrowed-time.js';
import { FORECAST_CARDS } from '../../cards/events/forecast.js';
import type { Chance } from './chance.js';
import { removeCubes } from './cubes.js';
import { holderOf } from './facts.js';
import type { Model } from './model.js';
import { eventOf, firstOf, Kind, kindOf, type Move, secondOf, thirdOf } from './move.js';
import { bitOf, EventCard, Missing, Phase } from './numbers.js';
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
    default:
      return model.game.box!.play(model, move);
  }
}

/** A stored event leaves the game. */
export function spendEvent(model: Model, event: number): void {
  if (model.stored !== event) return discard(model, holderOf(model, event), event);
  model.events &= ~bitOf(event);
  model.stored = Missing.None;
}

export function gainActions(model: Model, count: number): void {
  model.actionsLeft += count;
  model.phase = Phase.Action;
}
