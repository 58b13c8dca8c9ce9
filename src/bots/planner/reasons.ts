// What a plan achieves, from the positions before and after it.
import type { PlanReason } from '../../model/advice.js';
import type { GameId } from '../../model/games.js';
import { FULL } from '../../model/state.js';
import type { AnyRole, AnyTable } from '../../model/wide.js';
import { cardsDue, isShielded } from '../compact/facts.js';
import { idIn, ROLES } from '../compact/ids.js';
import type { Model } from '../compact/model.js';
import { countOf, EventCard, Missing, Size, suitOf } from '../compact/numbers.js';
import { missingCards } from './reach.js';

type Reason = PlanReason<GameId>;

/** The most important comes first. The table tells the roles, of which a model may have only stand-ins. */
export function reasonsFor(table: AnyTable, before: Model, after: Model, playsForecast: boolean): Reason[] {
  if (after.isWon()) return [{ type: 'win' }];
  const eases =
    playsForecast ||
    (after.quietNight && !before.quietNight) ||
    after.expansion.banSeat !== before.expansion.banSeat ||
    after.decks.forecast < before.decks.forecast ||
    (before.hasEvent(EventCard.ResilientPopulation) &&
      after.decks.discard().length < before.decks.discard().length);
  const spared = sparedCities(before, after);
  return withoutRepeats([
    ...progress(before, after),
    ...spared,
    ...gatheredCards(table, before, after),
    ...(eases ? [{ type: 'ease-infections' } as const] : []),
    ...removedCubes(before, after, spared),
    ...newStations(before, after),
    ...before.game.roles.flatMap((_, pawn) =>
      before.cityOf(pawn) === after.cityOf(pawn) ? [] : placing(before, after, pawn),
    ),
  ]);
}

/** Two pawns may move for one reason, and a city that is spared in two colors is told as one. */
function withoutRepeats(reasons: readonly Reason[]): Reason[] {
  const keys = reasons.map((reason) =>
    reason.type === 'prevent-outbreak' ? reason.city : JSON.stringify(reason),
  );
  return reasons.filter((_, index) => keys.indexOf(keys[index]!) === index);
}

function colorsOf({ game }: Model): number[] {
  return game.board.ruleset.colors.map((_, color) => color);
}

function progress(before: Model, after: Model): Reason[] {
  return colorsOf(before).flatMap((index) => {
    const color = before.game.board.colorId(index);
    const reasons: Reason[] = [];
    if (after.isCured(index) && !before.isCured(index)) reasons.push({ type: 'cure', color });
    if (after.isEradicated(index) && !before.isEradicated(index)) reasons.push({ type: 'eradicate', color });
    return reasons;
  });
}

function sparedCities(before: Model, after: Model): Extract<Reason, { type: 'prevent-outbreak' }>[] {
  const { board } = before.game;
  const isExposed = (model: Model, city: number, color: number): boolean =>
    model.cubes(city, color) === FULL && !isShielded(model, city, color);
  const heldBack = heldBackCards(before, after);
  return board.cities.flatMap((city) =>
    colorsOf(before)
      .filter((color) => isExposed(before, city, color))
      .filter(
        (color) => !isExposed(after, city, color) || (suitOf(city) === color && heldBack.includes(city)),
      )
      .map((color) => ({
        type: 'prevent-outbreak' as const,
        city: board.idOf(city),
        color: board.colorId(color),
      })),
  );
}

/** The infection cards that left the game, and those that a Forecast put beyond this step. */
function heldBackCards(before: Model, after: Model): number[] {
  if (before.decks === after.decks) return [];
  const kept = after.decks.discard();
  const later = after.decks.layers().flat().reverse().slice(cardsDue(after));
  return [
    ...before.decks.discard().filter((card) => !kept.includes(card)),
    ...before.decks.forecastCards().filter((card) => card < Size.Cities && later.includes(card)),
  ];
}

function gatheredCards({ players }: AnyTable, before: Model, after: Model): Reason[] {
  const { board, roles } = after.game;
  const roleOf = (seat: number): AnyRole =>
    roles[seat] === before.game.roles[seat] ? players[seat]!.role : idIn(ROLES, roles[seat]!);
  return roles.flatMap((_, player) =>
    board.regionSizes.flatMap((_, color): Reason[] => {
      const count = countOf(after.hand(player, color));
      if (after.isCured(color) || count <= countOf(before.hand(player, color))) return [];
      return [{ type: 'gather-card', player, role: roleOf(player), color: board.colorId(color), count }];
    }),
  );
}

/** Leaves out a color whose every removal is told as an outbreak that it prevents. */
function removedCubes(before: Model, after: Model, spared: readonly { color: string }[]): Reason[] {
  return colorsOf(before).flatMap((index): Reason[] => {
    const color = before.game.board.colorId(index);
    const count = before.onBoard(index) - after.onBoard(index);
    const told = spared.filter((reason) => reason.color === color).length;
    return count > told ? [{ type: 'remove-cubes', color, count }] : [];
  });
}

function newStations(before: Model, after: Model): Reason[] {
  const built = after.stations.cities.filter((city) => !before.hasStation(city));
  return built.map((city) => ({ type: 'build-station', city: after.game.board.idOf(city) }));
}

/** Why a pawn that has moved is well placed, if that can be told. */
function placing(before: Model, after: Model, pawn: number): Reason[] {
  const { board } = after.game;
  const [from, to] = [before.cityOf(pawn), after.cityOf(pawn)];
  const ready = board.regionSizes.findIndex(
    (_, color) => !after.isCured(color) && missingCards(after, pawn, color) <= 0,
  );
  if (ready >= 0 && after.stations.away[to]! < before.stations.away[from]!)
    return [{ type: 'approach-station', color: board.colorId(ready) }];
  if (canShareLater(after, pawn)) return [{ type: 'prepare-share', city: board.idOf(to) }];
  const cubesIn = (city: number): number =>
    Math.max(...colorsOf(after).map((color) => after.cubes(city, color)));
  const pull = (city: number): number => cubesIn(city) - after.distance(to, city);
  const [nearest = Missing.None] = board.cities
    .filter(
      (city) =>
        city !== to &&
        cubesIn(city) > 1 &&
        after.distance(to, city) < Math.min(3, before.distance(from, city)),
    )
    .sort((a, b) => pull(b) - pull(a));
  return nearest === Missing.None ? [] : [{ type: 'approach-cubes', city: board.idOf(nearest) }];
}

/** Whether the card of a pawn's city could pass between it and a teammate, to a hand that has more of that color. */
function canShareLater(model: Model, pawn: number): boolean {
  const city = model.cityOf(pawn);
  const color = suitOf(city);
  const gains = (giver: number, taker: number): boolean =>
    model.holds(giver, city) &&
    model.hand(taker, color) !== 0 &&
    missingCards(model, taker, color) <= missingCards(model, giver, color);
  return (
    !model.isCured(color) &&
    model.game.roles.some((_, mate) => mate !== pawn && (gains(mate, pawn) || gains(pawn, mate)))
  );
}
