import { firstOf } from '../../model/collections.js';
import type { CubeCause } from '../../model/effect.js';
import { cite, cityInfo } from '../../model/ruleset.js';
import { FULL } from '../../model/state.js';
import type { AnyCity, AnyColor, AnyTable } from '../../model/wide.js';
import type { Shield } from '../card.js';
import type { Play } from '../game.js';
import { cubesAt, hasHouseRule } from '../table.js';
import { lose } from '../turn/ending.js';
import { placeCube } from './cubes.js';
import { shieldOf } from './shield.js';

/** What comes to each of some cities. */
export interface Infection {
  readonly color: AnyColor;
  readonly cubes: number;
  readonly cause: CubeCause;
  /** The city of the card, or of the outbreak. */
  readonly source: AnyCity;
}

/** All that follows from one card. */
interface Chain {
  readonly reached: AnyCity[];
  /** First in, first out. The first `begun` of them have broken out. */
  readonly outbreaks: { readonly city: AnyCity; readonly parent: AnyCity | null }[];
  begun: number;
}

/** Infects cities as one card. Each that has no room for all its cubes then breaks out once, in one chain. */
export function infect(play: Play, cities: readonly AnyCity[], infection: Infection): void {
  const chain: Chain = { reached: [], outbreaks: [], begun: 0 };
  spread(play, chain, cities, infection);
  // The loop also visits the outbreaks that are queued on the way.
  for (const { city, parent } of chain.outbreaks) {
    if (play.table.outcome) return;
    chain.begun++;
    breakOut(play, city, infection.color, parent);
    const { neighbors } = cityInfo(play.rules, city);
    spread(play, chain, neighbors, { color: infection.color, cubes: 1, cause: 'outbreak', source: city });
  }
}

function spread(play: Play, chain: Chain, cities: readonly AnyCity[], infection: Infection): void {
  const { table, rules, log } = play;
  const { color, cubes, cause, source } = infection;
  for (const city of cities) {
    if (table.outcome) return;
    const shield = shieldOf(play, city, color) ?? noRepeat(table, chain, city, color);
    if (shield) {
      log?.push({ type: 'cube-prevented', city, color, ...shield, rule: cite(rules, shield.rule) });
      continue;
    }
    chain.reached.push(city);
    const room = FULL - cubesAt(table, city, color);
    for (let count = Math.min(cubes, room); count > 0 && !table.outcome; count--)
      placeCube(play, { city, color, cause, source });
    if (cubes > room) chain.outbreaks.push({ city, parent: cause === 'outbreak' ? source : null });
  }
}

function breakOut(play: Play, city: AnyCity, color: AnyColor, parent: AnyCity | null): void {
  const { table, rules, log } = play;
  const weight = firstOf(rules.hooks.outbreakWeight, (weigh) => weigh(play, color)) ?? 1;
  table.outbreaks = Math.min(table.outbreaks + weight, rules.losingOutbreak);
  if (!brokeOutThisTurn(table, city, color)) table.turn.brokeOut.push({ city, color });
  const rule = parent ? 'outbreak.chain' : 'outbreak.spread';
  log?.push({ type: 'outbreak', city, color, parent, count: table.outbreaks, rule });
  if (table.outbreaks >= rules.losingOutbreak) lose(play, 'outbreaks', 'ending.outbreaks');
}

/** Spares a city that this card, or under a house rule this turn, has already struck. */
function noRepeat(table: AnyTable, chain: Chain, city: AnyCity, color: AnyColor): Shield | undefined {
  const place = chain.outbreaks.findIndex((outbreak) => outbreak.city === city);
  if (place >= 0) {
    const by = place < chain.begun ? 'already-broke-out' : 'already-reached';
    return { by, player: null, rule: 'outbreak.once-per-card' };
  }
  if (table.settings.houseRules.length === 0) return undefined;
  if (brokeOutThisTurn(table, city, color) && hasHouseRule(table, 'one-outbreak-per-city-per-turn'))
    return { by: 'already-broke-out', player: null, rule: 'house.one-outbreak-per-city-per-turn' };
  if (chain.reached.includes(city) && hasHouseRule(table, 'one-cube-per-city-per-chain'))
    return { by: 'already-reached', player: null, rule: 'house.one-cube-per-city-per-chain' };
  return undefined;
}

function brokeOutThisTurn(table: AnyTable, city: AnyCity, color: AnyColor): boolean {
  return table.turn.brokeOut.some((outbreak) => outbreak.city === city && outbreak.color === color);
}

/** Gives some cubes to each of the cities in turn, each as a card of its own. */
export function infectEach(
  play: Play,
  cities: readonly AnyCity[],
  infection: Omit<Infection, 'source'>,
): void {
  for (const city of cities) infect(play, [city], { ...infection, source: city });
}
