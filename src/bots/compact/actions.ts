// Between the model's moves and the rules' actions.
import { sum } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type { AnyAction, AnyCity, AnyCrisis, AnyEvent, AnyHandCard } from '../../model/wide.js';
import { sortCubes } from '../../rules/board/cubes.js';
import { vaccinatedCities } from './events.js';
import { cityCardsOf, infectedCities } from './facts.js';
import { idIn, ROLES } from './ids.js';
import type { Model } from './model.js';
import {
  cureColorOf,
  cureMove,
  firstOf,
  Kind,
  kindOf,
  type Move,
  moveOf,
  orderOf,
  remoteTreatmentMove,
  reorder,
  secondOf,
  thirdOf,
  usesSamples,
  vaccineMove,
} from './move.js';
import { bitOf, Disease, Missing, placeOf } from './numbers.js';
import { cureCardsOf } from './play.js';

/** A new type of action fails to compile until it has a kind of move here. */
const KINDS: Readonly<Record<AnyAction['type'], Kind>> = {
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

let types: Map<Kind, AnyAction['type']> | undefined;

export function typeOf(move: Move): AnyAction['type'] {
  types ??= new Map(Object.entries(KINDS).map(([type, kind]) => [kind, type as AnyAction['type']]));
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
      return { type, to: city(second), ...(first !== model.player && { pawn: first }) };
    case 'dispatch':
    case 'airlift':
      return { type, pawn: first, to: city(second) };
    case 'operations-flight':
      return { type, to: city(second), card: city(third) };
    case 'build-station':
      return { type, ...(first !== Missing.None && { from: city(first) }) };
    case 'government-grant':
      return { type, city: city(second), ...(first !== Missing.None && { from: city(first) }) };
    case 'treat':
    case 'take-sample':
    case 'return-sample':
    case 'remove-cube':
      return { type, color: board.colorId(first) };
    case 'share-knowledge':
      return { type, card: city(second), giver: first, taker: third };
    case 'discover-cure':
      return {
        type,
        color: board.colorId(cureColorOf(move)),
        cards: cureCardsOf(model, move).map(city).sort(),
        ...(usesSamples(move) && { samples: true as const }),
      };
    case 'store-event':
      return { type, card: board.idOf<AnyEvent>(first) };
    case 'discard':
      return { type, card: board.idOf<AnyHandCard>(second) };
    case 'resolve-crisis':
      return { type, card: board.idOf<AnyCrisis>(first) };
    case 'arrange-forecast':
      return { type, order: reorder(model.decks.forecastCards(), third).map(city) };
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
    case 'rapid-vaccine-deployment':
      return {
        type,
        cubes: sortCubes(vaccinatedCities(model, move).map((at) => cube(at, model.expansion.justCured))),
      };
    case 'collect-card':
      return { type, card: city(second), giver: first };
    case 'new-assignment':
      return { type, player: first, role: idIn(ROLES, second) };
    case 're-examined-research':
      return { type, player: first, card: city(second) };
    case 'special-orders':
      return { type, pawn: first };
    default:
      return { type };
  }
}

/** The move for an action that is legal in `model`. */
export function moveFor(model: Model, action: AnyAction): Move {
  const { board } = model.game;
  const kind = KINDS[action.type];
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
    case 'take-sample':
    case 'return-sample':
    case 'remove-cube':
      return moveOf(kind, board.colorOf(action.color));
    case 'share-knowledge':
      return moveOf(kind, action.giver, card(action.card), action.taker);
    case 'discover-cure': {
      const color = board.colorOf(action.color);
      const hand = cityCardsOf(model, model.player);
      const bits = action.cards
        .map(card)
        .map((city) => (color === Disease.Purple ? 1 << hand.indexOf(city) : bitOf(city)));
      return cureMove(color, sum(bits), 'samples' in action && action.samples);
    }
    case 'store-event':
    case 'resolve-crisis':
      return moveOf(kind, card(action.card));
    case 'discard':
      return moveOf(kind, model.discarder(), card(action.card));
    case 'arrange-forecast':
      return moveOf(kind, 0, 0, orderOf(model.decks.forecastCards(), action.order.map(card)));
    case 'resilient-population':
      return moveOf(kind, 0, card(action.city));
    case 'remote-treatment': {
      const places = action.cubes.map(({ city, color }) => placeOf(card(city), board.colorOf(color)));
      return remoteTreatmentMove(places[0]!, places[1] ?? placeOf(Missing.None, 0));
    }
    case 'rapid-vaccine-deployment': {
      const cities = infectedCities(model, model.expansion.justCured);
      return vaccineMove(action.cubes.map(({ city }) => cities.indexOf(card(city))));
    }
    case 'collect-card':
      return moveOf(kind, action.giver, card(action.card));
    case 'new-assignment':
      return moveOf(kind, action.player, ROLES[action.role]);
    case 're-examined-research':
      return moveOf(kind, action.player, card(action.card));
    case 'special-orders':
      return moveOf(kind, action.pawn);
    default:
      return kind;
  }
}
