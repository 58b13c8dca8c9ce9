// Between the model's moves and the rules' actions.
import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type {
  AnyAction,
  AnyActionType,
  AnyCity,
  AnyCrisis,
  AnyEvent,
  AnyHandCard,
} from '../../model/wide.js';
import { sortCubes } from '../../rules/board/cubes.js';
import type { Numbering } from './ids.js';
import type { Model } from './model.js';
import {
  arrangeMove,
  cureMaskOf,
  cureMove,
  firstOf,
  Kind,
  kindOf,
  type Move,
  moveOf,
  orderIn,
  orderOf,
  remoteTreatmentMove,
  reorder,
  secondOf,
  thirdOf,
} from './move.js';
import { cardsOf, maskOf, Missing, placeOf } from './numbers.js';

/** The types of action that the model plays. A game with any other does not fit it. */
export const KINDS: Numbering<AnyActionType, Kind> = {
  drive: Kind.Drive,
  'shuttle-flight': Kind.ShuttleFlight,
  'direct-flight': Kind.DirectFlight,
  'charter-flight': Kind.CharterFlight,
  dispatch: Kind.Dispatch,
  'operations-flight': Kind.OperationsFlight,
  'build-station': Kind.Build,
  treat: Kind.Treat,
  'share-knowledge': Kind.Share,
  'discover-cure': Kind.Cure,
  'store-event': Kind.Store,
  pass: Kind.Pass,
  continue: Kind.Continue,
  discard: Kind.Discard,
  'resolve-crisis': Kind.ResolveCrisis,
  'arrange-forecast': Kind.ArrangeForecast,
  airlift: Kind.Airlift,
  'government-grant': Kind.GovernmentGrant,
  'one-quiet-night': Kind.OneQuietNight,
  'resilient-population': Kind.ResilientPopulation,
  forecast: Kind.Forecast,
  'borrowed-time': Kind.BorrowedTime,
  'remote-treatment': Kind.RemoteTreatment,
  'recover-card': Kind.Recover,
  'collect-card': Kind.Collect,
  'take-sample': Kind.TakeSample,
  'return-sample': Kind.ReturnSample,
  'remove-cube': Kind.RemoveCube,
  'commercial-travel-ban': Kind.CommercialTravelBan,
  'mobile-hospital': Kind.MobileHospital,
  'new-assignment': Kind.NewAssignment,
  'rapid-vaccine-deployment': Kind.RapidVaccineDeployment,
  're-examined-research': Kind.ReExaminedResearch,
  'special-orders': Kind.SpecialOrders,
};

let types: Map<Kind, AnyActionType> | undefined;

export function typeOf(move: Move): AnyActionType {
  types ??= new Map([
    ...Object.entries(KINDS).map(([type, kind]) => [kind, type as AnyActionType] as const),
    [Kind.SpecialCure, 'discover-cure'],
  ]);
  const type = Number.isInteger(move) && types.get(kindOf(move));
  if (type) return type;
  throw new InvalidInputError(
    'invalid-argument',
    'move',
    `expected a move from legalMoves, but found ${quote(move)}`,
  );
}

/** The action for a move, other than a walk, that is legal in `model`. */
export function actionOf(model: Model, move: Move): AnyAction {
  const { board } = model.game;
  const type = typeOf(move);
  const [first, second, third] = [firstOf(move), secondOf(move), thirdOf(move)];
  const city = (card: number): AnyCity => board.idOf(card);
  const cube = (at: number, color: number) => ({ city: city(at), color: board.colorId(color) });
  switch (type) {
    case 'drive':
    case 'shuttle-flight':
    case 'direct-flight':
    case 'charter-flight':
      return { type, to: city(second), ...(first !== model.player && { pawn: first }) } as AnyAction;
    case 'dispatch':
    case 'airlift':
      return { type, pawn: first, to: city(second) } as AnyAction;
    case 'operations-flight':
      return { type, to: city(second), card: city(third) };
    case 'build-station':
      return { type, ...(first !== Missing.None && { from: city(first) }) };
    case 'government-grant':
      return { type, city: city(second), ...(first !== Missing.None && { from: city(first) }) };
    case 'treat':
      return { type, color: board.colorId(first) };
    case 'share-knowledge':
      return { type, card: city(second), giver: first, taker: third };
    case 'discover-cure':
      if (kindOf(move) !== Kind.Cure) return model.game.box!.actionOf(model, move);
      return { type, color: board.colorId(first), cards: cardsOf(first, cureMaskOf(move)).map(city).sort() };
    case 'store-event':
      return { type, card: board.idOf<AnyEvent>(first) };
    case 'discard':
      return { type, card: board.idOf<AnyHandCard>(second) };
    case 'resolve-crisis':
      return { type, card: board.idOf<AnyCrisis>(first) };
    case 'arrange-forecast':
      return { type, order: reorder(model.decks.forecastCards(), orderIn(move)).map(city) };
    case 'resilient-population':
      return { type, city: city(second) };
    case 'remote-treatment':
      return {
        type,
        cubes: sortCubes([
          cube(first, third & 7),
          ...(second === Missing.None ? [] : [cube(second, third >> 3)]),
        ]),
      };
    case 'pass':
    case 'continue':
    case 'one-quiet-night':
    case 'forecast':
    case 'borrowed-time':
      return { type };
    default:
      return model.game.box!.actionOf(model, move);
  }
}

/** The move for an action that is legal in `model`. */
export function moveFor(model: Model, action: AnyAction): Move {
  const { board } = model.game;
  const kind = KINDS[action.type]!;
  const card = (id: string | undefined): number => (id === undefined ? Missing.None : board.numberOf(id));
  switch (action.type) {
    case 'drive':
    case 'shuttle-flight':
    case 'direct-flight':
    case 'charter-flight':
    case 'dispatch':
    case 'airlift':
      return moveOf(kind, action.pawn ?? model.player, card(action.to));
    case 'operations-flight':
      return moveOf(kind, model.player, card(action.to), card(action.card));
    case 'build-station':
      return moveOf(kind, card(action.from), model.cityOf(model.player));
    case 'government-grant':
      return moveOf(kind, card(action.from), card(action.city));
    case 'treat':
      return moveOf(kind, board.colorOf(action.color));
    case 'share-knowledge':
      return moveOf(kind, action.giver, card(action.card), action.taker);
    case 'discover-cure':
      return (
        model.game.box?.moveFor(model, action) ??
        cureMove(board.colorOf(action.color), maskOf(action.cards.map(card)))
      );
    case 'store-event':
    case 'resolve-crisis':
      return moveOf(kind, card(action.card));
    case 'discard':
      return moveOf(kind, model.discarder(), card(action.card));
    case 'arrange-forecast':
      return arrangeMove(orderOf(model.decks.forecastCards(), action.order.map(card)));
    case 'resilient-population':
      return moveOf(kind, 0, card(action.city));
    case 'remote-treatment': {
      const places = action.cubes.map(({ city, color }) => placeOf(card(city), board.colorOf(color)));
      return remoteTreatmentMove(places[0]!, places[1] ?? placeOf(Missing.None, 0));
    }
    default:
      return model.game.box?.moveFor(model, action) ?? kind;
  }
}
