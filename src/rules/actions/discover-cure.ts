import { combinations, firstOf } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import { colorOf } from '../../model/ruleset.js';
import type { ActionOf, AnyColor, AnyColorCard, AnyReason, AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { discardCard, playerActor, type Actor } from '../actor.js';
import { eradicateIfGone } from '../board/cubes.js';
import { needStation } from '../board/stations.js';
import type { Modifier, Powers, Recipe } from '../card.js';
import { colorCards } from '../decks/hands.js';
import type { Game, Play } from '../game.js';
import { cubesAt, currentPlayer, isCured, ownRulesOf, powersOf } from '../table.js';
import { isWon, win } from '../turn/ending.js';
import { TURN_ACTION } from '../turn/timing.js';

type Cure = Pick<ActionOf<'discover-cure'>, 'color' | 'cards'>;

/** What a cure takes. */
export interface Price {
  readonly count: number;
  /** How many cards have been taken off the count that may be any of those needed. */
  readonly spared: number;
  /** How many of the cards must name cities that have the disease. */
  readonly infected: number;
  /** The most particular rule that gives the count. */
  readonly rule: RuleId;
}

export const discoverCure: ActionRule<'discover-cure'> = {
  ...TURN_ACTION,
  cures: true,
  fields: { color: 'color', cards: 'color-cards' },
  cityCardRule: 'cure.cards',
  check: (game, cure) => needCure(game, playerActor(game), cure),
  perform: (play, cure) => discover(play, playerActor(play), cure),
  list(game, out) {
    if (!atStation(game.table)) return;
    const actor = playerActor(game);
    for (const color of game.rules.colors)
      for (const cards of cureSets(game, actor, color)) out.push({ type: 'discover-cure', color, cards });
  },
};

export function discover(play: Play, actor: Actor, { color, cards }: Cure): void {
  const { table, rules, log } = play;
  for (const card of [...cards].sort()) discardCard(play, actor, card, 'spent');
  table.diseases[color] = 'cured';
  log?.push({ type: 'cure-discovered', player: actor.seat, color, ...actor.mark });
  for (const hook of rules.hooks.onCure) hook(play, color);
  if (isWon(play)) return win(play);
  for (const seat of table.players.keys()) powersOf(play, seat).onCure?.(play, seat);
  eradicateIfGone(play, color);
  if (!isWon(play)) for (const hook of rules.hooks.afterCure) hook(play, color);
}

/** What the cure of a color takes of someone with these powers, with `substitute` standing in for some cards. */
export function priceOf(game: Game, powers: Powers, color: AnyColor, substitute?: Modifier): Price {
  const { rules } = game;
  const own = ownRulesOf(rules, color);
  const usual: Price = {
    count: rules.cureCards + (powers.cureCards?.by ?? 0) + (substitute?.by ?? 0),
    spared: 0,
    infected: own?.infectedCities ?? 0,
    rule: (substitute ?? powers.cureCards ?? own)?.rule ?? 'cure.cards',
  };
  const price = rules.hooks.curePrice.reduce((sofar, change) => change(game, color, sofar), usual);
  return price.count < price.infected ? { ...price, count: price.infected } : price;
}

export function needCure(game: Game, actor: Actor, cure: Cure, substitute?: Modifier): AnyReason | undefined {
  const { table, rules } = game;
  const { color, cards } = cure;
  const unable =
    needUncured(table, color) ??
    (actor.anywhere ? undefined : needStation(table, currentPlayer(table).city, 'cure.station'));
  if (unable) return unable;
  const price = priceOf(game, actor.powers, color, substitute);
  const recipe = recipeOf(game, actor, color);
  if (recipe && cards.some((card) => colorOf(rules, card) !== color))
    return needRecipe(game, actor, cure, recipe, price);
  if (cards.length !== price.count)
    return { code: 'wrong-card-count', rule: price.rule, params: { count: price.count, color } };
  const own = ownRulesOf(rules, color);
  const rule = own?.rule ?? 'cure.cards';
  const needColor = (card: AnyColorCard): AnyReason | undefined =>
    own || colorOf(rules, card) === color
      ? undefined
      : { code: 'wrong-color', rule, params: { card, color } };
  return needCards(actor, cards, rule, needColor) ?? needInfected(game, cure, price.infected, rule);
}

/** Each set of cards, sorted, that `needCure` accepts of someone who is at a station. */
export function cureSets(game: Game, actor: Actor, color: AnyColor, substitute?: Modifier): AnyColorCard[][] {
  const { table, rules } = game;
  if (isCured(table, color)) return [];
  const price = priceOf(game, actor.powers, color, substitute);
  if (actor.hand.length < price.count) return [];
  const held = colorCards(rules, actor);
  const matching = ownRulesOf(rules, color) ? held : held.filter((card) => colorOf(rules, card) === color);
  const recipe = recipeOf(game, actor, color);
  if (matching.length < price.count && !recipe) return [];
  const usual = combinations(matching.sort(), price.count).filter(
    (cards) => !needInfected(game, { color, cards }, price.infected, price.rule),
  );
  return recipe
    ? [...usual, ...recipe.sets(game, color, held.sort(), price).map((cards) => cards.sort())]
    : usual;
}

export function atStation(table: AnyTable): boolean {
  return table.stations.includes(currentPlayer(table).city);
}

export function needUncured(
  table: AnyTable,
  color: AnyColor,
  rule: RuleId = 'cure.once',
): AnyReason | undefined {
  return isCured(table, color) ? { code: 'already-cured', rule, params: { color } } : undefined;
}

/** A disease with rules of its own takes no recipe. */
function recipeOf(game: Game, { powers: { recipe } }: Actor, color: AnyColor): Recipe | undefined {
  return recipe && !ownRulesOf(game.rules, color) && recipe.applies(game, color) ? recipe : undefined;
}

function needRecipe(
  game: Game,
  actor: Actor,
  { color, cards }: Cure,
  { rule, sets }: Recipe,
  price: Price,
): AnyReason | undefined {
  const missing = needCards(actor, cards, rule, () => undefined);
  if (missing || sets(game, color, cards, price).some((set) => set.length === cards.length)) return missing;
  return { code: 'wrong-cure-mix', rule, params: { role: currentPlayer(game.table).role, color } };
}

function needCards(
  actor: Actor,
  cards: Cure['cards'],
  rule: RuleId,
  need: (card: AnyColorCard) => AnyReason | undefined,
): AnyReason | undefined {
  return firstOf([...cards.entries()], ([index, card]): AnyReason | undefined =>
    cards.indexOf(card) < index
      ? { code: 'duplicate-card', rule, params: { card } }
      : (need(card) ?? actor.needCard(card, rule)),
  );
}

/** At least `count` of the cards name cities that have the disease. */
export function needInfected(
  { table, rules }: Game,
  { color, cards }: Cure,
  count: number,
  rule: RuleId,
): AnyReason | undefined {
  if (
    count === 0 ||
    cards.filter((card) => rules.isCity(card) && cubesAt(table, card, color) > 0).length >= count
  )
    return undefined;
  return count === 1
    ? { code: 'no-infected-city', rule, params: { color } }
    : { code: 'too-few-infected-cities', rule, params: { color, count } };
}

export function needCured(table: AnyTable, color: AnyColor, rule: RuleId): AnyReason | undefined {
  return isCured(table, color) ? undefined : { code: 'not-cured', rule, params: { color } };
}
