// The features of whatever state the cards of a game declare. Each is named by its path in the table.
import type { Shape, Shapes } from '../../model/shape.js';
import type { AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { feature, type Cells, type Features } from './feature.js';
import { Axis, relativeSeat, seatsOf, sizeOf, upTo } from './layout.js';

/** A longer list of cards gives each card's place, and not each place's card. No card is twice in such a list. */
const LONGEST_BY_PLACE = 8;

type Visit = (value: unknown, row: number) => void;

/** A field of the table, which is there once for each cell of `axes`. */
interface Source {
  readonly name: string;
  readonly axes: readonly Axis[];
  /** Visits each of its values, but those that are null or left out. */
  each(table: AnyTable, visit: Visit): void;
}

/** A value that is one cell of some axes: an id, a seat, or a record of those. */
interface Point {
  readonly axes: readonly Axis[];
  cell(table: AnyTable, value: unknown): number;
}

export function cardFeatures(rules: Rules): Features {
  const table: Source = { name: '', axes: [], each: (whole, visit) => visit(whole, 0) };
  const players: Source = {
    name: 'players',
    axes: [new Axis('seat', upTo(seatsOf(rules)))],
    each: (whole, visit) => whole.players.forEach((player, seat) => visit(player, relativeSeat(whole, seat))),
  };
  return {
    ...ofFields(table, rules.tableFields, rules),
    ...ofFields(within(table, 'turn'), rules.turnFields, rules),
    ...ofFields(players, rules.playerFields, rules),
  };
}

function ofFields(source: Source, fields: Shapes, rules: Rules): Features {
  const parts = Object.entries(fields).map(([key, shape]) => ofShape(within(source, key), shape!, rules));
  return Object.assign({}, ...parts);
}

function ofShape(source: Source, shape: Shape, rules: Rules): Features {
  if (shape.unkeyed) return {};
  if (shape.kind === 'id' || shape.kind === 'seat') {
    const { axes, cell } = pointOf(shape, rules);
    return block(source, axes, 1, (table, value, add) => add(cell(table, value), 1));
  }
  // Zeros alone would not tell an empty value from none.
  const presence =
    shape.nullable || shape.optional
      ? block({ ...source, name: `${source.name}?` }, [], 1, (_, __, add) => add(0, 1))
      : {};
  return { ...presence, ...ofContent(source, shape, rules) };
}

function ofContent(source: Source, shape: Shape, rules: Rules): Features {
  switch (shape.kind) {
    case 'flag':
      return block(source, [], 1, (_, value, add) => add(0, Number(value)));
    case 'count':
      return block(source, [], shape.most, (_, value, add) => add(0, value as number));
    case 'record':
      return ofFields(source, shape.fields, rules);
    case 'keyed': {
      const value = shape.sparse ? { ...shape.value, optional: true as const } : shape.value;
      return ofShape(
        across(source, new Axis(shape.by.hasCities ? 'city' : 'color', shape.by.ids(rules))),
        value,
        rules,
      );
    }
    case 'list':
    case 'bag': {
      const isBag = shape.kind === 'bag';
      if (!isBag && shape.most <= LONGEST_BY_PLACE)
        return ofShape(across(source, new Axis('place', upTo(shape.most))), shape.item, rules);
      const { axes, cell } = pointOf(shape.item, rules);
      return block(source, axes, isBag ? 1 : Math.min(shape.most, sizeOf(axes)), (table, items, add) =>
        (items as unknown[]).forEach((item, place) => add(cell(table, item), isBag ? 1 : place + 1)),
      );
    }
    default:
      return {};
  }
}

function pointOf(shape: Shape, rules: Rules, name = 'id'): Point {
  if (shape.kind === 'seat')
    return {
      axes: [new Axis('seat', upTo(seatsOf(rules)))],
      cell: (table, seat) => relativeSeat(table, seat as number),
    };
  if (shape.kind === 'id') {
    const axis = new Axis(name, shape.of.ids(rules));
    return { axes: [axis], cell: (_, id) => axis.at(id) };
  }
  if (shape.kind !== 'record')
    throw new TypeError(`An observation cannot count items of the kind ${shape.kind}`);
  const parts = Object.entries(shape.fields).map(([key, field]) => ({ key, ...pointOf(field!, rules, key) }));
  return {
    axes: parts.flatMap(({ axes }) => axes),
    cell: (table, value) =>
      parts.reduce(
        (index, { key, axes, cell }) => index * sizeOf(axes) + cell(table, Reflect.get(value as object, key)),
        0,
      ),
  };
}

/** One feature, with a stretch of `axes` for each of the source's values. */
function block(
  source: Source,
  axes: readonly Axis[],
  scale: number,
  write: (table: AnyTable, value: unknown, add: Cells['add']) => void,
): Features {
  const size = sizeOf(axes);
  const writeAll = (table: AnyTable, cells: Cells): void =>
    source.each(table, (value, row) =>
      write(table, value, (cell, count) => cells.add(row * size + cell, count)),
    );
  return { [source.name]: feature([...source.axes, ...axes], scale, writeAll) };
}

/** One field of a record. */
function within({ name, axes, each }: Source, key: string): Source {
  return {
    name: name ? `${name}.${key}` : key,
    axes,
    each: (table, visit) => each(table, (record, row) => visitPart(record, key, row, visit)),
  };
}

/** Every item of a list, or every value of a keyed record. */
function across({ name, axes, each }: Source, axis: Axis): Source {
  return {
    name,
    axes: [...axes, axis],
    each: (table, visit) =>
      each(table, (whole, row) => {
        for (const key in whole as object)
          visitPart(whole, key, row * axis.size + axis.at(Array.isArray(whole) ? Number(key) : key), visit);
      }),
  };
}

function visitPart(whole: unknown, key: string, row: number, visit: Visit): void {
  const value: unknown = Reflect.get(whole as object, key);
  if (value !== null && value !== undefined) visit(value, row);
}
