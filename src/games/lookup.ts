// Finds the compiled rules of a game. Those of a variant live as long as the variant does, and no longer.
import { refuseFirst, type Faults } from '../input/faults.js';
import { memo } from '../model/collections.js';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { gameIds, rulesetIds } from '../model/ids.js';
import { quote } from '../model/quote.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { GameId } from '../model/vocabulary.js';
import type { Known } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { BASE } from './base.js';
import { compile } from './compile.js';
import { HOT_ZONE_NORTH_AMERICA } from './hot-zone-north-america.js';
import { applyVariant, playFaults, readVariant } from './variant.js';

const DATA: Readonly<Record<Known, AnyRuleset>> = {
  base: BASE,
  'hot-zone-north-america': HOT_ZONE_NORTH_AMERICA,
};

/** Each game as it comes in its box. */
const BOXED = new Map<unknown, Rules>(Object.values(DATA).map((data) => [data.id, compile(data, undefined)]));

const compiledWith = memo((_variant: Variant) => new Map<GameId, Rules>());

/** The base game and Hot Zone. */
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
export interface Choices {
  readonly variant?: unknown;
}

/** The rules of a game. `at` is the path of `choices` within the input. */
export function rulesWith(id: unknown, choices: Choices, code: InputErrorCode, at: string[] = []): Rules {
  if (choices.variant === undefined && id !== 'custom') return rulesetById(id);
  const game = gameIds.find((each) => each === id) ?? rulesetById(id).id;
  const path = [...at, 'variant'];
  return rulesOfVariant(
    game,
    readVariant(choices.variant === undefined ? {} : choices.variant, code, path),
    code,
    path,
  );
}

/** The same for a variant that `readVariant` gave. `path` is its own path. */
export function rulesOfVariant(game: GameId, variant: Variant, code: InputErrorCode, path: string[]): Rules {
  const compiled = compiledWith(variant);
  let rules = compiled.get(game);
  if (rules) return rules;
  refuseFirst(code, boardChoiceFaults(game, variant), path);
  if (game !== 'custom' && Object.keys(variant).length === 0) return rulesetById(game);
  const data = applyVariant(DATA[game === 'custom' ? (variant.extends ?? 'base') : game], variant);
  refuseFirst(code, playFaults(data, variant), path);
  compiled.set(game, (rules = compile(data, variant)));
  return rules;
}

function* boardChoiceFaults(game: GameId, variant: Variant): Faults {
  if (game === 'custom' && !variant.board) yield ['board', 'is missing, and the ruleset "custom" takes one'];
  for (const key of ['board', 'extends'])
    if (game !== 'custom' && key in variant) yield [key, `belongs to the ruleset "custom", not to "${game}"`];
}
