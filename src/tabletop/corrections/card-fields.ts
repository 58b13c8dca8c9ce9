// The facts in the fields that cards add. They follow from each field's shape, so a new card needs nothing here.
import { difference } from '../../model/collections.js';
import { filled, type Shape, type Shapes } from '../../model/shape.js';
import { declaredIn } from '../../rules/roles.js';
import { plainFact, type Draft, type EditableFact, type FactValue } from './fact.js';
import { childOf, isSame, listAt, valueAt, withValue } from './paths.js';

/** The facts in some fields of the record at `parent`. */
export function factsInFields(draft: Draft, fields: Shapes, parent = ''): EditableFact[] {
  return Object.entries(fields).flatMap(([key, shape]) =>
    factsIn(draft, parent ? `${parent}.${key}` : key, shape!),
  );
}

function factsIn(draft: Draft, path: string, shape: Shape): EditableFact[] {
  const { position, rules } = draft;
  const choice = (options: readonly FactValue[]): EditableFact[] => [
    plainFact(draft, path, null, { options: shape.nullable ? [null, ...options] : [...options] }),
  ];
  switch (shape.kind) {
    case 'flag':
      return [plainFact(draft, path, false)];
    case 'seat':
      return choice([...position.players.keys()]);
    case 'id':
      return choice(shape.of.ids(rules));
    case 'count':
      return shape.least > 0 || shape.nullable
        ? choice(countsOf(shape))
        : [plainFact(draft, path, 0, { most: shape.most })];
    case 'keyed':
      return shape.sparse
        ? []
        : shape.by.ids(rules).flatMap((key) => factsIn(draft, `${path}.${key}`, shape.value));
    case 'record':
      return shape.nullable
        ? factsInNullable(draft, path, shape.fields)
        : factsInFields(draft, shape.fields, path);
    case 'list':
    case 'bag':
      // Where a player card lies is a fact of that card.
      return shape.item.kind === 'id' && !shape.item.of.hasCities
        ? shape.item.of.ids(rules).map((id) => memberFact(draft, path, id))
        : [];
    default:
      return [];
  }
}

function countsOf({ least, most }: { least: number; most: number }): number[] {
  return Array.from({ length: most - least + 1 }, (_, more) => least + more);
}

/** A record that stands or falls with its `card`, such as a research line, is opened and closed by that. */
function factsInNullable(draft: Draft, path: string, fields: Shapes): EditableFact[] {
  const { position, rules } = draft;
  const { card, ...rest } = fields;
  const record = valueAt(position, path);
  if (card?.kind !== 'id') return record ? factsInFields(draft, fields, path) : [];
  const holder = {
    ...plainFact(draft, `${path}.card`, null, { options: [null, ...card.of.ids(rules)] }),
    set: (id: string | null) =>
      withValue(
        position,
        path,
        id && filled({ kind: 'record', fields }, { ...(record as object), card: id }, rules),
      ),
  };
  return [holder, ...(record ? factsInFields(draft, rest, path) : [])];
}

/** Whether a list has an id. */
export function memberFact({ position }: Draft, path: string, id: string): EditableFact {
  const list = listAt(position, path);
  return {
    path: `${path}.${id}`,
    value: list.includes(id),
    set: (has: boolean) => withValue(position, path, has ? [...list, id] : difference(list, [id])),
  };
}

/** What some cities have, such as a marker or a factory. Null is none. */
export function factsInCity(draft: Draft, city: string): EditableFact[] {
  return Object.entries(draft.rules.tableFields as Shapes).flatMap(([key, shape]) => {
    if (shape?.kind !== 'keyed' || !shape.sparse || shape.value.kind !== 'count') return [];
    const path = `${key}.${city}`;
    const fact = plainFact(draft, path, null, { options: [null, ...countsOf(shape.value)] });
    return { ...fact, set: (count: number | null) => withValue(draft.position, path, count ?? undefined) };
  });
}

/** The turn's fields that are in use, and those of the current player's role. */
export function factsInTurn(draft: Draft): EditableFact[] {
  const { position, rules } = draft;
  const role = position.players[position.turn?.player ?? 0]?.role ?? 'none';
  const ofRole = declaredIn(rules, rules.cards.get(role)?.turnState);
  const fields = Object.entries(rules.turnFields as Shapes).filter(([key, shape]) => {
    const blank = childOf(rules.blankTurn, key);
    return shape?.kind === 'record'
      ? false
      : key in ofRole || !isSame(childOf(position.turn, key) ?? blank, blank);
  });
  return factsInFields(draft, Object.fromEntries(fields), 'turn');
}
