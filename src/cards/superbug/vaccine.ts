// Factories and doses.
import { DOSES } from '../../model/boxes/superbug.js';
import { difference, remove, sum } from '../../model/collections.js';
import type { Remover } from '../../model/effect.js';
import type { RuleId } from '../../model/rule-ids.js';
import { bagOf, CITY } from '../../model/shape.js';
import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import { listAllowed, whenAllowed, type ActionRules } from '../../rules/action-rule.js';
import { needCured } from '../../rules/actions/discover-cure.js';
import { citiesInReach, needReach, reachFor } from '../../rules/actions/treat.js';
import { withEntry } from '../../rules/board/by-city.js';
import { needCube, removeCubes } from '../../rules/board/cubes.js';
import { needStation } from '../../rules/board/stations.js';
import type { Game, Play } from '../../rules/game.js';
import type { Interruption } from '../../rules/hooks.js';
import { cubesAt, currentPlayer, isCured, playerAt, powersOf, who } from '../../rules/table.js';
import { likeAnEvent, TURN_ACTION } from '../../rules/turn/timing.js';
import type { Faults } from '../../schema/faults.js';

const FACTORIES = 4;
const BUILD = 'superbug.factory';
const COLLECT = 'superbug.collect';
const DISTRIBUTE = 'superbug.distribute';
const SUPPLY = 'superbug.doses';

export function factoryCities({ factories }: AnyTable): AnyCity[] {
  return (Object.keys(factories!) as AnyCity[]).sort();
}

export function spareDoses({ factories, players }: AnyTable): number {
  return DOSES - sum(Object.values(factories!)) - sum(players.map(({ doses }) => doses!));
}

function addToFactory({ table, rules }: Play, city: AnyCity, doses: number): void {
  table.factories = withEntry(rules, table.factories!, city, (table.factories![city] ?? 0) + doses);
}

function makeDose(play: Play, city: AnyCity): void {
  if (spareDoses(play.table) === 0) return;
  addToFactory(play, city, 1);
  play.log?.push({ type: 'dose-made', city });
}

/** The current player's station leaves the game, and a factory with one dose takes its place. */
export function buildFactory(play: Play): void {
  const { city } = currentPlayer(play.table);
  remove(play.table.stations, city);
  addToFactory(play, city, 0);
  play.log?.push({ type: 'factory-built', city });
  makeDose(play, city);
}

function spendDose({ table, log }: Play, player: number, used: boolean): void {
  playerAt(table, player).doses!--;
  log?.push({ type: 'dose-spent', player, used });
}

export function vaccinate(play: Play, seat: number, city: AnyCity, by: Remover): void {
  spendDose(play, seat, true);
  removeCubes(play, city, 'purple', cubesAt(play.table, city, 'purple'), by);
}

function needDose(table: AnyTable, seat: number, rule: RuleId): AnyReason | undefined {
  return playerAt(table, seat).doses ? undefined : { code: 'no-dose', rule, params: who(table, seat) };
}

/** Each factory gains a dose. If only some can, the current player picks them. */
export function supplyFactories(play: Play): void {
  const cities = factoryCities(play.table);
  const spare = spareDoses(play.table);
  if (spare >= cities.length) for (const city of cities) makeDose(play, city);
  else if (spare > 0) play.table.turn.unsupplied = cities;
}

export const supplyChoice: Interruption = {
  decision: ({ table: { turn } }) =>
    turn.unsupplied!.length > 0
      ? { kind: 'supply-factory', player: turn.player, cities: [...turn.unsupplied!].sort() }
      : undefined,
  refusal: ({ table }, player) => ({ code: 'must-supply-factory', rule: SUPPLY, params: who(table, player) }),
};

