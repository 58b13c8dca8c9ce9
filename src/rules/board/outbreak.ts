import type { CubeCause } from '../../model/effect.js';
import type { AnyCity, AnyTable } from '../../model/wide.js';
import { cite, cityInfo } from '../../games/lookup.js';
import { FULL, placeCube } from './cubes.js';
import { peek } from '../drafts.js';
import { lose } from '../turn/ending.js';
import { plus } from '../lists.js';
import type { Play } from '../play.js';
import { shieldOf, type Front, type Shield } from './shield.js';
import { cubesAt, hasHouseRule, ofColor } from '../table.js';

/** All that follows from one card. */
interface Chain extends Front {
  /** The outbreaks of this turn's earlier cards. */
  readonly earlier: AnyTable['turn']['brokeOut'];
  readonly reached: AnyCity[];
  /** First in, first out. The first `begun` of them have broken out. */
  readonly outbreaks: { readonly city: AnyCity; readonly parent: AnyCity | null }[];
  begun: number;
}

function startChain({ table, ruleset }: Play, source: AnyCity): Chain {
  const { color } = cityInfo(ruleset, source);
  return {
    color,
    eradicated: ofColor(table.diseases, color) === 'eradicated',
    players: peek(table.players),
    earlier: peek(table.turn.brokeOut),
    reached: [],
    outbreaks: [],
    begun: 0,
  };
}

/** Gives each of `cities` one cube in the color of `source`, and then resolves their outbreaks as one chain. */
export function infectCities(
  play: Play,
  cities: readonly AnyCity[],
  cause: CubeCause,
  source: AnyCity,
): void {
  const chain = startChain(play, source);
  spread(play, chain, cities, cause, source);
  resolveOutbreaks(play, chain);
}

/** Fills a city to three cubes of its color. If it had any, it breaks out once. */
export function fillCity(play: Play, city: AnyCity, cause: CubeCause): void {
  const chain = startChain(play, city);
  if (!reach(play, chain, city)) return;
  const had = cubesAt(play.table, city, chain.color);
  for (let count = had; count < FULL && !play.table.outcome; count++)
    placeCube(play, city, chain.color, cause, city);
  if (had > 0) chain.outbreaks.push({ city, parent: null });
  resolveOutbreaks(play, chain);
}

function spread(
  play: Play,
  chain: Chain,
  cities: readonly AnyCity[],
  cause: CubeCause,
  source: AnyCity,
): void {
  for (const city of cities) {
    if (play.table.outcome) return;
    if (!reach(play, chain, city)) continue;
    if (cubesAt(play.table, city, chain.color) < FULL) placeCube(play, city, chain.color, cause, source);
    else chain.outbreaks.push({ city, parent: cause === 'outbreak' ? source : null });
  }
}

function resolveOutbreaks(play: Play, chain: Chain): void {
  const { table, ruleset, log } = play;
  const { color } = chain;
  // The loop also visits the outbreaks that are queued on the way.
  for (const { city, parent } of chain.outbreaks) {
    if (table.outcome) return;
    chain.begun++;
    table.outbreaks++;
    if (!brokeOutEarlier(chain, city)) table.turn.brokeOut = plus(table.turn.brokeOut, { city, color });
    log?.push({
      type: 'outbreak',
      city,
      color,
      parent,
      count: table.outbreaks,
      rule: parent ? 'outbreak.chain' : 'outbreak.spread',
    });
    if (table.outbreaks >= ruleset.losingOutbreak) return lose(play, 'outbreaks', 'ending.outbreaks');
    spread(play, chain, cityInfo(ruleset, city).neighbors, 'outbreak', city);
  }
}

/** Whether the disease gets into the city. */
function reach(play: Play, chain: Chain, city: AnyCity): boolean {
  const shield = shieldOf(play, chain, city) ?? noRepeat(play.table, chain, city);
  if (shield)
    play.log?.push({
      type: 'cube-prevented',
      city,
      color: chain.color,
      ...shield,
      rule: cite(play.ruleset, shield.rule),
    });
  else chain.reached.push(city);
  return !shield;
}

/** Spares a city that this card, or under a house rule this turn, has already struck. */
function noRepeat(table: AnyTable, chain: Chain, city: AnyCity): Shield | undefined {
  const place = chain.outbreaks.findIndex((outbreak) => outbreak.city === city);
  if (place >= 0) {
    return {
      by: place < chain.begun ? 'already-broke-out' : 'already-reached',
      player: null,
      rule: 'outbreak.once-per-card',
    };
  }
  if (brokeOutEarlier(chain, city) && hasHouseRule(table, 'one-outbreak-per-city-per-turn')) {
    return { by: 'already-broke-out', player: null, rule: 'house.one-outbreak-per-city-per-turn' };
  }
  if (chain.reached.includes(city) && hasHouseRule(table, 'one-cube-per-city-per-chain')) {
    return { by: 'already-reached', player: null, rule: 'house.one-cube-per-city-per-chain' };
  }
  return undefined;
}

function brokeOutEarlier({ earlier, color }: Chain, city: AnyCity): boolean {
  return earlier.length > 0 && earlier.some((outbreak) => outbreak.city === city && outbreak.color === color);
}
