// The Infect Cities step, a card at a time.
import { cityInfo } from '../../model/ruleset.js';
import { infect } from '../board/outbreak.js';
import { drawInfectionCard } from '../decks/infection-deck.js';
import type { Game, Play } from '../game.js';
import { markedRate } from '../table.js';
import { beginNextTurn } from './turn.js';

/** How many cards an Infect Cities step reveals. */
export function infectionRate({ table, rules }: Game): number {
  return markedRate(table, rules);
}

/** Reveals one infection card, unless a card skips the step. */
export function infectOnce(play: Play): void {
  const { table, rules } = play;
  if (rules.hooks.skipsInfection.some((skips) => skips(play))) return finishStep(play);
  const city = drawInfectionCard(play, 'top');
  if (city)
    infect(play, [city], { color: cityInfo(rules, city).color, cubes: 1, cause: 'infection', source: city });
  if (table.outcome) return;
  if (++table.turn.infected >= infectionRate(play)) finishStep(play);
}

function finishStep(play: Play): void {
  const { turn } = play.table;
  turn.infected = 0;
  if (--turn.infectSteps === 0) beginNextTurn(play);
}
