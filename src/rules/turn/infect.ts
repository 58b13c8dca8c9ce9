// The Infect Cities step, a card at a time.
import { firstOf } from '../../model/collections.js';
import { colorOf } from '../../model/ruleset.js';
import type { AnyCity, AnyColor } from '../../model/wide.js';
import { infect, type Infection, type Strike } from '../board/outbreak.js';
import { drawInfectionCard } from '../decks/infection-deck.js';
import type { Game, Play } from '../game.js';
import { markedRate } from '../table.js';

export function infectionRate({ table, rules }: Game): number {
  return firstOf(rules.hooks.infectionRate, (rate) => rate(table)) ?? markedRate(table, rules);
}

/** How many cards this Infect Cities step reveals, as far as is known by now. */
export function cardsInStep(game: Game): number {
  return game.rules.hooks.extraInfections.reduce(
    (count, extra) => count + extra(game.table),
    infectionRate(game),
  );
}

/** Reveals one infection card, unless a card comes first or skips the step. */
export function infectOnce(play: Play): void {
  const { table, rules } = play;
  if (rules.hooks.precedesInfection.some((precedes) => precedes(play))) return;
  if (rules.hooks.skipsInfection.some((skips) => skips(play))) return finishStep(play);
  if (table.turn.infected === 0 && cardsInStep(play) <= 0) return finishStep(play);
  const card = drawInfectionCard(play, 'top');
  if (rules.isCity(card)) infectCity(play, card, colorOf(rules, card));
  else if (card) rules.cards.get(card)!.infect!(play, card);
  if (table.outcome) return;
  if (++table.turn.infected >= cardsInStep(play)) finishStep(play);
}

/** Resolves a city's card in an Infect Cities step, with a cube of this color. */
export function infectCity(play: Play, city: AnyCity, color: AnyColor): void {
  const { rules } = play;
  const cubes = firstOf(rules.hooks.cubesPerCard, (count) => count(play, city, color)) ?? 1;
  const infection: Infection = { color, cubes, cause: 'infection' };
  const strike: Strike = [];
  infect(play, [city], infection, strike);
  if (rules.hooks.afterReveal.length > 0) afterReveal(play, [color, colorOf(rules, city)]);
  afterCityCard(play, city, infection, strike);
}

export function afterReveal(play: Play, colors: readonly AnyColor[]): void {
  if (!play.table.outcome) for (const hook of play.rules.hooks.afterReveal) hook(play, colors);
}

export function afterCityCard(play: Play, city: AnyCity, infection: Infection, strike: Strike): void {
  if (!play.table.outcome)
    for (const hook of play.rules.hooks.afterInfection) hook(play, city, infection, strike);
}

function finishStep(play: Play): void {
  const {
    table: { turn },
    rules,
  } = play;
  turn.infected = 0;
  for (const hook of rules.hooks.afterStep) hook(play);
  if (--turn.infectSteps === 0) for (const hook of rules.hooks.onTurnEnd) hook(play);
}
