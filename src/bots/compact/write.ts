// From the model's moves to the engine's actions.
import type { AnyAction, AnyCity, AnyCrisis, AnyEvent, AnyHandCard } from '../../model/wide.js';
import { forecastCards } from './decks.js';
import type { Model } from './model.js';
import { firstOf, Kind, kindOf, type Move, moveOf, reorder, secondOf, thirdOf } from './move.js';
import { cardsOf, Missing } from './numbers.js';
import { nextStop } from './play.js';

/** The part of a move that is one action: all of it, unless it is a long walk. */
export function firstStep(model: Model, move: Move): Move {
  if (kindOf(move) !== Kind.Walk) return move;
  const pawn = firstOf(move);
  return moveOf(Kind.Walk, pawn, nextStop(model, model.cityOf(pawn), secondOf(move)));
}

/** The action for a move of one step, made in `model`. */
export function actionOf(model: Model, move: Move): AnyAction {
  const { board } = model.game;
  const { colors } = board.ruleset;
  const [first, second, third] = [firstOf(move), secondOf(move), thirdOf(move)];
  const city = (card: number): AnyCity => board.idOf(card);
  const movement = () => ({ to: city(second), ...(first !== model.player && { pawn: first }) });
  const moved = () => second !== Missing.None && { from: city(second) };
  switch (kindOf(move)) {
    case Kind.Walk:
      return {
        type: board.drives(model.cityOf(first), second) > 1 ? 'shuttle-flight' : 'drive',
        ...movement(),
      };
    case Kind.DirectFlight:
      return { type: 'direct-flight', ...movement() };
    case Kind.CharterFlight:
      return { type: 'charter-flight', ...movement() };
    case Kind.Dispatch:
      return { type: 'dispatch', pawn: first, to: city(second) };
    case Kind.OperationsFlight:
      return { type: 'operations-flight', to: city(second), card: city(third) };
    case Kind.Build:
      return { type: 'build-station', ...moved() };
    case Kind.Treat:
      return { type: 'treat', color: colors[first]! };
    case Kind.Share:
      return { type: 'share-knowledge', card: city(third), giver: first, taker: second };
    case Kind.Cure:
      return { type: 'discover-cure', color: colors[first]!, cards: cardsOf(first, third).map(city) };
    case Kind.Store:
      return { type: 'store-event', card: board.idOf<AnyEvent>(first) };
    case Kind.Pass:
      return { type: 'pass' };
    case Kind.Discard:
      return { type: 'discard', card: board.idOf<AnyHandCard>(second) };
    case Kind.ResolveCrisis:
      return { type: 'resolve-crisis', card: board.idOf<AnyCrisis>(first) };
    case Kind.ArrangeForecast:
      return { type: 'arrange-forecast', order: reorder(forecastCards(model.decks), third).map(city) };
    case Kind.Airlift:
      return { type: 'airlift', pawn: first, to: city(second) };
    case Kind.GovernmentGrant:
      return { type: 'government-grant', city: city(first), ...moved() };
    case Kind.OneQuietNight:
      return { type: 'one-quiet-night' };
    case Kind.ResilientPopulation:
      return { type: 'resilient-population', city: city(first) };
    case Kind.Forecast:
      return { type: 'forecast' };
    case Kind.BorrowedTime:
      return { type: 'borrowed-time' };
    case Kind.RemoteTreatment: {
      const cubes = [{ city: city(first), color: colors[third & 3]! }];
      if (second !== Missing.None) cubes.push({ city: city(second), color: colors[third >> 2]! });
      return { type: 'remote-treatment', cubes };
    }
    default:
      return { type: 'continue' };
  }
}
