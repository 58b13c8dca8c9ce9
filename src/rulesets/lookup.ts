// Finds the compiled rules of a game. Those of a variant live as long as the variant does, and no longer.
import { memo } from '../model/collections.js';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { rulesetIds } from '../model/ids.js';
import { quote } from '../model/quote.js';
import type { Variant } from '../model/variant.js';
import type { Rules } from '../rules/game.js';
import { refuseFirst, type Faults } from '../schema/faults.js';
import { dataOf } from './boxes.js';
import { compile, joined } from './compile.js';
import { chosenParts, type Shaping } from './parts.js';
import { applyVariant, playFaults, readVariant } from './variant.js';

const NO_VARIANT: Variant = {};

/** The games that have been compiled with a variant, by their id and all else that was chosen. */
const compiledWith = memo((_variant: Variant) => new Map<string, Rules>());

/** Each game as it comes in its box, once it has been asked for. */
const BOXED = new Map<unknown, Rules>();

/** The rules of settings that are frozen, which the states of one game share. */
const BY_SETTINGS = new WeakMap<object, Rules>();

/** A game as it comes in its box. A custom game has none. */
export function rulesetById(id: unknown): Rules {
  let rules = BOXED.get(id);
  if (!rules) BOXED.set(id, (rules = rulesOfVariant(boxNamed(id), NO_VARIANT, 'invalid-argument')));
  return rules;
}

function boxNamed(id: unknown): RulesetId {
  const box = rulesetIds.find((each) => each === id);
  if (box) return box;
  const problem =
    id === 'custom'
      ? 'a custom game is known by its board: pass its table in place of "custom"'
      : `expected ${rulesetIds.join(' or ')}, but found ${quote(id)}`;
  throw new InvalidInputError('invalid-argument', 'ruleset', problem);
}

/** The rules of a game. `at` is the path of `shaping` within the input. */
export function rulesWith(id: unknown, shaping: Shaping, code: InputErrorCode, at: string[] = []): Rules {
  const { variant, expansions, challenges, solo, players } = shaping;
  if ((variant ?? expansions ?? challenges ?? solo ?? players) === undefined && id !== 'custom')
    return rulesetById(id);
  const known = BY_SETTINGS.get(shaping);
  if (known?.id === id) return known!;
  const game = id === 'custom' ? id : boxNamed(id);
  const read = variant === undefined ? NO_VARIANT : readVariant(variant, code, [...at, 'variant']);
  const rules = rulesOfVariant(game, read, code, [...at, 'variant'], shaping);
  if ([shaping, expansions, challenges].every(Object.isFrozen) && (variant === undefined || variant === read))
    BY_SETTINGS.set(shaping, rules);
  return rules;
}

/** The same for a variant that `readVariant` gave. `path` is its own path. */
export function rulesOfVariant(
  game: GameId,
  given: Variant,
  code: InputErrorCode,
  path: string[] = [],
  shaping: Shaping = {},
): Rules {
  const variant = Object.keys(given).length > 0 ? given : NO_VARIANT;
  refuseFirst(code, boardChoiceFaults(game, variant), path);
  const box = game === 'custom' ? (variant.extends ?? 'base') : game;
  const chosen = chosenParts(box, shaping, code, path.slice(0, -1));
  const compiled = compiledWith(variant);
  const key = [game, ...chosen.expansions, ...chosen.challenges, ...chosen.helpers].join();
  let rules = compiled.get(key);
  if (rules) return rules;
  const data = applyVariant(dataOf(box, chosen.expansions), variant);
  refuseFirst(code, playFaults(data, variant), path);
  const choices = { ...chosen, variant: variant === NO_VARIANT ? undefined : variant };
  compiled.set(key, (rules = compile(joined(data, choices), choices)));
  return rules;
}

function* boardChoiceFaults(game: GameId, variant: Variant): Faults {
  if (game === 'custom' && !variant.board) yield ['board', 'is missing, and the ruleset "custom" takes one'];
  for (const key of ['board', 'extends'])
    if (game !== 'custom' && key in variant) yield [key, `belongs to the ruleset "custom", not to "${game}"`];
}
