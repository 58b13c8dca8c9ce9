// Rules that stand for many games at once, for schemas that are written without a table.
import { BASE_IDS } from '../model/boxes/base.js';
import type { GameId } from '../model/games.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { Rules } from '../rules/game.js';
import { compile } from '../rulesets/compile.js';
import { rulesetById, RULESETS, rulesOfVariant, rulesWith } from '../rulesets/lookup.js';
import { MOST_CUBES, MOST_OUTBREAKS } from '../rulesets/variant-schema.js';
import { applyVariant } from '../rulesets/variant.js';

const WIDEST: Variant = {
  cubesPerColor: MOST_CUBES,
  losingOutbreak: MOST_OUTBREAKS,
  startingHand: { 1: 0, 5: 0 },
};

/** The game with the highest numbers that a variant allows. */
export function withAnyVariant({ id, chosenChallenges }: Rules): Rules {
  return rulesOfVariant(id, WIDEST, 'invalid-argument', [], chosenChallenges);
}

let anyBoard: readonly Rules[] | undefined;

/** Each form of a game, as far as its ids go. Those of a custom game have no cities, which lets any id pass as one. */
export function formsOf(game: GameId): readonly Rules[] {
  if (game !== 'custom') {
    const sets = rulesetById(game).challenges.reduce<string[][]>(
      (found, id) => found.flatMap((set) => [set, [...set, id]]),
      [[]],
    );
    return sets.map((challenges) => rulesWith(game, { challenges }, 'invalid-argument'));
  }
  const custom: object = {
    id: 'custom',
    name: 'a custom game',
    cities: [],
    infectionCards: [],
    colors: BASE_IDS.colors,
  };
  return (anyBoard ??= RULESETS.map(({ data }): AnyRuleset => ({
    ...applyVariant(data, WIDEST),
    ...custom,
  })).map((data) => compile(data, WIDEST)));
}
