// Reads which expansions and challenges are chosen, and refuses a set that the rules exclude.
import { CARDS } from '../cards/index.js';
import type { InputErrorCode } from '../model/errors.js';
import type { Boxes, Expansion, RulesetId } from '../model/games.js';
import { BOX_IDS } from '../model/ids.js';
import type { AnyChallenge } from '../model/wide.js';
import { placesOf, refuseFirst, repeats, type Faults } from '../schema/faults.js';
import { MOST_CARDS } from '../schema/limits.js';
import { conform, list, oneOf } from '../schema/schema.js';
import { dataOf } from './boxes.js';
import type { Chosen } from './compile.js';

/** What shapes a game beside its id: the `settings` of a table, or options, or a position. Still unchecked. */
export interface Shaping {
  readonly variant?: unknown;
  readonly expansions?: unknown;
  readonly challenges?: unknown;
  /** Settings say that a game is solo, and options and positions have one player. */
  readonly solo?: unknown;
  readonly players?: unknown;
}

/** Each list in its standard order, with whatever its members bring. `at` is the path of `shaping`. */
export function chosenParts(
  box: RulesetId,
  shaping: Shaping,
  code: InputErrorCode,
  at: string[],
): Omit<Chosen, 'variant'> {
  const ids = BOX_IDS[box];
  const read = <T extends string>(
    key: 'expansions' | 'challenges',
    known: readonly T[],
    what: string,
  ): T[] => {
    const given = shaping[key];
    if (given === undefined) return [];
    if (Array.isArray(given) && given.length === known.filter((id) => given.includes(id)).length)
      return given;
    const schema = list(oneOf(known, `${what} of ${dataOf(box).name}`), 0, MOST_CARDS);
    const named = conform(schema, given, code, [...at, key]);
    refuseFirst(code, repeats(placesOf(key, named)), at);
    return named;
  };
  const boxes = read<Expansion>('expansions', ids.expansions, 'an expansion').flatMap(
    (id) => dataOf(id).boxes,
  );
  const named = read<AnyChallenge>('challenges', ids.challenges, 'a challenge');
  const expansions = ids.expansions.filter((id) => boxes.includes(id));
  refuseFirst(code, challengeFaults(ids, expansions, named), at);
  const { solo, players } = shaping;
  const isSolo = solo === true || players === 1 || (Array.isArray(players) && players.length === 1);
  return {
    expansions,
    challenges: ids.challenges.filter((id) =>
      named.some((each) => each === id || CARDS[each].requires === id),
    ),
    helpers: isSolo ? ids.helpers : [],
  };
}

function* challengeFaults(
  ids: Boxes[RulesetId],
  joined: readonly Expansion[],
  named: readonly AnyChallenge[],
): Faults {
  for (const { path, id } of placesOf('challenges', named)) {
    const home = ids.expansions.find((box) => dataOf(box).challenges.includes(id));
    if (home && !joined.includes(home))
      yield [path, `"${id}" comes in another box: add "${home}" to expansions`];
    const { excludes } = CARDS[id];
    const other = excludes?.challenges.find((each) => named.includes(each));
    if (other) yield [path, `"${id}" cannot be played with "${other}": ${excludes!.because}`];
  }
}
