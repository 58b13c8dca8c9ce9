// Finds the compiled rules of a game. Those of a variant live as long as the variant does, and no longer.
import { memo } from '../model/collections.js';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { rulesetIds } from '../model/ids.js';
import { quote } from '../model/quote.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { AnyChallenge } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { placesOf, refuseFirst, repeats, type Faults } from '../schema/faults.js';
import { MOST_CARDS } from '../schema/limits.js';
import { conform, list, oneOf } from '../schema/schema.js';
import { BASE } from './base.js';
import { compile } from './compile.js';
import { HOT_ZONE_NORTH_AMERICA } from './hot-zone-north-america.js';
import { ON_THE_BRINK } from './on-the-brink.js';
import { applyVariant, playFaults, readVariant } from './variant.js';

const DATA: Readonly<Record<RulesetId, AnyRuleset>> = {
  base: BASE,
  'hot-zone-north-america': HOT_ZONE_NORTH_AMERICA,
  'on-the-brink': ON_THE_BRINK,
};

/** Each game as it comes in its box. */
const BOXED = new Map<unknown, Rules>(Object.values(DATA).map((data) => [data.id, compile(data, undefined)]));

const NO_VARIANT: Variant = {};

/** The games that have been compiled with a variant, by their id and challenges. */
const compiledWith = memo((_variant: Variant) => new Map<string, Rules>());

/** Every boxed game. */
export const RULESETS: readonly Rules[] = rulesetIds.map((id) => rulesetById(id));

/** A game as it comes in its box. A custom game has none. */
export function rulesetById(id: unknown): Rules {
  const rules = BOXED.get(id);
  if (rules) return rules;
  const problem =
    id === 'custom'
      ? 'a custom game is known by its board: pass its table in place of "custom"'
      : `expected ${[...BOXED.keys()].join(' or ')}, but found ${quote(id)}`;
  throw new InvalidInputError('invalid-argument', 'ruleset', problem);
}

/** What shapes a game beside its id: the `settings` of a table, or options, or a position. Still unchecked. */
export interface Shaping {
  readonly variant?: unknown;
  readonly challenges?: unknown;
}

/** The rules of a game. `at` is the path of `shaping` within the input. */
export function rulesWith(id: unknown, shaping: Shaping, code: InputErrorCode, at: string[] = []): Rules {
  if (shaping.variant === undefined && shaping.challenges === undefined && id !== 'custom')
    return rulesetById(id);
  const game = id === 'custom' ? id : rulesetById(id).id;
  const path = [...at, 'variant'];
  const variant = shaping.variant === undefined ? NO_VARIANT : readVariant(shaping.variant, code, path);
  return rulesOfVariant(game, variant, code, path, chosenChallenges(game, shaping.challenges, code, at));
}

/** The same for a variant that `readVariant` gave. `path` is its own path. */
export function rulesOfVariant(
  game: GameId,
  given: Variant,
  code: InputErrorCode,
  path: string[],
  challenges: readonly AnyChallenge[] = [],
): Rules {
  const variant = Object.keys(given).length > 0 ? given : NO_VARIANT;
  const compiled = compiledWith(variant);
  const key = [game, ...challenges].join();
  let rules = compiled.get(key);
  if (rules) return rules;
  refuseFirst(code, boardChoiceFaults(game, variant), path);
  if (variant === NO_VARIANT && challenges.length === 0) return rulesetById(game);
  const data = applyVariant(DATA[game === 'custom' ? (variant.extends ?? 'base') : game], variant);
  refuseFirst(code, playFaults(data, variant), path);
  compiled.set(key, (rules = compile(data, variant === NO_VARIANT ? undefined : variant, challenges)));
  return rules;
}

/** In the game's own order. */
function chosenChallenges(game: GameId, given: unknown, code: InputErrorCode, at: string[]): AnyChallenge[] {
  if (given === undefined) return [];
  const { challenges, name } = game === 'custom' ? { challenges: [], name: 'a custom game' } : DATA[game];
  const chosen = challenges.filter((id) => Array.isArray(given) && given.includes(id));
  if (Array.isArray(given) && given.length === chosen.length) return chosen;
  const ids = conform(list(oneOf(challenges, `a challenge of ${name}`), 0, MOST_CARDS), given, code, [
    ...at,
    'challenges',
  ]);
  refuseFirst(code, repeats(placesOf('challenges', ids)), at);
  return chosen;
}

function* boardChoiceFaults(game: GameId, variant: Variant): Faults {
  if (game === 'custom' && !variant.board) yield ['board', 'is missing, and the ruleset "custom" takes one'];
  for (const key of ['board', 'extends'])
    if (game !== 'custom' && key in variant) yield [key, `belongs to the ruleset "custom", not to "${game}"`];
}