export const VACCINE_ACTIONS: ActionRules = {
  'build-factory': {
    ...TURN_ACTION,
    fields: {},
    check({ table }) {
      const { city } = currentPlayer(table);
      const built = factoryCities(table);
      return (
        needCured(table, 'purple', BUILD) ??
        needStation(table, city, BUILD) ??
        (built.includes(city) ? { code: 'factory-exists', rule: BUILD, params: { city } } : undefined) ??
        (built.length === FACTORIES
          ? { code: 'no-factory-left', rule: BUILD, params: { count: FACTORIES } }
          : undefined)
      );
    },
    perform: buildFactory,
    list: whenAllowed('build-factory'),
  },
  'collect-vaccine': {
    ...TURN_ACTION,
    fields: { doses: 'doses' },
    check({ table }, { doses }) {
      const { city } = currentPlayer(table);
      const count = table.factories![city];
      if (count === undefined) return { code: 'no-factory', rule: COLLECT, params: { city } };
      return doses > count ? { code: 'too-few-doses', rule: COLLECT, params: { city, count } } : undefined;
    },
    perform(play, { doses: count }, seat) {
      const player = currentPlayer(play.table);
      addToFactory(play, player.city, -count);
      player.doses! += count;
      play.log?.push({ type: 'doses-collected', player: seat, city: player.city, count });
      powersOf(play).onCure?.(play, seat);
    },
    list({ table }, out) {
      const count = table.factories![currentPlayer(table).city] ?? 0;
      for (let doses = 1; doses <= count; doses++) out.push({ type: 'collect-vaccine', doses });
    },
  },
  'distribute-vaccine': {
    ...TURN_ACTION,
    fields: {},
    check: (game, { city = currentPlayer(game.table).city }) =>
      needDose(game.table, game.table.turn.player, DISTRIBUTE) ??
      needReach(game, city, DISTRIBUTE) ??
      needCube(game.table, city, 'purple', DISTRIBUTE),
    perform: (play, { city }, seat) => vaccinate(play, seat, reachFor(play, city), 'vaccine'),
    list(game, out) {
      const type = 'distribute-vaccine';
      if (currentPlayer(game.table).doses)
        listAllowed(game, [{ type }, ...citiesInReach(game).map((city) => ({ type, city }) as const)], out);
    },
  },
  'return-dose': {
    timing: likeAnEvent(SUPPLY),
    fields: { player: 'seat' },
    sender: (_game, { player }) => player,
    check: ({ table }, { player }) => needDose(table, player, SUPPLY),
    perform: (play, { player }) => spendDose(play, player, false),
    list({ table }, out) {
      for (const [player, { doses }] of table.players.entries())
        if (doses) out.push({ type: 'return-dose', player });
    },
  },
  'supply-factory': {
    timing: { at: ['supply-factory'], refusal: () => ({ code: 'no-supply-due', rule: SUPPLY, params: {} }) },
    fields: { city: 'city' },
    check: ({ table }, { city }) =>
      table.turn.unsupplied!.includes(city)
        ? undefined
        : { code: 'factory-not-waiting', rule: SUPPLY, params: { city } },
    perform(play, { city }) {
      const { turn } = play.table;
      makeDose(play, city);
      turn.unsupplied = spareDoses(play.table) > 0 ? difference(turn.unsupplied!, [city]) : [];
    },
    list({ table }, out) {
      for (const city of table.turn.unsupplied!) out.push({ type: 'supply-factory', city });
    },
  },
};

export const UNSUPPLIED = bagOf(CITY, FACTORIES);

export function* vaccineFaults(game: Game): Faults {
  const { table, rules } = game;
  const cities = factoryCities(table);
  const { unsupplied = [], infectSteps } = table.turn;
  const spare = spareDoses(table);
  if (cities.length > FACTORIES) yield ['factories', `has ${cities.length}, but there are only ${FACTORIES}`];
  if (cities.length + table.stations.length > rules.maxStations)
    yield [
      'factories',
      `each took the place of one of the ${rules.maxStations} stations, and ${table.stations.length} are out`,
    ];
  if (spare < 0)
    yield ['factories', `with the players' there are ${DOSES - spare} doses, but the box has ${DOSES}`];
  if (!isCured(table, 'purple') && (cities.length > 0 || spare < DOSES))
    yield ['diseases.purple', 'must be cured before there is a factory or a dose'];
  for (const [seat, { city, doses }] of table.players.entries())
    if (doses && powersOf(game, seat).clearsCured && cubesAt(table, city, 'purple') > 0)
      yield [`cubes.${city}.purple`, 'cannot stay in the city of a Medic who has a dose'];
  const isDue =
    infectSteps === 0 &&
    spare > 0 &&
    spare < unsupplied.length &&
    difference(unsupplied, cities).length === 0;
  if (unsupplied.length > 0 && !isDue)
    yield ['turn.unsupplied', 'takes factories, at the end of a turn, and too few doses for them'];
}
