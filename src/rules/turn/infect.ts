// The Infect Cities step, a card at a time.
import { firstOf } from '../../model/collections.js';
import { cityInfo, isCityOf } from '../../model/ruleset.js';
import type { AnyCity } from '../../model/wide.js';
import { infect } from '../board/outbreak.js';
import { drawInfectionCard } from '../decks/infection-deck.js';
import type { Game, Play } from '../game.js';
import { markedRate } from '../table.js';
import { beginNextTurn } from './turn.js';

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

/** Reveals one infection card, unless a card skips the step. */
export function infectOnce(play: Play): void {
  const { table, rules } = play;
  if (rules.hooks.skipsInfection.some((skips) => skips(play))) return finishStep(play);
  const card = drawInfectionCard(play, 'top');
  if (card && isCityOf(rules, card)) infectCity(play, card);
  else if (card) rules.specialInfections[card]!(play);
  if (table.outcome) return;
  if (++table.turn.infected >= cardsInStep(play)) finishStep(play);
}

function infectCity(play: Play, city: AnyCity): void {
  const { table, rules } = play;
  const cubes = firstOf(rules.hooks.cubesPerCard, (count) => count(play, city)) ?? 1;
  infect(play, [city], { color: cityInfo(rules, city).color, cubes, cause: 'infection', source: city });
  for (const hook of rules.hooks.afterInfection) if (!table.outcome) hook(play, city);
}

function finishStep(play: Play): void {
  const { turn } = play.table;
  turn.infected = 0;
  if (--turn.infectSteps === 0) beginNextTurn(play);
}
