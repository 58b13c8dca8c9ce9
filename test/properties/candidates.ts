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

const holdsVaccine = ({ hand, stored = null }) => [...hand, stored].includes('rapid-vaccine-deployment');

function orders<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return [...new Set(items)].flatMap((first) =>
    orders(items.toSpliced(items.indexOf(first), 1)).map((rest) => [first, ...rest]),
  );
}

/** A superset of the legal actions. Where a field could only be a held card or a station, two others are tried. */
export function candidates(table: Table<RulesetId>): object[] {
  const { cities, colors, events, crises, roles, actions, bonusCards, infectionCards } = rulesetOf(table);
  const seats = table.players.map((_, seat) => seat);
  const pawn = [undefined, ...seats.filter((seat) => seat !== table.turn.player)];
  const andOthers = (ids: readonly string[]) =>
    [...cities, ...bonusCards]
      .filter((card, index) => ids.includes(card) || index % 24 === table.tick % 12)
      .sort();
  const inHand = andOthers(table.players[table.turn.player]!.hand);
  const from = [undefined, ...andOthers(table.stations)];
  const shown = table.forecast?.cards ?? cities.slice(0, 2);
  const cubes = cities.flatMap((city) =>
    [...colors]
      .sort()
      .flatMap((color) => (table.cubes[city]![color] || city === cities[3] ? [{ city, color }] : [])),
  );
  const { role, city: here } = table.players[table.turn.player]!;
  const mixes = (color) => color === 'purple' || role === 'virologist' || role === 'gene-splicer';
  const allSets = colors.flatMap((color) =>
    subsets(
      inHand.filter(
        (card) =>
          mixes(color) ||
          card.includes(`-${color}-`) ||
          (cities.includes(card) && cityOf(table, card).color === color),
      ),
    ),
  );
  const canCure = table.turn.phase === 'action' && table.stations.includes(here);
  const sets = [...new Map(allSets.map((set) => [String(set), set])).values()].slice(canCure ? 0 : -4);
  const pairs = cubes.flatMap((first, index) => [
    [first],
    ...cubes.slice(index).map((next) => [first, next]),
  ]);
  const cured = cubes.filter(({ color }) => color === table.turn.justCured);
  const held = andOthers([...table.players, table.cdc ?? { hand: [] }].flatMap(({ hand }) => hand));
  const elsewhere = [undefined, ...cities.filter((city) => city !== here)];
  const orNone = (values) => [undefined, ...values];
  const [line, dish] = [['upper', 'lower'], orNone(['sample-1', 'sample-2'])];
  const dishes = ['sample-1', 'sample-2', 'centrifuge', 'separator', 'growth'];
  const marker = orNone(andOthers(Object.keys(table.quarantines ?? {})));
  const infected = andOthers(cubes.map(({ city }) => city));
  const known = table.knownPlayerCards ?? [];
  const ofExpansions = [
    [
      'improved-sanitation',
      'infection-zone-ban',
      'sequencing-breakthrough',
      'sequence',
      'decline',
      'cdc-draw',
    ].map((type) => every(type)),
    every('field-drive', { pawn: seats, to: cities }),
    every('send-card', { card: inHand, taker: seats }),
    every('pilot-flight', { to: cities, passenger: orNone(seats) }),
    every('suppress', { card: inHand, city: infected }),
    every('characterize', { line, color: colors, card: held }),
    every('process', { from: dishes, to: [...dishes, ...line], color: orNone(colors), purple: dish }),
    every('test', { line, card: table.lab ? held : [], city: orNone(infected) }),
    every('place-sequence', { line: orNone(line) }),
    every('cdc-move', { by: ['drive', 'direct-flight', 'charter-flight', 'shuttle-flight'], to: cities }),
    every('cdc-reassign', { role: roles }),
    every('cdc-exchange', { give: inHand, take: held }),
    every('cdc-cure', {
      color: colors,
      cards: subsets(andOthers(table.turn.cdcActions ? table.cdc.hand : [])),
    }),
    ['advance-team', 'infection-rumor', 'resource-planning', 'build-factory'].map((type) => every(type)),
    every('quarantine', { from: marker }),
    every('remote-quarantine', {
      card: role === 'colonel' ? inHand : inHand.slice(0, 1),
      city: cities,
      from: marker,
    }),
    every('local-initiative', { city: cities, from: marker }),
    every('respond', { to: cities }),
    every('first-response', { color: orNone(colors), dish }),
    every('emergency-response', { pawn: seats, color: orNone(colors), dish }),
    every('dispense', { city: infected, color: colors }),
    every('emergency-conference', { player: seats, pawns: [...subsets(seats), [0, 0]] }),
    every('dismiss-rumor', { card: infectionCards }),
    every('arrange-player-cards', { order: [...orders(known), [...known, cities[0]]] }),
    every('sample-delivery', { card: held, taker: seats }),
    every('collect-vaccine', { doses: Array.from({ length: 26 }, (_, count) => count) }),
    every('distribute-vaccine', { city: elsewhere }),
    every('return-dose', { player: seats }),
    every('supply-factory', { city: cities }),

    ['recover-card', 'commercial-travel-ban', 'mobile-hospital'].map((type) => every(type)),
    ['take-sample', 'return-sample', 'remove-cube'].map((type) => every(type, { color: colors })),
    every('collect-card', { card: andOthers(table.players.flatMap(({ hand }) => hand)), giver: seats }),
    every('discover-cure', { color: colors, cards: sets, samples: [true] }),
    every('new-assignment', { player: seats, role: roles }),
    every('re-examined-research', { player: [...seats, 'cdc'], card: andOthers(table.playerDiscard) }),
    every('special-orders', { pawn: seats }),
    every('rapid-vaccine-deployment', {
      cubes: multisets(cured, [...table.players, table.cdc ?? { hand: [] }].some(holdsVaccine) ? 5 : 1),
    }),
  ];
  return [
    ...ofExpansions.flat(2).filter(({ type }) => actions.includes(type)),
    ['drive', 'direct-flight', 'charter-flight', 'shuttle-flight'].map((type) =>
      every(type, { to: cities, pawn }),
    ),
    ['dispatch', 'airlift'].map((type) => every(type, { pawn: seats, to: cities })),
    ['pass', 'continue', 'forecast', 'one-quiet-night', 'borrowed-time'].map((type) => every(type)),
    every('operations-flight', { to: cities, card: inHand }),
    every('build-station', { from }),
    every('government-grant', { city: cities, from }),
    every('treat', {
      color: colors,
      city: elsewhere.filter((city) => !city || infected.includes(city)),
      dish,
    }),
    every('share-knowledge', {
      card: andOthers(table.players.flatMap(({ hand }) => hand)),
      giver: seats,
      taker: seats,
    }),
    every('discover-cure', { color: colors, cards: sets }),
    every('store-event', { card: events }),
    every('discard', { card: [...cities, ...events, ...bonusCards] }),
    every('resolve-crisis', { card: crises }),
    every('resilient-population', { city: cities }),
    every('arrange-forecast', { order: [...orders(shown), shown.slice(1), [...shown, shown[0]]] }),
    every('remote-treatment', { cubes: events.includes('remote-treatment') ? [[], ...pairs] : [] }),
  ].flat(2);
}
