// From a model back to a table.
import { difference, recordOf } from '../../model/collections.js';
import { cubesInBox } from '../../model/ruleset.js';
import type {
  AnyCity,
  AnyColor,
  AnyCrisis,
  AnyCube,
  AnyHandCard,
  AnyPlayer,
  AnyTable,
} from '../../model/wide.js';
import { discardedCards, handOf } from './facts.js';
import { idIn, PHASES, ROLES } from './ids.js';
import type { Model } from './model.js';
import { bitOf, cardsOf, Ending, EventCard, Missing, Role, ThreatCard } from './numbers.js';
import { LOSSES } from './read.js';

/** `start` is any table of the same game. It gives what no move changes, and the result shares those parts. */
export function writeTable(model: Model, start: AnyTable): AnyTable {
  const { decks, game } = model;
  const { board } = game;
  const { cities, colors } = board.ruleset;
  const discarded = board.regionSizes.flatMap((_, color) => cardsOf(color, discardedCards(model, color)));
  const table: AnyTable = {
    ...start,
    players: game.roles.map((_, seat) => writePlayer(model, seat)),
    turn: { ...start.turn, ...writeTurn(model) },
    cubes: recordOf(cities, (city) => byColor(model, (color) => model.cubes(board.numberOf(city), color))),
    supply: byColor(model, (color) => model.supply(color)),
    diseases: byColor(model, (color) =>
      model.isEradicated(color) ? 'eradicated' : model.isCured(color) ? 'cured' : 'active',
    ),
    stations: idsOf(model, [...cardsOf(0, model.stationWord(0)), ...cardsOf(2, model.stationWord(1))]),
    outbreaks: model.outbreaks,
    epidemics: decks.epidemics,
    playerDiscard: idsOf(model, [...discarded, ...cardsOf(EventCard.Suit, model.spentEvents)]),
    infectionDiscard: idsOf(model, decks.discard()),
    playerPiles: decks.piles().map((pile) => ({ ...pile })),
    infectionLayers: decks.layers().map((layer) => idsOf(model, layer).sort()),
    crisis: decks.crisis === Missing.None ? null : board.idOf<AnyCrisis>(decks.crisis),
    outcome: writeOutcome(model, colors),
    quietNight: model.quietNight,
    forecast:
      decks.forecast > 0 ? { player: decks.forecaster, cards: idsOf(model, decks.forecastCards()) } : null,
  };
  const whole = { ...table, removed: writeRemoved(model, table) };
  return game.box?.write(model, whole) ?? whole;
}

export function idsOf<Id extends string = AnyCity>({ game }: Model, cards: readonly number[]): Id[] {
  return cards.map((card) => game.board.idOf<Id>(card));
}

export function byColor<T>(
  { game: { board } }: Model,
  valueOf: (color: number) => T,
): { [C in AnyColor]?: T } {
  return recordOf(board.ruleset.colors, (id) => valueOf(board.colorOf(id)));
}

export function cubesOf({ game: { board } }: Model, places: readonly number[]): AnyCube[] {
  return places.map((place) => ({ city: board.idOf(place >> 3), color: board.colorId(place & 7) }));
}

function writePlayer(model: Model, seat: number): AnyPlayer {
  const { board, roles } = model.game;
  const stores = roles[seat] === Role.ContingencyPlanner && model.stored !== Missing.None;
  return {
    role: idIn(ROLES, roles[seat]!),
    city: board.idOf(model.cityOf(seat)),
    hand: idsOf(model, handOf(model, seat)),
    stored: stores ? board.idOf<NonNullable<AnyPlayer['stored']>>(model.stored) : null,
  };
}

function writeTurn(model: Model): AnyTable['turn'] {
  const { decks } = model;
  return {
    number: decks.turnNumber,
    player: model.player,
    actionsLeft: model.actionsLeft,
    phase: idIn(PHASES, model.phase),
    pending: idsOf(model, decks.pending),
    infectSteps: decks.infectSteps,
    infected: decks.infected,
    flown: model.flown,
    brokeOut: cubesOf(model, decks.brokeOut),
  };
}

function writeOutcome({ ending }: Model, colors: readonly AnyColor[]): AnyTable['outcome'] {
  if (ending === Ending.None) return null;
  if (ending === Ending.Won) return { result: 'won' };
  if (ending < Ending.Cubes) return { result: 'lost', reason: idIn(LOSSES, ending) };
  return { result: 'lost', reason: 'cubes', color: colors[ending - Ending.Cubes]! };
}

/** What has left the game is all that is nowhere else. */
function writeRemoved(model: Model, table: AnyTable): AnyTable['removed'] {
  const { decks, game } = model;
  const { ruleset } = game.board;
  const inGame = model.events | model.spentEvents | decks.unseen(EventCard.Suit);
  const events = table.settings.events.filter((event) => !(inGame & bitOf(game.board.numberOf(event))));
  return {
    playerCards: [...new Set([...idsOf<AnyHandCard>(model, game.setup.removedCards), ...events])],
    infectionCards: difference(ruleset.cities, [...table.infectionDiscard, ...table.infectionLayers.flat()]),
    crises: difference(table.settings.crises, [
      ...idsOf(model, [...decks.unseenCrises, ...cardsOf(ThreatCard.Suit, decks.unseen(ThreatCard.Suit))]),
      ...table.turn.pending,
      table.crisis,
    ]),
    cubes: byColor(
      model,
      (color) => cubesInBox(ruleset, game.board.colorId(color)) - model.supply(color) - model.onBoard(color),
    ),
  };
}
