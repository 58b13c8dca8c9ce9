// Well-formed actions, legal or not, made without asking the rules. Each is in the form that lists use.
import { cityOf, rulesetOf, type RulesetId, type Table } from 'pandemic-rules';

/** One action for each way to pick a value for every field. `undefined` leaves the field out. */
function every(type: string, fields: Record<string, readonly unknown[]> = {}) {
  let actions: object[] = [{ type }];
  for (const [key, values] of Object.entries(fields)) {
    actions = actions.flatMap((action) =>
      values.map((value) => (value === undefined ? action : { ...action, [key]: value })),
    );
  }
  return actions;
}

function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((found, item) => [...found, ...found.map((set) => [...set, item])], [[]]);
}

/** Every way to pick up to `most` of the items, with repeats, in their order. */
function multisets<T>(items: readonly T[], most: number): T[][] {
  if (most === 0) return [[]];
  return [
    [],
    ...items.flatMap((first, index) =>
      multisets(items.slice(index), most - 1).map((rest) => [first, ...rest]),
    ),
  ];
}

const holdsVaccine = ({ hand, stored }) => [...hand, stored].includes('rapid-vaccine-deployment');

function orders<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** A superset of the legal actions. Where a field could only be a held card or a station, two others are tried. */
export function candidates(table: Table<RulesetId>): object[] {
  const { cities, colors, events, crises, roles } = rulesetOf(table);
  const seats = table.players.map((_, seat) => seat);
  const pawn = [undefined, ...seats.filter((seat) => seat !== table.turn.player)];
  const andOthers = (ids: readonly string[]) =>
    cities.filter((city, index) => ids.includes(city) || index % 24 === table.tick % 12);
  const inHand = andOthers(table.players[table.turn.player]!.hand);
  const from = [undefined, ...andOthers(table.stations)];
  const shown = table.forecast?.cards ?? cities.slice(0, 2);
  const cubes = cities.flatMap((city) =>
    [...colors]
      .sort()
      .flatMap((color) => (table.cubes[city]![color] || city === cities[3] ? [{ city, color }] : [])),
  );
  const allSets = colors.flatMap((color) =>
    subsets(inHand.filter((card) => color === 'purple' || cityOf(table, card).color === color)),
  );
  const canCure =
    table.turn.phase === 'action' && table.stations.includes(table.players[table.turn.player]!.city);
  const sets = [...new Map(allSets.map((set) => [String(set), set])).values()].slice(canCure ? 0 : -4);
  const pairs = cubes.flatMap((first, index) => [
    [first],
    ...cubes.slice(index).map((next) => [first, next]),
  ]);
  const cured = cubes.filter(({ color }) => color === table.turn.justCured);
  const brink = () => [
    ['recover-card', 'commercial-travel-ban', 'mobile-hospital'].map((type) => every(type)),
    ['take-sample', 'return-sample', 'remove-cube'].map((type) => every(type, { color: colors })),
    every('collect-card', { card: andOthers(table.players.flatMap(({ hand }) => hand)), giver: seats }),
    every('discover-cure', { color: colors, cards: sets, samples: [true] }),
    every('new-assignment', { player: seats, role: roles }),
    every('re-examined-research', { player: seats, card: andOthers(table.playerDiscard) }),
    every('special-orders', { pawn: seats }),
    every('rapid-vaccine-deployment', { cubes: multisets(cured, table.players.some(holdsVaccine) ? 5 : 1) }),
  ];
  return [
    ...(table.ruleset === 'on-the-brink' ? brink() : []),
    ['drive', 'direct-flight', 'charter-flight', 'shuttle-flight'].map((type) =>
      every(type, { to: cities, pawn }),
    ),
    ['dispatch', 'airlift'].map((type) => every(type, { pawn: seats, to: cities })),
    ['pass', 'continue', 'forecast', 'one-quiet-night', 'borrowed-time'].map((type) => every(type)),
    every('operations-flight', { to: cities, card: inHand }),
    every('build-station', { from }),
    every('government-grant', { city: cities, from }),
    every('treat', { color: colors }),
    every('share-knowledge', {
      card: andOthers(table.players.flatMap(({ hand }) => hand)),
      giver: seats,
      taker: seats,
    }),
    every('discover-cure', { color: colors, cards: sets }),
    every('store-event', { card: events }),
    every('discard', { card: [...cities, ...events] }),
    every('resolve-crisis', { card: crises }),
    every('resilient-population', { city: cities }),
    every('arrange-forecast', { order: [...orders(shown), shown.slice(1), [...shown, shown[0]]] }),
    every('remote-treatment', { cubes: events.includes('remote-treatment') ? [[], ...pairs] : [] }),
  ].flat(2);
}
