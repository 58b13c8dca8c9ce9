// Rules that stand for every form of a game at once, for code that has no table. They are not for play.
import { recordOf } from '../model/collections.js';
import type { Boxes, GameId, RulesetId } from '../model/games.js';
import { everyId, rulesetIds } from '../model/ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { Rules } from '../rules/game.js';
import { dataOf } from './boxes.js';
import { compile } from './compile.js';
import { MOST_CARDS_PER_DRAW, MOST_CUBES, MOST_OUTBREAKS } from './variant-schema.js';
import { applyVariant } from './variant.js';

const WIDEST: Variant = {
  cardsPerDraw: MOST_CARDS_PER_DRAW,
  cubesPerColor: MOST_CUBES,
  losingOutbreak: MOST_OUTBREAKS,
  startingHand: { 1: 0, 5: 0 },
};

const FOUND = new Map<GameId, Rules>();

/**
 * A game with every id that its challenges and expansions can bring, and the highest numbers that a variant allows.
 * Those of `custom` have the cards of every box, and no cities, which lets any id pass as one.
 */
export function widestRules(game: GameId): Rules {
  let rules = FOUND.get(game);
  if (!rules) FOUND.set(game, (rules = compileWidest(game)));
  return rules;
}

function compileWidest(game: GameId): Rules {
  const boxes = game === 'custom' ? rulesetIds : [game];
  const all = <K extends keyof Boxes['base']>(key: K): Boxes[RulesetId][K][number][] => everyId(key, boxes);
  const data = applyVariant(dataOf(boxes.at(-1)!, all('expansions')), WIDEST);
  const cities = game === 'custom' ? [] : data.cities;
  const ruleset: AnyRuleset = {
    ...data,
    ...(game === 'custom' && { id: game as RulesetId, name: 'a custom game' }),
    ...(recordOf(
      ['players', 'colors', 'roles', 'events', 'crises', 'actions', 'strainCards', 'bonusCards'] as const,
      all,
    ) as object),
    cities,
    infectionCards: [...cities, ...all('infectionCards')],
  };
  return compile(ruleset, {
    variant: undefined,
    expansions: all('expansions'),
    challenges: all('challenges'),
    helpers: all('helpers'),
  });
}
