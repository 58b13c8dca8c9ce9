import fc from 'fast-check';
import { thawed } from './refusal.js';

const JUNK = [
  null,
  true,
  -1,
  0,
  1,
  2,
  3,
  7,
  0.5,
  1e21,
  '',
  'epidemic',
  'forecast',
  'hot-spot',
  'medic',
  'cured',
  'infect',
  'intensify',
  'draw',
  [],
  [[]],
  {},
  { result: 'won' },
];

type Node = { parent: Record<string, unknown>; key: string };

/** Every place in a value. Cubes would be half of them, so the rows that are all zero are left out. */
function nodesOf(parent: unknown): Node[] {
  if (typeof parent !== 'object' || parent === null) return [];
  return Object.entries(parent).flatMap(([key, child]) =>
    child && 'blue' in Object(child) && !Object.values(child).some(Boolean)
      ? []
      : [{ parent, key }, ...nodesOf(child)],
  );
}

/** Each takes a place, another place, and a value from `JUNK`. */
const BLOWS: ((node: Node, other: Node, junk: unknown) => void)[] = [
  ({ parent, key }, _, junk) => (parent[key] = thawed(junk)),
  ({ parent, key }) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
  ({ parent, key }, other) => (parent[key] = thawed(other.parent[other.key])),
  ({ parent, key }, other) => {
    [parent[key], other.parent[other.key]] = thawed([other.parent[other.key], parent[key]]);
  },
  ({ parent, key }, other) => {
    if (Array.isArray(parent) && Array.isArray(other.parent))
      other.parent.push(...parent.splice(Number(key), 1));
    else parent[key] = typeof parent[key] === 'number' ? parent[key] + 1 : !parent[key];
  },
];

/** One of the values after one or two blows: a part is replaced, lost, copied, swapped, moved or nudged. */
export function damaged(values: unknown[]): fc.Arbitrary<unknown> {
  const blow = fc.tuple(fc.constantFrom(...BLOWS), fc.nat(9999), fc.nat(9999), fc.constantFrom(...JUNK));
  return fc
    .noBias(fc.tuple(fc.constantFrom(...values), fc.array(blow, { minLength: 1, maxLength: 2 })))
    .map(([value, blows]) => {
      const copy = thawed(value);
      for (const [strike, first, second, junk] of blows) {
        const nodes = nodesOf(copy);
        const node = nodes[first % nodes.length];
        const alike = nodes.filter(({ parent, key }) => typeof parent[key] === typeof node.parent[node.key]);
        if (node) strike(node, alike[second % alike.length], junk);
      }
      return copy;
    });
}
