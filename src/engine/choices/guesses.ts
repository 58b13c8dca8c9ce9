// Completes an action that is partly chosen, with the values that a player would most likely mean.
import { FIELD_KINDS, isList, isOptional, LONGEST_LIST, type FieldKind } from '../../model/action-fields.js';
import { distinct } from '../../model/collections.js';
import { cityInfo } from '../../model/ruleset.js';
import type { AnyAction, AnyActionType, AnyCity, AnyColor } from '../../model/wide.js';
import { infectedPlaces } from '../../rules/board/cubes.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, isCured } from '../../rules/table.js';
import { fitsField } from '../action-shape.js';
import { fieldsIn, type Picking } from './picking.js';

/** The picking with a guess for each field that it leaves open, the likeliest first. */
export function* completions(game: Game, picking: Picking): Generator<AnyAction> {
  const { picked, open } = picking;
  const field = Object.entries(fieldsIn(game, picked.type)).find(([key]) => key === open || !(key in picked));
  if (!field)
    return yield Object.fromEntries(
      Object.entries(picked).filter(([, value]) => value !== null),
    ) as AnyAction;
  const [key, kind] = field;
  for (const value of (isList(kind) ? likelyLists : likelyValues)(game, picking, key, kind))
    yield* completions(game, {
      ...picking,
      picked: { ...picked, [key]: value },
      open: key === open ? undefined : open,
    });
}

/** Whatever is at hand and fits the field. Null leaves it out: it is optional, or the game has no such card. */
function likelyValues(game: Game, picking: Picking, key: string, kind: FieldKind): unknown[] {
  const { table, rules } = game;
  const { city } = currentPlayer(table);
  const atHand = FIELD_KINDS[kind].namesCards
    ? [picking.card, city, rules.events[0], rules.crises[0]]
    : [
        picking.card,
        ...table.stations,
        ...cityInfo(rules, city).neighbors,
        ...seatsByNearness(game),
        likelyColor(game, picking),
        rules.roles.find((role) => table.players.every((player) => player.role !== role)),
      ];
  const values = distinct(atHand).filter((value) => value !== undefined && fits(game, picking, key, value));
  return isOptional(kind) || values.length === 0 ? [null, ...values.slice(0, 1)] : values;
}

/** The items that are picked so far, and then with one likely item more at a time. */
function likelyLists(game: Game, picking: Picking, key: string, kind: FieldKind): unknown[][] {
  const { picked, card } = picking;
  const isItem = (item: unknown): boolean => fits(game, picking, key, [item]);
  const given = (picked[key] ?? []) as unknown[];
  const start = FIELD_KINDS[kind].namesCards && isItem(card) ? distinct([...given, card]) : given;
  const atHand = FIELD_KINDS[kind].namesCards
    ? cureCards(game, picked.color as AnyColor)
    : infectedPlaces(game).slice(0, 2);
  const more = atHand
    .filter((item) => isItem(item) && !start.includes(item))
    .slice(0, LONGEST_LIST - start.length);
  return [start, ...more.map((_, last) => [...start, ...more.slice(0, last + 1)])];
}

function fits({ table, rules }: Game, { picked }: Picking, key: string, value: unknown): boolean {
  return fitsField(rules, picked.type as AnyActionType, key, value, table.players.length);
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
