import type { AnyTable } from '../../model/wide.js';
import { lose } from './ending.js';
import { drawInfectionCard, shuffleDiscardOntoDeck } from '../decks/infection-deck.js';
import { fillCity } from '../board/outbreak.js';
import type { Play } from '../play.js';
import { hasHouseRule, infectionRate } from '../table.js';
import type { AnyRuleset } from '../../model/ruleset.js';

/** Increase and Infect. The game rests before Intensify. */
export function beginEpidemic(play: Play): void {
  const { table, ruleset, log } = play;
  table.epidemics++;
  log?.push({ type: 'epidemic', count: table.epidemics, rate: infectionRate(table, ruleset) });
  if (infectionRateLoses(table, ruleset)) lose(play, 'infection-rate', 'house.last-infection-rate-loses');
  else infectBottomCard(play, 'epidemic');
}

export function infectionRateLoses(table: AnyTable, ruleset: AnyRuleset): boolean {
  return (
    table.epidemics >= ruleset.infectionRates.length - 1 && hasHouseRule(table, 'last-infection-rate-loses')
  );
}

export function infectBottomCard(play: Play, cause: 'epidemic' | 'hot-spot'): void {
  const city = drawInfectionCard(play, 'bottom');
  if (city) fillCity(play, city, cause);
}

export function intensify(play: Play): void {
  play.log?.push({ type: 'intensified', count: play.table.infectionDiscard.length });
  shuffleDiscardOntoDeck(play);
}
