import type { CubeCause } from '../../model/effect.js';
import { colorOf } from '../../model/ruleset.js';
import { FULL } from '../../model/state.js';
import type { AnyCity, AnyEpidemicCard } from '../../model/wide.js';
import { infect, type Strike } from '../board/outbreak.js';
import { drawBottomCity, shuffleDiscardOntoDeck } from '../decks/infection-deck.js';
import type { Game, Play } from '../game.js';
import { hasHouseRule, markedRate } from '../table.js';
import { lose } from './ending.js';
import { afterCityCard } from './infect.js';

/** Increase and Infect. The game rests before Intensify. */
export function beginEpidemic(play: Play, card: AnyEpidemicCard): void {
  const { table, rules, log } = play;
  table.epidemics++;
  log?.push({ type: 'epidemic', count: table.epidemics, rate: markedRate(table, rules) });
  if (infectionRateLoses(play)) lose(play, 'infection-rate', 'house.last-infection-rate-loses');
  const city = table.outcome ? undefined : infectBottomCard(play, 'epidemic');
  for (const hook of rules.hooks.afterEpidemic) hook(play, card, city);
}

/** Whether, under the house rule, an Increase has brought the marker to the end of its track. */
export function infectionRateLoses({ table, rules }: Game): boolean {
  const increases = Math.max(1, rules.infectionRates.length - 1);
  return table.epidemics >= increases && hasHouseRule(table, 'last-infection-rate-loses');
}

/** Fills the bottom card's city with its own color. If it had any, it breaks out once. */
export function infectBottomCard(play: Play, cause: CubeCause): AnyCity | undefined {
  const city = drawBottomCity(play);
  if (!city) return undefined;
  const infection = { color: colorOf(play.rules, city), cubes: FULL, cause };
  const strike: Strike = [];
  infect(play, [city], infection, strike);
  afterCityCard(play, city, infection, strike);
  return city;
}

export function intensify(play: Play): void {
  for (const hook of play.rules.hooks.beforeIntensify) hook(play);
  if (play.table.outcome) return;
  play.log?.push({ type: 'intensified', count: play.table.infectionDiscard.length });
  shuffleDiscardOntoDeck(play);
}
