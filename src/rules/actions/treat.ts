import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyColor, AnyReason } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { colorsIn, needCube, removeCubes } from '../board/cubes.js';
import type { Game, Play } from '../game.js';
import { cubesAt, currentPlayer, isCured, ownRulesOf, powersOf, who } from '../table.js';
import { TURN_ACTION } from '../turn/timing.js';

export const treat: ActionRule<'treat'> = {
  ...TURN_ACTION,
  fields: { color: 'color' },
  check: (game, { color, city = currentPlayer(game.table).city }) =>
    needReach(game, city, 'treat.cube') ?? needTreatable(game, city, color, 'treat.cube'),
  perform(play, { color, city }, seat) {
    treatCity(play, seat, reachFor(play, city), color);
  },
  list(game, out) {
    const colors = treatableColors(game, currentPlayer(game.table).city);
    for (let at = 0; at < colors.length; at++) out.push({ type: 'treat', color: colors[at]! });
    if (!powersOf(game).reach) return;
    for (const city of citiesInReach(game))
      for (const color of treatableColors(game, city)) out.push({ type: 'treat', color, city });
  },
};

/** The amendment of a role that has a `reach`. */
export function withReach<T extends 'treat' | 'distribute-vaccine'>(rule: ActionRule<T>): ActionRule<T> {
  return { ...rule, fields: { ...rule.fields, city: 'elsewhere?' } };
}

/** One player's Treat, whether or not it cost an action. */
export function treatCity(play: Play, seat: number, city: AnyCity, color: AnyColor): void {
  const { table, rules } = play;
  const there = cubesAt(table, city, color);
  const all = powersOf(play, seat).treatsAll || isCured(table, color);
  const count = all ? there : rules.hooks.extraTreated.reduce((cubes, extra) => cubes + extra(table), 1);
  removeCubes(play, city, color, Math.min(count, there), 'treat', seat);
}

export function treatableColors(game: Game, city: AnyCity): AnyColor[] {
  const colors = colorsIn(game, city);
  return game.rules.hooks.disease.length > 0
    ? colors.filter((color) => !needUsualDisease(game, color))
    : colors;
}

export function needTreatable(
  game: Game,
  city: AnyCity,
  color: AnyColor,
  rule: RuleId,
): AnyReason | undefined {
  return needUsualDisease(game, color) ?? needCube(game.table, city, color, rule);
}

function needUsualDisease({ rules }: Game, color: AnyColor): AnyReason | undefined {
  const rule = ownRulesOf(rules, color)?.untreatable;
  return rule && { code: 'untreatable', rule, params: { color } };
}

/** The cities other than the pawn's where the current player can Treat. */
export function citiesInReach(game: Game): readonly AnyCity[] {
  const { reach } = powersOf(game);
  return reach ? reach.cities(game).filter((city) => city !== currentPlayer(game.table).city) : [];
}

export function needReach(game: Game, city: AnyCity, usual: RuleId): AnyReason | undefined {
  const { table } = game;
  if (city === currentPlayer(table).city || citiesInReach(game).includes(city)) return undefined;
  const rule = powersOf(game).reach?.rule ?? usual;
  return { code: 'out-of-reach', rule, params: { ...who(table, table.turn.player), city } };
}

/** The city that an action names, or else the pawn's. A role that must show its card does so. */
export function reachFor(play: Play, city: AnyCity | undefined): AnyCity {
  const here = currentPlayer(play.table).city;
  if (!city || city === here) return here;
  if (powersOf(play).reach?.showsCard)
    play.log?.push({ type: 'card-shown', player: play.table.turn.player, card: city });
  return city;
}
