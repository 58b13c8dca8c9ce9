import type { CubeCause } from '../../model/effect.js';
import { cite, cityInfo } from '../../model/ruleset.js';
import { FULL } from '../../model/state.js';
import type { AnyCity, AnyColor, AnyTable } from '../../model/wide.js';
import type { Shield } from '../card.js';
import type { Play } from '../game.js';
import { cubesAt, hasHouseRule } from '../table.js';
import { lose } from '../turn/ending.js';
import { placeCube } from './cubes.js';
import { roleShield, shieldOf } from './shield.js';

/** What comes to each of some cities. */
export interface Infection {
  readonly color: AnyColor;
  readonly cubes: number;
  readonly cause: CubeCause;
  /** The city of the card, or of the outbreak. The default is each city itself. */
  readonly source?: AnyCity;
  /** Whether it, and the outbreaks that it starts, place an eradicated color too. */
  readonly despiteEradication?: true;
}

/** One effect, with all its colors and chains: the cities whose guard has already paid for it. */
export type Strike = AnyCity[];

/** An outbreak as it happens. Cards may change its last three fields. */
export interface Outbreak {
  readonly color: AnyColor;
  /** Whether it is the first of its chain to happen. */
  readonly isFirst: boolean;
  /** How far it moves the count of outbreaks. */
  weight: number;
  /** The cubes that it sends along each link. */
  cubes: number;
  /** What keeps it from starting any other. */
  contained: Shield | undefined;
}

/** All that follows from one card, in one color. */
interface Chain {
  readonly strike: Strike;
  readonly despiteEradication: boolean;
  /** The cities that a house rule spares from a second cube. */
  readonly reached: AnyCity[];
  /** First in, first out. The first `begun` of them have broken out. */
  readonly outbreaks: { readonly city: AnyCity; readonly parent: AnyCity | null }[];
  begun: number;
}

/** Infects cities as one card. Each that has no room for all its cubes then breaks out once, in one chain. */
export function infect(
  play: Play,
  cities: readonly AnyCity[],
  infection: Infection,
  strike: Strike = [],
): void {
  const { table, rules } = play;
  const { color, despiteEradication = false } = infection;
  const chain: Chain = { strike, despiteEradication, reached: [], outbreaks: [], begun: 0 };
  spread(play, chain, cities, infection);
  if (chain.outbreaks.length === 0) return;
  let isFirst = true;
  // The loop also visits the outbreaks that are queued on the way.
  for (const { city, parent } of chain.outbreaks) {
    if (table.outcome) return;
    chain.begun++;
    if (rules.hooks.stopsOutbreak.some((stops) => stops(play, city, color))) continue;
    const outbreak: Outbreak = { color, isFirst, weight: 1, cubes: 1, contained: undefined };
    isFirst = false;
    for (const hook of rules.hooks.onOutbreak) hook(play, outbreak);
    breakOut(play, city, outbreak, parent);
    const sent: Infection = { color, cubes: outbreak.cubes, cause: 'outbreak', source: city };
    spread(play, chain, cityInfo(rules, city).neighbors, sent, outbreak.contained);
  }
}

function spread(
  play: Play,
  chain: Chain,
  cities: readonly AnyCity[],
  infection: Infection,
  contained?: Shield,
): void {
  const { table } = play;
  const { color, cubes, cause, source } = infection;
  for (let at = 0; at < cities.length && !table.outcome; at++) {
    const city = cities[at]!;
    const room = FULL - cubesAt(table, city, color);
    const shield =
      (chain.despiteEradication ? roleShield : shieldOf)(play, city, color) ??
      noRepeat(table, chain, city, color) ??
      // A full city that no outbreak may follow from is due nothing, so no guard pays.
      (room === 0 ? contained : undefined) ??
      guardOf(play, chain.strike, city);
    if (shield) {
      spare(play, city, color, shield);
      continue;
    }
    if (hasHouseRule(table, 'one-cube-per-city-per-chain')) chain.reached.push(city);
    for (let count = Math.min(cubes, room); count > 0 && !table.outcome; count--)
      placeCube(play, { city, color, cause, source: source ?? city });
    if (cubes <= room || table.outcome) continue;
    if (contained) spare(play, city, color, contained);
    else chain.outbreaks.push({ city, parent: cause === 'outbreak' ? source! : null });
  }
}

function spare({ rules, log }: Play, city: AnyCity, color: AnyColor, shield: Shield): void {
  log?.push({ type: 'cube-prevented', city, color, ...shield, rule: cite(rules, shield.rule) });
}

/** A guard pays once for a whole effect, and covers the rest of it even if that was its last. */
function guardOf(play: Play, strike: Strike, city: AnyCity): Shield | undefined {
  const guard = play.rules.hooks.guard[0];
  if (!guard || strike.includes(city)) return guard?.shield;
  if (!guard.covers(play.table, city)) return undefined;
  strike.push(city);
  guard.wear(play, city);
  return guard.shield;
}

function breakOut(play: Play, city: AnyCity, { color, weight }: Outbreak, parent: AnyCity | null): void {
  const { table, rules, log } = play;
  table.outbreaks = Math.min(table.outbreaks + weight, rules.losingOutbreak);
  if (!brokeOutThisTurn(table, city, color)) table.turn.brokeOut.push({ city, color });
  const rule = parent ? 'outbreak.chain' : 'outbreak.spread';
  log?.push({ type: 'outbreak', city, color, parent, count: table.outbreaks, rule });
  if (table.outbreaks >= rules.losingOutbreak) lose(play, 'outbreaks', 'ending.outbreaks');
}

/** Spares a city that this card, or under a house rule this turn, has already struck. */
function noRepeat(table: AnyTable, chain: Chain, city: AnyCity, color: AnyColor): Shield | undefined {
  for (let place = 0; place < chain.outbreaks.length; place++) {
    if (chain.outbreaks[place]!.city !== city) continue;
    const by = place < chain.begun ? 'already-broke-out' : 'already-reached';
    return { by, player: null, rule: 'outbreak.once-per-card' };
  }
  if (hasHouseRule(table, 'one-outbreak-per-city-per-turn') && brokeOutThisTurn(table, city, color))
    return { by: 'already-broke-out', player: null, rule: 'house.one-outbreak-per-city-per-turn' };
  if (chain.reached.includes(city))
    return { by: 'already-reached', player: null, rule: 'house.one-cube-per-city-per-chain' };
  return undefined;
}

function brokeOutThisTurn(table: AnyTable, city: AnyCity, color: AnyColor): boolean {
  return table.turn.brokeOut.some((outbreak) => outbreak.city === city && outbreak.color === color);
}

/** Gives some cubes to each of the cities in turn, each with a chain of its own, as one effect. */
export function infectEach(
  play: Play,
  cities: readonly AnyCity[],
  infection: Infection,
  strike: Strike = [],
): void {
  for (const city of cities) infect(play, [city], infection, strike);
}
