// Completes an action that is partly chosen, with the values that a player would most likely mean.
import { FIELD_KINDS, isList, LONGEST_LIST, type FieldKind } from '../../model/action-fields.js';
import { difference, distinct } from '../../model/collections.js';
import { cityInfo } from '../../model/ruleset.js';
import type { AnyAction, AnyCity, AnyColor } from '../../model/wide.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, isCured } from '../../rules/table.js';
import { fieldsIn, offeredValues, type Picking } from './picking.js';

/** Enough for every dish and line of the lab, and for the cards of a Forecast. */
const FEW = 7;

/** The picking with a guess for each field that it leaves open, the likeliest first. */
export function* completions(game: Game, picking: Picking): Generator<AnyAction> {
  const { picked, open } = picking;
  const field = Object.entries(fieldsIn(game, picked.type)).find(([key]) => key === open || !(key in picked));
  if (!field)
    return yield Object.fromEntries(
      Object.entries(picked).filter(([, value]) => value !== null),
    ) as AnyAction;
  const [key, kind] = field;
  const guesses = isList(kind)
    ? likelyLists(game, picking, kind, (picked[key] ?? []) as unknown[])
    : likelyValues(game, picking, kind);
  for (const value of guesses)
    yield* completions(game, {
      ...picking,
      picked: { ...picked, [key]: value },
      open: key === open ? undefined : open,
    });
}

/** Whatever fits the field of what is at hand, or else its first few values. Null leaves the field out. */
function likelyValues(game: Game, picking: Picking, kind: FieldKind): unknown[] {
  const { optional, namesCards, literals } = FIELD_KINDS[kind];
  const all: unknown[] = offeredValues(game, kind).filter((value) => value !== null);
  const near = (namesCards ? cardsAtHand : thingsAtHand)(game, picking).filter((value) =>
    all.includes(value),
  );
  const values = near.length > 0 ? distinct(near) : all.slice(0, FEW);
  // An optional flag asks for a power, so the player would have set it.
  if (optional) return literals ? [null] : [null, ...values.slice(0, 1)];
  return values.length > 0 ? values : [null];
}

/** The items that are picked so far, and then with one likely item more at a time. */
function likelyLists(game: Game, { picked, card }: Picking, kind: FieldKind, given: unknown[]): unknown[][] {
  const { namesCards } = FIELD_KINDS[kind];
  const all = offeredValues(game, kind);
  const start = namesCards && all.includes(card) ? distinct([...given, card]) : given;
  const atHand = namesCards ? cureCards(game, picked.color as AnyColor) : all.slice(0, FEW);
  const more = difference(atHand, start).slice(0, LONGEST_LIST - start.length);
  return [start, ...more.map((_, last) => [...start, ...more.slice(0, last + 1)])];
}

function cardsAtHand({ table }: Game, { card }: Picking): unknown[] {
  return [card, currentPlayer(table).city];
}

/** Places, seats, a color and a role. Each field takes those of its own kind. */
function thingsAtHand(game: Game, picking: Picking): unknown[] {
  const { table, rules } = game;
  return [
    picking.card,
    ...table.stations,
    ...cityInfo(rules, currentPlayer(table).city).neighbors,
    ...seatsByNearness(game),
    likelyColor(game, picking),
    rules.roles.find((role) => table.players.every((player) => player.role !== role)),
  ];
}

/** The current player, the teammates in the same city, and the rest. */
function seatsByNearness({ table }: Game): number[] {
  const seats = [...table.players.keys()];
  const here = seats.filter((seat) => table.players[seat]!.city === currentPlayer(table).city);
  return distinct([table.turn.player, ...here, ...seats]);
}

/** For a cure, the color of a card that is picked, or else the nearest to a cure. Otherwise the color of the city. */
function likelyColor(game: Game, { picked, card }: Picking): AnyColor {
  const { table, rules } = game;
  if (!('cards' in fieldsIn(game, picked.type))) return cityInfo(rules, currentPlayer(table).city).color;
  const spent = [card, ...((picked.cards ?? []) as unknown[])].find((each) =>
    rules.cities.includes(each as AnyCity),
  );
  if (spent) return cityInfo(rules, spent as AnyCity).color;
  const promise = (color: AnyColor): number =>
    isCured(table, color) ? -1 : color in rules.extraColors ? 0 : cureCards(game, color).length;
  return rules.colors.reduce((best, color) => (promise(color) > promise(best) ? color : best));
}

/** The current player's cards that could go into the cure of a color. */
function cureCards({ table, rules }: Game, color: AnyColor): AnyCity[] {
  return cityCards(rules, currentPlayer(table)).filter(
    (city) => color in rules.extraColors || rules.board[city]?.color === color,
  );
}
